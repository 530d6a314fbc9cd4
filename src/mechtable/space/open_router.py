"""Routes on the open table: a taut string from bend to bend round the obstacles."""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import pairwise
from math import hypot, inf, sqrt
from typing import TYPE_CHECKING, Final

from mechtable.space.barriers import ELBOW_ROOM, Barrier, Bend, barrier, finer_bends, grown, wall
from mechtable.space.fans import Stage, fans
from mechtable.space.plane import root_up
from mechtable.space.protocol import Space
from mechtable.space.routing import BaseRouter, Move
from mechtable.space.values import FINE, Disc, Line, Path, Point, Reach, Route

if TYPE_CHECKING:
    from mypy_extensions import i64

STRIDE: Final = 200
"""How far a move backs off at a time, looking for room to stop."""

GRAZE: Final = 2.0 * ELBOW_ROOM
"""A leg that misses being taut by this little still counts as taut."""


class OpenRouter(BaseRouter):
    """Slow ground is priced exactly, but a route bends only at corners, never inside it."""

    def __init__(self, space: Space, move: Move) -> None:
        super().__init__(space, move)
        base = self.base
        self.barriers = [it for obstacle in self.blocked if (it := barrier(base, obstacle))]
        self._close_barriers = self._in_range(self.barriers)
        self._crowd = self._in_range([grown(it, base.radius) for it in self.taken])
        self._skirted = self._in_range([wall(shape, 0) for shape, _ in self.slow])

    def _in_range(self, barriers: list[Barrier]) -> list[Barrier]:
        """Those within the budget's distance."""
        x, y = self.start
        return [it for it in barriers if it.away(x, y) <= float(self.budget + it.extent + 1)]

    def has_room(self, point: Point) -> bool:
        x, y = point
        return not any(it.crowds(x, y) for it in self._crowd)

    def price(self, a: Point, b: Point) -> int | None:
        space, start, budget = self.space, self.start, self.budget
        close = space.within(start, a, budget) and space.within(start, b, budget)
        return self._price(a.x, a.y, b.x, b.y, self._close_barriers if close else self.barriers)

    def _price(self, ax: i64, ay: i64, bx: i64, by: i64, barriers: list[Barrier]) -> int | None:
        dx, dy = bx - ax, by - ay
        length = root_up(dx * dx + dy * dy)
        for it in barriers:
            beside = abs(dx * (it.y - ay) - dy * (it.x - ax)) > it.extent * length
            if not beside and it.bars(ax, ay, bx, by):
                return None
        if not self.slow:
            return length
        stretches = self._stretches(ax, ay, bx, by, length)
        return sum((end - start) * price for start, end, price in stretches)

    def _stretches(
        self, ax: i64, ay: i64, bx: i64, by: i64, length: int
    ) -> list[tuple[int, int, int]]:
        """A line cut where the ground changes: start, end and price."""
        spans = [
            (span, price)
            for shape, price in self.slow
            if not shape.region.is_far(ax, ay, bx, by, 0)
            for span in shape.region.spans(Line(ax, ay, bx, by), length)
        ]
        if not spans:
            return [(0, length, 1)]
        cuts = sorted({0, length, *(cut for span, _ in spans for cut in span)})
        return [
            (start, end, max((p for it, p in spans if it.entry <= start < it.exit), default=1))
            for start, end in pairwise(cuts)
        ]

    def run(
        self, origin: Point, ux: float, uy: float, budget: int, barriers: list[Barrier]
    ) -> float:
        """About how far a budget goes along a unit vector."""
        x, y = origin
        far = float(budget)
        for it in barriers:
            dx, dy, extent = float(it.x - x), float(it.y - y), float(it.extent)
            if abs(dx * uy - dy * ux) < extent and -extent < dx * ux + dy * uy < far + extent:
                far = min(far, it.cast(x, y, ux, uy))
        if self.slow:
            to_x, to_y = x + round(ux * far), y + round(uy * far)
            for start, end, price in self._stretches(x, y, to_x, to_y, round(far)):
                if (end - start) * price > budget:
                    return start + budget / price
                budget -= (end - start) * price
        return far

    def stops(self, a: Point, b: Point, budget: int) -> Iterator[Point]:
        edge = self.space.slide(Disc(a, self.base.radius), b, ()).end
        length = hypot(b.x - a.x, b.y - a.y)
        ux, uy = (b.x - a.x) / length, (b.y - a.y) / length
        run = self.run(a, ux, uy, budget, self._close_barriers)
        far = int(min(run, hypot(edge.x - a.x, edge.y - a.y)))
        for back in (0, ELBOW_ROOM, 10 * ELBOW_ROOM, *range(STRIDE, far, STRIDE)):
            if far - back > GRAZE:
                yield self.space.toward(a, b, far - back)

    def search(self, destination: Point) -> Route | None:
        best, limit = None, self.budget
        for route, _ in self._explore(self._close_barriers, self.budget, destination):
            x, y = route.path[-1]
            if route.cost + _left(x, y, destination) > limit:
                break
            price = self._price(x, y, destination.x, destination.y, self._close_barriers)
            if price is not None and route.cost + price <= limit:
                path = (*route.path, destination) if price else route.path
                best, limit = Route(path, route.cost + price), route.cost + price - 1
        return best

    def way_to(self, goal: Point) -> Path:
        radius = self.base.radius
        right, bottom = (round(side * FINE) - radius for side in self.space.size)
        goal = Point(max(radius, min(goal.x, right)), max(radius, min(goal.y, bottom)))
        in_the_way = [it for it in self.barriers if not it.crowds(*goal)]
        nearest: Path = (self.start,)
        least = inf
        # Most ways are nearly straight, and a search with a limit has far fewer bends to try.
        for limit in (self.space.distance(self.start, goal) * 1.1 + 2 * radius, inf):
            for route, _ in self._explore(self.barriers, limit, goal):
                x, y = route.path[-1]
                if self._price(x, y, goal.x, goal.y, in_the_way) is not None:
                    return (*route.path, goal)
                if (left := self.space.distance(route.end, goal)) < least:
                    nearest, least = route.path, float(left)
        return (*nearest, goal)

    def _bends(self, barriers: list[Barrier], limit: float, goal: Point | None) -> dict[int, Bend]:
        """The bends that a way to the goal could take in without passing the limit."""
        x, y = self.start

        # A bend stands a little outside its barrier's extent, and lengthens two legs.
        bends = [
            bend
            for it in barriers + self._skirted
            if it.away(x, y) + _left(it.x, it.y, goal) < limit + 3 * float(it.extent)
            for bend in it.bends()
            if _length(bend.x - x, bend.y - y) + _left(bend.x, bend.y, goal) <= limit + bend.room
        ]
        ends = (self.start, goal) if goal else (self.start,)
        beside = {
            it for ex, ey in ends for it in bends if 3 * _length(it.x - ex, it.y - ey) < it.room
        }
        bends += [finer for it in sorted(beside) for finer in finer_bends(it, ends)]
        return dict(enumerate(bends))

    def _explore(
        self, barriers: list[Barrier], limit: float, goal: Point | None
    ) -> Iterator[Stage]:
        """Stages, most promising first. A leg is checked only when its turn comes."""
        stages = [Stage(Route((self.start,), 0), None)]
        yield stages[0]
        unreached = self._bends(barriers, limit, goal)
        queue: list[tuple[float, int, int, int]] = []
        _offer_legs(queue, stages, unreached, limit, goal)
        while queue:
            _, index, parent, cost = heappop(queue)
            if index not in unreached:
                continue
            bend, before = unreached[index], stages[parent].route
            last, point = before.path[-1], Point(bend.x, bend.y)
            if cost < 0:
                if not self.may_pass(point):
                    del unreached[index]
                    continue
                price = self._price(last.x, last.y, bend.x, bend.y, barriers)
                if price is not None and before.cost + price < limit:
                    cost = before.cost + price
                    if (hope := cost + _left(bend.x, bend.y, goal)) <= limit:
                        heappush(queue, (hope, index, parent, cost))
                continue
            del unreached[index]
            stages.append(Stage(Route((*before.path, point), cost), bend))
            yield stages[-1]
            _offer_legs(queue, stages, unreached, limit, goal)

    def reach(self) -> Reach:
        from mechtable.space.patches import reach_patches

        right, bottom = (round(side * FINE) for side in self.space.size)
        stages = list(self._explore(self._close_barriers, self.budget, goal=None))
        found = fans(stages, self.budget, self._close_barriers, self.run)
        return Reach(reach_patches(found, self.base, (right, bottom), self._crowd, self.ahead))


