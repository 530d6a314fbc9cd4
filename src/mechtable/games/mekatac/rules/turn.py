"""The order of play."""

from mechtable.games.mekatac.events.turn import TurnBegan
from mechtable.games.mekatac.rules import activation, hands, setup
from mechtable.games.mekatac.rules.initiative import roll_initiative
from mechtable.games.mekatac.state import Play


async def step(table: Play) -> None:
    state = table.state
    match state.phase:
        case "edges":
            await setup.choose_edges(table)
        case "deployment" if state.waiting:
            await setup.deploy(table)
        case "draw" if state.waiting:
            await hands.discard(table)
        case "draw":
            await hands.refill(table)
            state.phase = "initiative"
        case "initiative":
            await roll_initiative(table)
        case "action" if state.activation:
            await activation.act(table)
        case "action" if state.waiting:
            if (mech := state.mechs[state.waiting.pop(0)]).fighting:
                await activation.begin(table, mech)
        case _:
            _next_turn(table)


def _next_turn(table: Play) -> None:
    state = table.state
    if state.turn == state.rules.turns:
        state.phase = "over"
        return
    state.turn += 1
    state.phase = "draw" if state.rules.cards else "initiative"
    state.waiting = state.seats_in_order() if state.rules.cards else []
    for mech in state.mechs.values():
        mech.initiative = None
    table.note(TurnBegan(state.turn, state.rules.turns))
