"""Exact tests on whole coordinates: the hot path of sight and movement.

Boundaries count as inside, so no line slips through the seam between two pieces. Compiled, an `i64`
is a machine word. That holds a product of two coordinates, but not a product of two such products.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import isqrt, sqrt
from typing import TYPE_CHECKING

from mechtable.space.compass import divide
from mechtable.space.values import Line, Span

if TYPE_CHECKING:
    from mypy_extensions import i64

Corner = tuple[int, int]
Edge = tuple[int, int, int, int]


def root_up(square: int) -> int:
    """The square root, rounded up: `root_up(n) <= k` exactly when `n <= k * k`."""
    return isqrt(square - 1) + 1 if square > 0 else 0


def squared(dx: i64, dy: i64) -> i64:
    return dx * dx + dy * dy


def squared_gap(x: i64, y: i64, ax: i64, ay: i64, bx: i64, by: i64) -> tuple[int, int]:
    """The squared distance from a point to a segment, as numerator and denominator."""
    dx, dy, px, py = bx - ax, by - ay, x - ax, y - ay
    along = px * dx + py * dy
    if along <= 0:
        return px * px + py * py, 1
    span = dx * dx + dy * dy
    if along >= span:
        return squared(x - bx, y - by), 1
    across: int = abs(px * dy - py * dx)
    return across * across, span


def segment_gap(x: i64, y: i64, ax: i64, ay: i64, bx: i64, by: i64) -> int:
    """The distance from a point to a segment, rounded up."""
    numerator, denominator = squared_gap(x, y, ax, ay, bx, by)
    return root_up(-(-numerator // denominator))


def closer_than(limit: int, x: i64, y: i64, ax: i64, ay: i64, bx: i64, by: i64) -> bool:
    """Whether a segment passes strictly closer to a point than `limit`."""
    numerator, denominator = squared_gap(x, y, ax, ay, bx, by)
    return numerator < limit * limit * denominator


def abreast(line: Line, start_offset: int, end_offset: int) -> tuple[Line, Line, Line]:
    """A line, and one to its left and one to its right, set off by so much at either end."""
    ax, ay, bx, by = line
    dx, dy = bx - ax, by - ay
    length = root_up(squared(dx, dy)) or 1
    sx, sy = divide(dy * start_offset, length), divide(-dx * start_offset, length)
    ex, ey = divide(dy * end_offset, length), divide(-dx * end_offset, length)
    return line, Line(ax + sx, ay + sy, bx + ex, by + ey), Line(ax - sx, ay - sy, bx - ex, by - ey)


def merged(spans: Iterable[Span]) -> list[Span]:
    """The same stretches in order, with those that meet joined."""
    joined: list[Span] = []
    for span in sorted(spans):
        if joined and span.entry <= joined[-1].exit:
            joined[-1] = Span(joined[-1].entry, max(joined[-1].exit, span.exit))
        else:
            joined.append(span)
    return joined


def covered(spans: Iterable[Span], start: int, end: int) -> int:
    """How much of the way from `start` to `end` lies in any of the spans."""
    return sum(max(0, min(span.exit, end) - max(span.entry, start)) for span in merged(spans))


def circle_spans(line: Line, length: int, x: int, y: int, radius: int) -> list[Span]:
    """Where a line of this length runs through a circle that it is known to meet."""
    dx, dy, px, py = line.bx - line.ax, line.by - line.ay, x - line.ax, y - line.ay
    span = dx * dx + dy * dy
    if not span:
        return [Span(0, 0)]
    along, across = px * dx + py * dy, px * dy - py * dx
    half = round(sqrt(max(0, radius * radius * span - across * across)))
    return [_span((along - half, span), (along + half, span), length)]


def _span(entry: tuple[int, int], leaving: tuple[int, int], length: int) -> Span:
    """Two fractions of a line as lengths. Halves round outwards, alike from either end."""
    start = -((entry[1] - 2 * entry[0] * length) // (2 * entry[1]))
    end = (2 * leaving[0] * length + leaving[1]) // (2 * leaving[1])
    return Span(min(max(start, 0), length), min(max(end, 0), length))


class Region:
    """What some edges enclose, holes and separate parts allowed."""

    __slots__ = ("bottom", "edges", "left", "right", "top")

    def __init__(self, edges: Iterable[Edge]) -> None:
        self.edges = tuple(edges)
        xs = [x for edge in self.edges for x in edge[::2]] or [0]
        ys = [y for edge in self.edges for y in edge[1::2]] or [0]
        self.left: i64 = min(xs)
        self.top: i64 = min(ys)
        self.right: i64 = max(xs)
        self.bottom: i64 = max(ys)

    @classmethod
    def inside(cls, corners: Sequence[Corner]) -> Region:
        return cls(corners[i - 1] + corners[i] for i in range(len(corners)))

    def contains(self, x: i64, y: i64) -> bool:
        if not (self.left <= x <= self.right and self.top <= y <= self.bottom):
            return False
        inside = False
        for px, py, qx, qy in self.edges:
            if (py > y) != (qy > y):
                side = (qx - px) * (y - py) - (qy - py) * (x - px)
                if side == 0:
                    return True
                inside ^= (side > 0) == (qy > py)
            elif py == y and (px == x or (qy == y and (px < x) == (x <= qx))):
                return True
        return inside

    def is_far(self, ax: i64, ay: i64, bx: i64, by: i64, margin: i64) -> bool:
        """A cheap proof that a segment stays more than `margin` from the bounding box."""
        left, right = self.left - margin, self.right + margin
        if (ax < left and bx < left) or (ax > right and bx > right):
            return True
        top, bottom = self.top - margin, self.bottom + margin
        if (ay < top and by < top) or (ay > bottom and by > bottom):
            return True
        dx, dy = bx - ax, by - ay
        across = dx * (top + bottom - 2 * ay) - dy * (left + right - 2 * ax)
        return abs(across) > abs(dx) * (bottom - top) + abs(dy) * (right - left)

    def meets(self, ax: i64, ay: i64, bx: i64, by: i64) -> bool:
        """Whether a segment has any point in the region."""
        if self.is_far(ax, ay, bx, by, 0):
            return False
        dx, dy = bx - ax, by - ay
        offset = dx * ay - dy * ax
        for px, py, qx, qy in self.edges:
            p_side, q_side = dx * py - dy * px - offset, dx * qy - dy * qx - offset
            # An edge along the segment is met at a corner, or else holds the segment's start.
            if (p_side > 0 and q_side > 0) or (p_side < 0 and q_side < 0) or p_side == q_side:
                continue
            ex, ey = qx - px, qy - py
            a_side, b_side = ex * (ay - py) - ey * (ax - px), ex * (by - py) - ey * (bx - px)
            if a_side <= 0 <= b_side or b_side <= 0 <= a_side:
                return True
        return self.contains(ax, ay)

    def spans(self, line: Line, length: int) -> list[Span]:
        """Where a line of this length runs through the region."""
        return self._spans(line.ax, line.ay, line.bx, line.by, length)

    def _spans(self, ax: i64, ay: i64, bx: i64, by: i64, length: int) -> list[Span]:
        dx, dy = bx - ax, by - ay
        if not (dx or dy):
            return [Span(0, 0)] if self.contains(ax, ay) else []
        # The line nudged a hair to either side meets no corner, so its crossings pair up.
        left: list[tuple[float, int, int]] = []
        right: list[tuple[float, int, int]] = []
        offset = dx * ay - dy * ax
        for px, py, qx, qy in self.edges:
            p_side, q_side = dx * py - dy * px - offset, dx * qy - dy * qx - offset
            if (p_side > 0 and q_side > 0) or (p_side < 0 and q_side < 0) or p_side == q_side:
                continue
            over: int = (px - ax) * (qy - py) - (py - ay) * (qx - px)
            under: int = q_side - p_side
            crossing = (over / under, over if under > 0 else -over, abs(under))
            if p_side > 0 or q_side > 0:
                right.append(crossing)
            if p_side < 0 or q_side < 0:
                left.append(crossing)
        crossings = sorted(left) + (sorted(right) if right != left else [])
        return merged(
            [
                _span((entry[1], entry[2]), (leaving[1], leaving[2]), length)
                for entry, leaving in zip(crossings[::2], crossings[1::2], strict=True)
                if entry[0] <= 1 and leaving[0] >= 0
            ]
        )

    def gap(self, x: i64, y: i64) -> int:
        """The distance to a point, rounded up; 0 inside."""
        if self.contains(x, y):
            return 0
        return min([segment_gap(x, y, px, py, qx, qy) for px, py, qx, qy in self.edges])

    def line_gap(self, line: Line) -> int:
        """The distance to a segment, rounded up."""
        ax, ay, bx, by = line
        if self.meets(ax, ay, bx, by):
            return 0
        corners = min([segment_gap(x, y, ax, ay, bx, by) for x, y, _, _ in self.edges])
        return min(corners, self.gap(ax, ay), self.gap(bx, by))

    def crowds(self, x: i64, y: i64, room: i64) -> bool:
        """Whether a point is inside, or strictly closer than `room`."""
        left, top, right, bottom = x - room, y - room, x + room, y + room
        if right < self.left or left > self.right or bottom < self.top or top > self.bottom:
            return False
        if self.contains(x, y):
            return True
        for px, py, qx, qy in self.edges:
            if (px < left and qx < left) or (px > right and qx > right):
                continue
            if (py < top and qy < top) or (py > bottom and qy > bottom):
                continue
            if closer_than(room, x, y, px, py, qx, qy):
                return True
        return False

    def bars(self, ax: i64, ay: i64, bx: i64, by: i64, room: i64) -> bool:
        """Whether a segment from a start with room comes strictly closer than `room`."""
        if self.is_far(ax, ay, bx, by, room):
            return False
        if self.meets(ax, ay, bx, by):
            return True
        dx, dy = bx - ax, by - ay
        offset, band = dx * ay - dy * ax, room * (isqrt(dx * dx + dy * dy) + 1)
        for x, y, _, _ in self.edges:
            if -band < dx * y - dy * x - offset < band and closer_than(room, x, y, ax, ay, bx, by):
                return True
        return self.crowds(bx, by, room)
