"""The table as one side sees it."""

from mechtable.engine.battlefield import drawn_radius, outline_area
from mechtable.engine.remembered import remembered
from mechtable.engine.screen.parts import Gauge, Stat
from mechtable.engine.screen.scene import Ring, Scene, Terrain, Token, Zone
from mechtable.engine.screen.view import Card, Side, View
from mechtable.engine.seats import Team, uneven
from mechtable.games.mekatac.field import MECH_HEIGHT, Field
from mechtable.games.mekatac.mech import Mech
from mechtable.games.mekatac.rules.cover import arc_of
from mechtable.games.mekatac.rules.movement import points_left
from mechtable.games.mekatac.rules.setup import home_zone
from mechtable.games.mekatac.rules.victory import score
from mechtable.games.mekatac.schemas.scenarios import Feature, TerrainKind
from mechtable.games.mekatac.screen.sheets import art_of, conditions, criticals, hits_of, sheet_of
from mechtable.games.mekatac.screen.tables import tables
from mechtable.games.mekatac.state import UNSEEN, State
from mechtable.space import Space

_FAIR_PERCENT = 10
_PHASES = {
    "edges": "Deployment",
    "deployment": "Deployment",
    "draw": "Draw Phase",
    "initiative": "Initiative Phase",
    "action": "Action Phase",
    "over": "",
}
_COVER = {
    "none": "",
    "light": "-1 to hit for every 2 in shot through.",
    "heavy": "-2 to hit for every 2 in shot through.",
    "fortified": "-3 to hit a mech inside.",
}


def view(state: State) -> View:
    field = state.field
    zones = state.edges if state.phase == "deployment" else {}
    return View(
        clock=f"Turn {state.turn} of {state.rules.turns}" if state.turn else "Set-up",
        phase=_PHASES[state.phase],
        sides=tuple(_side(state, team) for team in state.teams),
        scene=Scene(
            board="open",
            width=field.map.width,
            height=field.map.height,
            unit="in",
            ground=field.map.ground,
            terrain=_landscape(field),
            tokens=tuple(_token(state, mech) for mech in state.fighting()),
            zones=tuple(
                Zone(name=team, area=outline_area(field.space, home_zone(state, team)), team=team)
                for team in zones
            ),
        ),
        sheets=tuple(sheet_of(state, mech) for mech in state.mechs.values()),
        order=tuple(mech.id for mech in state.in_initiative_order() if mech.fighting),
        warnings=_warnings(state),
        own=tables(state),
    )


def _warnings(state: State) -> tuple[str, ...]:
    """Each force sets its own budget, so two legal ones may still be no match."""
    sizes = {
        team.name: sum(it.design.size for it in state.mechs.values() if it.team == team.name)
        for team in state.teams
    }
    return uneven(sizes, "totals size {}", _FAIR_PERCENT)


def _side(state: State, team: Team) -> Side:
    held = [card for seat in team.seats for card in state.hands[seat]]
    faces = [(card, state.deck.cards[card]) for card in held if card != UNSEEN]
    gauges = []
    if state.activation and state.actor.team == team.name and state.actor.fighting:
        most = state.actor.move_points + state.active.extra_points
        help = f"The move points that {state.actor.name} has left."
        gauges.append(Gauge(label="MP", value=points_left(state), most=most, help=help))
    help = "Twice the size of each enemy destroyed, and the size of each crippled or driven off."
    return Side(
        team=team.name,
        stats=(Stat(label="Score", value=f"{score(state, team.name)}", help=help),),
        gauges=tuple(gauges),
        cards=tuple(Card(id=id, name=card.name, text=card.face) for id, card in faces),
        unseen_cards=held.count(UNSEEN),
    )


def effects_of(kind: TerrainKind) -> str:
    slows = f"+{kind.extra} MP an inch." if kind.extra else ""
    return f"{slows} {_COVER[kind.cover]}".strip()


@remembered
def _landscape(field: Field) -> tuple[Terrain, ...]:
    return tuple(_terrain(field, *numbered) for numbered in enumerate(field.pieces))


def _terrain(field: Field, number: int, piece: Feature) -> Terrain:
    kind = piece.kind
    effects = [effects_of(kind)]
    if piece.height:
        climb = "too high to walk up" if piece.height > MECH_HEIGHT else "+1 MP an inch to climb"
        effects.append(f"Solid and {piece.height} in high: {climb}.")
    return Terrain(
        id=f"terrain-{number}",
        name=kind.name,
        look=kind.look,
        area=outline_area(field.space, piece.shape),
        level=piece.height,
        help=" ".join(filter(None, effects)),
    )


def _token(state: State, mech: Mech) -> Token:
    active = state.activation is not None and state.active.mech == mech.id
    acted = state.phase == "action" and mech.id not in state.waiting and not active
    space, level = state.field.space, state.footing(mech)
    return _drawn(space, mech, level, arc_of(state.rules), acted=acted, active=active)


@remembered
def _drawn(space: Space, mech: Mech, level: int, arc: int, *, acted: bool, active: bool) -> Token:
    radius = drawn_radius(space, mech.base)
    ranges = {
        arm.range: arm.name
        for place, arm in enumerate(mech.arms)
        if not arm.is_melee and place not in mech.wrecked and mech.shots_left(place) != 0
    }
    return Token(
        id=mech.id,
        name=mech.name,
        team=mech.team,
        art=art_of(mech.design, toppled=mech.toppled),
        spot=space.spot(mech.at),
        facing=mech.facing,
        radius=radius,
        health=hits_of(mech),
        level=level,
        acted=acted,
        active=active,
        badges=tuple(badge for badge in (*criticals(mech), *conditions(mech)) if badge.mark),
        rings=tuple(
            Ring(label=name, radius=radius + reach, arc=arc)
            for reach, name in sorted(ranges.items())
        ),
    )
