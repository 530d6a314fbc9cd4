"""Fills in the game sheet. Nothing on it is secret."""

from mechtable.engine.remembered import remembered
from mechtable.engine.screen.view import View
from mechtable.games.mechasquad.drawings import read_figure, squares_of
from mechtable.games.mechasquad.rules.city import places_for
from mechtable.games.mechasquad.rules.monster import mood_of
from mechtable.games.mechasquad.rules.rerolls import rerollable
from mechtable.games.mechasquad.rules.scoring import claims_in
from mechtable.games.mechasquad.screen import page
from mechtable.games.mechasquad.screen.lookups import lookups
from mechtable.games.mechasquad.sheet import Sheet
from mechtable.games.mechasquad.state import Phase, Pilot, State
from mechtable.games.mechasquad.words import BONUSES, EFFECTS, LOSSES, MOODS, PARTS, ZONES

_PHASES: dict[Phase, str] = {
    "free-boxes": "Free boxes",
    "fate": "Fate roll",
    "hit": "The monster's hit",
    "city": "City damage",
    "grid": "Abilities",
    "attack": "Attack",
    "overload": "Overload",
}


def view_of(state: State) -> View:
    turn = state.turn
    sheet = page.Page(
        stage=state.stage.name,
        city=_city(state),
        monster=_monster(state),
        pilots=[_pilot(state.stage.sheet, pilot) for pilot in state.pilots],
        turn=_turn(state),
        heads=state.heads,
        lookups=lookups(state),
    )
    return View(
        clock=f"Turn {turn.number}" if turn.number else "Set-up",
        phase="" if state.ending else _PHASES.get(turn.phase, ""),
        own=sheet,
    )


def _city(state: State) -> page.CityPage:
    plan, drawing = state.stage.city.plan, state.turn.drawing
    places = places_for(state, drawing) if drawing else []
    turns_left = state.rules.reactor_turns - state.reactor_marks
    return page.CityPage(
        width=plan.width,
        height=plan.height,
        start=plan.start,
        ground=squares_of(plan.ground),
        zones=[
            page.ZoneOnMap(
                zone=zone,
                squares=squares_of(bits),
                damaged=zone in state.damaged,
                help=f"Once a square of it is filled, {ZONES[zone]}.",
            )
            for zone, bits in plan.zones.items()
            if bits
        ],
        trail=state.trail,
        figure=read_figure(drawing) if drawing else (),
        places=[page.Place(id=place.id, squares=place.squares) for place in places],
        countdown=turns_left if "reactor" in state.damaged else None,
    )


def _monster(state: State) -> page.MonsterPage:
    turn, pilots = state.turn, len(state.pilots)
    in_force = turn.bonuses if turn.phase in ("fate", "hit", "city") else state.bonuses
    return page.MonsterPage(
        name=state.stage.monster,
        life=state.life,
        state=mood_of(state),
        track=[
            page.BandOnTrack(state=band.state, boxes=band.length(pilots), help=MOODS[band.state])
            for band in state.stage.track
            if band.length(pilots)
        ],
        bonuses=[BONUSES[bonus].replace(" next turn", "") for bonus in in_force],
    )


@remembered
def _pilot(sheet: Sheet, pilot: Pilot) -> page.PilotPage:
    return page.PilotPage(
        seat=pilot.seat,
        name=pilot.name,
        alias=pilot.alias,
        standing=pilot.standing,
        parts=[
            page.PartOnSheet(
                part=part,
                boxes=sheet.parts.boxes(part),
                left=pilot.boxes[part],
                help=f"Once it is destroyed, {LOSSES[part]}.",
            )
            for part in PARTS
        ],
        grid=sheet.grid.numbers,
        crossed=pilot.crossed,
        lines=[
            page.LineOnSheet(
                id=name,
                name=EFFECTS[line.ability.effect],
                circles=line.ability.circles,
                left=pilot.abilities.get(name),
            )
            for name, line in sheet.grid.lines.items()
        ],
    )


def _turn(state: State) -> page.TurnPage:
    turn, loose = state.turn, rerollable(state.turn)
    return page.TurnPage(
        seat=state.pilot.seat,
        number=turn.number,
        phase=turn.phase,
        rolled=turn.rolled,
        own=turn.own,
        enemy=turn.enemy,
        slot=turn.slot,
        dice=[
            page.DieInHand(colour=d.colour, face=d.face, touched=d.touched, rerollable=n in loose)
            for n, d in enumerate(turn.dice)
        ],
        scoring={claim.figure: claim.places for claim in claims_in(state, turn.dice)},
        abilities_locked=turn.abilities_locked,
    )
