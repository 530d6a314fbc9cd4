"""What shots and places are worth, in AP."""

from collections.abc import Sequence

from mechtable.engine.sums import Part, total
from mechtable.games.metallurgent.arithmetic import halve
from mechtable.games.metallurgent.forecast import hit_odds, landing_hit, location_odds
from mechtable.games.metallurgent.hexes import arcs_of, distance
from mechtable.games.metallurgent.rules.bid import arc_penalty
from mechtable.games.metallurgent.rules.damage import Hit, blow_of, resistance_of
from mechtable.games.metallurgent.rules.means import Means, weapons_of
from mechtable.games.metallurgent.rules.modifiers import DARKNESS, Aim, aim_for
from mechtable.games.metallurgent.rules.objectives import goal_structures
from mechtable.games.metallurgent.rules.shells import swept_by
from mechtable.games.metallurgent.rules.sight import sees
from mechtable.games.metallurgent.rules.situation import Shot
from mechtable.games.metallurgent.rules.stats import is_usable, steps_of, tolerance_of
from mechtable.games.metallurgent.rules.targets import demolition_options, shots_at_units
from mechtable.games.metallurgent.rules.terrain import cruise_speed
from mechtable.games.metallurgent.schemas.gear import Weapon
from mechtable.games.metallurgent.state import Sortie
from mechtable.games.metallurgent.unit import Unit

TARGETS_WEIGHED = 3


def shot_worth(state: Sortie, shot: Shot) -> float:
    aim, payload = aim_for(state, shot), shot.means.payload
    hits = sum(count * chance for count, chance in hit_odds(aim).as_floats().items())
    if not total(blow_of(aim, None).parts):
        return _support_worth(state, aim)
    if not (payload.radius or aim.weapon.sweeps):
        if shot.target is None:
            return hits * min(payload.damage, 10) * (1 + payload.demolition)
        return hits * _hit_worth(state, aim, shot.target, landing_hit(aim, shot.target))
    area = swept_by(state, aim).hexes if aim.weapon.sweeps else ()
    worth = 10.0 * (shot.at in goal_structures(state, aim.unit.team))
    for unit in state.visible(aim.unit.team):
        apart = distance(unit.at, shot.at)
        friend = unit.team == aim.unit.team or unit.is_neutral
        if unit.id == aim.unit.id:
            # The attacker may only be supposed to stand where it fires from.
            apart = distance(aim.unit.at, shot.at)
        if (unit.at in area and unit.id != aim.unit.id) or (
            payload.radius
            and apart <= payload.radius + friend
            and (unit is shot.target or not unit.altitude)
        ):
            hit = landing_hit(aim, unit)
            hit = hit._replace(
                parts=(Part("", halve(hit.damage, apart * bool(payload.blast)), ""),)
            )
            half = hit._replace(parts=(Part("", halve(hit.damage), ""),))
            toll = _hit_worth(state, aim, unit, hit) + (len(unit.parts) - 1) * 0.7 * _hit_worth(
                state, aim, unit, half
            )
            worth += -1.5 * toll if friend else toll
    return worth * (hits + 0.2 * (1 - hits))


def _hit_worth(state: Sortie, aim: Aim, target: Unit, hit: Hit) -> float:
    worth = 0.0
    for part, chance in location_odds(aim.means, target).as_floats().items():
        lost, left = (
            max(0, hit.damage - resistance_of(target, part, hit.kind)),
            target.parts[part].ap,
        )
        worth += chance * (min(lost, left) + 4 * (lost >= left))
    worth += aim.payload.exothermic * 0.6 * bool(target.frame.cooling)
    return (
        worth * (1 + 0.12 * steps_of(target)) * (1.5 if state.platoons[target.platoon].key else 1)
    )


def _support_worth(state: Sortie, aim: Aim) -> float:
    target, payload = aim.target, aim.payload
    if target is None:
        return 0
    if payload.cooling:
        return 6.0 * (target.has("overheated") or target.has("burning"))
    return 6.0 * bool(payload.illuminant and DARKNESS[state.climate.time] and not aim.situation.lit)


def heat_to_spare(state: Sortie, unit: Unit) -> int:
    return (
        tolerance_of(state.climate, unit) - unit.heat - unit.has("clg")
        if unit.frame.cooling
        else 99
    )


def arsenal_of(state: Sortie, unit: Unit) -> list[Means]:
    """The loaded Weapons that can do harm."""
    return [
        it
        for it in weapons_of(state.climate, unit)
        if it.item and is_usable(unit, it.item) and all(it.item.left) and it.payload.damage
    ]


def firepower(
    state: Sortie, unit: Unit, arsenal: Sequence[Means], targets: Sequence[Unit], energy: int
) -> float:
    """What its best shots from where it stands would do with so much EN."""
    shots = [
        *shots_at_units(state, unit, arsenal, targets),
        *(it.value.about for it in demolition_options(state, unit, arsenal)),
    ]
    priced_shots = [(shot_worth(state, shot), shot.means) for shot in shots if shot.means.item]
    worth, heat = 0.0, heat_to_spare(state, unit)
    for each, means in sorted(priced_shots, key=lambda it: -it[0] / it[1].weapon.en):
        weapon, rounds = (
            means.weapon,
            means.item.left[means.feed] if means.item and means.item.left else 9,
        )
        times = (
            max(0, min(energy // weapon.en, heat // weapon.heat if weapon.heat else 9, rounds))
            if each > 0
            else 0
        )
        worth, energy, heat = (
            worth + times * each,
            energy - times * weapon.en,
            heat - times * weapon.heat,
        )
    return worth


def exposure(state: Sortie, unit: Unit, enemies: Sequence[Unit]) -> float:
    """Roughly what the enemy could do to it where it stands."""
    danger, ground = 0.0, state.field.hexes[unit.at]
    shelter = ground.density if not ground.structure else 0
    for enemy in enemies:
        reach = distance(unit.at, enemy.at)
        guns = [
            it.feeds[0].damage
            for it in enemy.frame.fittings
            if isinstance(it.gear, Weapon) and it.gear.range + 2 >= reach
        ]
        if guns:
            behind = 1 + 0.2 * arc_penalty(unit, arcs_of(unit.at, unit.facing, enemy.at))
            danger += (
                max(0, max(guns) - 3 - shelter) * behind * (1 if sees(state, enemy, unit) else 0.4)
            )
    return danger * (0.85 if unit.has("flanking") else 1)


def is_hopeless(state: Sortie, unit: Unit) -> bool:
    """Whether it can neither shoot nor move."""
    armed = any(
        isinstance(unit.fitting(it).gear, Weapon)
        and not it.lost
        and not unit.parts[unit.fitting(it).part].disabled
        for it in unit.items
    )
    return not armed and not cruise_speed(state, unit)
