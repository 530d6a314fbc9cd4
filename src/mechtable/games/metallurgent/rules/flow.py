"""What happens next in a Sortie, and pausing it to act out of Turn."""

from dataclasses import replace

from mechtable.engine.question import Option
from mechtable.errors import Refused, no_such
from mechtable.games.metallurgent.rules.ambush import surprise_options
from mechtable.games.metallurgent.rules.chipsets import order_support
from mechtable.games.metallurgent.rules.deployment import deploy_next
from mechtable.games.metallurgent.rules.desk import Action, Actions, announce, rest
from mechtable.games.metallurgent.rules.equipment import anytime_options
from mechtable.games.metallurgent.rules.initiative import begin_round, is_present
from mechtable.games.metallurgent.rules.manoeuvres import spring_options
from mechtable.games.metallurgent.rules.objectives import review_goals, verdict_of
from mechtable.games.metallurgent.rules.settle import settle
from mechtable.games.metallurgent.rules.turn import begin_turn, take_action
from mechtable.games.metallurgent.rules.turning import facings_open, turn_option, ways_to_turn
from mechtable.games.metallurgent.state import Play, Sortie
from mechtable.games.metallurgent.unit import Unit


async def play_step(table: Play) -> None:
    state = table.state
    round_over = False
    if not state.round:
        for caution in () if state.visible() or state.masks else state.cautions:
            announce(table, caution.rule, "{0}", caution.text)
        await (deploy_next(table) if state.waiting else begin_round(table))
        return
    if state.holding:
        await _hold(table, state.holding[0])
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


def off_turn_options(state: Sortie, unit: Unit) -> Actions:
    if unit.hidden:
        yield from surprise_options(state, unit, state.enemies_of(unit))
        return
    if unit.frame.is_anvil and (ways := ways_to_turn(state, unit, own_turn=False)):
        yield from (
            turn_option(state, unit, side, ways[0].label, token=unit.id)
            for side in facings_open(unit)
        )
    yield from spring_options(state, unit)
    yield from anytime_options(unit)


async def _hold(table: Play, seat: str) -> None:
    state = table.state
    own = [unit for unit in state.units.values() if unit.seat == seat]
    options = [Option("none", "Carry on", Action("turn.off-turn", rest, own[0]))]
    for unit in own:
        if unit.in_play and unit.id != state.active:
            options += [
                replace(it, id=f"{unit.id}:{it.id}", label=f"{unit.name}: {it.label}")
                for it in off_turn_options(state, unit)
            ]
    secret = any(unit.hidden for unit in own)
    action = await table.ask(
        seat, "hold", "Play is paused for you to act out of Turn.", options, secret_options=secret
    )
    if action.do is rest:
        state.holding = state.holding[1:]
    await action.carry_out(table)
    await settle(table)


def obey_hold(state: Sortie, seat: str, when: object) -> None:
    """Pause `once`, after all enemy `turns`, or `never`."""
    if when not in ("once", "turns", "never"):
        raise Refused(no_such("time to hold", when, ("once", "turns", "never")))
    if not any(unit.seat == seat for unit in state.units.values()):
        raise Refused(f"{seat} has no unit in this Sortie.")
    state.always_holding = tuple(it for it in state.always_holding if it != seat) + (seat,) * (
        when == "turns"
    )
    if when == "once" and seat not in state.holding:
        state.holding += (seat,)
