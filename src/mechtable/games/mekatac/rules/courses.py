"""Finding moves: the way to a spot that a player picks, and good candidates for a bot."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from mechtable.engine.answers import SpotAnswer
from mechtable.engine.battlefield import path_of
from mechtable.errors import Refused
from mechtable.games.mekatac.field import Field
from mechtable.games.mekatac.mech import INCH, Mech
from mechtable.games.mekatac.rules.movement import (
    Gait,
    Move,
    affordable,
    gaits,
    plan,
    points_left,
    price_of,
    steps_along,
    turn_cost,
)
from mechtable.games.mekatac.schemas.mechs import MELEE_REACH
from mechtable.games.mekatac.state import State
from mechtable.space import Disc, Path, Point, turn_between

_DETOURS = (1500, 3000, 5000, 8000)
_SWERVES = {-35: "ahead left", 35: "ahead right", -80: "left", 80: "right", 180: "away"}


def vet_move(state: State, gait: Gait, answer: SpotAnswer) -> Move:
    """The path as drawn. With no waypoints, a walker may bend once where that is cheaper."""
    space, start = state.field.space, state.actor.at
    path = path_of(space, start, answer)
    facing = None if answer.facing is None else space.snap_facing(answer.facing)
    may_bend = gait == "walk" and not answer.via and space.within(start, path[-1], _farthest(state))
    detours = list(_legal(state, gait, _bent(state, start, path[-1]) if may_bend else [], facing))
    try:
        moves = [plan(state, gait, path, facing), *detours]
    except Refused:
        if not detours:
            raise
        moves = detours
    return affordable(state, min(moves, key=lambda move: move.cost))


def _farthest(state: State) -> int:
    return points_left(state) * INCH


def _bent(state: State, start: Point, end: Point) -> list[Path]:
    """Ways round what blocks a walker, and round what only slows it."""
    space = state.field.space
    length, across = space.distance(start, end), space.bearing(start, end) + 90
    aside = [
        space.along(space.toward(start, end, length * part // 4), across, side * out)
        for out in _DETOURS
        if out < length
        for part in (2, 1, 3)
        for side in (1, -1)
    ]
    return [(start, bend, end) for bend in (*_corners(state), *aside) if length]


def _corners(state: State) -> Iterator[Point]:
    """A place on either side of each mech and wall in reach, from which to walk on past it."""
    mech, space, reach = state.actor, state.field.space, _farthest(state)
    berth = 3 * mech.radius // 2
    for other in state.grounded(but=mech):
        if space.within(mech.at, other.at, reach):
            across, out = space.bearing(mech.at, other.at) + 90, berth + 3 * other.radius // 2
            yield from (space.along(other.at, across, side * out) for side in (1, -1))
    for wall in state.field.walls(mech.at):
        if space.near(mech.base, wall, reach):
            middle = space.locate(wall.centre)
            ahead = space.bearing(mech.at, middle)
            corners = (space.toward(Point(*corner), middle, -berth) for corner in wall.corners)
            swept = sorted((turn_between(ahead, space.bearing(mech.at, it)), it) for it in corners)
            for _, corner in (swept[0], swept[-1]):
                # Going on until abreast of the wall opens up the ground right behind it.
                abreast = space.toward(mech.at, corner, space.distance(mech.at, middle) + berth)
                yield from (corner, abreast)


def bends(state: State) -> list[Move]:
    """The first legs of the walks that go round something."""
    paths: list[Path] = [(state.actor.at, corner) for corner in _corners(state)]
    return [move for move in _legal(state, "walk", paths, None) if move.cost < points_left(state)]


def _legal(state: State, gait: Gait, paths: list[Path], facing: int | None) -> Iterator[Move]:
    for path in paths:
        with suppress(Refused):
            yield plan(state, gait, path, facing)


class Stance(NamedTuple):
    """All that decides how far a mech gets on one leg, with up to `most` move points."""

    field: Field
    base: Disc
    facing: int
    gait: Gait
    most: int
    others: list[Disc]


def stance_of(state: State, mech: Mech, gait: Gait, most: int) -> Stance:
    space, base = state.field.space, mech.base
    others = [other.base for other in state.grounded(but=mech)] if gait == "walk" else []
    near = [other for other in others if space.near(base, other, most * INCH)]
    return Stance(state.field, base, mech.facing, gait, most, near)


def strider(stance: Stance) -> Callable[[int, int], int]:
    """How far the mech gets on any bearing for any number of move points."""
    field, base, facing, gait, most, others = stance
    space, start = field.space, base.centre
    ground = field.ground.beside(space.line(start, start), most * INCH + base.radius)

    def stride(bearing: int, points: int) -> int:
        left = max(points - turn_cost(facing, bearing), points // 2)
        if left <= 0:
            return 0
        end = space.slide(base, space.along(start, bearing, left * INCH), others).end
        steps = steps_along(ground, base, end, gait)
        while price_of(steps) > left:
            steps.pop()
        return min(len(steps) * INCH, space.distance(start, end))

    return stride


def turn_to(state: State, enemy: Mech) -> Move | None:
    mech = state.actor
    with suppress(Refused):
        facing = state.field.space.bearing(mech.at, enemy.at)
        return affordable(state, plan(state, gaits(state)[0], (mech.at,), facing))
    return None


def way_out(state: State) -> Move | None:
    """Straight over the mech's own edge, which its centre must reach."""
    mech = state.actor
    north = state.edges[mech.team] == "north"
    edge = Point(mech.at.x, 0 if north else state.field.map.height * INCH)
    if state.field.space.within(mech.at, edge, _farthest(state)):
        for gait in gaits(state):
            with suppress(Refused):
                return affordable(state, plan(state, gait, (mech.at, edge), None, leaves=True))
    return None


def _beyond_a_kick(mech: Mech, enemy: Mech) -> int:
    """From centre to centre."""
    return mech.radius + enemy.radius + MELEE_REACH * INCH + INCH // 2


def candidates(state: State, gait: Gait) -> Iterator[tuple[str, Move]]:
    """Moves at and round the nearest enemies that end facing one, each with a few words."""
    mech, space, points = state.actor, state.field.space, points_left(state)
    enemies = sorted(state.enemies_of(mech), key=lambda it: space.distance(mech.at, it.at))
    seen, stride = {mech.at}, strider(stance_of(state, mech, gait, points))
    for rank, enemy in enumerate(enemies[:2]):
        ahead = space.bearing(mech.at, enemy.at)
        farthest = stride(ahead, points)
        close = min(farthest, space.gap(mech.base, enemy.base) - INCH // 2)
        runs = [(f"at {enemy.name}", ahead, close)]
        if enemy.toppled:
            behind = space.along(enemy.at, enemy.facing + 180, _beyond_a_kick(mech, enemy))
            way = space.bearing(mech.at, behind), space.distance(mech.at, behind)
            runs.append((f"behind {enemy.name}", *way))
        if rank == 0:
            runs.append((f"halfway to {enemy.name}", ahead, close // 2 // INCH * INCH))
            runs.append((f"one step at {enemy.name}", ahead, min(close, INCH)))
            for swerve, words in _SWERVES.items():
                bearing = (ahead + swerve) % 360
                spare = points - (1 if abs(swerve) < 80 else 2)
                runs.append((words, bearing, stride(bearing, spare)))
        for words, bearing, length in runs:
            end = space.along(mech.at, bearing, length)
            if length > 0 and end not in seen:
                seen.add(end)
                facing = ahead if bearing == ahead else space.bearing(end, enemy.at)
                for move in _legal(state, gait, [(mech.at, end)], facing):
                    if move.cost <= points:
                        yield words, move
