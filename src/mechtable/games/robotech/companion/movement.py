"""The Movement Step: only modes and base contact need telling."""

from functools import partial

from mechtable.engine.companion.facts import Said, pick, switch
from mechtable.engine.companion.game import Intent, Note
from mechtable.engine.companion.reports import Heard, declare
from mechtable.engine.deeds import Did
from mechtable.engine.question import Option
from mechtable.errors import Refused
from mechtable.games.robotech.events.deeds import Deed
from mechtable.games.robotech.mecha import Mecha
from mechtable.games.robotech.rules.courses import why_held
from mechtable.games.robotech.rules.movement import Switch, change_mode, switches
from mechtable.games.robotech.rules.survey import touching
from mechtable.games.robotech.rules.witness import contact_facts
from mechtable.games.robotech.state import Play, State

_NOTE = Note("Pick a mecha if it enters or leaves base contact, or changes mode alone.")


async def movement_step(table: Play) -> None:
    state, movers = table.state, table.state.waiting()
    squadron, unswitched = state.acting, [it for it in movers if it.id not in state.active.switched]
    options: list[Option[Switch | Intent | None]] = [Option("moved", "All have moved", None)]
    options += [Option(f"mode:{it.mode}", f"{it.mode} mode", it) for it in switches(unswitched)]
    options += [
        Option(f"pick:{it.id}", it.name, Intent("move", it.id, f"SPD {it.speed}"), token=it.id)
        for it in movers
    ]
    prompt = f"Move {squadron.name}."
    choice = await table.ask(
        squadron.seat, "march", prompt, options, token=movers[0].id, about=_NOTE
    )
    if isinstance(choice, Switch):
        change_mode(table, choice)
    elif choice:
        await _move_alone(table, state.mecha[choice.unit])
    else:
        table.note(Heard(squadron.seat, f"{squadron.team} {squadron.name} has moved."))
        state.active.waiting.clear()


async def _move_alone(table: Play, mecha: Mecha) -> None:
    state, foes = table.state, len(touching(table.state, mecha))
    facts = contact_facts(state, mecha)
    if foes:
        facts.insert(0, switch("leaves", f"It breaks off ({foes} CP)"))
    if mecha.design.modes[1:] and mecha.id not in state.active.switched:
        modes = {mode.name: mode.name for mode in mecha.design.modes}
        facts.insert(0, pick("mode", "Mode", modes, mecha.profile.name))
    read = partial(_vet, mecha.id, [it.id for it in touching(state, mecha)])
    prompt = f"Move {mecha.name}."
    said = await declare(
        table, mecha.seat, "move", prompt, facts, read, verb="Moved", token=mecha.id
    )
    if said is None:
        return
    if (mode := said.get("mode", mecha.profile.name)) != mecha.profile.name:
        change_mode(table, Switch((mecha.id,), mode))
    if said.yes("leaves") and (paid := state.pay(mecha, foes)):
        table.note(Did(Deed.DISENGAGES, mecha.seat, mecha.id, what=paid))
    for enemy in touching(state, mecha):
        table.note(Did(Deed.ENGAGES, mecha.seat, mecha.id, enemy.id))
    state.active.waiting.remove(mecha.id)


def _vet(id: str, foes: list[str], state: State, said: Said) -> Said:
    """To part from any enemy is to break off."""
    if not all(said.yes(foe) for foe in foes):
        said["leaves"] = "yes"
    if said.yes("leaves") and (reason := why_held(state, state.mecha[id], len(foes))):
        raise Refused(reason)
    return said
