"""Sides, Arcs and lines, measured once on a board large enough for any map and its Drift."""

from functools import cache, lru_cache

from mechtable.space import Board, Point

NOSE, FORWARD_RIGHT, REAR_RIGHT, AFT, REAR_LEFT, FORWARD_LEFT = SIDES = tuple(range(6))
ARC_NAMES = ("Nose", "Forward Right", "Rear Right", "Aft", "Rear Left", "Forward Left")
COMPASS = ("north-east", "east", "south-east", "south-west", "west", "north-west")
NOWHERE = Point(-1, -1)

Way = tuple[Point, ...]
"""The hexes that a line crosses between its ends."""

PLANE = Board("hexes", 200, 200).space
_MIDDLE = 100

distance = lru_cache(maxsize=1 << 16)(PLANE.distance)


def degrees(side: int) -> int:
    return PLANE.facings[side]


def side_at(angle: int) -> int:
    return PLANE.facings.index(PLANE.snap_facing(angle))


def opposite(side: int) -> int:
    return (side + 3) % 6


def sides_apart(one: int, other: int) -> int:
    return min((one - other) % 6, (other - one) % 6)


@lru_cache(maxsize=8192)
def neighbours(place: Point) -> tuple[Point, ...]:
    """By side. Some may be off the map."""
    return tuple(PLANE.along(place, angle, 1) for angle in PLANE.facings)


def around(centre: Point, radius: int) -> list[Point]:
    """Every hex within a radius, nearest first."""
    span = range(-radius, radius + 1)
    square = (Point(centre.x + x, centre.y + y) for y in span for x in span)
    inside = (place for place in square if distance(centre, place) <= radius)
    return sorted(inside, key=lambda place: distance(centre, place))


def sides_toward(origin: Point, target: Point) -> tuple[int, ...]:
    """The side that points at a hex: two for a split hex, and all six for the hex itself."""
    return _sides(target.x - origin.x, target.y - origin.y, origin.y & 1)


def arcs_of(origin: Point, facing: int, target: Point) -> tuple[int, ...]:
    if origin == target:
        return (NOSE,)
    return tuple((side - facing) % 6 for side in sides_toward(origin, target))


@lru_cache(maxsize=1 << 15)
def ways(a: Point, b: Point) -> tuple[Way, ...]:
    """One way, or two where the line runs along an edge."""
    shapes = _ways(b.x - a.x, b.y - a.y, a.y & 1)
    return tuple(tuple(Point(a.x + x, a.y + y) for x, y in way) for way in shapes)


def rays(origin: Point, through: Point, length: int) -> tuple[Way, ...]:
    """The hexes on a line from one hex through another, out to a length."""
    stride = distance(origin, through)
    end = PLANE.toward(origin, through, stride * -(-length // stride))
    return tuple(
        tuple(place for place in (*way, end) if distance(origin, place) <= length)
        for way in ways(origin, end)
    )


def _ends(across: int, down: int, odd: int) -> tuple[Point, Point]:
    return Point(_MIDDLE, _MIDDLE + odd), Point(_MIDDLE + across, _MIDDLE + odd + down)


@cache
def _sides(across: int, down: int, odd: int) -> tuple[int, ...]:
    a, b = _ends(across, down, odd)
    return tuple(side for side in SIDES if PLANE.in_arc(a, degrees(side), b, 60))


@cache
def _ways(across: int, down: int, odd: int) -> tuple[tuple[tuple[int, int], ...], ...]:
    a, b = _ends(across, down, odd)
    distinct = dict.fromkeys(PLANE.cells_between(a, b))
    return tuple(tuple((x - a.x, y - a.y) for x, y in way) for way in distinct)
