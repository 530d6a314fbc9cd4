"""The table, which hides nothing from anyone."""

from mechtable.engine.battlefield import outline_area
from mechtable.engine.remembered import remembered
from mechtable.engine.screen.parts import Gauge, Stat
from mechtable.engine.screen.scene import Ring, Scene, Terrain, Token, Zone
from mechtable.engine.screen.view import Side, View
from mechtable.engine.seats import uneven
from mechtable.games.robotech.field import CLIMB, Field
from mechtable.games.robotech.mecha import Mecha
from mechtable.games.robotech.rules.deployment import zone
from mechtable.games.robotech.rules.survey import survey_of
from mechtable.games.robotech.rules.victory import score
from mechtable.games.robotech.schemas.scenarios import Feature
from mechtable.games.robotech.screen.roll_call import roll_call
from mechtable.games.robotech.screen.sheets import conditions, health, sheet_of
from mechtable.games.robotech.state import State
from mechtable.space import Space

_FAIR_PERCENT = 20
"""Points are rough: the intro's armies are 18% apart."""
_PHASES = {"edges": "Deployment", "deployment": "Deployment", "command": "Command Phase"}


def view(state: State) -> View:
    field, survey = state.field, survey_of(state)
    engaged = [mecha.id for mecha in state.fighting() if survey.touching(mecha)]
    return View(
        clock=f"Turn {state.turn} of {state.rules.turns}" if state.turn else "Set-up",
        phase=_phase(state),
        sides=tuple(_side(state, team.name) for team in state.teams),
        scene=Scene(
            board="open",
            width=field.map.width,
            height=field.map.height,
            unit="in",
            ground=field.map.ground,
            terrain=_landscape(field),
            tokens=tuple(_token(state, it, engaged=it.id in engaged) for it in state.fighting()),
            zones=tuple(
                Zone(name=team, area=outline_area(field.space, zone(state, team)), team=team)
                for team in state.edges
                if state.phase == "deployment"
            ),
        ),
        sheets=tuple(sheet_of(state, it, engaged=it.id in engaged) for it in state.mecha.values()),
        warnings=() if state.turn > 1 else _warnings(state),
        own=roll_call(state),
    )


def _warnings(state: State) -> tuple[str, ...]:
    points = {
        team.name: sum(it.cost for it in state.squadrons.values() if it.team == team.name)
        for team in state.teams
    }
    return uneven(points, "has {} points", _FAIR_PERCENT)


def _phase(state: State) -> str:
    if state.activation:
        return f"{state.active.step.title()} Step"
    return "Action Phase" if state.phase == "action" else _PHASES.get(state.phase, "")


def _side(state: State, team: str) -> Side:
    left = state.pools[team]
    pool = Gauge(
        label="CP",
        value=left,
        most=max(left, state.full_pools[team]),
        help="Command Points: for extra attacks, dodges and more. They are refilled each turn.",
    )
    points = Stat(label="Score", value=f"{score(state, team)}", help="Enemy points destroyed.")
    return Side(team=team, stats=(points,), gauges=(pool,) if state.turn else ())


def effects_of(kind: str) -> str:
    return "Walking costs double, and it gives cover." if kind == "woods" else "No effect."


@remembered
def _landscape(field: Field) -> tuple[Terrain, ...]:
    return tuple(_terrain(field, place, it) for place, it in enumerate(field.pieces))


def _terrain(field: Field, place: int, piece: Feature) -> Terrain:
    help = effects_of(piece.kind)
    if piece.height:
        way_up = "only a flyer can get on top" if piece.height > CLIMB else "a walker can climb it"
        help = f"{piece.height} in high. It blocks sight, and {way_up}."
    return Terrain(
        id=f"terrain-{place}",
        name=piece.kind.title(),
        look=piece.kind,
        area=outline_area(field.space, piece.shape),
        level=piece.height,
        help=help,
    )


def _token(state: State, mecha: Mecha, *, engaged: bool) -> Token:
    acting = state.activation is not None and state.active.squadron == mecha.squadron
    active = acting and mecha.id in state.active.waiting
    done = state.phase == "action" and state.squadrons[mecha.squadron].activated
    space = state.field.space
    return _drawn(space, mecha, engaged=engaged, acted=done and not active, active=active)


@remembered
def _drawn(space: Space, mecha: Mecha, *, engaged: bool, acted: bool, active: bool) -> Token:
    radius = mecha.design.base / 2
    ranges = {(it.range, 360 if it.rear_fire else 180): it.name for it in mecha.loaded}
    return Token(
        id=mecha.id,
        name=mecha.name,
        team=mecha.team,
        art=mecha.profile.art,
        spot=space.spot(mecha.at),
        facing=mecha.facing,
        radius=radius,
        health=health(mecha),
        level=mecha.level,
        group=mecha.squadron,
        acted=acted,
        active=active,
        badges=conditions(mecha, engaged=engaged),
        rings=tuple(
            Ring(label=name, radius=radius + reach, arc=arc)
            for (reach, arc), name in sorted(ranges.items())
        ),
    )
