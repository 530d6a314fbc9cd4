"""The footprint of a terrain piece, as people write it."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import ClassVar

from pydantic import ConfigDict

from mechtable.space.compass import UNIT, divide, heading
from mechtable.space.measures import FARTHEST, fine
from mechtable.space.plane import Corner, Region
from mechtable.space.values import FINE, BadGeometry, Disc, Spot

MOST_CORNERS = 100
SMALLEST = 0.01
CIRCLE_STEP = 15


@dataclass(frozen=True)
class Rectangle:
    """A rectangle, turned clockwise about its centre by `rotation` degrees."""

    __pydantic_config__: ClassVar[ConfigDict] = ConfigDict(extra="forbid")

    centre: Spot
    width: float
    height: float
    rotation: int = 0


@dataclass(frozen=True)
class Circle:
    """A circle, played as a polygon of 24 corners."""

    __pydantic_config__: ClassVar[ConfigDict] = ConfigDict(extra="forbid")

    centre: Spot
    radius: float


@dataclass(frozen=True)
class Shape:
    """One polygon, rectangle or circle, in inches (or cell widths) from the top left corner.

    On hexes and squares it covers the cells whose centres it holds.
    """

    __pydantic_config__: ClassVar[ConfigDict] = ConfigDict(extra="forbid")

    polygon: tuple[Spot, ...] | None = None
    rectangle: Rectangle | None = None
    circle: Circle | None = None

    def __post_init__(self) -> None:
        if sum(form is not None for form in (self.polygon, self.rectangle, self.circle)) != 1:
            raise BadGeometry("A shape needs exactly one of polygon, rectangle and circle.")
        hash(self)  # Works out the corners, which checks them.

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(self.corners)

    @cached_property
    def corners(self) -> tuple[Corner, ...]:
        """In thousandths of an inch or of a cell's width, clockwise."""
        if self.rectangle:
            return _rectangle_corners(self.rectangle)
        if self.circle:
            return _circle_corners(self.circle)
        return _polygon_corners(tuple(fine(spot) for spot in self.polygon or ()))

    @cached_property
    def region(self) -> Region:
        return Region.inside(self.corners)

    @property
    def centre(self) -> Spot:
        """The middle of the box around it."""
        region = self.region
        return (region.left + region.right) / 2 / FINE, (region.top + region.bottom) / 2 / FINE

    def moved(self, dx: float, dy: float) -> "Shape":
        """The same shape, shifted in drawing coordinates."""
        x, y = fine((dx, dy))
        return Shape(tuple(((cx + x) / FINE, (cy + y) / FINE) for cx, cy in self.corners))

    def half_turned(self, size: Spot) -> "Shape":
        """Its twin on the other side of a table of this size."""
        x, y = fine(size)
        return Shape(tuple(((x - cx) / FINE, (y - cy) / FINE) for cx, cy in self.corners))


Obstacle = Shape | Disc
"""Anything that takes up room: a terrain piece's footprint or a base."""


def _measure(name: str, figure: float) -> int:
    if not SMALLEST <= figure <= FARTHEST:
        raise BadGeometry(f"A {name} must be from {SMALLEST} to {FARTHEST}, not {figure}.")
    return round(figure * FINE)


def _rectangle_corners(rectangle: Rectangle) -> tuple[Corner, ...]:
    x, y = fine(rectangle.centre)
    width = _measure("rectangle's width", rectangle.width)
    height = _measure("rectangle's height", rectangle.height)
    cos, sin = heading(rectangle.rotation + 90)
    return tuple(
        (x + divide(w * cos - h * sin, 2 * UNIT), y + divide(w * sin + h * cos, 2 * UNIT))
        for w, h in ((-width, -height), (width, -height), (width, height), (-width, height))
    )


def _circle_corners(circle: Circle) -> tuple[Corner, ...]:
    x, y = fine(circle.centre)
    radius = _measure("circle's radius", circle.radius)
    spokes = map(heading, range(0, 360, CIRCLE_STEP))
    return tuple(
        (x + divide(dx * radius, UNIT), y + divide(dy * radius, UNIT)) for dx, dy in spokes
    )


@lru_cache(maxsize=1024)
def _polygon_corners(written: tuple[Corner, ...]) -> tuple[Corner, ...]:
    # People often repeat the first corner at the end.
    following = written[1:] + written[:1]
    corners = tuple(a for a, b in zip(written, following, strict=True) if a != b)
    if not 3 <= len(corners) <= MOST_CORNERS:
        raise BadGeometry(
            f"A polygon needs 3 to {MOST_CORNERS} different corners, not {len(corners)}."
        )
    from shapely import Polygon

    polygon = Polygon(corners)
    if not polygon.convex_hull.area:
        raise BadGeometry("A polygon's corners cannot all lie on one line.")
    if not polygon.is_valid:
        raise BadGeometry(
            "A polygon's sides cannot cross or touch: list its corners in order around it."
        )
    # With y down, shapely's anticlockwise is clockwise on the screen.
    return corners if polygon.exterior.is_ccw else corners[::-1]
