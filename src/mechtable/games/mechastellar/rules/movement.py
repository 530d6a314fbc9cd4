"""Choosing a move, and making it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from mechtable.engine.answers import SpotAnswer
from mechtable.engine.battlefield import ring_around, spots_of
from mechtable.engine.companion.reports import Heard
from mechtable.engine.copier import stand_in
from mechtable.engine.deeds import Did
from mechtable.engine.question import Option, accepts
from mechtable.errors import Refused
from mechtable.games.mechastellar.events.battle import Moved
from mechtable.games.mechastellar.events.deeds import Deed
from mechtable.games.mechastellar.rules.engagement import engagers
from mechtable.games.mechastellar.rules.gaits import Gait
from mechtable.games.mechastellar.rules.momentum import (
    may_shift,
    pay,
    shift,
    shift_for,
    shift_for_move,
)
from mechtable.games.mechastellar.rules.routes import DROP_COST, Move, Planner
from mechtable.games.mechastellar.rules.witness import ToldMove, told_of_move
from mechtable.games.mechastellar.state import Play, State
from mechtable.games.mechastellar.unit import Unit
from mechtable.space import Disc, Point

NEAREST_GOALS = 2


def candidate_moves(planner: Planner) -> list[Move]:
    """Moves worth a bot's thought: all round, and to points, enemies and cover."""
    gait = planner.gait
    moves: dict[Point, Move] = {}
    is_main = gait.id == "move"
    routes = planner.router().spread(8 if is_main or gait.breaks_off else 4, 2 if is_main else 1)
    plans: list[Callable[[], Move | None]] = [partial(planner.settle, route) for route in routes]
    if not (gait.breaks_off or gait.price.actions):
        plans += [partial(planner.towards, goal) for goal in _goals(planner, every=is_main)]
    if planner.crashes:
        plans = [*(partial(planner.crash_along, it) for it in _charges(planner)), *plans]
    for plan in plans:
        try:
            if move := plan():
                moves.setdefault(move.after.at, move)
        except Refused:
            continue
    return list(moves.values())


def _goals(planner: Planner, *, every: bool) -> Iterator[Point]:
    state, unit, space = planner.state, planner.unit, planner.space
    enemies = sorted(state.enemies(unit), key=partial(state.distance, unit))
    arms_length = space.length(state.rules.engagement_range - 1)
    for enemy in enemies[: NEAREST_GOALS if every else 1]:
        yield space.toward(enemy.at, unit.at, max(arms_length, unit.radius + enemy.radius + 1))
    if not every:
        return
    for challenge in state.challenges:
        if unit.id in challenge.units:
            yield from (state.units[it].at for it in challenge.units if it != unit.id)
    points = (point.at for point in state.points if point.owner != unit.side)
    yield from sorted(points, key=partial(space.distance, unit.at))[:NEAREST_GOALS]
    for piece in state.field.shelters if enemies else ():
        if not piece.is_tall and space.near(Disc(unit.at), piece.shape, planner.budget):
            middle = space.locate(piece.shape.centre)
            yield space.toward(middle, enemies[0].at, -space.length(1))


def _charges(planner: Planner) -> Iterator[tuple[Point, Point]]:
    state, unit, space = planner.state, planner.unit, planner.space
    aims = [enemy.at for enemy in state.enemies(unit)]
    aims += [space.locate(it.shape.centre) for it in state.field.tall if it.kind.destructible]
    for aim in aims:
        if space.within(unit.at, aim, planner.budget):
            yield unit.at, space.toward(unit.at, aim, planner.budget)


class Climber:
    """Plans a climb with as few of the pooled moves as will pay for it."""

    def __init__(self, state: State, unit: Unit, pooled: Sequence[Gait]) -> None:
        space = state.space
        reach = space.length(pooled[-1].distance) if pooled else 0
        self.pieces = [
            piece
            for piece in state.field.tall
            if reach
            and piece.kind.high_ground >= max(1, unit.level)
            and not space.contains(piece.shape, unit.at)
            and space.near(Disc(unit.at), piece.shape, reach)
        ]
        self.planners = [Planner(state, unit, gait) for gait in pooled if self.pieces]

    def follow(self, answer: SpotAnswer) -> Move:
        for planner in self.planners[:-1]:
            with suppress(Refused):
                return planner.follow(answer)
        return self.planners[-1].follow(answer)

    def candidates(self) -> list[Move]:
        moves = []
        for piece in self.pieces:
            space, start = self.planners[0].space, self.planners[0].unit.at
            middle = space.locate(piece.shape.centre)
            edge = space.gap(Disc(start), piece.shape) + space.length(1)
            with suppress(Refused):
                goal = space.toward(start, middle, edge)
                moves.append(self.follow(SpotAnswer(to=space.spot(goal))))
        return moves


