"""Pushes and pulls, and the collisions that they cause."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from mechtable.engine.answers import SpotAnswer
from mechtable.engine.battlefield import point_of, spots_of
from mechtable.engine.copier import stand_in
from mechtable.engine.deeds import Did
from mechtable.engine.question import Option, accepts
from mechtable.engine.sums import Part
from mechtable.errors import Refused
from mechtable.games.mechastellar.events.battle import Moved
from mechtable.games.mechastellar.events.deeds import Deed
from mechtable.games.mechastellar.field import Piece
from mechtable.games.mechastellar.rules.casualties import accident, hurt
from mechtable.games.mechastellar.rules.engagement import flies
from mechtable.games.mechastellar.rules.momentum import change_momentum
from mechtable.games.mechastellar.rules.routes import sinks
from mechtable.games.mechastellar.rules.terrain import batter, demolish, room_near
from mechtable.games.mechastellar.rules.witness import told_of_push
from mechtable.games.mechastellar.state import Play, State
from mechtable.games.mechastellar.unit import Unit
from mechtable.space import Disc, Obstacle, Point

PUSH = "push"
STEP = 4
COLLISION_DAMAGE = 1000
COMPASS = 8


class Collision(NamedTuple):
    """With neither a unit nor a piece, it is a fall or the table's edge."""

    what: str
    unit: Unit | None = None
    piece: Piece | None = None


@dataclass(frozen=True, slots=True)
class Shove:
    """Where a push would leave its victim, and what it would hit on the way."""

    start: Point
    after: Unit
    collisions: tuple[Collision, ...]


class Pushing(NamedTuple):
    unit: Unit
    steps: int


def plan_shove(state: State, unit: Unit, aim: Point, steps: int) -> Shove:
    space, field, others = state.space, state.field, state.others(unit)
    at, level, collisions = unit.at, unit.level, []
    for step in range(1, steps + 1):
        walls = [piece for piece in field.tall if (piece.kind.high_ground or 1) > level]
        obstacles: list[Obstacle] = [*(it.base for it in others), *(it.shape for it in walls)]
        goal = space.toward(unit.at, aim, space.length(STEP * step))
        at, hit, at_edge = space.slide(Disc(at, unit.radius), goal, obstacles)
        if field.level_at(at) < level:
            level = field.level_at(at)
            if hit is None and not at_edge:
                collisions.append(Collision("the fall"))
        left = steps - step + 1
        if hit is not None or at_edge:
            things: list[Unit | Piece] = [*others, *walls]
            collisions += _shocks(state, unit, None if hit is None else things[hit], left)
            break
    after = stand_in(unit, at=room_near(state, unit, at))
    after.level = field.level_at(after.at)
    stays_under = unit.submerged and field.is_water(after.at)
    after.submerged = stays_under or sinks(state, after, flying=flies(state, unit))
    return Shove(unit.at, after, tuple(collisions))


def _shocks(state: State, unit: Unit, met: Unit | Piece | None, left: int) -> list[Collision]:
    """For the steps `left` when it meets a unit, a piece or else the edge."""
    if isinstance(met, Unit):
        return [Collision(met.name, unit=met)] * left
    if met is None:
        return [Collision("the table's edge")] * left * state.rules.edge_is_terrain
    once = met.kind.destructible or unit.is_warship
    return [Collision(met.name, piece=met)] * (1 if once else left)


async def _told_collisions(table: Play, by: Unit, unit: Unit, steps: int) -> list[Collision]:
    state, frail = table.state, table.state.field.pieces[0]
    said = await told_of_push(table, by, unit, steps, STEP)
    solid = replace(frail, kind=frail.kind.model_copy(update={"destructible": False}))
    things: dict[str, Unit | Piece | None] = {
        "solid": solid,
        "frail": frail,
        "edge": None,
        **state.units,
    }
    collisions = [Collision("the fall")] * said.number("falls")
    if said["hits"] in things:
        collisions += _shocks(state, unit, things[said["hits"]], steps - said.number("step") + 1)
    return collisions


