"""The order of play. Each phase is one step."""

from collections.abc import Awaitable, Callable

from mechtable.engine.deeds import Did
from mechtable.engine.question import Option
from mechtable.games.mechastellar.events.battle import RoundBegan
from mechtable.games.mechastellar.events.deeds import Deed
from mechtable.games.mechastellar.rules import deployment, reinforcements, scoring, turn
from mechtable.games.mechastellar.rules.challenges import offer_challenge
from mechtable.games.mechastellar.rules.warships import launch
from mechtable.games.mechastellar.state import Phase, Play, State


async def step(table: Play) -> None:
    await _PHASES[table.state.phase](table)
    end_if_wiped_out(table)


def end_if_wiped_out(table: Play) -> None:
    state = table.state
    if state.phase != "over" and any(scoring.is_wiped_out(state, side) for side in (0, 1)):
        scoring.end_battle(table)


async def begin_round(table: Play) -> None:
    state = table.state
    state.round += 1
    table.note(RoundBegan(state.round))
    _refresh(state)
    winner = await deployment.roll_off(table, "Initiative", "round.initiative")
    options = [Option("first", "Go first", winner), Option("second", "Go second", 1 - winner)]
    prompt = f"You have the initiative in round {state.round}."
    state.go = await table.ask(state.sides[winner].seat, "initiative", prompt, options)
    table.note(Did(Deed.GOES_FIRST, state.sides[state.go].seat))
    for side in (state.go, 1 - state.go):
        await launch(table, side)
    await offer_challenge(table)
    state.phase = "activate"


def _refresh(state: State) -> None:
    state.passes, state.provoked = 0, []
    state.challenges = [challenge for challenge in state.challenges if challenge.is_revenge]
    for side in state.sides:
        side.has_commanded = side.had_last_shift = False
    for unit in state.units.values():
        unit.points = unit.most_points
        unit.activated = unit.just_arrived = unit.repaired = False
        unit.repairs_made = unit.orders_given = unit.all_weapons_fire = unit.anti_air = 0


async def activate(table: Play) -> None:
    state, side = table.state, table.state.go
    ready = state.ready(side)
    provoked = [unit for unit in ready if unit.id in state.provoked]
    if ready:
        options = [Option(it.id, it.name, it, token=it.id) for it in provoked or ready]
        prompt = "Return Fire: which unit answers?" if provoked else "Which unit takes its turn?"
        await turn.begin_turn(
            table, await table.ask(state.sides[side].seat, "activate", prompt, options)
        )
    elif arrival := await reinforcements.reinforce(table, side):
        await turn.begin_turn(table, arrival)
    else:
        state.go, state.passes = 1 - side, state.passes + 1
        if state.passes == len(state.sides):
            state.phase = "end-round"


async def end_round(table: Play) -> None:
    state = table.state
    scoring.review_points(table)
    scoring.pay_for_points(table)
    if state.round >= state.rules.rounds:
        scoring.end_battle(table)
    else:
        await reinforcements.bring_on_the_delayed(table)
        state.phase = "new-round"


_PHASES: dict[Phase, Callable[[Play], Awaitable[None]]] = {
    "muster": deployment.muster,
    "deploy": deployment.deploy,
    "face": deployment.adjust_facing,
    "new-round": begin_round,
    "activate": activate,
    "act": turn.act,
    "end-turn": turn.end_turn,
    "end-round": end_round,
}
