"""A mech's abilities, and which of them bear on an attack. Nothing here reads the board."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from mechtable.engine.abilities.held import Facts, Held, Occasion, held, terms
from mechtable.engine.abilities.schema import ATTACKING, DEFENDING
from mechtable.engine.sums import total
from mechtable.games.mekatac.mech import INCH, Mech
from mechtable.games.mekatac.rules.shots import Situation
from mechtable.games.mekatac.schemas.abilities import HITTING, Ability
from mechtable.games.mekatac.schemas.mechs import Arm, Design

FACTS = Facts[Mech, tuple[Arm, Situation]](
    states={
        "damaged": lambda mech: mech.hits < mech.design.hits,
        "half-hits": lambda mech: 2 * mech.hits <= mech.design.hits,
        "toppled": lambda mech: mech.toppled,
        "airborne": lambda mech: mech.airborne,
        "burning": lambda mech: mech.fires or mech.burns,
        "stood-still": lambda mech: mech.stood_still,
        "jumped": lambda mech: mech.jumped,
        "small": lambda mech: mech.design.frame.size_class == "small",
        "medium": lambda mech: mech.design.frame.size_class == "medium",
        "large": lambda mech: mech.design.frame.size_class == "large",
    },
    attacks={
        "ranged": lambda it: not it[0].is_melee,
        "melee": lambda it: it[0].is_melee,
        "beam": lambda it: it[0].family == "beam",
        "missile": lambda it: it[0].family == "missile",
        "ballistic": lambda it: it[0].family == "ballistic",
        "plasma": lambda it: it[0].family == "plasma",
        "flamethrower": lambda it: it[0].family == "flamethrower",
        "mortar": lambda it: it[0].family == "mortar",
        "cover": lambda it: not it[0].is_melee and total(it[1].cover),
    },
)


class Occasions(NamedTuple):
    """An attack's moments, in their order."""

    attacking: Occasion
    defending: Occasion
    hitting: Occasion


def abilities_of(design: Design) -> tuple[Held[Ability], ...]:
    found = held(design.abilities + design.frame.abilities, design.name)
    for item in design.equipment:
        carrier = "lift" if item.system in ("jump-jets", "wings") else "equipment"
        found += held(item.abilities, item.name, carrier)
    for place, mount in enumerate(design.weapons):
        found += held(mount.weapon.abilities, mount.weapon.name, "weapon", place)
    return found


def new_mech(id: str, name: str, team: str, seat: str, design: Design) -> Mech:
    arms = len(design.arms)
    mech = Mech(id, name, team, seat, design, design.hits, [0] * arms, [None] * arms)
    mech.abilities = abilities_of(design)
    return mech


def works(mech: Mech, it: Held[Ability]) -> bool:
    if it.carrier == "weapon":
        return it.place not in mech.wrecked
    return not (it.carrier == "lift" and mech.lift_lost)


def occasion_for(mech: Mech, moment: str) -> Occasion:
    return Occasion(mech, moment, partial(works, mech), FACTS.of(mech))


def occasions_of(mech: Mech, place: int, target: Mech, situation: Situation) -> Occasions:
    def helps(it: Held[Ability]) -> bool:
        return it.place == place if it.carrier == "weapon" else works(mech, it)

    attack, inches = (mech.arms[place], situation), -(-situation.gap // INCH)
    ours, theirs = FACTS.of(mech, target, attack), FACTS.of(target, mech, attack)
    return Occasions(
        Occasion(mech, ATTACKING, helps, ours, inches),
        Occasion(target, DEFENDING, partial(works, target), theirs, inches),
        Occasion(mech, HITTING, helps, ours, inches),
    )


def sharpened(arm: Arm, working: Sequence[Held[Ability]]) -> Arm:
    """For working out odds: the arm with these abilities' damage among its own."""
    extra = total(terms(working, "damage"))
    return (
        arm._replace(damage=replace(arm.damage, bonus=arm.damage.bonus + extra)) if extra else arm
    )
