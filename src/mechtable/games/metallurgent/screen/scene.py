"""The map, as the hex board draws it."""

from collections.abc import Iterator
from functools import lru_cache

from mechtable.engine.battlefield import CELL_TOKEN_RADIUS
from mechtable.engine.remembered import remembered
from mechtable.engine.screen.parts import Area
from mechtable.engine.screen.scene import Marker, Ring, Scene, Terrain, Token, Zone
from mechtable.engine.seats import Viewer
from mechtable.games.metallurgent.events import area_of
from mechtable.games.metallurgent.hexes import NOSE, NOWHERE, PLANE, around, degrees, distance
from mechtable.games.metallurgent.rules.means import weapons_of
from mechtable.games.metallurgent.rules.objectives import aim_of, open_objectives
from mechtable.games.metallurgent.rules.zones import zone_hexes
from mechtable.games.metallurgent.schemas.maps import Ground, Layout, Tile
from mechtable.games.metallurgent.schemas.scenarios import Climate
from mechtable.games.metallurgent.screen.insight import explained, insight_into
from mechtable.games.metallurgent.screen.sheets import badges_of, health_of
from mechtable.games.metallurgent.state import Sortie, Thing
from mechtable.games.metallurgent.unit import Unit
from mechtable.space import Point

_TERRAIN_RULES = {"rough": "terrain.flat-rough"}


def scene_of(state: Sortie, viewer: Viewer) -> Scene:
    width, height = state.field.board.space.size
    things = [(place, it) for place, it in enumerate(state.things) if it.at in state.field.hexes]
    return Scene(
        board="hexes",
        width=width,
        height=height,
        unit="hexes",
        ground=state.field.map.ground,
        terrain=(
            *_landscape(state.field.map.layout, state.field.wear),
            *(_cloud(state, *it) for it in things if it[1].until),
        ),
        tokens=tuple(_token(state, unit, viewer) for unit in state.fielded() if unit.at != NOWHERE),
        markers=tuple(_goal_markers(state))
        + tuple(
            Marker(
                id=f"thing-{place}",
                name=it.name,
                spot=PLANE.spot(it.at),
                radius=0.22,
                team=it.team,
                help=_thing_help(it),
            )
            for place, it in things
            if not it.until
        ),
        zones=tuple(_zones(state)),
    )


def _thing_help(thing: Thing) -> str:
    return explained(
        {"gear": "gear.jettison-object", "decoy": "gear.decoy-balloon"}.get(
            thing.kind, "gear.mines-bombs"
        )
    )


@lru_cache(maxsize=16)
def _landscape(layout: Layout, wear: tuple[tuple[Point, int], ...]) -> tuple[Terrain, ...]:
    hexes = layout.hexes | {
        at: Ground.of(layout.hexes[at].tile, layout.hexes[at].level, left) for at, left in wear
    }
    pieces = []
    for level in sorted({it.level for it in hexes.values()} - {0}, key=abs):
        places = [
            at
            for at, it in hexes.items()
            if (it.level >= level if level > 0 else it.level <= level)
        ]
        look = "hill" if level > 0 else "hollow"
        pieces.append(
            Terrain(
                id=f"level{level}",
                name=f"Level {level}",
                look=look,
                area=area_of(places),
                level=level,
                help=explained("move.elevation"),
            )
        )
    groups: dict[tuple[Tile, int], list[Point]] = {}
    for at, ground in hexes.items():
        if ground.tile:
            groups.setdefault((ground.tile, ground.density), []).append(at)
    for (tile, density), places in sorted(groups.items(), key=lambda it: it[0][0].height):
        pieces += pieces_of(tile, density, area_of(places))
    return tuple(pieces)


def pieces_of(tile: Tile, density: int, area: Area) -> Iterator[Terrain]:
    name = f"{tile.name}-{density}"
    if tile.depth and tile.density:
        yield Terrain(
            id=f"{name}-water", name=f"Water, Depth {tile.depth}", look="water", area=area
        )
    if tile.density and not density:
        yield Terrain(
            id=name,
            name=f"Ruined {tile.name}",
            look="rubble" if tile.structure else "rough",
            area=area,
            help=explained("terrain.flat-rough"),
        )
        return
    figures = [f"Depth {tile.depth}"] * bool(tile.depth and not density) + [
        f"{'AP' if tile.robust else 'Density'} {density}, {tile.height} tall"
    ] * bool(density)
    rules = [
        _TERRAIN_RULES.get(kind, f"terrain.{kind}") for kind in tile.types if not tile.structure
    ]
    rules += (
        ["structure.robust" if tile.robust else "structure.as-cover"]
        if tile.structure
        else ["cover.density"] * bool(density)
    )
    yield Terrain(
        id=name,
        name=", ".join([tile.name, *figures]),
        look=tile.look,
        area=area,
        level=tile.height * tile.structure,
        help=" ".join(map(explained, rules)),
    )


def _cloud(state: Sortie, place: int, thing: Thing) -> Terrain:
    smoke = thing.kind == "smoke"
    area = area_of(
        it for it in around(thing.at, 1 if smoke else thing.size) if it in state.field.hexes
    )
    name = f"Smoke, Occlusion {thing.size}" if smoke else "Flare light"
    return Terrain(
        id=f"cloud-{place}",
        name=name,
        look=thing.kind,
        area=area,
        help=explained("payload.obscurant" if smoke else "payload.illuminant"),
    )


def _token(state: Sortie, unit: Unit, viewer: Viewer) -> Token:
    exact, active = insight_into(state, unit, viewer).exact, unit.id == state.active
    acted = unit.id in state.acted and not active
    return _drawn(unit, state.climate, exact=exact, acted=acted, active=active)


@remembered
def _drawn(unit: Unit, climate: Climate, *, exact: bool, acted: bool, active: bool) -> Token:
    weapons = (
        {it.weapon.name: it for it in weapons_of(climate, unit) if not it.is_melee} if exact else {}
    )
    rings = [
        Ring(label=name, radius=it.range + 0.5, arc=60 if it.arcs == (NOSE,) else 360)
        for name, it in weapons.items()
    ]
    return Token(
        id=unit.id,
        name=unit.name,
        team=unit.team,
        art=unit.design.art,
        spot=PLANE.spot(unit.at),
        facing=degrees(unit.facing),
        radius=CELL_TOKEN_RADIUS,
        health=health_of(unit, exact),
        level=unit.level,
        acted=acted,
        active=active,
        badges=badges_of(unit, on_token=True),
        rings=tuple(rings),
    )


def _zones(state: Sortie) -> Iterator[Zone]:
    for camp in state.camps:
        for colour, places in zone_hexes(state, camp).items() if not state.round else ():
            yield Zone(name=f"{colour.title()} zone", area=area_of(places), team=camp.name)
        for goal in open_objectives(camp):
            if goal.hexes:
                name = {"hold": "Hold", "exit": "Exit"}.get(goal.kind, "Destroy")
                yield Zone(name=name, area=area_of(Point(*it) for it in goal.hexes), team=camp.name)


def _goal_markers(state: Sortie) -> Iterator[Marker]:
    for camp in state.camps:
        for number, goal in enumerate(open_objectives(camp)):
            if places := [Point(*it) for it in goal.hexes]:
                middle = min(places, key=lambda it: sum(distance(it, other) for other in places))
                yield Marker(
                    id=f"goal-{camp.edge}-{number}",
                    name=goal.kind.title(),
                    spot=PLANE.spot(middle),
                    radius=0.45,
                    team=camp.name,
                    help=aim_of(goal),
                )
