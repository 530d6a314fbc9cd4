"""Deployment Zones and hiding places."""

from dataclasses import replace
from functools import lru_cache
from itertools import islice

from mechtable.games.metallurgent.hexes import around
from mechtable.games.metallurgent.rules.stats import gross_weight, is_airborne
from mechtable.games.metallurgent.rules.terrain import bears, floods, floor_for, gait_of
from mechtable.games.metallurgent.schemas.maps import Ground, Place, ZoneColour
from mechtable.games.metallurgent.state import Camp, Sortie
from mechtable.games.metallurgent.unit import Effect, Unit
from mechtable.space import Point

BANDS: tuple[tuple[ZoneColour, int], ...] = (
    ("yellow", -99),
    ("green", -99),
    ("blue", 3),
    ("purple", 6),
    ("white", 9),
)
FREE_PLACEMENT = 9
SAFE_DISTANCE = 6


def zone_hexes(state: Sortie, camp: Camp) -> dict[ZoneColour, tuple[Point, ...]]:
    return zones_on(
        state.field.map.width, state.field.map.height, camp.edge, tuple(camp.zones.items())
    )


@lru_cache(maxsize=64)
def zones_on(
    width: int,
    height: int,
    edge: str,
    given: tuple[tuple[ZoneColour, tuple[tuple[Place, Place], ...]], ...],
) -> dict[ZoneColour, tuple[Point, ...]]:
    if given:
        return {
            colour: tuple(dict.fromkeys(place for a, b in blocks for place in _block(a, b)))
            for colour, blocks in given
        }
    small = height < 24
    green, blue, purple, white = (1, 3, 5, 5) if small else (2, 5, 9, 10)
    flank = width // 4
    patches = (Point(width // 3, white), Point(width - 1 - width // 3, white))
    from_top: dict[ZoneColour, list[Point]] = {
        "green": _block((0, 0), (width - 1, green - 1)),
        "blue": _block((0, green), (width - 1, blue - 1)),
        "purple": [
            it
            for it in _block((0, blue), (width - 1, purple - 1))
            if not flank <= it.x < width - flank
        ],
        "white": [place for centre in patches for place in around(centre, 0 if small else 1)],
    }
    # Half a turn keeps the layout with an even number of rows, and a reflection with an odd one.
    return {
        colour: tuple(
            it
            if edge == "top"
            else Point(it.x if height % 2 else width - 1 - it.x, height - 1 - it.y)
            for it in places
            if it.y < height // 2
        )
        for colour, places in from_top.items()
    }


def _block(a: Place, b: Place) -> list[Point]:
    (left, right), (top, bottom) = sorted((a[0], b[0])), sorted((a[1], b[1]))
    return [Point(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1)]


def can_stand(state: Sortie, unit: Unit, place: Point) -> bool:
    ground, gait = state.field.hexes[place], gait_of(state, unit)
    if gait.flies or not ground.tile:
        return True
    on_roof = ground.structure and floor_for(gait.on_foot, ground) == ground.floor
    return (
        not floods(gait, ground)
        and "lava" not in ground.types
        and (not on_roof or bears(ground, gross_weight(unit)))
    )


def home_hexes(state: Sortie, unit: Unit, *, shared: bool = True) -> list[Point]:
    """The zones that its Initiative allows. Only Yellow is `shared` with the enemy."""
    zones, initiative = (
        zone_hexes(state, state.camp(unit.team)),
        state.platoons[unit.platoon].initiative,
    )
    theirs = set(enemy_hexes(state, unit))
    allowed = (
        colour for colour, least in BANDS if initiative >= least and (shared or colour != "yellow")
    )
    return list(
        dict.fromkeys(
            place for colour in allowed for place in zones.get(colour, ()) if place not in theirs
        )
    )


def enemy_hexes(state: Sortie, unit: Unit) -> list[Point]:
    zones = zone_hexes(state, state.rival(unit.team))
    return [place for colour, places in zones.items() if colour != "yellow" for place in places]


def starting_hexes(state: Sortie, unit: Unit, most: int | None = None) -> list[Point]:
    places = home_hexes(state, unit)
    if state.platoons[unit.platoon].initiative >= FREE_PLACEMENT:
        closed = {
            *places,
            *enemy_hexes(state, unit),
            *(it for enemy in state.enemies_of(unit) for it in around(enemy.at, SAFE_DISTANCE - 1)),
        }
        places += [place for place in state.field.hexes if place not in closed]
    taken = {other.at for other in state.visible(unit.team)}
    free = (place for place in places if place not in taken and can_stand(state, unit, place))
    return list(islice(free, most))


def is_hideout(ground: Ground, unit: Unit) -> bool:
    if unit.hides_anywhere:
        return True
    return (
        ground.density > 0
        and not is_airborne(unit)
        and floor_for(unit.frame.on_foot, ground) < ground.crown
    )


def hiding_places(state: Sortie, unit: Unit) -> list[Point]:
    """Everywhere that it could be Hidden, for all that its enemies know."""
    hexes, taken = state.field.hexes, {other.at for other in state.visible()}
    within = list(hexes) if unit.hides_anywhere else home_hexes(state, unit, shared=False)
    return [place for place in within if is_hideout(hexes[place], unit) and place not in taken]


def put_down(state: Sortie, unit: Unit, place: Point, facing: int) -> None:
    unit.at, unit.facing, unit.heading, unit.status = place, facing, facing, "fielded"
    unit.level = floor_for(unit.frame.on_foot, state.field.hexes[place])


def supposed(
    state: Sortie, unit: Unit, place: Point, facing: int, *, flanking: bool = False
) -> Unit:
    """The unit as it would be somewhere else, to be read and not changed."""
    twin = replace(
        unit, effects=unit.effects | {"flanking": (Effect("upkeep"),)} if flanking else unit.effects
    )
    if place == unit.at:
        twin.facing = facing
    else:
        put_down(state, twin, place, facing)
    return twin
