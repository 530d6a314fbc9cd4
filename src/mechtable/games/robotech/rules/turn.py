"""The order of play: phases, activations, passing and stealing."""

from mechtable.engine.abilities.schema import ACTIVATING
from mechtable.engine.deeds import Did
from mechtable.engine.question import Option
from mechtable.games.robotech.events.deeds import Deed
from mechtable.games.robotech.events.turn import TriedForTheGo
from mechtable.games.robotech.rules.abilities import use_at
from mechtable.games.robotech.rules.combat import combat_step
from mechtable.games.robotech.rules.command import command_phase
from mechtable.games.robotech.rules.deployment import choose_edges, deploy_squadron
from mechtable.games.robotech.rules.movement import movement_step
from mechtable.games.robotech.state import Activation, Play, Squadron


async def step(table: Play) -> None:
    state = table.state
    if state.phase == "edges":
        await choose_edges(table)
    elif state.phase == "deployment":
        await deploy_squadron(table)
    elif state.phase == "command":
        await command_phase(table)
    elif state.activation is None:
        await _activation_step(table)
    elif state.waiting():
        await (movement_step if state.active.step == "movement" else combat_step)(table)
    elif state.active.step == "movement":
        state.active.step = "combat"
        state.active.waiting = [mecha.id for mecha in state.members(state.acting.id)]
    else:
        await _resolution_step(table)


async def _activation_step(table: Play) -> None:
    state = table.state
    rival = state.rival(state.go)
    ours, theirs = state.unactivated(state.go), state.unactivated(rival)
    if not ours:
        state.go, state.stolen = rival, False
        if not theirs:
            state.phase = "over" if state.turn >= state.rules.turns else "command"
        return
    options: list[Option[Squadron | None]] = [
        Option(it.id, it.name, it, token=it.id) for it in ours
    ]
    if state.rules.full_rules and len(ours) < len(theirs) and not state.stolen:
        options.append(Option("pass", "Pass", None))
    squadron = await table.ask(ours[0].seat, "squadron", "Activate a squadron.", options)
    if squadron is None:
        table.note(Did(Deed.PASSES, ours[0].seat))
        state.go = rival
        return
    squadron.activated, state.last_to_activate = True, squadron.team
    state.activation = Activation(squadron.id, [it.id for it in state.members(squadron.id)])
    table.note(Did(Deed.ACTIVATES, squadron.seat, squadron.id))
    await use_at(table, ACTIVATING, state.members(squadron.id))


async def _resolution_step(table: Play) -> None:
    state, squadron = table.state, table.state.acting
    team, rival = squadron.team, state.rival(squadron.team)
    state.activation = None
    may_steal = state.rules.full_rules and not state.stolen
    state.stolen = (
        may_steal
        and bool(state.unactivated(team) and state.unactivated(rival))
        and await _try_for_the_go(table, team, squadron.seat, blocking=False)
        and not await _try_for_the_go(table, rival, state.captain(rival), blocking=True)
    )
    state.go = team if state.stolen else rival


async def _try_for_the_go(table: Play, team: str, seat: str, *, blocking: bool) -> bool:
    state = table.state
    if not state.pools[team]:
        return False
    kind, prompt = (
        ("block", f"{state.rival(team)} is stealing the next go.")
        if blocking
        else ("steal", "Try to activate again at once?")
    )
    options = [Option("no", "Let it go", False), Option("yes", f"Try to {kind} it (1 CP)", True)]
    if not await table.ask(seat, kind, prompt, options):
        return False
    state.pools[team] -= 1
    face = await table.roll_one(6, seat=seat, label=f"the {kind}")
    table.note(TriedForTheGo(seat, face, face >= state.rules.steal_on, blocking))
    return face >= state.rules.steal_on
