"""Hex and square boards: a position is a cell, and a length is a count of cells."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import remainder
from typing import Final

from mechtable.space.cell_router import CellRouter
from mechtable.space.compass import angle_of, divide, truncate
from mechtable.space.grids import Grid
from mechtable.space.measures import fine, fine_figure
from mechtable.space.plane import abreast, covered
from mechtable.space.protocol import Router, Space
from mechtable.space.routing import Move
from mechtable.space.shape import Obstacle, Shape
from mechtable.space.tiling import Tiling
from mechtable.space.values import FINE, Disc, Line, Path, Point, Ring, Slide, Span, Spot

EDGE_OFFSET: Final = FINE // 4
"""Edge lines run this far from the centre: the line between neighbours stays in their cells."""

NOWHERE: Final = 10**6
"""The distance to a shape that covers no cell."""

SAME_ANGLE: Final = 1e-9
"""Far below the least angle between two cells of the largest board, far above a float's error."""


class CellBoard(Space):
    def __init__(self, grid: Grid, columns: int, rows: int) -> None:
        self.has_cells = True
        self._grid, self._tiling = grid, Tiling(grid, columns, rows)
        self._footprint = self._tiling.footprint
        self.size = grid.size(columns, rows)
        self.facings = tuple(grid.steps)

    def length(self, figure: float) -> int:
        return truncate(fine_figure(figure), FINE)

    def figure(self, length: int) -> float:
        return float(length)

    def base(self, centre: Point, width: float) -> Disc:
        return Disc(centre)

    def spot(self, point: Point) -> Spot:
        return self._tiling.draw(*self._grid.centre(point))

    def locate(self, spot: Spot) -> Point:
        x, y = fine(spot)
        return self._grid.locate(x / FINE, y / FINE)

    def outlines(self, obstacle: Obstacle) -> tuple[Ring, ...]:
        return self._tiling.outlines(obstacle)

    def cells(self, obstacle: Obstacle) -> tuple[Point, ...]:
        return tuple(sorted(self._footprint(obstacle).cells))

    def ends(self, line: Line) -> tuple[Spot, Spot]:
        return self._tiling.draw(line.ax, line.ay), self._tiling.draw(line.bx, line.by)

    def distance(self, a: Point, b: Point) -> int:
        dq, dr = self._grid.axes(a, b)
        return self._grid.norm(dq, dr)

    def gap(self, base: Disc, other: Obstacle) -> int:
        if isinstance(other, Disc):
            return max(0, self.distance(base.centre, other.centre) - base.radius - other.radius)
        cells = self._footprint(other).cells
        nearest = min((self.distance(base.centre, cell) for cell in cells), default=NOWHERE)
        return max(0, nearest - base.radius)

    def near(self, base: Disc, other: Obstacle, length: int) -> bool:
        if isinstance(other, Shape):
            x, y = self._grid.centre(base.centre)
            if self._footprint(other).region.is_far(x, y, x, y, (base.radius + length) * FINE):
                return False
        return self.gap(base, other) <= length

    def overlaps(self, base: Disc, other: Obstacle) -> bool:
        return self.near(base, other, 0) if base.radius else self.contains(other, base.centre)

    def touches(self, base: Disc, other: Obstacle) -> bool:
        return self.near(base, other, 1)

    def contains(self, obstacle: Obstacle, point: Point) -> bool:
        if isinstance(obstacle, Disc):
            return self.distance(obstacle.centre, point) <= obstacle.radius
        return point in self._footprint(obstacle).cells

    def on_table(self, base: Disc) -> bool:
        (x, y), radius = base
        tiling = self._tiling
        return radius <= x < tiling.columns - radius and radius <= y < tiling.rows - radius

    def nearest_free(self, base: Disc, obstacles: Sequence[Obstacle]) -> Point | None:
        if self.is_free(base, obstacles):
            return base.centre
        x, y = self.spot(base.centre)

        def remoteness(cell: Point) -> tuple[int, float]:
            cx, cy = self.spot(cell)
            return self.distance(base.centre, cell), round((cx - x) ** 2 + (cy - y) ** 2, 6)

        cells = sorted(self._tiling.all_cells(), key=remoteness)
        return next((it for it in cells if self.is_free(Disc(it, base.radius), obstacles)), None)

    def _angle(self, a: Point, b: Point) -> float:
        (ax, ay), (bx, by) = self._grid.centre(a), self._grid.centre(b)
        return angle_of(bx - ax, (by - ay) * self._grid.stretch)

    def bearing(self, a: Point, b: Point) -> int:
        return self.snap_facing(self._angle(a, b) + SAME_ANGLE)

    def in_arc(self, origin: Point, facing: int, target: Point, degrees: int) -> bool:
        off = abs(remainder(self._angle(origin, target) - facing, 360))
        return target == origin or off <= degrees / 2 + SAME_ANGLE

    def along(self, origin: Point, facing: int, length: int) -> Point:
        grid = self._grid
        return grid.shift(origin, *grid.scale(*grid.steps[self.snap_facing(facing)], length))

    def toward(self, origin: Point, target: Point, length: int) -> Point:
        grid = self._grid
        return grid.shift(origin, *grid.scale(*grid.axes(origin, target), length))

    def line(self, a: Point, b: Point) -> Line:
        return Line(*self._grid.centre(a), *self._grid.centre(b))

    def ray(self, origin: Point, through: Point, length: int) -> Line:
        ax, ay, bx, by = self.line(origin, through)
        apart = self.distance(origin, through) or 1
        dx, dy = divide((bx - ax) * length, apart), divide((by - ay) * length, apart)
        return Line(ax, ay, ax + dx, ay + dy)

    def sight_lines(self, a: Disc, b: Disc) -> tuple[Line, Line, Line]:
        return abreast(self.line(a.centre, b.centre), EDGE_OFFSET, EDGE_OFFSET)

    def fan_lines(self, eye: Point, target: Disc) -> tuple[Line, Line, Line]:
        return abreast(self.line(eye, target.centre), 0, EDGE_OFFSET)

    def line_length(self, line: Line) -> int:
        return self._grid.count(line.bx - line.ax, line.by - line.ay)

    def crosses(self, line: Line, obstacle: Obstacle) -> bool:
        return self._footprint(obstacle).region.meets(*line)

    def spans(self, line: Line, obstacle: Obstacle) -> list[Span]:
        if not self.crosses(line, obstacle):
            return []
        return self._footprint(obstacle).region.spans(line, self.line_length(line))

    def depth(
        self, line: Line, obstacles: Iterable[Obstacle], start: int = 0, end: int | None = None
    ) -> int:
        # A line enters a cell half a step before its centre: measure finely, and round once.
        length = self.line_length(line) * FINE
        regions = (self._footprint(it).region for it in obstacles)
        spans = [span for it in regions if it.meets(*line) for span in it.spans(line, length)]
        return divide(covered(spans, start * FINE, length if end is None else end * FINE), FINE)

    def line_gap(self, line: Line, obstacle: Obstacle) -> int:
        cells, region = self._footprint(obstacle)
        return -(-region.line_gap(line) // FINE) if cells else NOWHERE

    def between(self, a: Disc, b: Disc, obstacles: Sequence[Obstacle]) -> list[tuple[int, int]]:
        centre, left, right = self.sight_lines(a, b)
        ax, ay, bx, by = centre
        found = []
        for index, obstacle in enumerate(obstacles):
            it = self._footprint(obstacle).region
            if not it.is_far(ax, ay, bx, by, EDGE_OFFSET) and (
                bits := it.meets(*centre) + 2 * it.meets(*left) + 4 * it.meets(*right)
            ):
                found.append((index, bits))
        return found

    def beside(self, line: Line, shapes: Sequence[Shape], length: int) -> list[int]:
        (ax, ay, bx, by), margin = line, (length + 1) * FINE
        regions = [self._footprint(it).region for it in shapes]
        return [n for n, it in enumerate(regions) if not it.is_far(ax, ay, bx, by, margin)]

    def cells_between(self, a: Point, b: Point) -> tuple[Path, Path]:
        return self._tiling.cells_between(a, b)

    def sweeps(self, base: Disc, to: Point, obstacle: Obstacle) -> bool:
        closed = self._tiling.closed(base.centre, obstacle)
        steps = pairwise(self._tiling.walk(base.centre, to))
        return any(self._tiling.is_barred(a, b, closed) for a, b in steps)

    def slide(self, base: Disc, to: Point, obstacles: Sequence[Obstacle]) -> Slide:
        tiling = self._tiling
        each = [tiling.closed(base.centre, it) for it in obstacles]
        closed = frozenset[Point]().union(*each)
        for a, b in pairwise(tiling.walk(base.centre, to)):
            if not tiling.holds(b):
                return Slide(a, at_edge=True)
            if tiling.is_barred(a, b, closed):
                met = b if b in closed else Point(a.x, b.y)
                return Slide(a, next(index for index, cells in enumerate(each) if met in cells))
        return Slide(to)

    def router(
        self,
        base: Disc,
        budget: int,
        *,
        blocked: Sequence[Obstacle] = (),
        occupied: Sequence[Obstacle] = (),
        slow: Sequence[tuple[Shape, int]] = (),
        ahead: int | None = None,
    ) -> Router:
        return CellRouter(self, Move(base, budget, blocked, occupied, slow, ahead), self._tiling)
