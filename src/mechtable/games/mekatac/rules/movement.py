"""What a move costs and whether it is allowed."""

from itertools import pairwise
from typing import Literal, NamedTuple

from mechtable.engine.battlefield import spots_of
from mechtable.engine.copier import stand_in
from mechtable.engine.sums import Part, total
from mechtable.errors import Refused
from mechtable.games.mekatac.events.turn import Did, Moved
from mechtable.games.mekatac.field import MECH_HEIGHT, Ground
from mechtable.games.mekatac.mech import INCH, Mech
from mechtable.games.mekatac.state import Play, State
from mechtable.space import Disc, Path, Point, Relief, Space, turn_between

Gait = Literal["walk", "jump", "fly"]

_STEP_RULES = {"walk": "move.forward", "jump": "house.jump", "fly": "house.flight"}


class Step(NamedTuple):
    """The surcharges on up to an inch of walking."""

    land: int = 0
    water: int = 0
    climb: int = 0


LEVEL_GROUND = Step()


class Move(NamedTuple):
    gait: Gait
    path: Path
    facing: int
    costs: tuple[Part, ...]
    leaves: bool = False

    @property
    def cost(self) -> int:
        return total(self.costs)


class _Way(NamedTuple):
    """One way of facing along a path. The cheapest sorts first."""

    cost: int = 0
    doubled: int = 0


def points_left(state: State) -> int:
    mech, activation = state.actor, state.active
    if mech.toppled or activation.holding_still:
        return 0
    return max(0, mech.move_points + activation.extra_points - activation.spent)


def gaits(state: State) -> list[Gait]:
    """How the active mech can move now. A flyer takes off as part of a flight."""
    mech = state.actor
    if not points_left(state):
        return []
    if mech.can_fly:
        return ["fly"] if mech.airborne else ["fly", "walk"]
    return ["walk", "jump"] if mech.can_jump else ["walk"]


def price_of(steps: list[Step]) -> int:
    return len(steps) + sum(map(sum, steps))


