"""An obstacle as one moving base meets it: grown by the base's radius.

Floats only propose places. Whether a move is legal is always settled by `bars`, which is exact.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import atan2, ceil, cos, dist, hypot, inf, isqrt, pi, sin, sqrt, tau
from typing import TYPE_CHECKING, Final, NamedTuple

from mechtable.space.plane import closer_than, squared
from mechtable.space.shape import Obstacle, Shape
from mechtable.space.values import Disc, Point

if TYPE_CHECKING:
    from mypy_extensions import i64

WIDEST_BEND: Final = pi / 6
"""A route rounds a curve in bends of 30 degrees, which lengthens the curve by 2.4% at most."""

ELBOW_ROOM: Final = 2
"""Kept between a proposed place and an obstacle, so that rounding cannot close the gap."""


class Bend(NamedTuple):
    """A place to turn round an obstacle, with the outward normals of the sides that meet there."""

    x: int
    y: int
    first_x: float
    first_y: float
    last_x: float
    last_y: float
    room: int


class Barrier(ABC):
    """What a base's centre must stay `room` away from. None of it is beyond `extent` of x, y."""

    __slots__ = ("extent", "room", "x", "y")

    def __init__(self, x: int, y: int, room: int, extent: int) -> None:
        self.x: i64 = x
        self.y: i64 = y
        self.room: i64 = room
        self.extent: i64 = extent

    @abstractmethod
    def crowds(self, x: i64, y: i64) -> bool: ...

    @abstractmethod
    def bars(self, ax: i64, ay: i64, bx: i64, by: i64) -> bool: ...

    @abstractmethod
    def cast(self, x: float, y: float, ux: float, uy: float) -> float:
        """How far the centre can go along a unit vector."""

    @abstractmethod
    def bends(self) -> list[Bend]: ...

    def away(self, x: i64, y: i64) -> float:
        """From its middle to a point."""
        return sqrt(float(squared(x - self.x, y - self.y)))


class Post(Barrier):
    """A disc, whose `room` counts from its middle."""

    __slots__ = ()

    def crowds(self, x: i64, y: i64) -> bool:
        return squared(x - self.x, y - self.y) < self.room * self.room

    def bars(self, ax: i64, ay: i64, bx: i64, by: i64) -> bool:
        return closer_than(self.room, self.x, self.y, ax, ay, bx, by)

    def cast(self, x: float, y: float, ux: float, uy: float) -> float:
        return _cast_at_circle(float(self.x) - x, float(self.y) - y, ux, uy, float(self.room))

    def bends(self) -> list[Bend]:
        return _ring_of_bends(self.x, self.y, self.room)


class Wall(Barrier):
    """A shape, whose `room` counts from its outline."""

    __slots__ = ("_bends", "_sides", "region")

    def __init__(self, shape: Shape, room: int) -> None:
        self.region = region = shape.region
        x, y = (region.left + region.right) // 2, (region.top + region.bottom) // 2
        farthest = max([ceil(hypot(cx - x, cy - y)) for cx, cy in shape.corners])
        super().__init__(x, y, room, room + farthest)
        self._sides: list[tuple[float, float, float, float, float]] = []
        for px, py, qx, qy in region.edges:
            length = hypot(qx - px, qy - py) or 1.0
            nx, ny = (qy - py) / length, (px - qx) / length
            self._sides.append((float(px), float(py), nx, ny, length))
        self._bends: list[Bend] = []

    def crowds(self, x: i64, y: i64) -> bool:
        return self.region.crowds(x, y, self.room)

    def bars(self, ax: i64, ay: i64, bx: i64, by: i64) -> bool:
        return self.region.bars(ax, ay, bx, by, self.room)

    def cast(self, x: float, y: float, ux: float, uy: float) -> float:
        room, nearest = float(self.room), inf
        for px, py, nx, ny, length in self._sides:
            dx, dy = px - x, py - y
            across = dx * uy - dy * ux
            if -room < across < room:
                nearest = min(nearest, _cast_at_circle(dx, dy, ux, uy, room))
            closing = -(ux * nx + uy * ny)
            if closing > 1e-9 and -room - length <= across <= room + length:
                height = -(dx * nx + dy * ny)
                run = max(0.0, (height - room) / closing)
                if height >= 0 and 0 <= (uy * run - dy) * nx - (ux * run - dx) * ny <= length:
                    nearest = min(nearest, run)
        return nearest

    def bends(self) -> list[Bend]:
        if not self._bends:
            bends = []
            for index, (x, y, nx, ny, _) in enumerate(self._sides):
                _, _, mx, my, _ = self._sides[index - 1]
                turn = atan2(mx * ny - my * nx, mx * nx + my * ny)
                if turn > 0:
                    bends += _bends_round(int(x), int(y), self.room, atan2(my, mx), turn)
            self._bends = bends
        return self._bends


