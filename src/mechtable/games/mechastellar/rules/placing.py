"""Putting a unit on the table: in deployment, from reserve or from a ship."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from mechtable.engine.answers import SpotAnswer
from mechtable.engine.battlefield import box, facing_of, lattice, point_of, ring_around
from mechtable.engine.copier import stand_in
from mechtable.engine.maps.tabletop import EDGES
from mechtable.engine.question import Option, accepts
from mechtable.errors import Refused
from mechtable.games.mechastellar.rules.engagement import flies
from mechtable.games.mechastellar.rules.routes import sinks
from mechtable.games.mechastellar.rules.witness import told_of_place
from mechtable.games.mechastellar.state import Play, State
from mechtable.games.mechastellar.unit import Unit
from mechtable.space import Disc, Obstacle, Point, Shape

T = TypeVar("T")

PLACE = "place"
MOST_CANDIDATES = 24
ELBOW_ROOM = 2


@dataclass(frozen=True, slots=True)
class Placement:
    """`after` is a copy of the unit as it would stand."""

    after: Unit


@dataclass(frozen=True, slots=True)
class Site:
    """Where a unit's centre may go. `objection` gives any further reason against a placement."""

    unit: Unit
    ground: Sequence[Obstacle]
    spots: Sequence[Point]
    where: str
    objection: Callable[[Unit], str] = lambda placed: ""
    snap: Callable[[Point], Point] = lambda point: point

    def stand(self, state: State, point: Point) -> Unit:
        unit, space = self.unit, state.space
        placed = stand_in(unit, where="table", at=point, level=state.field.level_at(point))
        placed.submerged = sinks(state, placed, flying=flies(state, placed))
        enemy = state.nearest_enemy(placed) if state.round else None
        placed.facing = (
            space.bearing(point, enemy.at) if enemy else space.snap_facing(180 * unit.side)
        )
        return placed

    def why_not(self, state: State, placed: Unit) -> str:
        space = state.space
        if not any(space.contains(ground, placed.at) for ground in self.ground):
            return f"{placed.name} must be placed {self.where}."
        bases = (other.base for other in state.others(placed))
        if not (state.field.has_room(placed.base) and space.is_free(placed.base, bases)):
            return "There is no room to stand there."
        return self.objection(placed)

    def candidates(self, state: State) -> list[Option[Placement]]:
        stands = (self.stand(state, self.snap(spot)) for spot in self.spots)
        legal = (it for it in stands if not it.submerged and not self.why_not(state, it))
        options = {}
        room, bases = state.space.length(ELBOW_ROOM), [it.base for it in state.others(self.unit)]

        def is_cramped(placed: Unit) -> bool:
            return any(state.space.near(placed.base, base, room) for base in bases)

        for placed in sorted(islice(legal, MOST_CANDIDATES), key=is_cramped):
            x, y = state.space.spot(placed.at)
            key, label = f"{PLACE}:{x:.1f},{y:.1f}", f"Place {_whereabouts(state, placed.at)}"
            options[key] = Option(key, label, Placement(placed), tool=PLACE)
        return list(options.values())

    def vet(self, state: State, answer: SpotAnswer) -> Placement:
        placed = self.stand(state, self.snap(point_of(state.space, answer.to)))
        if reason := self.why_not(state, placed):
            raise Refused(reason)
        placed.facing = facing_of(state.space, answer, placed.facing)
        return Placement(placed)


def _whereabouts(state: State, at: Point) -> str:
    point = min(state.points, key=lambda it: state.space.distance(it.at, at))
    way = "at" if state.within(point.at, at, 1) else f"{state.field.way(point.at, at)} of"
    return f"{way} the {point.name} point"


async def place(
    table: Play, site: Site, kind: str, prompt: str, instead: Sequence[Option[T]] = ()
) -> Placement | T | None:
    """Puts the unit down, unless its owner takes an option `instead`. None if there is no room."""
    state, unit = table.state, site.unit
    if state.hearsay:
        other = await told_of_place(table, unit, kind, prompt, {it.id: it.label for it in instead})
        return next((it.value for it in instead if it.id == other), Placement(unit))
    options: list[Option[Placement | T]] = [*site.candidates(state)]
    if not options:
        return None
    free = {PLACE: accepts(SpotAnswer, lambda answer: site.vet(state, answer))}
    choice = await table.ask(
        unit.seat, kind, prompt, [*options, *instead], free=free, token=unit.id, about=site
    )
    if isinstance(choice, Placement):
        after = choice.after
        unit.where, unit.carrier, unit.submerged = "table", "", after.submerged
        unit.at, unit.facing, unit.level = after.at, after.facing, after.level
    return choice


def site_around(state: State, unit: Unit, centre: Point, distance: int, where: str) -> Site:
    space = state.space
    reach = space.length(distance)
    spots = [
        spot
        for quarters in (4, 3, 2)
        for spot in ring_around(space, centre, reach * quarters // 4, 8)
    ]
    return Site(unit, [Disc(centre, reach)], spots, where)


def home_band(state: State, side: int, depth: float) -> Shape:
    """The first side's edge is the bottom one."""
    width, height = state.space.size
    return box(0, 0, width, depth) if side else box(0, height - depth, width, height)


def home_zone(state: State, side: int, depth: float | None = None) -> Shape:
    """Where a side deploys; with a `depth`, only that much of its front."""
    (width, height), own = state.space.size, getattr(state.field.zones, EDGES[side])
    usual = 0 if side else height - state.rules.home_depth
    left, top, right, bottom = own or (0, usual, width, usual + state.rules.home_depth)
    if depth:
        top, bottom = (bottom - depth, bottom) if side else (top, top + depth)
    return box(left, top, right, bottom)


def spots_in(state: State, ground: Shape, columns: int, rows: int) -> list[Point]:
    """Nearest the middle of the table first."""
    space, corners = state.space, [spot for ring in state.space.outlines(ground) for spot in ring]
    xs, ys = [x for x, _ in corners], [y for _, y in corners]
    spots = lattice(space, (min(xs), min(ys)), (max(xs), max(ys)), columns, rows)
    return sorted(spots, key=lambda spot: space.distance(spot, state.points[0].at))
