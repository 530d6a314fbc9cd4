"""Step 3: the monster's trail through the city, and the zones that it damages."""

from functools import partial
from itertools import chain

from pydantic import Field, StrictInt

from mechtable.engine.answers import FreeAnswer
from mechtable.engine.question import Option, accepts
from mechtable.engine.table import Table
from mechtable.errors import Refused
from mechtable.games.mechasquad.drawings import (
    LARGEST_FIGURE,
    Placement,
    beside,
    bits_of,
    placements,
)
from mechtable.games.mechasquad.events.city import CountedDown, Outlined, Trampled, ZoneDamaged
from mechtable.games.mechasquad.events.harm import Spared
from mechtable.games.mechasquad.rules.monster import end_game
from mechtable.games.mechasquad.state import State, Turn
from mechtable.games.mechasquad.words import SIDES, Zone


class SquaresAnswer(FreeAnswer):
    """The column and row of each square to outline, from 0."""

    squares: tuple[tuple[StrictInt, StrictInt], ...] = Field(max_length=LARGEST_FIGURE)


def spared_by(turn: Turn) -> bool:
    return "stun" in turn.bonuses or "no-city" in turn.bonuses


def figure_for(state: State, total: int) -> str:
    trampling = state.stage.trampling
    if state.turn.mood == "panic" and total in trampling.panic:
        return trampling.panic[total]
    return trampling.figures[total]


def free_squares(state: State) -> int:
    return state.stage.city.plan.ground & ~bits_of(chain.from_iterable(state.trail))


def head_of_trail(state: State) -> int:
    """What the next figure must touch."""
    return bits_of(state.trail[-1] if state.trail else [state.stage.city.plan.start])


def places_for(state: State, figure: str) -> list[Placement]:
    taken, touching = ~free_squares(state), beside(head_of_trail(state))
    everywhere = placements(state.stage.city.plan, figure)
    return [place for place in everywhere if place.bits & touching and not place.bits & taken]


def zones_under(state: State, bits: int) -> list[Zone]:
    """Those that are still whole."""
    zones = state.stage.city.plan.zones
    return [zone for zone in zones if zones[zone] & bits and zone not in state.damaged]


async def damage_the_city(table: Table[State]) -> None:
    turn = table.state.turn
    if "no-city" in turn.bonuses:
        table.note(Spared("no-city"))
    if not spared_by(turn):
        await _trample(table, (turn.enemy["red"], turn.enemy["white"]), extra=False)


async def draw_extra_figure(table: Table[State]) -> None:
    faces = await table.roll(2, SIDES, seat=table.state.pilot.seat, label="the extra city figure")
    await _trample(table, faces, extra=True)


async def _trample(table: Table[State], faces: tuple[int, ...], *, extra: bool) -> None:
    state = table.state
    figure = figure_for(state, sum(faces))
    table.note(Trampled(faces, extra, panic=figure != state.stage.trampling.figures[sum(faces)]))
    await draw(table, figure)


async def draw(table: Table[State], figure: str) -> None:
    """Outline the figure, then fill the outline before it."""
    state, seat = table.state, table.state.pilot.seat
    state.turn.drawing = figure
    if not (places := places_for(state, figure)):
        end_game(table, "no-room")
        return
    options = [Option(place.id, f"Draw on {place.id}", place, tool="draw") for place in places]
    free = {"draw": accepts(SquaresAnswer, partial(_vet, state, figure))} if places[1:] else None
    place = await table.ask(seat, "trail", "Draw the monster's trail.", options, free=free)
    filled = state.trail[-1] if state.trail else ()
    state.trail.append(place.squares)
    state.turn.drawing = None
    table.note(Outlined(seat, place.squares, filled))
    for zone in zones_under(state, bits_of(filled)):
        state.damaged[zone] = state.turn.number
        table.note(ZoneDamaged(zone))


def _vet(state: State, figure: str, answer: SquaresAnswer) -> Placement:
    squares = tuple(sorted(answer.squares))
    for place in placements(state.stage.city.plan, figure):
        if place.squares != squares:
            continue
        if place.bits & ~free_squares(state):
            raise Refused("The figure may not cover the trail.")
        if not place.bits & beside(head_of_trail(state)):
            touched = "the open outline" if state.trail else "the start square"
            raise Refused(f"The figure must share an edge with {touched}.")
        return place
    raise Refused("The whole figure must lie on the map, clear of the start square.")


def count_down(table: Table[State]) -> None:
    state = table.state
    damaged_in = state.damaged.get("reactor")
    if damaged_in is None:
        return
    if damaged_in < state.turn.number or state.rules.reactor_counts_at_once:
        state.reactor_marks += 1
        table.note(CountedDown(state.reactor_marks, state.rules.reactor_turns))
        if state.reactor_marks >= state.rules.reactor_turns:
            end_game(table, "meltdown")
