"""Areas of the open table, worked out by shapely. Import this late: shapely is slow to load."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, pi

import shapely
from shapely.geometry.base import BaseGeometry

from mechtable.space.barriers import ELBOW_ROOM, Barrier, Wall, grown
from mechtable.space.compass import heading
from mechtable.space.fans import Fan
from mechtable.space.shape import Obstacle
from mechtable.space.values import FINE, Disc, Patch, Point, Ring

ARC_SIDES = 8
"""Sides to a quarter circle."""

SPECK = 100 * 100
"""A patch or hole with less area than this is not drawn."""

SMOOTHING = 8


def reach_patches(
    fans: Sequence[Fan],
    base: Disc,
    corner: tuple[int, int],
    crowd: Sequence[Barrier],
    ahead: int | None,
) -> tuple[Patch, ...]:
    polygons = [shapely.polygons(fan) for fan in fans]
    area = shapely.union_all([it if it.is_valid else it.buffer(0) for it in polygons])
    area &= _room(base.radius, corner, crowd)
    if ahead is not None:
        area &= _front_half(base.centre, ahead)
    return tuple(
        Patch(
            _ring(part.exterior),
            tuple(_ring(hole) for hole in part.interiors if shapely.Polygon(hole).area > SPECK),
        )
        for part in shapely.get_parts(area.simplify(SMOOTHING))
        if isinstance(part, shapely.Polygon) and part.area > SPECK
    )


def nearest_room(
    base: Disc, corner: tuple[int, int], obstacles: Sequence[Obstacle]
) -> Point | None:
    room = _room(base.radius, corner, [grown(it, base.radius) for it in obstacles])
    if room.is_empty:
        return None
    x, y = shapely.shortest_line(room, shapely.Point(base.centre)).coords[0]
    return Point(round(x), round(y))


def _room(radius: int, corner: tuple[int, int], crowd: Sequence[Barrier]) -> BaseGeometry:
    """Where a base's centre can stand."""
    right, bottom = corner
    if 2 * radius >= min(corner):
        return shapely.Polygon()
    taken = [_around(it) if isinstance(it, Wall) else _round(it.x, it.y, it.room) for it in crowd]
    return shapely.box(radius, radius, right - radius, bottom - radius) - shapely.union_all(taken)


@lru_cache(maxsize=512)
def _round(x: int, y: int, room: int) -> BaseGeometry:
    return _buffered(shapely.Point(x, y), room)


@lru_cache(maxsize=512)
def _around(wall: Wall) -> BaseGeometry:
    return _buffered(shapely.Polygon([edge[:2] for edge in wall.region.edges]), wall.room)


def _buffered(geometry: BaseGeometry, room: int) -> BaseGeometry:
    # A buffer's sides are chords, some half as long again as asked for: push them all outside.
    chord = cos(1.5 * pi / 4 / ARC_SIDES)
    return geometry.buffer((room + ELBOW_ROOM) / chord, quad_segs=ARC_SIDES)


def _front_half(origin: Point, facing: int) -> BaseGeometry:
    (x, y), (dx, dy) = origin, heading(facing)
    left, right = (x + dy, y - dx), (x - dy, y + dx)
    return shapely.Polygon([left, (x + dx, y + dy), right])


def _ring(ring: shapely.LinearRing) -> Ring:
    return tuple(map(tuple, (shapely.get_coordinates(ring).round() / FINE).tolist()[:-1]))
