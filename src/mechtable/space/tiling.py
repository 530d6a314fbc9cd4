"""One board's cells: which of them an obstacle covers, and how to walk among them."""

from collections.abc import Iterator, Set
from functools import lru_cache
from typing import NamedTuple

from mechtable.space.grids import Grid
from mechtable.space.plane import Corner, Edge, Region
from mechtable.space.shape import Obstacle, Shape
from mechtable.space.values import FINE, Disc, Path, Point, Ring, Spot


class Footprint(NamedTuple):
    """The cells that something covers, and the ground inside their outline."""

    cells: frozenset[Point]
    region: Region


class Tiling:
    def __init__(self, grid: Grid, columns: int, rows: int) -> None:
        self.grid, self.columns, self.rows = grid, columns, rows
        self.footprint = lru_cache(maxsize=4096)(self._footprint)
        self.neighbours = lru_cache(maxsize=8192)(self._neighbours)
        self._strides = lru_cache(maxsize=1024)(self._each_stride)

    def draw(self, x: int, y: int) -> Spot:
        return x / FINE, y * self.grid.stretch / FINE

    def holds(self, cell: Point) -> bool:
        return 0 <= cell.x < self.columns and 0 <= cell.y < self.rows

    def all_cells(self) -> Iterator[Point]:
        return self._block(0, 0, self.columns, self.rows)

    def _block(self, left: int, top: int, right: int, bottom: int) -> Iterator[Point]:
        for x in range(max(0, left), min(self.columns, right + 1)):
            for y in range(max(0, top), min(self.rows, bottom + 1)):
                yield Point(x, y)

    def _neighbours(self, cell: Point) -> tuple[tuple[Point, int], ...]:
        """Each cell one step away, with the step's length."""
        grid = self.grid
        around = ((grid.shift(cell, *step), grid.norm(*step)) for step in grid.steps.values())
        return tuple((it, length) for it, length in around if self.holds(it))

    def walk(self, a: Point, b: Point) -> Iterator[Point]:
        """The cells stepped on along a straight line, both ends included."""
        grid = self.grid
        on_board = self.holds(a) and self.holds(b)
        for dq, dr in self._strides(*grid.axes(a, b)):
            cell = grid.shift(a, dq, dr)
            # Down the ragged edge of hexes a line runs between two, of which one is missing.
            if on_board and not 0 <= cell.x < self.columns:
                cell = Point(a.x, cell.y)
            yield cell

    def _each_stride(self, dq: int, dr: int) -> tuple[tuple[int, int], ...]:
        """Each whole step on the way along a longer one, from none of it to all."""
        lengths = range(self.grid.norm(dq, dr) + 1)
        return tuple(dict.fromkeys(self.grid.scale(dq, dr, it) for it in lengths))

    def cells_between(self, a: Point, b: Point) -> tuple[Path, Path]:
        (ax, ay), (bx, by) = self.grid.centre(a), self.grid.centre(b)
        dx, dy = bx - ax, by - ay
        corners = [dx * y - dy * x for x, y in self.grid.corners]
        half = max(corners)
        along_sides = corners.count(half) == 2
        met = []
        walk = list(self.walk(a, b))
        for cell in {*walk, *(it for step in walk for it, _ in self.neighbours(step))}:
            x, y = self.grid.centre(cell)
            along, right = dx * (x - ax) + dy * (y - ay), dx * (y - ay) - dy * (x - ax)
            if 0 < along < dx * dx + dy * dy and abs(right) < half + along_sides:
                met.append((along, right, cell))
        met.sort()
        return (
            tuple(cell for _, right, cell in met if right != half),
            tuple(cell for _, right, cell in met if right != -half),
        )

    def is_barred(self, a: Point, b: Point, closed: Set[Point]) -> bool:
        """Whether a step enters a closed cell, or squeezes diagonally between two."""
        return b in closed or (
            (a.x, b.y) in closed
            and (b.x, a.y) in closed
            and self.grid.norm(*self.grid.axes(a, b)) > 1
        )

    def closed(self, start: Point, obstacle: Obstacle) -> frozenset[Point]:
        """The cells that a unit must keep out of. From inside already, it may go no deeper."""
        cells = self.footprint(obstacle).cells
        if start not in cells:
            return cells
        if isinstance(obstacle, Shape):
            return frozenset()
        apart = self.grid.norm(*self.grid.axes(start, obstacle.centre))
        return self.footprint(Disc(obstacle.centre, apart - 1)).cells

    def outlines(self, obstacle: Obstacle) -> tuple[Ring, ...]:
        onward: dict[Corner, list[Corner]] = {}
        for px, py, qx, qy in self.footprint(obstacle).region.edges:
            onward.setdefault((px, py), []).append((qx, qy))
        rings = []
        for corner in list(onward):
            ring = []
            while onward[corner]:
                ring.append(self.draw(*corner))
                corner = onward[corner].pop()
            if ring:
                rings.append(tuple(ring))
        return tuple(rings)

    def _footprint(self, obstacle: Obstacle) -> Footprint:
        cells = list(self._covered(obstacle))
        sides = Region.inside(self.grid.corners).edges
        # A side that two cells share comes up once each way round, and is no part of the outline.
        outline: dict[Edge, None] = {}
        for x, y in map(self.grid.centre, cells):
            for px, py, qx, qy in sides:
                if (back := (x + qx, y + qy, x + px, y + py)) in outline:
                    del outline[back]
                else:
                    outline[x + px, y + py, x + qx, y + qy] = None
        return Footprint(frozenset(cells), Region(outline))

    def _covered(self, obstacle: Obstacle) -> Iterator[Point]:
        grid = self.grid
        if isinstance(obstacle, Disc):
            centre, radius = obstacle
            box = centre.x - radius, centre.y - radius, centre.x + radius, centre.y + radius
            return (it for it in self._block(*box) if grid.norm(*grid.axes(centre, it)) <= radius)
        region = obstacle.region
        left, top = grid.locate(region.left / FINE, region.top / FINE)
        right, bottom = grid.locate(region.right / FINE, region.bottom / FINE)

        def is_held(cell: Point) -> bool:
            x, y = grid.centre(cell)
            return region.contains(x, round(y * grid.stretch))

        return filter(is_held, self._block(left - 1, top - 1, right + 1, bottom + 1))
