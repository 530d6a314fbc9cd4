"""A unit's abilities, and which of them bear on a turn or an attack."""

from collections.abc import Sequence
from functools import partial

from mechtable.engine.abilities.held import Facts, Held, Occasion, held, in_effect
from mechtable.engine.abilities.schema import ACTIVATING, ATTACKING, DEFENDING
from mechtable.games.mechastellar.rules.situation import Attack
from mechtable.games.mechastellar.schemas.abilities import Ability
from mechtable.games.mechastellar.schemas.units import Profile, Trait
from mechtable.games.mechastellar.unit import Unit

FACTS = Facts[Unit, Attack](
    states={
        "damaged": lambda unit: unit.hp < unit.profile.hp,
        "half-hp": lambda unit: 2 * unit.hp <= unit.profile.hp,
        "elite": lambda unit: unit.is_elite,
        "commander": lambda unit: unit.commander,
        "transformed": lambda unit: unit.transformed,
        "submerged": lambda unit: unit.submerged,
        "high-ground": lambda unit: unit.level,
        "stunned": lambda unit: unit.stun,
        "mech-suit": lambda unit: unit.profile.type == "mech-suit",
        "super-robot": lambda unit: unit.profile.type == "super-robot",
        "kaiju": lambda unit: unit.profile.type == "kaiju",
        "warship": lambda unit: unit.is_warship,
        "vehicle": lambda unit: unit.profile.type == "vehicle",
        "aircraft": lambda unit: "aircraft" in unit.profile.tags,
    },
    attacks={
        "ranged": lambda attack: attack.is_shot,
        "melee": lambda attack: attack.weapon.melee,
        "kinetic": lambda attack: attack.weapon.category == "kinetic",
        "energy": lambda attack: attack.weapon.category == "energy",
        "explosive": lambda attack: attack.weapon.category == "explosive",
        "counter": lambda attack: attack.is_counter,
        "indirect": lambda attack: attack.mode == "indirect",
        "area": lambda attack: attack.mode == "area",
        "cover": lambda attack: attack.situation.cover,
        "lock-on": lambda attack: attack.situation.lock_on,
        "rapid-fire": lambda attack: attack.situation.rapid_fire,
        "blindside": lambda attack: attack.situation.blindside,
    },
)


def abilities_of(profile: Profile, traits: Sequence[Trait] = ()) -> tuple[Held[Ability], ...]:
    found = held(profile.abilities, profile.name)
    for slot, weapon in enumerate(profile.weapons):
        found += held(weapon.abilities, weapon.name, "weapon", slot)
    for slot, trait in enumerate(traits):
        found += held(trait.abilities, trait.name, "trait", slot, "unit.pilot-traits")
    return found


def works(unit: Unit, it: Held[Ability]) -> bool:
    if it.carrier == "weapon":
        return any(slot == it.place for slot, _ in unit.working_weapons())
    return it.carrier != "trait" or f"trait-{it.place}" not in unit.lost


def _helps(attack: Attack, it: Held[Ability]) -> bool:
    unit = attack.attacker
    if it.carrier != "weapon":
        return works(unit, it) and (it.carrier != "trait" or attack.gets_extras)
    if attack.slot is None:
        return unit.profile.weapons[it.place] is attack.weapon
    return it.place == attack.slot


def activation_of(unit: Unit) -> Occasion:
    return Occasion(unit, ACTIVATING, partial(works, unit), FACTS.of(unit))


def occasions_of(attack: Attack) -> list[Occasion]:
    unit, target, reach, found = attack.attacker, attack.target, attack.situation.distance, []
    if unit.abilities:
        holds = FACTS.of(unit, target, attack)
        found.append(Occasion(unit, ATTACKING, partial(_helps, attack), holds, reach))
    if target.abilities:
        holds = FACTS.of(target, unit, attack)
        found.append(Occasion(target, DEFENDING, partial(works, target), holds, reach))
    return found


def abilities_in(attack: Attack) -> Sequence[Held[Ability]]:
    """Those of both units that are in effect."""
    if attack.attacker.abilities or attack.target.abilities:
        return in_effect(occasions_of(attack))
    return ()
