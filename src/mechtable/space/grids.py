"""How hexes and squares tile the plane."""

from abc import ABC, abstractmethod
from math import floor, sqrt
from typing import Final

from mechtable.space.compass import divide
from mechtable.space.plane import Corner
from mechtable.space.values import FINE, Point, Spot

HALF: Final = FINE // 2


class Grid(ABC):
    """Cells lie on a lattice of whole coordinates, about a thousand to a cell's width."""

    steps: dict[int, tuple[int, int]]
    """For each facing, the step that way, in `axes` coordinates."""

    corners: tuple[Corner, ...]
    """A cell's corners on the lattice, clockwise about its centre."""

    stretch: float
    """What the lattice's y is multiplied by to draw it."""

    @abstractmethod
    def size(self, columns: int, rows: int) -> Spot: ...

    @abstractmethod
    def centre(self, cell: Point) -> Corner: ...

    @abstractmethod
    def locate(self, x: float, y: float) -> Point: ...

    @abstractmethod
    def axes(self, a: Point, b: Point) -> tuple[int, int]:
        """From one cell to another, in coordinates that can be added and scaled."""

    @abstractmethod
    def shift(self, cell: Point, dq: int, dr: int) -> Point: ...

    @abstractmethod
    def norm(self, dq: int, dr: int) -> int: ...

    @abstractmethod
    def count(self, dx: int, dy: int) -> int:
        """A vector on the lattice as the nearest count of cells."""

    @abstractmethod
    def scale(self, dq: int, dr: int, length: int) -> tuple[int, int]:
        """The whole step nearest to `length` along another, and no longer."""


class Squares(Grid):
    """A straight step counts 1 and a diagonal step 2."""

    def __init__(self) -> None:
        around = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
        self.steps = dict(zip(range(0, 360, 45), around, strict=True))
        self.corners = ((-HALF, -HALF), (HALF, -HALF), (HALF, HALF), (-HALF, HALF))
        self.stretch = 1.0

    def size(self, columns: int, rows: int) -> Spot:
        return float(columns), float(rows)

    def centre(self, cell: Point) -> Corner:
        return cell.x * FINE + HALF, cell.y * FINE + HALF

    def locate(self, x: float, y: float) -> Point:
        return Point(floor(x), floor(y))

    def axes(self, a: Point, b: Point) -> tuple[int, int]:
        return b.x - a.x, b.y - a.y

    def shift(self, cell: Point, dq: int, dr: int) -> Point:
        return Point(cell.x + dq, cell.y + dr)

    def norm(self, dq: int, dr: int) -> int:
        return abs(dq) + abs(dr)

    def count(self, dx: int, dy: int) -> int:
        return divide(self.norm(dx, dy), FINE)

    def scale(self, dq: int, dr: int, length: int) -> tuple[int, int]:
        norm = self.norm(dq, dr) or 1
        return divide(dq * length, norm), divide(dr * length, norm)


class Hexes(Grid):
    """Pointy-topped, odd rows shifted right.

    True hexes have irrational corners. The lattice's are a thousandth taller, which makes them
    whole and changes nothing about what a line crosses.
    """

    RISE: Final = 289
    ROW: Final = sqrt(3) / 2

    def __init__(self) -> None:
        around = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))
        self.steps = dict(zip(range(30, 360, 60), around, strict=True))
        right = ((0, -2 * self.RISE), (HALF, -self.RISE), (HALF, self.RISE))
        self.corners = (*right, *((-x, -y) for x, y in right))
        self.stretch = self.ROW * FINE / (3 * self.RISE)

    def size(self, columns: int, rows: int) -> Spot:
        return columns + (0.5 if rows > 1 else 0.0), (rows + 1 / 3) * self.ROW

    def centre(self, cell: Point) -> Corner:
        return cell.x * FINE + HALF + HALF * (cell.y & 1), (3 * cell.y + 2) * self.RISE

    def locate(self, x: float, y: float) -> Point:
        def squared_distance(cell: Point) -> float:
            cx, cy = self.centre(cell)
            return (cx / FINE - x) ** 2 + (cy * self.stretch / FINE - y) ** 2

        above = floor(y / self.ROW - 2 / 3)
        nearest = (Point(floor(x - 0.5 * (row & 1)), row) for row in (above, above + 1))
        return min(nearest, key=squared_distance)

    def axes(self, a: Point, b: Point) -> tuple[int, int]:
        return b.x - (b.y >> 1) - a.x + (a.y >> 1), b.y - a.y

    def shift(self, cell: Point, dq: int, dr: int) -> Point:
        row = cell.y + dr
        return Point(cell.x - (cell.y >> 1) + dq + (row >> 1), row)

    def norm(self, dq: int, dr: int) -> int:
        return (abs(dq) + abs(dr) + abs(dq + dr)) // 2

    def count(self, dx: int, dy: int) -> int:
        row = 3 * self.RISE
        return divide(self.norm(dx * row - dy * HALF, dy * FINE), row * FINE)

    def scale(self, dq: int, dr: int, length: int) -> tuple[int, int]:
        norm = self.norm(dq, dr) or 1
        q, r = divide(dq * length, norm), divide(dr * length, norm)
        # One of q, r and q + r is the full length, and comes out whole. The others must agree.
        if abs(dq + dr) == norm:
            return (dq + dr) // norm * length - r, r
        return q, r
