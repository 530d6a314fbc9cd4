"""Using the terrain as a target or as a weapon, and crashing through things."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from mechtable.engine.deeds import Did
from mechtable.engine.question import Option
from mechtable.games.mechastellar.events.combat import Declared, Tested
from mechtable.games.mechastellar.events.deeds import Deed
from mechtable.games.mechastellar.events.dice import SIDES, Throw
from mechtable.games.mechastellar.field import Piece
from mechtable.games.mechastellar.rules import push, terrain
from mechtable.games.mechastellar.rules.attack import expend, make_attack, turn_to_face
from mechtable.games.mechastellar.rules.casualties import accident
from mechtable.games.mechastellar.rules.routes import Move
from mechtable.games.mechastellar.rules.sight import sees_piece
from mechtable.games.mechastellar.rules.situation import Attack, Price, reach_of
from mechtable.games.mechastellar.rules.survey import HALF_CIRCLE, survey
from mechtable.games.mechastellar.rules.targeting import (
    Gunsight,
    force_points,
    throwables,
    weapon_key,
)
from mechtable.games.mechastellar.schemas.units import Weapon
from mechtable.games.mechastellar.state import Play, State
from mechtable.games.mechastellar.unit import Unit
from mechtable.space import Disc

PIECE_SAVES = 3
DRIVE_STRIDES = 4
"""A driven piece is moved this many times in each inch, to find what it meets first."""


@dataclass(frozen=True, slots=True)
class TerrainAttack:
    """To destroy a piece, to pull oneself to it, or to drive it `into` an enemy."""

    piece: Piece
    weapon: Weapon
    slot: int
    price: Price
    purpose: Literal["destroy", "pull", "drive"]
    into: Unit | None = None


def terrain_attacks(gunsight: Gunsight) -> Iterator[TerrainAttack]:
    state, unit, space = gunsight.state, gunsight.unit, gunsight.state.space
    for slot, weapon in [] if gunsight.rivals else unit.working_weapons():
        if "crash" in weapon.tags or not gunsight.price(weapon, slot, ""):
            continue
        any_way = weapon.melee or "all-round" in weapon.tags
        for piece in state.field.shelters:
            middle = space.locate(piece.shape.centre)
            if (
                (piece.kind.destructible or "grapple" in weapon.tags)
                and space.near(
                    Disc(unit.at), piece.shape, space.length(reach_of(state.rules, weapon))
                )
                and (any_way or space.in_arc(unit.at, unit.facing, middle, HALF_CIRCLE))
                and (price := gunsight.price(weapon, slot, piece.id))
                and sees_piece(state, unit, piece)
            ):
                yield from _purposes(
                    state, unit, TerrainAttack(piece, weapon, slot, price, "destroy")
                )


def _purposes(state: State, unit: Unit, attack: TerrainAttack) -> Iterator[TerrainAttack]:
    piece, weapon, space = attack.piece, attack.weapon, state.space
    if piece.kind.destructible and terrain.survives_on(weapon.damage) > 1:
        yield attack
    if "grapple" in weapon.tags and not space.contains(piece.shape, unit.at):
        yield replace(attack, purpose="pull")
    if weapon.effect == "push" and piece.kind.destructible:
        for enemy in state.enemies(unit):
            if 0 < space.gap(enemy.base, piece.shape) <= space.length(PIECE_SAVES * push.STEP):
                yield replace(attack, purpose="drive", into=enemy)


def _option(attack: TerrainAttack) -> Option[TerrainAttack]:
    piece, into = attack.piece, attack.into
    key = f"{attack.purpose}:{attack.slot}:{piece.id}"
    label = f"{'Pull to' if attack.purpose == 'pull' else 'Destroy'} {piece.name}"
    if into:
        key, label = f"{key}:{into.id}", f"Drive {piece.name} into {into.name}"
    return Option(key, f"{attack.weapon.name}: {label}", attack, token=piece.id)


async def attack_terrain(table: Play, unit: Unit) -> None:
    state = table.state
    options = [_option(it) for it in terrain_attacks(Gunsight(state, unit))]
    attack = await table.ask(unit.seat, "terrain", "Which piece?", options, token=unit.id)
    await strike_terrain(table, unit, attack)


async def strike_terrain(table: Play, unit: Unit, attack: TerrainAttack) -> None:
    state, piece, weapon = table.state, attack.piece, attack.weapon
    middle = state.space.locate(piece.shape.centre)
    table.note(Declared(unit.seat, unit.id, piece.id, "attacks", weapon.name, "", "terrain.direct"))
    await expend(table, unit, weapon, attack.slot, attack.price)
    state.current.attacks.append((weapon_key(weapon, attack.slot), piece.id))
    turn_to_face(state, unit, weapon, middle)
    if attack.into:
        await _drive(table, unit, attack, attack.into)
        return
    fell = piece.kind.destructible and await terrain.batter(table, unit, piece, weapon.damage)
    if attack.purpose == "pull" and not fell:
        push.slide(table, unit, pulled_to(state, unit, piece), "is pulled", "push.self-pull")


def pulled_to(state: State, unit: Unit, piece: Piece) -> push.Shove:
    space = state.space
    middle = space.locate(piece.shape.centre)
    steps = -(-space.gap(unit.base, piece.shape) // space.length(push.STEP))
    return push.plan_shove(state, unit, middle, min(PIECE_SAVES, max(1, steps)))


async def _drive(table: Play, unit: Unit, attack: TerrainAttack, enemy: Unit) -> None:
    state, space, piece = table.state, table.state.space, attack.piece
    faces = await table.roll(PIECE_SAVES, SIDES, seat=unit.seat, label=f"{piece.name}'s saves")
    throw = Throw(faces, attack.weapon.pen or 0)
    table.note(Tested(unit.seat, piece.id, "Armor Save", "push.terrain", throw))
    if not throw.failures:
        return
    (x, y), (to_x, to_y) = piece.shape.centre, space.spot(enemy.at)
    stride = DRIVE_STRIDES * ((to_x - x) ** 2 + (to_y - y) ** 2) ** 0.5 or 1
    clear = [
        it
        for it in state.units.values()
        if it.on_table and not space.overlaps(it.base, piece.shape)
    ]
    moved, struck = piece, None
    for step in range(1, throw.failures * push.STEP * DRIVE_STRIDES + 1):
        shape = piece.shape.moved((to_x - x) * step / stride, (to_y - y) * step / stride)
        if struck := next((it for it in clear if space.overlaps(it.base, shape)), None):
            break
        moved = replace(piece, shape=shape)
    state.field = state.field.changed(moved)
    what = f"{'into' if struck else 'towards'} {(struck or enemy).name}"
    table.note(Did(Deed.PIECE_DRIVEN, unit.seat, piece.id, what=what))
    terrain.drop_the_unsupported(table)
    if struck:
        await terrain.demolish(table, unit, moved)
        await push.collide(table, unit, struck, piece.name)


async def pick_up_terrain(table: Play, unit: Unit) -> None:
    state = table.state
    options = [Option(it.id, it.name, it, token=it.id) for it in throwables(state, unit)]
    piece = await table.ask(unit.seat, "pick-up", f"What does {unit.name} throw?", options)
    left = tuple(other for other in state.field.pieces if other.id != piece.id)
    state.field = replace(state.field, pieces=left)
    table.note(Did(Deed.PIECE_THROWN, unit.seat, unit.id, what=piece.name))
    terrain.drop_the_unsupported(table)


@cache
def _plain_crash(size: int) -> Weapon:
    return Weapon(name="Crash", melee=True, dice=6, damage=(size + 4) * 100, tags=("crash",))


def crash_weapon(unit: Unit) -> tuple[int | None, Weapon]:
    own = (
        (slot, weapon)
        for slot, weapon in unit.working_weapons()
        if "crash" in weapon.tags and weapon.cost <= force_points(unit)
    )
    return next(own, (None, _plain_crash(unit.profile.size)))


def ramming(state: State, unit: Unit, enemy: Unit) -> Attack | None:
    """None for an enemy that it has already rammed this turn."""
    rams = [(slot, it) for slot, it in enumerate(unit.profile.weapons) if "crash" in it.tags]
    keys = [weapon_key(it, slot) for slot, it in (*rams, (None, _plain_crash(unit.profile.size)))]
    if any((key, enemy.id) in state.current.attacks for key in keys):
        return None
    slot, weapon = crash_weapon(unit)
    situation = survey(state, unit, enemy, weapon)
    return Attack(unit, enemy, weapon, slot, situation, price=Price(points=weapon.cost))


async def crash_through(table: Play, unit: Unit, move: Move) -> None:
    if move.smashes:
        slot, weapon = crash_weapon(unit)
        await expend(table, unit, weapon, slot, Price(points=weapon.cost))
        await terrain.batter(table, unit, move.smashes, weapon.damage)
        if unit.is_warship:
            await accident(table, unit, None, "warship.collision")
    if move.rams and unit.on_table and (attack := ramming(table.state, unit, move.rams)):
        await make_attack(table, attack)
