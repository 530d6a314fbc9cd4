"""Weapon systems, hand-to-hand attacks and mecha profiles."""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from mechtable.content import Breach, Bundled, Content, Mention, Name, Sourced, Word
from mechtable.engine.abilities.schema import MOST_ABILITIES
from mechtable.engine.pictures import art_named
from mechtable.games.robotech.schemas.abilities import Abilities, Ability

BlowId = Literal["body-block", "club", "grab", "kick", "jump-kick", "punch", "power-punch", "stomp"]
Skill = Annotated[int, Field(ge=0, le=12)]
OWN_ARTS = (
    *(mode + it for mode in ("battloid", "guardian", "fighter") for it in ("", "-j", "-s", "-e")),
    *("tomahawk", "phalanx", "defender", "glaug"),
    *(f"{it}regult" for it in ("", "quel-", "gluuhaug-", "serauhaug-")),
)


class Blow(NamedTuple):
    """A hand-to-hand attack. `surcharge` is in Command Points."""

    name: str
    md: int
    once: bool = True
    surcharge: int = 0


BLOWS: dict[str, Blow] = {
    "body-block": Blow("Body Block", 2),
    "club": Blow("Club", 4),
    "grab": Blow("Grab", 0, once=False),
    "kick": Blow("Kick", 3),
    "jump-kick": Blow("Jump Kick", 5, surcharge=1),
    "punch": Blow("Punch", 2, once=False),
    "power-punch": Blow("Power Punch", 4, once=False, surcharge=1),
    "stomp": Blow("Stomp", 4),
}


class Weapon(Sourced):
    """A missile's `md` is for each one that lands. With Volley X, `ammo` counts missiles."""

    name: Name
    range: int = Field(ge=1, le=200)
    md: int = Field(ge=1, le=100)
    ammo: int | None = Field(None, ge=1, le=24)
    volley: Annotated[int, Field(ge=1, le=24)] | Literal["X"] = 1
    missile: bool = False
    anti_missile: bool = False
    blast: bool = False
    rear_fire: bool = False
    beam: bool = False
    abilities: Abilities = ()

    def breaches(self) -> Iterator[Breach]:
        if self.volley == "X" and self.ammo is None:
            yield Breach("A Volley X weapon needs ammo, its number of missiles.", "ammo")


class Mode(Content):
    """One profile. Weapons of the same name in a mecha's other modes are the same system.

    A mode that is `aloof` may not move into contact with an enemy.
    """

    name: Name = "Standard"
    art: Word = "battloid"
    spd: int = Field(ge=0, le=48)
    pil: Skill
    gn: Skill = 0
    df: Skill
    flight: bool = False
    aloof: bool = False
    weapons: tuple[Annotated[Weapon, Bundled("weapons")], ...] = Field((), max_length=12)
    hand_to_hand: tuple[BlowId, ...] = Field((), max_length=len(BLOWS))
    abilities: Abilities = ()

    def mentions(self) -> Iterator[Mention]:
        yield art_named(self.art, OWN_ARTS)

    def breaches(self) -> Iterator[Breach]:
        lists = {"weapons": [it.name for it in self.weapons], "hand_to_hand": self.hand_to_hand}
        seen: set[str] = set()
        for key, names in lists.items():
            for place, name in enumerate(names):
                if name in seen:
                    reason = f"{name} is listed twice; each needs a name of its own."
                    yield Breach(reason, key, place)
                seen.add(name)


class Design(Sourced):
    """`base` is its width in inches. Variants of one mecha share a `model`, such as VF-1S."""

    name: Name
    model: Name | None = None
    mdc: int = Field(ge=1, le=500)
    leadership: Skill = 0
    base: float = Field(1.5, ge=1, le=4)
    jamming: bool = False
    modes: tuple[Mode, ...] = Field(min_length=1, max_length=4)
    abilities: Abilities = ()

    def breaches(self) -> Iterator[Breach]:
        if len({mode.name for mode in self.modes}) < len(self.modes):
            yield Breach("Each mode needs a name of its own.", "modes")

    def with_abilities(self, abilities: tuple[Ability, ...], source: str) -> "Design":
        if not abilities:
            return self
        named = (it.model_copy(update={"name": it.name or source}) for it in abilities)
        return self.model_copy(update={"abilities": (*self.abilities, *named)[:MOST_ABILITIES]})

    @property
    def kind(self) -> str:
        return self.model or self.name

    @property
    def systems(self) -> dict[str, Weapon]:
        """Its weapons in all modes, by name."""
        return {weapon.name: weapon for mode in self.modes for weapon in mode.weapons}