def _length(dx: i64, dy: i64) -> float:
    return sqrt(float(dx * dx + dy * dy))


def _left(x: i64, y: i64, goal: Point | None) -> float:
    return 0.0 if goal is None else _length(goal.x - x, goal.y - y)


def _offer_legs(
    queue: list[tuple[float, int, int, int]],
    stages: list[Stage],
    unreached: dict[int, Bend],
    limit: float,
    goal: Point | None,
) -> None:
    """Queue, unpriced, the legs from the latest stage that are taut at both ends."""
    parent = len(stages) - 1
    route, bend = stages[parent]
    (x, y), spent = route.end, route.cost
    _, _, ax, ay, bx, by, own_room = bend or Bend(x, y, 0, 0, 0, 0, 0)
    for index, (to_x, to_y, cx, cy, ex, ey, room) in unreached.items():
        dx, dy = float(to_x - x), float(to_y - y)
        length = sqrt(dx * dx + dy * dy)
        if spent + length >= limit:
            continue
        # Close to an obstacle, a base is inside the ring of bends, where no leg is taut.
        if length > room and length > own_room:
            first, last = dx * ax + dy * ay, dx * bx + dy * by
            if first * last > 0 and abs(first) > GRAZE and abs(last) > GRAZE:
                continue
            first, last = dx * cx + dy * cy, dx * ex + dy * ey
            if first * last > 0 and abs(first) > GRAZE and abs(last) > GRAZE:
                continue
        if (hope := spent + length + _left(to_x, to_y, goal)) <= limit:
            heappush(queue, (hope, index, parent, -1))
