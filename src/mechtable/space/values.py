"""The small values that geometry is spoken in."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from mechtable.errors import MechtableError

FINE: Final = 1000
"""Whole steps to one inch, or to one cell's width."""

Spot = tuple[float, float]
"""Drawing coordinates: inches or cell widths from the top left corner, y down."""

Ring = tuple[Spot, ...]
"""A closed outline. The last spot joins the first."""


class BadGeometry(MechtableError, ValueError):
    """A board, shape or spot that cannot exist. As a ValueError, pydantic says where it was."""


class Point(NamedTuple):
    """A position: thousandths of an inch on the open table, column and row on cells."""

    x: int
    y: int


Path = tuple[Point, ...]
"""Straight legs from waypoint to waypoint. The first point is where the move starts."""


class Disc(NamedTuple):
    """A round base or a circular area. On cells: every cell within `radius` of the centre."""

    centre: Point
    radius: int = 0


class Line(NamedTuple):
    """A line of no width, in its space's own fine coordinates: get it from the space."""

    ax: int
    ay: int
    bx: int
    by: int


class Span(NamedTuple):
    """Where a line enters and leaves something, as lengths from the line's start."""

    entry: int
    exit: int


class Slide(NamedTuple):
    """Where a pushed base ends, and what stopped it: an obstacle's index, or the table's edge."""

    end: Point
    hit: int | None = None
    at_edge: bool = False


class Route(NamedTuple):
    """A legal path and the movement that it costs."""

    path: Path
    cost: int

    @property
    def end(self) -> Point:
        return self.path[-1]


@dataclass(frozen=True, slots=True)
class Patch:
    """One connected part of an area, for drawing."""

    outline: Ring
    holes: tuple[Ring, ...] = ()


@dataclass(frozen=True, slots=True)
class Reach:
    """Where a move can end: patches on the open table, cells on a cell board."""

    patches: tuple[Patch, ...] = ()
    cells: tuple[Point, ...] = ()
