"""A mecha's abilities, and which of them bear on an attack. Nothing here needs a board."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from mechtable.engine.abilities.held import Facts, Held, Occasion, held, never_negative, terms
from mechtable.engine.abilities.schema import ATTACKING, DEFENDING
from mechtable.engine.sums import Part, total
from mechtable.games.robotech.mecha import Mecha
from mechtable.games.robotech.rules.shots import Situation
from mechtable.games.robotech.schemas.abilities import Ability
from mechtable.games.robotech.schemas.mecha import Design, Weapon


class Exchange(NamedTuple):
    """With no `weapon` it is hand to hand. `inches` is between the bases, rounded up."""

    attacker: Mecha
    target: Mecha
    weapon: Weapon | None
    situation: Situation
    inches: int


FACTS = Facts[Mecha, Exchange](
    states={
        "damaged": lambda mecha: mecha.mdc < mecha.design.mdc,
        "half-mdc": lambda mecha: 2 * mecha.mdc <= mecha.design.mdc,
        "flying": lambda mecha: mecha.profile.flight,
        "leader": lambda mecha: mecha.design.leadership,
        "grabbed": lambda mecha: mecha.grabbed,
        "jammed": lambda mecha: mecha.jammed,
    },
    attacks={
        "ranged": lambda it: it.weapon,
        "melee": lambda it: not it.weapon,
        "missile": lambda it: it.weapon and it.weapon.missile,
        "beam": lambda it: it.weapon and it.weapon.beam,
        "blast": lambda it: it.weapon and it.weapon.blast,
        "cover": lambda it: it.weapon and it.situation.cover != "none",
        "rear": lambda it: it.situation.rear,
        "crossfire": lambda it: it.weapon and it.situation.crossfire,
    },
)


class Boons(NamedTuple):
    """What abilities add to each figure of one attack."""

    strike: tuple[Part, ...] = ()
    defense: tuple[Part, ...] = ()
    evasion: tuple[Part, ...] = ()
    damage: tuple[Part, ...] = ()

    @classmethod
    def of(cls, working: Sequence[Held[Ability]]) -> "Boons":
        return cls(*(terms(working, figure) for figure in cls._fields))

    def damage_parts(self, listed: Part) -> tuple[Part, ...]:
        return never_negative([listed], self.damage) if self.damage else (listed,)

    def md(self, listed: int) -> int:
        """An attack that deals nothing, as a Grab does, gains nothing."""
        return listed and max(0, listed + total(self.damage))


NO_BOONS = Boons()


def abilities_of(design: Design) -> tuple[Held[Ability], ...]:
    found = held(design.abilities, design.name)
    for place, mode in enumerate(design.modes):
        found += held(mode.abilities, f"{mode.name} mode", "mode", place)
    for weapon in design.systems.values():
        found += held(weapon.abilities, weapon.name, "weapon")
    return found


def works(mecha: Mecha, it: Held[Ability]) -> bool:
    if it.carrier == "weapon":
        return any(weapon.name == it.source for weapon in mecha.loaded)
    return it.carrier != "mode" or it.place == mecha.mode


def occasion_for(mecha: Mecha, moment: str) -> Occasion:
    return Occasion(mecha, moment, partial(works, mecha), FACTS.of(mecha))


def occasions_of(exchange: Exchange) -> list[Occasion]:
    mecha, target, weapon, _, inches = exchange

    def helps(it: Held[Ability]) -> bool:
        if it.carrier == "weapon":
            return weapon is not None and weapon.name == it.source
        return works(mecha, it)

    guards = partial(works, target)
    return [
        Occasion(mecha, ATTACKING, helps, FACTS.of(mecha, target, exchange), inches),
        Occasion(target, DEFENDING, guards, FACTS.of(target, mecha, exchange), inches),
    ]
