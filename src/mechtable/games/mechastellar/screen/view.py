"""The table as the client draws it."""

from collections.abc import Iterator

from mechtable.engine.battlefield import CELL_TOKEN_RADIUS, drawn_radius, outline_area
from mechtable.engine.remembered import remembered
from mechtable.engine.screen.parts import Badge, Gauge, Stat
from mechtable.engine.screen.scene import Marker, Ring, Scene, Terrain, Token, Zone
from mechtable.engine.screen.view import Side, View
from mechtable.engine.seats import uneven
from mechtable.games.mechastellar.field import Field, Piece
from mechtable.games.mechastellar.rules.placing import home_zone
from mechtable.games.mechastellar.rules.survey import HALF_CIRCLE
from mechtable.games.mechastellar.screen.sheets import conditions, health, sheet_of
from mechtable.games.mechastellar.state import ControlPoint, State
from mechtable.games.mechastellar.unit import Unit
from mechtable.space import Disc, Space

_FAIR_PERCENT = 30
"""VP are rough: the sides of the kaiju scenario are 27% apart."""
_PHASES = {"new-round": "Start of the round", "end-round": "End of the round", "over": "Finished"}


def view_of(state: State) -> View:
    phase = _PHASES.get(state.phase, f"{state.active.name}'s turn" if state.turn else "")
    return View(
        clock=f"Round {state.round} of {state.rules.rounds}" if state.round else "Deployment",
        phase=phase,
        sides=(_side(state, 0), _side(state, 1)),
        scene=_scene(state),
        sheets=tuple(sheet_of(state, unit) for unit in state.units.values()),
        warnings=() if state.round > 1 else _warnings(state),
    )


def _warnings(state: State) -> tuple[str, ...]:
    costs = {
        side.name: sum(unit.vp for unit in state.units.values() if unit.side == number)
        for number, side in enumerate(state.sides)
    }
    return uneven(costs, "costs {} VP", _FAIR_PERCENT)


def _side(state: State, number: int) -> Side:
    side, rules = state.sides[number], state.rules
    held = sum(point.owner == number for point in state.points)
    pays = f"Each Control Point pays {rules.control_momentum} Momentum at the end of a round."
    spends = "Pays for Focus, Counters and other skills."
    return Side(
        team=side.name,
        stats=(
            Stat(label="VP", value=str(side.vp), help="Victory Points. The higher score wins."),
            Stat(label="Control", value=str(held), help=pays),
        ),
        gauges=(
            Gauge(label="Momentum", value=side.momentum, most=rules.most_momentum, help=spends),
        ),
    )


def _scene(state: State) -> Scene:
    field, space, rules = state.field, state.space, state.rules
    markers = tuple(
        Marker(
            id=point.name,
            name=f"{point.name.title()} point",
            spot=space.spot(point.at),
            radius=CELL_TOKEN_RADIUS if space.has_cells else rules.control_range,
            team=_owner(state, point),
            help="Start or end a turn in its reach, with no enemy there, to capture it.",
        )
        for point in state.points
    )
    return Scene(
        board=field.board.kind,
        width=space.size[0],
        height=space.size[1],
        unit=field.measure,
        ground=field.ground,
        terrain=_landscape(field),
        tokens=tuple(_token(state, unit) for unit in state.units.values() if unit.on_table),
        markers=markers,
        zones=tuple(_zones(state)),
    )


def _owner(state: State, point: ControlPoint) -> str | None:
    return None if point.owner is None else state.sides[point.owner].name


def _zones(state: State) -> Iterator[Zone]:
    space, rules = state.space, state.rules
    if not state.round and rules.deployment == "standard":
        for number, side in enumerate(state.sides):
            area = outline_area(space, home_zone(state, number))
            yield Zone(name=f"{side.name}'s zone", area=area, team=side.name)
    elif space.has_cells:
        # On cells a point's reach is no circle.
        for point in state.points:
            area = outline_area(space, Disc(point.at, space.length(rules.control_range)))
            yield Zone(name="", area=area, team=_owner(state, point))


def effects_of(piece: Piece) -> str:
    kind = piece.kind
    effects = (
        (piece.is_tall, "Blocks sight and movement."),
        (kind.high_ground, f"High Ground, level {kind.high_ground}."),
        (piece.is_forest, "Hides what is behind it, covers what is in it, and halts a move."),
        (kind.cover, "Gives cover against shooting."),
        (kind.overhead, "Stops Indirect Fire."),
        (kind.deep_water, "A unit that is not Amphibious or flying sinks here."),
        (kind.destructible, "Can be destroyed or thrown."),
        (piece.is_rubble, "Gives no cover, but can be thrown."),
    )
    return " ".join(text for applies, text in effects if applies) or "Open ground."


@remembered
def _landscape(field: Field) -> tuple[Terrain, ...]:
    pieces = sorted(field.pieces, key=lambda it: (it in field.shelters, it.kind.high_ground))
    return tuple(_terrain(field, piece) for piece in pieces)


def _terrain(field: Field, piece: Piece) -> Terrain:
    kind = piece.kind
    return Terrain(
        id=piece.id,
        name=f"Rubble of {piece.name}" if piece.is_rubble else piece.name,
        look=kind.look,
        area=outline_area(field.space, piece.shape),
        level=kind.high_ground,
        help=effects_of(piece),
    )


def _token(state: State, unit: Unit) -> Token:
    is_active = state.turn is not None and state.turn.unit == unit.id
    team, badges = state.sides[unit.side].name, conditions(state, unit)
    reach = state.rules.engagement_range
    return _drawn(state.space, unit, team, badges, reach, is_active=is_active)


@remembered
def _drawn(
    space: Space, unit: Unit, team: str, badges: tuple[Badge, ...], reach: int, *, is_active: bool
) -> Token:
    rings = [Ring(label="Engagement", radius=reach)]
    for _, weapon in unit.working_weapons():
        if weapon.range:
            any_way = weapon.melee or "all-round" in weapon.tags or weapon.area == "circle"
            arc = 360 if any_way else HALF_CIRCLE
            rings.append(Ring(label=weapon.name, radius=weapon.range, arc=arc))
    return Token(
        id=unit.id,
        name=unit.name,
        team=team,
        art=unit.profile.art,
        spot=space.spot(unit.at),
        facing=unit.facing,
        radius=drawn_radius(space, unit.base),
        health=health(unit),
        level=unit.level,
        acted=unit.activated and not is_active,
        active=is_active,
        badges=badges,
        rings=tuple(rings),
    )
