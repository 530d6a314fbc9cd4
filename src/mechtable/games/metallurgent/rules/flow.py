"""What happens next in a Sortie."""

from mechtable.engine.question import Option
from mechtable.games.metallurgent.rules.chipsets import order_support
from mechtable.games.metallurgent.rules.deployment import brief_the_hidden, deploy_next
from mechtable.games.metallurgent.rules.desk import announce
from mechtable.games.metallurgent.rules.holds import hold
from mechtable.games.metallurgent.rules.initiative import begin_round, is_present
from mechtable.games.metallurgent.rules.objectives import review_goals, verdict_of
from mechtable.games.metallurgent.rules.turn import begin_turn, take_action
from mechtable.games.metallurgent.state import Play


async def play_step(table: Play) -> None:
    state = table.state
    round_over = False
    if not state.round:
        begun = any(not it.is_neutral for it in state.fielded())
        for caution in () if begun else state.cautions:
            announce(table, caution.rule, "{0}", caution.text)
        if state.waiting:
            await deploy_next(table)
        else:
            await brief_the_hidden(table)
            await begin_round(table)
        return
    if state.holding:
        if not await hold(table, state.holding[0]):
            state.holding = state.holding[1:]
    elif state.active:
        await take_action(table)
    elif units := [
        state.units[it] for it in state.waiting if state.units[it].in_play and it not in state.acted
    ]:
        options = [Option(unit.id, unit.name, unit, token=unit.id) for unit in units]
        await begin_turn(
            table,
            await table.ask(
                units[0].seat, "next-unit", "Which unit of the Platoon acts next?", options
            ),
        )
    elif state.next_up < len(state.order):
        await _call_platoon(table)
    else:
        round_over = True
        state.things = tuple(it for it in state.things if not it.until or it.until > state.round)
    review(table, round_over=round_over)
    if round_over and not state.verdict:
        await begin_round(table)


def review(table: Play, *, round_over: bool) -> None:
    review_goals(table, round_over=round_over)
    table.state.verdict = verdict_of(table.state, round_over=round_over)


async def _call_platoon(table: Play) -> None:
    state = table.state
    platoon = state.platoons[state.order[state.next_up]]
    state.next_up += 1
    state.waiting = platoon.units
    if platoon.summoner and is_present(state, platoon):
        await order_support(
            table, platoon, [state.units[it] for it in platoon.units if state.units[it].in_play]
        )
