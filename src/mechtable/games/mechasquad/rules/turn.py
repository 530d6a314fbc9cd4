"""The sequence of a turn. Each phase is one step."""

from collections.abc import Awaitable, Callable

from mechtable.engine.table import Table
from mechtable.games.mechasquad.events.turn import TurnBegan
from mechtable.games.mechasquad.rules import attack, city, fate, grid, hit, monster, overload
from mechtable.games.mechasquad.state import Phase, State, Turn


async def play_phase(table: Table[State]) -> None:
    turn = table.state.turn
    phase, following = _PHASES[turn.phase]
    await phase(table)
    if following:
        has_fallen = not table.state.pilot.standing and following != "city"
        turn.phase = "end" if has_fallen else following


async def _free_boxes(table: Table[State]) -> None:
    state = table.state
    await grid.cross_free_boxes(table)
    if state.turn.pilot + 1 < len(state.pilots):
        state.turn.pilot += 1
    else:
        state.turn = Turn(state.rules.first_pilot - 1, number=1)


async def _start(table: Table[State]) -> None:
    state, turn = table.state, table.state.turn
    turn.mood = monster.mood_of(state)
    turn.bonuses, state.bonuses = state.bonuses, ()
    table.note(TurnBegan(state.pilot.seat, turn.number, turn.mood))


async def _end(table: Table[State]) -> None:
    state = table.state
    city.count_down(table)
    if state.ending:
        return
    pilot = state.turn.pilot
    while True:
        pilot = (pilot + 1) % len(state.pilots)
        state.round += pilot == state.rules.first_pilot - 1
        if state.pilots[pilot].standing:
            state.turn = Turn(pilot, state.turn.number + 1)
            return


_PHASES: dict[Phase, tuple[Callable[[Table[State]], Awaitable[None]], Phase | None]] = {
    "free-boxes": (_free_boxes, None),
    "start": (_start, "fate"),
    "fate": (fate.roll_fate, "hit"),
    "hit": (hit.take_the_hit, "city"),
    "city": (city.damage_the_city, "grid"),
    "grid": (grid.cross_a_box, "attack"),
    "attack": (attack.attack, "overload"),
    "overload": (overload.overload, "end"),
    "end": (_end, None),
}