def turn_cost(facing: int, to: int) -> int:
    return -(-abs(turn_between(facing, to)) // 90)


def steps_along(ground: Ground, base: Disc, to: Point, gait: Gait) -> list[Step]:
    """The steps of a straight leg, as far as the terrain allows. Other mechs are not counted."""
    space = ground.space
    line = space.line(base.centre, to)
    length = space.line_length(line)
    steps = [LEVEL_GROUND] * -(-length // INCH)
    if gait != "walk":
        return steps
    for piece in ground.slow:
        wet, dry = (piece.kind.extra, 0) if piece.kind.water else (0, piece.kind.extra)
        for start, end in space.spans(line, piece.shape):
            for step in range(start // INCH, -(-end // INCH) if end > start else 0):
                steps[step] = Step(max(steps[step].land, dry), max(steps[step].water, wet))
    relief = ground.relief.beside(line, base.radius)
    if not (relief.blocks and steps):
        return steps
    count, level = len(steps), relief.level_at(base.centre)
    for start, _, height in (*relief.under(line), (length, 0, relief.level_at(to))):
        if rise := abs(height - level):
            step = min(start // INCH, len(steps) - 1)
            steps[step] = steps[step]._replace(climb=steps[step].climb + rise)
            count = min(count, step) if rise > MECH_HEIGHT else count
        level = height
    return steps[: _before_a_wall(space, relief, base, to, count)]


def _before_a_wall(space: Space, relief: Relief, base: Disc, to: Point, count: int) -> int:
    """How many steps a base takes before its rim meets a face too high to climb."""
    start = base.centre
    walls = [
        (it, top) for it, top in relief.blocks if top > MECH_HEIGHT and space.sweeps(base, to, it)
    ]
    if not walls:
        return count
    length = space.distance(start, to)
    clear = min(space.gap(base, wall) for wall, _ in walls)
    for step in range(max(0, clear - 1) // INCH, count):
        here, there = (space.toward(start, to, min(length, n * INCH)) for n in (step, step + 1))
        reach = max(relief.level_at(here), relief.level_at(there)) + MECH_HEIGHT
        rim = Disc(here, base.radius)
        if any(top > reach and space.sweeps(rim, there, wall) for wall, top in walls):
            return step
    return count


def _leg(state: State, gait: Gait, start: Point, end: Point, *, leaves: bool) -> list[Step]:
    mech, space = state.actor, state.field.space
    base = Disc(start, mech.radius)
    if not leaves and not space.on_table(Disc(end, base.radius)):
        raise Refused("The whole base must stay on the table.")
    if gait == "walk":
        for other in state.grounded(but=mech):
            if space.sweeps(base, end, other.base):
                raise Refused(f"{other.name} is in the way, and mechs may not ram.")
    steps = steps_along(state.field.ground, base, end, gait)
    if len(steps) * INCH < space.distance(start, end):
        raise Refused(f"A walker cannot take a face more than {MECH_HEIGHT} in high.")
    if gait != "fly" and not leaves and not state.has_room(mech, end):
        raise Refused("There is no room to stand there.")
    return steps


def plan(state: State, gait: Gait, path: Path, facing: int | None, *, leaves: bool = False) -> Move:
    """The cheapest way to follow a path and end on a facing, whatever it costs.

    Before each leg the mech either turns to go forwards, or keeps its facing and pays double.
    """
    ways, steps = {state.actor.facing: _Way()}, []
    for start, end in pairwise(path):
        if start == end:
            continue
        leg = _leg(state, gait, start, end, leaves=leaves)
        steps += leg
        price, ahead = price_of(leg), state.field.space.bearing(start, end)
        forwards = _turned(ways, ahead)
        ways = {old: _Way(way.cost + 2 * price, way.doubled + price) for old, way in ways.items()}
        ways[ahead] = _Way(forwards.cost + price, forwards.doubled)
    if facing is None:
        facing = min(ways, key=lambda it: (ways[it].cost, it != state.actor.facing))
    way = _turned(ways, facing)
    land, water, climb = map(sum, zip(LEVEL_GROUND, *steps, strict=True))
    costs = (
        ("Steps", len(steps), _STEP_RULES[gait]),
        ("Turns", way.cost - way.doubled - price_of(steps), "move.turn"),
        ("Terrain", land, "move.surcharges"),
        ("Water", water, "move.water"),
        ("Climbing", climb, "move.elevation"),
        ("Backwards or sideways", way.doubled, "move.back-side"),
    )
    return Move(gait, path, facing, tuple([Part(*it) for it in costs if it[1]]), leaves)


def _turned(ways: dict[int, _Way], facing: int) -> _Way:
    return min(_Way(way.cost + turn_cost(old, facing), way.doubled) for old, way in ways.items())


def affordable(state: State, move: Move) -> Move:
    if not move.cost:
        raise Refused("Pick another spot, or another facing.")
    if move.cost > points_left(state):
        raise Refused(f"That costs {move.cost} MP, and {points_left(state)} are left.")
    return move


def moved(mech: Mech, move: Move) -> Mech:
    """A stand-in for the mech where the move would leave it."""
    airborne = mech.airborne or (move.gait == "fly" and move.path[-1] != mech.at)
    return stand_in(mech, at=move.path[-1], facing=move.facing, airborne=airborne)


def make_move(table: Play, move: Move) -> None:
    state = table.state
    mech, space = state.actor, state.field.space
    length = space.path_length(move.path)
    pay_for_move(table, move.gait if length else None, move.cost)
    mech.at, mech.facing = move.path[-1], move.facing
    table.note(Moved(mech.seat, mech.id, move.gait, spots_of(space, move.path), length, move.costs))
    if move.leaves:
        leave(table)


def pay_for_move(table: Play, gait: Gait | None, cost: int) -> None:
    """With no gait, the mech only turns."""
    activation = table.state.active
    if gait == "fly" and not table.state.actor.airborne:
        take_off_or_land(table)
    activation.spent += cost
    activation.jumped |= gait == "jump"


def leave(table: Play) -> None:
    mech = table.state.actor
    mech.status = "left"
    table.note(Did(mech.seat, mech.id, "left"))


def take_off_or_land(table: Play) -> None:
    mech = table.state.actor
    mech.airborne = not mech.airborne
    table.state.active.jumped = True
    table.note(Did(mech.seat, mech.id, "took-off" if mech.airborne else "landed"))