async def push(table: Play, by: Unit, unit: Unit, steps: int) -> None:
    collisions: Sequence[Collision]
    if table.state.hearsay:
        collisions = await _told_collisions(table, by, unit, steps)
    else:
        shove = await _aim(table, by, unit, steps)
        slide(table, unit, shove, "is pushed", "push.move")
        collisions = shove.collisions
    for collision in collisions:
        if not unit.on_table or (collision.unit and not collision.unit.on_table):
            break
        await _crash_into(table, by, unit, collision)


def slide(table: Play, unit: Unit, shove: Shove, verb: str, rule: str) -> None:
    state, after, was_under = table.state, shove.after, unit.submerged
    unit.at, unit.level, unit.submerged = after.at, after.level, after.submerged
    space, path = state.space, (shove.start, after.at)
    distance, measure = space.figure(space.path_length(path)), state.field.measure
    table.note(Moved(unit.seat, unit.id, verb, rule, spots_of(space, path), distance, measure))
    if unit.submerged and not was_under:
        table.note(Did(Deed.SINKS, unit.seat, unit.id))


async def _aim(table: Play, by: Unit, unit: Unit, steps: int) -> Shove:
    state, space = table.state, table.state.space
    far = space.length(STEP * steps + 1)
    aims = {"away": ("Straight back", space.toward(unit.at, by.at, -far))}
    for other in state.others(unit):
        if space.near(unit.base, other.base, far):
            aims[other.id] = f"Towards {other.name}", other.at
    for piece in state.field.tall:
        if space.near(unit.base, piece.shape, far):
            aims[piece.id] = f"Towards {piece.name}", space.locate(piece.shape.centre)
    for turn in range(COMPASS):
        facing = space.snap_facing(360 * turn / COMPASS)
        aims[f"bearing:{facing}"] = f"On bearing {facing}", space.along(unit.at, facing, far)
    options = [
        Option(key, label, plan_shove(state, unit, aim, steps), tool="" if key == "away" else PUSH)
        for key, (label, aim) in aims.items()
        if aim != unit.at
    ]

    def vet(answer: SpotAnswer) -> Shove:
        if (aim := point_of(space, answer.to)) == unit.at:
            raise Refused(f"Point away from {unit.name}, the way that it should go.")
        return plan_shove(state, unit, aim, steps)

    prompt = f"Which way does {unit.name} go? It moves {STEP * steps} {state.field.measure}."
    free, about = {PUSH: accepts(SpotAnswer, vet)}, Pushing(unit, steps)
    return await table.ask(by.seat, PUSH, prompt, options, free=free, token=unit.id, about=about)


async def _crash_into(table: Play, by: Unit, unit: Unit, collision: Collision) -> None:
    piece = collision.piece
    if piece and unit.is_warship:
        await accident(table, unit, by, "warship.collision")
        braced = False
    else:
        braced = await collide(table, by, unit, collision.what)
    if collision.unit:
        await collide(table, by, collision.unit, unit.name)
    elif piece and piece.kind.destructible:
        if table.state.rules.knockback_always_destroys:
            await demolish(table, by, piece)
        elif not braced:
            await batter(table, by, piece, COLLISION_DAMAGE, checks=1)


async def collide(table: Play, by: Unit, unit: Unit, what: str) -> bool:
    """Whether the unit's side paid Momentum in place of the damage."""
    options = [Option("damage", f"Take {COLLISION_DAMAGE} damage", False)]
    if table.state.sides[unit.side].momentum:
        options.insert(0, Option("momentum", "Lose 1 Momentum", True))
    prompt = f"{unit.name} must take the shock of {what}."
    braced = await table.ask(unit.seat, "collision", prompt, options, token=unit.id)
    if braced:
        change_momentum(table, unit.side, -1, f"{unit.name} collides", "push.collision")
    else:
        await hurt(table, unit, by, Part("Collision", COLLISION_DAMAGE, "push.collision"))
    return braced
