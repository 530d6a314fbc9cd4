"""The open table: positions and lengths in thousandths of an inch."""

from collections.abc import Sequence
from math import hypot, inf, isqrt
from typing import Final

from mechtable.space.barriers import barrier
from mechtable.space.compass import angle_of, divide, heading, in_wedge, truncate
from mechtable.space.measures import fine, fine_figure
from mechtable.space.open_router import OpenRouter
from mechtable.space.plane import abreast, circle_spans, root_up, segment_gap, squared, squared_gap
from mechtable.space.protocol import Router, Space
from mechtable.space.routing import Move
from mechtable.space.shape import Circle, Obstacle, Shape
from mechtable.space.values import FINE, Disc, Line, Path, Point, Ring, Slide, Span, Spot

CONTACT: Final = 50
"""Bases touch within 0.05 in."""

INSET: Final = 2
"""Edge lines run this far inside a base, so a base that only touches it never hides them."""


class OpenTable(Space):
    def __init__(self, width: int, height: int) -> None:
        self.has_cells, self.facings = False, range(360)
        self.size = (float(width), float(height))
        self._right, self._bottom = width * FINE, height * FINE

    def length(self, figure: float) -> int:
        return fine_figure(figure)

    def figure(self, length: int) -> float:
        return length / FINE

    def base(self, centre: Point, width: float) -> Disc:
        return Disc(centre, fine_figure(width / 2))

    def spot(self, point: Point) -> Spot:
        return point.x / FINE, point.y / FINE

    def locate(self, spot: Spot) -> Point:
        return Point(*fine(spot))

    def outlines(self, obstacle: Obstacle) -> tuple[Ring, ...]:
        if isinstance(obstacle, Disc):
            if obstacle.radius < CONTACT:
                return ()
            obstacle = Shape(circle=Circle(self.spot(obstacle.centre), obstacle.radius / FINE))
        return (tuple((x / FINE, y / FINE) for x, y in obstacle.corners),)

    def cells(self, obstacle: Obstacle) -> tuple[Point, ...]:
        return ()

    def ends(self, line: Line) -> tuple[Spot, Spot]:
        return (line.ax / FINE, line.ay / FINE), (line.bx / FINE, line.by / FINE)

    def distance(self, a: Point, b: Point) -> int:
        return root_up(squared(b.x - a.x, b.y - a.y))

    def within(self, a: Point, b: Point, length: int) -> bool:
        return length >= 0 and squared(b.x - a.x, b.y - a.y) <= length * length

    def gap(self, base: Disc, other: Obstacle) -> int:
        if isinstance(other, Shape):
            return max(0, other.region.gap(base.centre.x, base.centre.y) - base.radius)
        return max(0, self.distance(base.centre, other.centre) - base.radius - other.radius)

    def near(self, base: Disc, other: Obstacle, length: int) -> bool:
        (x, y), margin = base.centre, base.radius + length
        if isinstance(other, Shape) and other.region.is_far(x, y, x, y, margin):
            return False
        return self.gap(base, other) <= length

    def overlaps(self, base: Disc, other: Obstacle) -> bool:
        (x, y), radius = base
        if isinstance(other, Shape):
            return other.region.crowds(x, y, radius)
        room = radius + other.radius
        return squared(other.centre.x - x, other.centre.y - y) < room * room

    def touches(self, base: Disc, other: Obstacle) -> bool:
        return self.near(base, other, CONTACT)

    def contains(self, obstacle: Obstacle, point: Point) -> bool:
        if isinstance(obstacle, Shape):
            return obstacle.region.contains(point.x, point.y)
        return self.within(obstacle.centre, point, obstacle.radius)

    def on_table(self, base: Disc) -> bool:
        (x, y), radius = base
        return radius <= x <= self._right - radius and radius <= y <= self._bottom - radius

    def nearest_free(self, base: Disc, obstacles: Sequence[Obstacle]) -> Point | None:
        if self.is_free(base, obstacles):
            return base.centre
        from mechtable.space.patches import nearest_room

        return nearest_room(base, (self._right, self._bottom), obstacles)

    def bearing(self, a: Point, b: Point) -> int:
        return round(angle_of(b.x - a.x, b.y - a.y)) % 360

    def in_arc(self, origin: Point, facing: int, target: Point, degrees: int) -> bool:
        return in_wedge(target.x - origin.x, target.y - origin.y, facing, degrees)

    def along(self, origin: Point, facing: int, length: int) -> Point:
        dx, dy = heading(facing)
        return _step(origin, dx, dy, length)

    def toward(self, origin: Point, target: Point, length: int) -> Point:
        return _step(origin, target.x - origin.x, target.y - origin.y, length)

    def line(self, a: Point, b: Point) -> Line:
        return Line(a.x, a.y, b.x, b.y)

    def ray(self, origin: Point, through: Point, length: int) -> Line:
        return self.line(origin, self.toward(origin, through, length))

    def sight_lines(self, a: Disc, b: Disc) -> tuple[Line, Line, Line]:
        return abreast(
            self.line(a.centre, b.centre), max(0, a.radius - INSET), max(0, b.radius - INSET)
        )

    def fan_lines(self, eye: Point, target: Disc) -> tuple[Line, Line, Line]:
        return self.sight_lines(Disc(eye), target)

    def line_length(self, line: Line) -> int:
        return root_up(squared(line.bx - line.ax, line.by - line.ay))

    def crosses(self, line: Line, obstacle: Obstacle) -> bool:
        ax, ay, bx, by = line
        if isinstance(obstacle, Shape):
            return obstacle.region.meets(ax, ay, bx, by)
        (x, y), radius = obstacle
        numerator, denominator = squared_gap(x, y, ax, ay, bx, by)
        return numerator <= radius * radius * denominator

    def spans(self, line: Line, obstacle: Obstacle) -> list[Span]:
        if not self.crosses(line, obstacle):
            return []
        if isinstance(obstacle, Shape):
            return obstacle.region.spans(line, self.line_length(line))
        return circle_spans(line, self.line_length(line), *obstacle.centre, obstacle.radius)

    def line_gap(self, line: Line, obstacle: Obstacle) -> int:
        if isinstance(obstacle, Shape):
            return obstacle.region.line_gap(line)
        return max(0, segment_gap(*obstacle.centre, *line) - obstacle.radius)

    def between(self, a: Disc, b: Disc, obstacles: Sequence[Obstacle]) -> list[tuple[int, int]]:
        (ax, ay), (bx, by) = a.centre, b.centre
        dx, dy, margin = bx - ax, by - ay, max(a.radius, b.radius)
        length = isqrt(dx * dx + dy * dy) + 1
        west, east = min(ax, bx) - margin, max(ax, bx) + margin
        north, south = min(ay, by) - margin, max(ay, by) + margin
        three, found = None, []
        for index, it in enumerate(obstacles):
            if isinstance(it, Shape):
                box = it.region
                if box.left > east or box.right < west or box.is_far(ax, ay, bx, by, margin):
                    continue
            else:
                (x, y), radius = it
                if not (
                    west - radius <= x <= east + radius and north - radius <= y <= south + radius
                ):
                    continue
                if abs(dx * (y - ay) - dy * (x - ax)) > (radius + margin) * length:
                    continue
            centre, left, right = three = three or self.sight_lines(a, b)
            bits = self.crosses(centre, it) + 2 * self.crosses(left, it)
            if bits := bits + 4 * self.crosses(right, it):
                found.append((index, bits))
        return found

    def beside(self, line: Line, shapes: Sequence[Shape], length: int) -> list[int]:
        ax, ay, bx, by = line
        return [n for n, it in enumerate(shapes) if not it.region.is_far(ax, ay, bx, by, length)]

    def cells_between(self, a: Point, b: Point) -> tuple[Path, Path]:
        return (), ()

    def sweeps(self, base: Disc, to: Point, obstacle: Obstacle) -> bool:
        found = barrier(base, obstacle)
        return found is not None and found.bars(base.centre.x, base.centre.y, to.x, to.y)

    def slide(self, base: Disc, to: Point, obstacles: Sequence[Obstacle]) -> Slide:
        (x, y), radius = start, _ = base
        if to == start:
            return Slide(start)
        length = hypot(to.x - x, to.y - y)
        ux, uy = (to.x - x) / length, (to.y - y) / length
        barriers = [barrier(base, it) for it in obstacles]
        stops: list[tuple[float, int | None]] = [
            (it.cast(x, y, ux, uy), index)
            for index, it in enumerate(barriers)
            if it and it.bars(x, y, to.x, to.y)
        ]
        if not self.on_table(Disc(to, radius)):
            across = _run_to_edge(x, ux, radius, self._right)
            stops.append((min(across, _run_to_edge(y, uy, radius, self._bottom)), None))
        if not stops:
            return Slide(to)
        run, hit = min(stops, key=lambda stop: stop[0])
        # Rounding can put the end a hair inside what it met, so step back until it is not.
        for back in (0, *(2**power for power in range(12))):
            end = self.toward(start, to, max(0, round(min(run, length)) - back))
            if self.on_table(Disc(end, radius)) and not any(
                it and it.bars(x, y, end.x, end.y) for it in barriers
            ):
                return Slide(end, hit, at_edge=hit is None)
        return Slide(start, hit, at_edge=hit is None)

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
        return OpenRouter(self, Move(base, budget, blocked, occupied, slow, ahead))


def _step(origin: Point, dx: int, dy: int, length: int) -> Point:
    """The whole position nearest to `length` along a vector, among those that are no farther."""
    if not (dx or dy):
        return origin
    scale = 1 << 20
    norm = root_up(int(squared(dx, dy)) * scale * scale)
    dx, dy = dx * length * scale, dy * length * scale
    x, y = divide(dx, norm), divide(dy, norm)
    if squared(x, y) > abs(length) * abs(length):
        x, y = truncate(dx, norm), truncate(dy, norm)
    return Point(origin.x + x, origin.y + y)


def _run_to_edge(at: int, speed: float, radius: int, side: int) -> float:
    if not speed:
        return inf
    return max(0.0, ((side - radius if speed > 0 else radius) - at) / speed)
