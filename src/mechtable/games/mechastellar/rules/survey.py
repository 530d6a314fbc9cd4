"""Reads the board for an attack: ranges, cover, Tactical Advantage and Support."""

from collections.abc import Collection, Iterator
from math import ceil

from mechtable.engine.companion.hearsay import of
from mechtable.games.mechastellar.field import Piece
from mechtable.games.mechastellar.rules import sight
from mechtable.games.mechastellar.rules.engagement import engagers, overwhelms
from mechtable.games.mechastellar.rules.situation import FireMode, Situation, bands_of, reach_of
from mechtable.games.mechastellar.schemas.units import Weapon
from mechtable.games.mechastellar.state import State
from mechtable.games.mechastellar.unit import Unit

HALF_CIRCLE = 180


def in_front(state: State, unit: Unit, other: Unit) -> bool:
    if state.hearsay:
        return not state.hearsay.holds(of("behind", other.id, unit.id))
    return state.space.in_arc(unit.at, unit.facing, other.at, HALF_CIRCLE)


def is_higher(state: State, attacker: Unit, target: Unit) -> bool:
    return attacker.level > target.level and (state.rules.higher_ground_counts or not target.level)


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
    return Situation(
        rapid_fire=state.near(attacker, target, rapid_range),
        lock_on=state.near(attacker, target, sensors),
        evade_lock_on=state.near(attacker, target, evade_sensors),
        cover=cover,
        pierced_cover=mode == "through" and not target.level,
        cover_pieces=pieces,
        underwater=attacker.submerged or target.submerged,
        blindside=blindside,
        higher=is_higher(state, attacker, target),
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
    if state.hearsay:
        said = state.hearsay.word(of("cover", attacker.id, target.id), "none")
        return state.field.pieces * (said == "frail"), said != "none"
    find = sight.pieces_under_arc if mode == "indirect" else sight.cover_pieces
    pieces = find(state.field, attacker.base, target.base)
    return pieces, bool(pieces) or sight.is_screened(state, attacker, target, caught)


def _support(
    state: State, unit: Unit, enemy: Unit, attacking_with: Weapon | None
) -> tuple[int, tuple[tuple[str, int], ...]]:
    """How many weapons support a unit for free, and the limited-use ones that could."""
    free, limited, attacking = 0, [], attacking_with is not None
    for helper, slot, weapon, distance in supporters(state, unit, attacking=attacking):
        is_alone = helper.id == unit.id
        if state.hearsay:
            key = support_key(helper, slot, unit, enemy, attacking=attacking)
            is_placed = state.hearsay.holds(key)
        else:
            is_placed = (
                state.near(helper, enemy if is_alone else unit, distance)
                and state.near(helper, enemy, reach_of(state.rules, weapon))
                and sight.sees(state, helper, enemy)
            )
        if is_alone and weapon is attacking_with:
            attacking_with = None  # A twin of the weapon that fires may still help.
        elif is_placed and not engagers(state, helper):
            if weapon.uses is None:
                free += 1
            else:
                limited.append((helper.id, slot))
    if (free or limited) and engagers(state, unit):
        return 0, ()
    return free, tuple(limited)


def supporters(
    state: State, unit: Unit, *, attacking: bool
) -> Iterator[tuple[Unit, int, Weapon, int]]:
    """Each weapon that could support a unit: its bearer, its slot, and how far it helps."""
    for helper in state.allies(unit) or [unit]:
        for slot, weapon in helper.working_weapons():
            if distance := weapon.support_attack if attacking else weapon.support_defence:
                yield helper, slot, weapon, distance


def support_key(helper: Unit, slot: int, unit: Unit, enemy: Unit, *, attacking: bool) -> str:
    return of("support" if attacking else "shield", helper.id, str(slot), unit.id, enemy.id)
