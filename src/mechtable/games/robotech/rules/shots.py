"""The arithmetic of a ranged attack. Nothing here needs a board."""

from typing import Literal, NamedTuple

from mechtable.engine.sums import Part
from mechtable.games.robotech.schemas.mecha import BLOWS, Weapon
from mechtable.games.robotech.settings import Settings

Cover = Literal["none", "woods", "solid"]
FACES = range(1, 7)


class Situation(NamedTuple):
    """All that a strike roll needs to know of the board."""

    cover: Cover = "none"
    rear: bool = False
    crossfire: bool = False


class Attack(NamedTuple):
    """One declared attack: with a weapon, or else the hand-to-hand attack `blow`."""

    target: str
    weapon: Weapon | None = None
    missiles: int = 1
    blow: str = ""

    @property
    def name(self) -> str:
        return self.weapon.name if self.weapon else BLOWS[self.blow].name


def strike_parts(
    rules: Settings, gunnery: int, situation: Situation, *, jammed: bool = False, favour: int = 0
) -> tuple[Part, ...]:
    parts = [Part("GN", gunnery, "strike.roll")]
    if rules.full_rules:
        if situation.cover == "solid":
            parts.append(Part("Solid cover", -rules.hard_cover, "house.cover"))
        if situation.cover == "woods":
            parts.append(Part("Woods", -rules.soft_cover, "house.cover"))
        if situation.rear:
            parts.append(Part("Rear", rules.rear_bonus, "house.rear"))
        if situation.crossfire:
            parts.append(Part("Crossfire", rules.crossfire_bonus, "house.crossfire"))
        if jammed:
            parts.append(Part("Jammed", -1, "house.jamming"))
    if favour:
        parts.append(Part("Game master", favour, "strike.roll"))
    return tuple(parts)


def reaches(face: int, bonus: int, mark: int) -> bool:
    """The test for a strike against DF, and for a dodge against a strike.

    >>> reaches(6, 0, 9), reaches(1, 9, 2), reaches(3, 2, 5)
    (True, False, True)
    """
    return face == 6 or (face != 1 and face + bonus >= mark)


def chance_to_reach(bonus: int, mark: int) -> float:
    return sum(reaches(face, bonus, mark) for face in FACES) / len(FACES)


def landed(face: int, bonus: int, defense: int, missiles: int) -> int:
    """How many of a volley hit; 1 or 0 for any other weapon."""
    if not reaches(face, bonus, defense):
        return 0
    return min(missiles, 1 + max(0, face + bonus - defense))


def halved(md: int) -> int:
    """
    >>> [halved(md) for md in (9, 2, 1, 0)]
    [4, 1, 1, 0]
    """
    return md // 2 or md


def volley_sizes(rules: Settings, weapon: Weapon, ammo: int | None) -> range:
    """How many missiles one attack may fire."""
    if rules.overview_only:
        return range(1, 2)
    if weapon.volley == "X":
        return range(1, (ammo or 0) + 1)
    return range(weapon.volley, weapon.volley + 1)


def ammo_cost(weapon: Weapon, missiles: int) -> int:
    return missiles if weapon.volley == "X" else 1


def intercepts(face: int, needed: int) -> bool:
    return face >= needed
