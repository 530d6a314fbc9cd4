"""Reads the board for an attack: ranges, cover, Tactical Advantage and Support."""

from collections.abc import Collection
from math import ceil

from mechtable.games.mechastellar.field import Piece
from mechtable.games.mechastellar.rules import sight
from mechtable.games.mechastellar.rules.engagement import engagers, overwhelms
from mechtable.games.mechastellar.rules.situation import FireMode, Situation, bands_of, reach_of
from mechtable.games.mechastellar.schemas.units import Weapon
from mechtable.games.mechastellar.state import State, Unit

HALF_CIRCLE = 180


def in_front(state: State, unit: Unit, other: Unit) -> bool:
    return state.space.in_arc(unit.at, unit.facing, other.at, HALF_CIRCLE)


def survey(
    state: State,
    attacker: Unit,
    target: Unit,
    weapon: Weapon,
    mode: FireMode = "direct",
    *,
    is_counter: bool = False,
    caught: Collection[str] = (),
) -> Situation:
    """The attacker may be a copy standing where it would move. `caught` units give no cover."""
    turn = state.turn
    own_turn = turn if turn and turn.unit == attacker.id and not is_counter else None
    blindside = bool(
        own_turn
        and target.id not in own_turn.blindsided
        and ("remote" in weapon.tags or (target.id in own_turn.behind and mode != "indirect"))
    )
    pieces, cover = _cover(state, attacker, target, weapon, mode, caught)
    rapid_range, sensors, evade_sensors = bands_of(attacker.profile, target.profile, weapon, mode)
    support_attack, attack_reserves = _support(state, attacker, target, weapon)
    support_defence, defence_reserves = _support(state, target, attacker, None)
    is_higher = attacker.level > target.level
    return Situation(
        rapid_fire=state.within(attacker.at, target.at, rapid_range),
        lock_on=state.within(attacker.at, target.at, sensors),
        evade_lock_on=state.within(attacker.at, target.at, evade_sensors),
        cover=cover,
        pierced_cover=mode == "through" and not target.level,
        cover_pieces=pieces,
        underwater=attacker.submerged or target.submerged,
        blindside=blindside,
        higher=is_higher and (state.rules.higher_ground_counts or not target.level),
        exposed=target.level > 0,
        overwhelm=overwhelms(state, attacker, target),
        accelerations=own_turn.accelerations if own_turn else 0,
        support_attack=support_attack,
        support_defence=support_defence,
        attack_reserves=attack_reserves,
        defence_reserves=defence_reserves,
        distance=ceil(state.space.figure(state.distance(attacker, target)))
        if attacker.abilities or target.abilities
        else 0,
    )


def _cover(
    state: State,
    attacker: Unit,
    target: Unit,
    weapon: Weapon,
    mode: FireMode,
    caught: Collection[str],
) -> tuple[tuple[Piece, ...], bool]:
    if weapon.melee or target.level:
        return (), False
    if mode == "through":
        piece = sight.piece_to_shoot_through(state, attacker, target)
        return (piece,) if piece else (), True
    find = sight.pieces_under_arc if mode == "indirect" else sight.cover_pieces
    pieces = find(state.field, attacker.base, target.base)
    return pieces, bool(pieces) or sight.is_screened(state, attacker, target, caught)


def _support(
    state: State, unit: Unit, enemy: Unit, attacking_with: Weapon | None
) -> tuple[int, tuple[tuple[str, int], ...]]:
    """How many weapons support a unit for free, and the limited-use ones that could."""
    allies = state.allies(unit)
    free, limited = 0, []
    for helper in allies or [unit]:
        for slot, weapon in helper.working_weapons():
            distance = weapon.support_attack if attacking_with else weapon.support_defence
            if (
                distance
                and (allies or weapon is not attacking_with)
                and state.within(helper.at, unit.at if allies else enemy.at, distance)
                and state.within(helper.at, enemy.at, reach_of(state.rules, weapon))
                and sight.sees(state, helper, enemy)
                and not engagers(state, helper)
            ):
                if weapon.uses is None:
                    free += 1
                else:
                    limited.append((helper.id, slot))
    if (free or limited) and engagers(state, unit):
        return 0, ()
    return free, tuple(limited)
