"""Units that arrive from reserve."""

from functools import partial

from mechtable.engine.battlefield import box, ring_around
from mechtable.engine.deeds import Did
from mechtable.engine.question import Option
from mechtable.games.mechastellar.events.deeds import Deed
from mechtable.games.mechastellar.rules.engagement import melee_foes
from mechtable.games.mechastellar.rules.placing import Site, home_band, place, spots_in
from mechtable.games.mechastellar.rules.sight import sees
from mechtable.games.mechastellar.state import Play, State
from mechtable.games.mechastellar.unit import Unit
from mechtable.space import Disc, Obstacle, Point, Shape

AMBUSH_DISTANCE = 20


def _edges(state: State, unit: Unit, *, every: bool) -> list[Shape]:
    """Strips along the unit's own edge and then the others: as deep as its base, or one cell."""
    space, (width, height) = state.space, state.space.size
    depth = 1.1 if space.has_cells else 2 * space.figure(unit.radius) + 0.5
    own = home_band(state, unit.side, depth)
    if not every:
        return [own]
    flanks = [box(0, 0, depth, height), box(width - depth, 0, width, height)]
    return [own, *flanks, home_band(state, 1 - unit.side, depth)]


def _touching(state: State, unit: Unit, edges: list[Shape], point: Point) -> Point:
    """A place in one of the strips, moved out to touch the edge."""
    space, (width, height) = state.space, state.space.size
    strip = next((edge for edge in edges if space.contains(edge, point)), None)
    if strip is None or space.has_cells:
        return point
    (x, y), (across, down), radius = space.spot(point), strip.centre, space.figure(unit.radius)
    if abs(across - width / 2) > abs(down - height / 2):
        return space.locate((radius if across < width / 2 else width - radius, y))
    return space.locate((x, radius if down < height / 2 else height - radius))


def _along(state: State, edges: list[Shape]) -> list[Point]:
    shapes = [(9, 1), (1, 4), (1, 4), (3, 1)]
    return [
        it for edge, grid in zip(edges, shapes, strict=False) for it in spots_in(state, edge, *grid)
    ]


def arrival_site(state: State, unit: Unit) -> Site:
    space, ambushes = state.space, "ambush" in unit.profile.tags
    reach = space.length(state.rules.control_range)
    points = [Disc(point.at, reach) for point in state.points if point.owner == unit.side]
    edges = _edges(state, unit, every=ambushes)
    safe: list[Obstacle] = [*points, edges[0]]

    def objection(placed: Unit) -> str:
        if melee_foes(state, placed):
            return "A reinforcement cannot arrive engaged."
        if not any(space.contains(ground, placed.at) for ground in safe):
            for enemy in state.enemies(placed):
                is_near = state.distance(placed, enemy) < space.length(AMBUSH_DISTANCE)
                if is_near and sees(state, placed, enemy):
                    return f"An ambush must be {AMBUSH_DISTANCE} from {enemy.name}, or hidden."
        return ""

    spots = [spot for point in points for spot in ring_around(space, point.centre, reach // 2, 2)]
    where = f"at a Control Point of its side, or on {'any' if ambushes else 'its own'} table edge"
    snap = partial(_touching, state, unit, edges)
    return Site(unit, [*points, *edges], [*spots, *_along(state, edges)], where, objection, snap)


async def reinforce(table: Play, side: int) -> Unit | None:
    state = table.state
    options: list[Option[Unit | None]] = [
        Option(unit.id, f"Bring on {unit.name}", unit) for unit in state.army(side, "reserve")
    ]
    if state.army(side) or not options:
        options.append(Option("wait", "Wait", None))
    prompt = "You have no unit left to activate. Bring one on from reserve?"
    unit = await table.ask(state.sides[side].seat, "reinforce", prompt, options)
    if unit is None:
        return None
    site = arrival_site(state, unit)
    if not await place(table, site, "arrive", f"{unit.name} arrives {site.where}."):
        return None
    unit.just_arrived = True
    return unit


async def bring_on_the_delayed(table: Play) -> None:
    state = table.state
    for unit in [unit for unit in state.units.values() if unit.where == "delayed"]:
        edges = _edges(state, unit, every=False)
        snap = partial(_touching, state, unit, edges)
        site = Site(unit, edges, _along(state, edges), "on its own table edge", snap=snap)
        if await place(table, site, "arrive", f"{unit.name} arrives {site.where}."):
            table.note(Did(Deed.CATCHES_UP, unit.seat, unit.id))