def move_options(state: State, moves: Sequence[Move]) -> list[Option[Move]]:
    options = {}
    for move in moves:
        gait, (x, y) = move.gait, state.space.spot(move.after.at)
        key, way = f"{gait.id}:{x:.1f},{y:.1f}", state.field.way(move.path[0], move.after.at)
        options[key] = Option(key, f"{gait.label} {way}", move, tool=gait.id)
    return list(options.values())


def facings_worth_trying(state: State, unit: Unit) -> list[int]:
    space = state.space
    aims = ring_around(space, unit.at, space.length(10), 4)
    if enemy := state.nearest_enemy(unit):
        aims.insert(0, enemy.at)
    facings = dict.fromkeys(space.bearing(unit.at, aim) for aim in aims)
    return [facing for facing in facings if facing != unit.facing]


async def offer_move(table: Play, unit: Unit, gait: Gait, kind: str, prompt: str) -> None:
    """A move outside the unit's ordinary actions, which it may decline."""
    if table.state.hearsay:
        if told := await told_of_move(table, unit, {gait.id: gait}, kind, prompt):
            await make_told_move(table, unit, told)
        return
    planner = Planner(table.state, unit, gait)
    candidates = move_options(table.state, candidate_moves(planner))
    if not candidates:
        return
    options: list[Option[Move | None]] = [Option("stay", "Stay", None), *candidates]
    free = {gait.id: accepts(SpotAnswer, planner.follow)}
    move = await table.ask(
        unit.seat, kind, prompt, options, free=free, token=unit.id, about=planner
    )
    if move:
        await make_move(table, unit, move)


async def make_move(table: Play, unit: Unit, move: Move) -> None:
    state, gait, after = table.state, move.gait, move.after
    before = stand_in(unit)
    unit.at, unit.facing, unit.level = after.at, after.facing, after.level
    unit.submerged = after.submerged
    table.note(_moved(state, before, move))
    if unit.submerged and not before.submerged:
        table.note(Did(Deed.SINKS, unit.seat, unit.id))
    await _pay_for(table, unit, gait, drops=move.drops)
    _shift(table, unit, shift_for_move(state, before, unit, state.sides[unit.side].momentum))


async def make_told_move(table: Play, unit: Unit, told: ToldMove) -> None:
    state = table.state
    table.note(Heard(unit.seat, f"{unit.name} {told.gait.verb}."))
    await _pay_for(table, unit, told.gait, drops=told.drops)
    if state.enemies(unit) and may_shift(state, unit):
        momentum = state.sides[unit.side].momentum
        _shift(table, unit, shift_for(state, momentum, told.closer, lambda: told.engages))


async def _pay_for(table: Play, unit: Unit, gait: Gait, *, drops: bool) -> None:
    unit.points -= gait.price.points
    if drops:
        await pay(table, unit, DROP_COST, "Drop", "height.drop", routine=True)
    await pay(table, unit, gait.price.momentum, "Disengage", gait.rule, routine=True)


def _shift(table: Play, unit: Unit, change: int) -> None:
    if change > 0:
        shift(table, unit, change, "Advancing", "momentum.advance")
    elif change < 0:
        shift(table, unit, change, "Retreating", "momentum.retreat")


def _moved(state: State, before: Unit, move: Move) -> Moved:
    after, rule, remark = move.after, move.gait.rule, ""
    if after.level > before.level:
        rule, remark = "height.climb", f" onto level {after.level}"
    elif after.level < before.level:
        rule, remark = "height.drop", " and drops down"
    elif move.halted_by and move.halted_by.is_forest:
        rule, remark = "obscuring.enter", f" and halts inside {move.halted_by.name}"
    elif not engagers(state, before) and (foes := engagers(state, after)):
        rule, remark = "engage.range", f" and engages {foes[0].name}"
    space = state.space
    path, distance = spots_of(space, move.path), space.figure(space.path_length(move.path))
    return Moved(
        before.seat, before.id, move.gait.verb, rule, path, distance, state.field.measure, remark
    )
