"""From what a hand or the generator drew to a shape that a file can hold."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from mechtable.engine.maps.chart import Footprint
from mechtable.errors import MechtableError
from mechtable.space import BadGeometry, Shape, Spot
from mechtable.space.measures import fine
from mechtable.space.shape import MOST_CORNERS

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

_FEW_CORNERS = 28
_SMALLEST_AREA = 0.1


def footprint_of(shape: Shape) -> Footprint:
    return Footprint(polygon=shape.polygon, rectangle=shape.rectangle, circle=shape.circle)


def written(drawn: Footprint, size: Spot) -> dict[str, Any]:
    """As a file has it. A line or a scribble becomes its outline, cut to the table."""
    if drawn.rectangle:
        figures = asdict(drawn.rectangle) | {"centre": list(drawn.rectangle.centre)}
        return {"rectangle": {key: value for key, value in figures.items() if value}}
    if drawn.circle:
        return {"circle": {"centre": list(drawn.circle.centre), "radius": drawn.circle.radius}}
    corners = drawn.polygon or ()
    if drawn.thickness or not _is_sound(corners):
        from shapely import box

        corners = outline_of(_ground(corners, drawn.thickness) & box(0, 0, *size))
    return {"polygon": [list(corner) for corner in corners]}


def outline_of(ground: "BaseGeometry") -> tuple[Spot, ...]:
    """Its largest part, without holes, in few corners: each one slows every sight line."""
    from shapely import Polygon, get_num_coordinates, get_parts, set_precision

    def largest(whole: "BaseGeometry") -> Polygon:
        parts = [it for it in get_parts(whole) if isinstance(it, Polygon)]
        if not parts or whole.area < _SMALLEST_AREA:
            raise MechtableError("That is too small to be terrain: draw a larger shape.")
        return Polygon(max(parts, key=lambda it: it.area).exterior)

    patch, slack = largest(ground), 0.04
    while get_num_coordinates(patch.simplify(slack)) > _FEW_CORNERS:
        slack *= 1.4
    ring = largest(set_precision(patch.simplify(slack), 0.1)).exterior
    return tuple((round(x, 1), round(y, 1)) for x, y, *_ in ring.coords[:-1])


def _is_sound(corners: tuple[Spot, ...]) -> bool:
    if len(corners) > MOST_CORNERS:
        return False
    try:
        Shape(corners)
    except BadGeometry:
        return False
    return True


def _ground(spots: tuple[Spot, ...], thickness: float) -> "BaseGeometry":
    from shapely import LineString, Polygon, make_valid

    for spot in spots:
        fine(spot)
    if thickness and spots:
        return LineString([spots[0], *spots]).buffer(thickness / 2, quad_segs=3)
    return make_valid(Polygon(spots)).buffer(0) if len(spots) > 2 else Polygon()