wall = lru_cache(maxsize=2048)(Wall)


def grown(obstacle: Obstacle, radius: int) -> Barrier:
    if isinstance(obstacle, Shape):
        return wall(obstacle, radius)
    (x, y), room = obstacle.centre, obstacle.radius + radius
    return Post(x, y, room, room)


def barrier(base: Disc, obstacle: Obstacle) -> Barrier | None:
    """What a moving base must keep out of. Where it overlaps already, it may go no deeper."""
    x, y = base.centre
    if isinstance(obstacle, Shape):
        if not obstacle.region.crowds(x, y, base.radius):
            return wall(obstacle, base.radius)
        gap = obstacle.region.gap(x, y)
        return Wall(obstacle, gap - 1) if gap else None
    (cx, cy), room = obstacle.centre, obstacle.radius + base.radius
    if (apart := squared(x - cx, y - cy)) < room * room:
        room = isqrt(apart)
    return Post(cx, cy, room, room) if room else None


def _cast_at_circle(dx: float, dy: float, ux: float, uy: float, radius: float) -> float:
    ahead, across = dx * ux + dy * uy, dx * uy - dy * ux
    if ahead <= 0 or abs(across) >= radius:
        return inf
    return max(0.0, ahead - sqrt(radius * radius - across * across))


@lru_cache(maxsize=512)
def _ring_of_bends(x: int, y: int, room: int) -> list[Bend]:
    return _bends_round(x, y, room, 0.0, tau)


def _bends_round(x: int, y: int, room: int, start: float, turn: float) -> list[Bend]:
    """The corners of a polygon drawn round an arc, whose sides all stay clear of it."""
    count = max(1, ceil(turn / WIDEST_BEND - 0.01)) if room else ceil(turn / (pi / 2))
    return _bends_between(x, y, room, [start + turn * it / count for it in range(count + 1)])


def _bends_between(x: int, y: int, room: int, angles: Sequence[float]) -> list[Bend]:
    bends = []
    for first, last in pairwise(angles):
        middle, out = (first + last) / 2, (room + ELBOW_ROOM) / cos((last - first) / 2)
        at_x, at_y = x + round(out * cos(middle)), y + round(out * sin(middle))
        bends.append(Bend(at_x, at_y, cos(first), sin(first), cos(last), sin(last), room))
    return bends


def finer_bends(bend: Bend, ends: Sequence[Point]) -> list[Bend]:
    """Bends for a route that starts or ends between a bend and its curve, to save a detour."""
    first = atan2(bend.first_y, bend.first_x)
    turn = (atan2(bend.last_y, bend.last_x) - first) % tau
    out = (bend.room + ELBOW_ROOM) / cos(turn / 2)
    x = bend.x - round(out * cos(first + turn / 2))
    y = bend.y - round(out * sin(first + turn / 2))
    turns = ((atan2(it.y - y, it.x - x) - first) % tau for it in ends if dist(it, (x, y)) < out)
    cuts = sorted(first + it for it in turns if 0 < it < turn)
    return _bends_between(x, y, bend.room, [first, *cuts, first + turn]) if cuts else []
