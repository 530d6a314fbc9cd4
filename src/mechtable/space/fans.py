"""The ground that a move can cover, as fans of straight runs from its start and its bends."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import atan2, ceil, cos, pi, radians, remainder, sin, tau
from typing import Final, NamedTuple

from mechtable.space.barriers import Barrier, Bend
from mechtable.space.values import Point, Route

SPOKE_STEP: Final = radians(5)
OVERLAP: Final = radians(1)
"""Each fan is this much wider than it need be, so that no crack shows between two."""

JUMP: Final = 300
"""Where neighbouring spokes differ by this much, more are put between them."""

FINEST_GAP: Final = 60
"""Spokes are not put closer together than this at their tips."""

Run = Callable[[Point, float, float, int, list[Barrier]], float]
Fan = list[tuple[float, float]]


class Stage(NamedTuple):
    """The cheapest way to a bend, or to the start, which has none."""

    route: Route
    bend: Bend | None


def fans(stages: Sequence[Stage], budget: int, barriers: list[Barrier], run: Run) -> list[Fan]:
    onward: dict[Point, list[Point]] = {}
    for route, _ in stages[1:]:
        onward.setdefault(route.path[-2], []).append(route.end)
    found = []
    for stage in stages:
        origin, left = stage.route.end, budget - stage.route.cost
        first, last = _wedge(stage)
        if last <= first or left < FINEST_GAP:
            continue
        x, y = origin
        count = ceil((last - first) / SPOKE_STEP)
        angles = [first + (last - first) * index / count for index in range(count + 1)]
        for to_x, to_y in onward.get(origin, ()):
            if (angle := first + (atan2(to_y - y, to_x - x) - first) % tau) < last:
                angles.append(angle)
        close = [it for it in barriers if it.away(x, y) < float(left + it.extent)]
        tips = list(_tips(origin, sorted(angles), left, close, run))
        found.append([origin, *tips] if stage.bend else tips[:-1])
    return found


def _wedge(stage: Stage) -> tuple[float, float]:
    """The directions that a bend opens: from straight on, round to the obstacle's next side."""
    route, bend = stage
    if bend is None:
        return 0.0, tau
    before = route.path[-2]
    arrival = atan2(bend.y - before.y, bend.x - before.x)
    outward = atan2(bend.first_y + bend.last_y, bend.first_x + bend.last_x)
    # Slow ground has bends with no room, and a move may turn from them into it.
    inward = OVERLAP if bend.room else pi / 2
    if sin(arrival - outward) > 0:
        turn = remainder(atan2(bend.last_y, bend.last_x) + pi / 2 - arrival, tau)
        return arrival - OVERLAP, arrival + turn + inward
    turn = remainder(arrival - atan2(bend.first_y, bend.first_x) + pi / 2, tau)
    return arrival - turn - inward, arrival + OVERLAP


def _tips(
    origin: Point, angles: Sequence[float], budget: int, barriers: list[Barrier], run: Run
) -> Iterator[tuple[float, float]]:
    def spoke(angle: float) -> tuple[float, float]:
        return angle, max(1.0, run(origin, cos(angle), sin(angle), budget, barriers))

    def between(a: tuple[float, float], b: tuple[float, float]) -> list[tuple[float, float]]:
        if abs(a[1] - b[1]) < JUMP or (b[0] - a[0]) * max(a[1], b[1]) < FINEST_GAP:
            return []
        middle = spoke((a[0] + b[0]) / 2)
        return [*between(a, middle), middle, *between(middle, b)]

    coarse = [spoke(angle) for angle in angles]
    spokes = coarse[:1]
    for a, b in pairwise(coarse):
        spokes += [*between(a, b), b]
    return ((origin.x + far * cos(angle), origin.y + far * sin(angle)) for angle, far in spokes)
