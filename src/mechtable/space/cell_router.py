"""Routes on hexes and squares: a search from cell to cell."""

from collections.abc import Iterator, Set
from heapq import heappop, heappush
from itertools import pairwise, takewhile
from math import inf

from mechtable.space.protocol import Space
from mechtable.space.routing import BaseRouter, Move
from mechtable.space.tiling import Tiling
from mechtable.space.values import Path, Point, Reach, Route

Trail = dict[Point, tuple[int, Point]]
"""For each cell reached: the cost, and the cell before."""

_NO_CELLS: frozenset[Point] = frozenset()


class CellRouter(BaseRouter):
    """Slow ground is paid for on entering a cell."""

    def __init__(self, space: Space, move: Move, tiling: Tiling) -> None:
        super().__init__(space, move)
        self._tiling = tiling
        self._each_closed = [tiling.closed(self.start, it) for it in self.blocked]
        self._closed = _NO_CELLS.union(*self._each_closed)
        self._full = _NO_CELLS.union(*[tiling.footprint(it).cells for it in self.taken])
        self._prices = {
            cell: price
            for shape, price in sorted(self.slow, key=lambda ground: ground[1])
            for cell in tiling.footprint(shape).cells
        }
        self._explored: Trail | None = None

    @property
    def _trail(self) -> Trail:
        if self._explored is None:
            self._explored = self._explore(self._closed, self.budget, goal=None)
        return self._explored

    def may_pass(self, point: Point) -> bool:
        return self._tiling.holds(point) and (self.ahead is None or super().may_pass(point))

    def has_room(self, point: Point) -> bool:
        return point not in self._full

    def price(self, a: Point, b: Point) -> int | None:
        total = 0
        for here, there in pairwise(self._tiling.walk(a, b)):
            if self._tiling.is_barred(here, there, self._closed) or not self.may_pass(there):
                return None
            total += self.space.distance(here, there) * self._prices.get(there, 1)
        return total

    def stops(self, a: Point, b: Point, budget: int) -> Iterator[Point]:
        walk = takewhile(lambda it: self.space.within(a, it, budget), self._tiling.walk(a, b))
        return reversed(list(walk))

    def search(self, destination: Point) -> Route | None:
        if destination not in self._trail:
            return None
        return Route(self._path(self._trail, destination), self._trail[destination][0])

    def way_to(self, goal: Point) -> Path:
        tiling = self._tiling
        goal = Point(max(0, min(goal.x, tiling.columns - 1)), max(0, min(goal.y, tiling.rows - 1)))
        closed = _NO_CELLS.union(*(it for it in self._each_closed if goal not in it))
        trail = self._explore(closed, inf, goal)
        return self._path(trail, min(trail, key=lambda cell: self.space.distance(cell, goal)))

    def reach(self) -> Reach:
        cells = (it for it in self._trail if it == self.start or self.has_room(it))
        return Reach(cells=tuple(sorted(cells)))

    def _path(self, trail: Trail, end: Point) -> Path:
        path = [end]
        while path[-1] != self.start:
            path.append(trail[path[-1]][1])
        return tuple(reversed(path))

    def _explore(self, closed: Set[Point], limit: float, goal: Point | None) -> Trail:
        tiling, distance, prices = self._tiling, self.space.distance, self._prices
        trail: Trail = {self.start: (0, self.start)}
        queue = [(0, 0, 0, self.start)]
        while queue:
            _, _, spent, here = heappop(queue)
            if here == goal:
                break
            if spent > trail[here][0]:
                continue
            for there, length in tiling.neighbours(here):
                cost = spent + length * prices.get(there, 1)
                if cost > limit or (there in trail and trail[there][0] <= cost) or there in closed:
                    continue
                if length > 1 and tiling.is_barred(here, there, closed):
                    continue
                if self.ahead is None or self.may_pass(there):
                    trail[there] = (cost, here)
                    left = distance(there, goal) if goal else 0
                    heappush(queue, (cost + left, left, cost, there))
        return trail
