"""What every wargame needs between its geometry or its odds, and the screen."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from itertools import groupby
from operator import xor
from typing import TYPE_CHECKING

from mechtable.chance import Distribution
from mechtable.engine.answers import SpotAnswer
from mechtable.engine.screen.offer import Ghost, Outcome
from mechtable.engine.screen.parts import Area, Cell
from mechtable.errors import Refused
from mechtable.space import (
    BadGeometry,
    Disc,
    Obstacle,
    Path,
    Point,
    Reach,
    Rectangle,
    Route,
    Router,
    Shape,
    Space,
    Spot,
)
from mechtable.space.compass import UNIT, angle_of, heading
from mechtable.space.values import FINE

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

CELL_TOKEN_RADIUS = 0.46
_FAR = 100
_COMPASS = (
    "north",
    "north-east",
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
)

# Answers


def point_of(space: Space, spot: Spot) -> Point:
    """Where a player pointed. Raises Refused if that is off the table."""
    try:
        point = space.locate(spot)
    except BadGeometry:
        raise Refused("That spot is off the table.") from None
    if not space.on_table(Disc(point)):
        raise Refused("That spot is off the table.")
    return point


def path_of(space: Space, start: Point, answer: SpotAnswer) -> Path:
    """The way that a player drew. A slanting leg of whole inches is not lengthened by rounding."""
    path = [start]
    for spot, _ in groupby((*answer.via, answer.to)):
        last, point = path[-1], point_of(space, spot)
        length, slants = space.distance(last, point), last.x != point.x and last.y != point.y
        overshoots = slants and not space.has_cells and length % FINE == 1
        path.append(space.toward(last, point, length - 1) if overshoots else point)
    return tuple(path)


def route_through(space: Space, router: Router, start: Point, answer: SpotAnswer) -> Route:
    """The way that a player drew, or else the cheapest. Raises Refused, saying what is wrong."""
    path = path_of(space, start, answer)
    return (None if answer.via else router.route(path[-1])) or router.vet(path)


def facing_of(space: Space, answer: SpotAnswer, default: int) -> int:
    return default if answer.facing is None else space.snap_facing(answer.facing)


# Zones and candidates


def compass_word(space: Space, origin: Point, target: Point) -> str:
    """Which way one place lies from another, for a candidate's label: "north-east"."""
    (x, y), (to_x, to_y) = space.spot(origin), space.spot(target)
    return _COMPASS[round(angle_of(to_x - x, to_y - y) / 45) % len(_COMPASS)]


def box(left: float, top: float, right: float, bottom: float) -> Shape:
    centre = (left + right) / 2, (top + bottom) / 2
    return Shape(rectangle=Rectangle(centre, right - left, bottom - top))


@lru_cache(maxsize=64)
def lattice(space: Space, corner: Spot, opposite: Spot, columns: int, rows: int) -> Sequence[Point]:
    """Distinct places spread evenly over a rectangle: candidates for a placement."""
    (left, top), (right, bottom) = corner, opposite
    across = [left + (right - left) * (column + 0.5) / columns for column in range(columns)]
    down = [top + (bottom - top) * (row + 0.5) / rows for row in range(rows)]
    return tuple(dict.fromkeys(space.locate((x, y)) for y in down for x in across))


def ring_around(space: Space, centre: Point, length: int, count: int) -> list[Point]:
    """Distinct places at a distance all round a point. Some may be off the table."""
    x, y = space.spot(centre)
    headings = (heading(360 * turn // count) for turn in range(count))
    aims = (space.locate((x + _FAR * dx / UNIT, y + _FAR * dy / UNIT)) for dx, dy in headings)
    return list(dict.fromkeys(space.toward(centre, aim, length) for aim in aims))


# Areas


def reach_area(space: Space, reach: Reach) -> Area:
    rings = tuple(ring for patch in reach.patches for ring in (patch.outline, *patch.holes))
    return Area(rings=rings, cells=_cells(space, reach.cells))


def ground_area(space: Space, obstacle: Obstacle) -> Area:
    """The ground that a shape or a disc covers: outlined on the open table, or cell by cell."""
    if space.has_cells:
        return Area(cells=_cells(space, space.cells(obstacle)))
    return outline_area(space, obstacle)


def outline_area(space: Space, obstacle: Obstacle) -> Area:
    """The same ground as one outline, whatever the board: for terrain and zones."""
    return Area(rings=space.outlines(obstacle))


def joined(areas: Iterable[Area]) -> Area:
    from shapely import union_all

    parts = list(areas)
    cells = tuple(dict.fromkeys(cell for area in parts for cell in area.cells))
    return _area(union_all([_ground(area) for area in parts]), cells)


def clipped(area: Area, frame: Area) -> Area:
    kept = set(frame.cells)
    return _area(_ground(area) & _ground(frame), [cell for cell in area.cells if cell in kept])


def without(area: Area, hole: Area) -> Area:
    lost = set(hole.cells)
    return _area(_ground(area) - _ground(hole), [cell for cell in area.cells if cell not in lost])


def _cells(space: Space, points: Iterable[Point]) -> tuple[Cell, ...]:
    return tuple(Cell(spot=space.spot(point)) for point in points)


def _ground(area: Area) -> "BaseGeometry":
    from shapely import Polygon, polygons

    drawn = [polygons(ring) for ring in area.rings] or [Polygon()]
    ground: BaseGeometry = reduce(xor, [it if it.is_valid else it.buffer(0) for it in drawn])
    return ground


def _area(ground: "BaseGeometry", cells: Sequence[Cell]) -> Area:
    from shapely import Polygon, get_coordinates, get_parts

    patches = [part for part in get_parts(ground) if isinstance(part, Polygon) and part.area]
    rings = tuple(
        get_coordinates(ring).round(3).tolist()[:-1]
        for patch in patches
        for ring in (patch.exterior, *patch.interiors)
    )
    return Area(rings=rings, cells=tuple(cells))


# Tokens and odds


def inches(length: int) -> str:
    """A length on the open table, rounded up as ranges are.

    >>> inches(8001), inches(8000)
    ('8.1 in', '8 in')
    """
    return f"{-(-length * 10 // FINE) / 10:g} in"


def spots_of(space: Space, path: Path) -> tuple[Spot, ...]:
    return tuple(space.spot(point) for point in path)


def drawn_radius(space: Space, base: Disc) -> float:
    return CELL_TOKEN_RADIUS if space.has_cells else space.figure(base.radius)


def ghost_of(space: Space, token: str, base: Disc, facing: int, path: Path = ()) -> Ghost:
    return Ghost(
        token=token,
        spot=space.spot(base.centre),
        facing=facing,
        radius=drawn_radius(space, base),
        path=spots_of(space, path),
    )


def outcomes_of(damage: Distribution[int]) -> tuple[Outcome, ...]:
    chances = sorted(damage.as_floats().items())
    return tuple(Outcome(damage=amount, chance=chance) for amount, chance in chances)
