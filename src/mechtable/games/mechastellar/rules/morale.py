"""Morale Saves, and the Commander's three commands."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from mechtable.engine.deeds import Did
from mechtable.engine.question import Option
from mechtable.games.mechastellar.events.battle import Healed
from mechtable.games.mechastellar.events.combat import Tested
from mechtable.games.mechastellar.events.deeds import Deed
from mechtable.games.mechastellar.events.dice import SIDES, Throw
from mechtable.games.mechastellar.rules.momentum import change_momentum
from mechtable.games.mechastellar.rules.witness import told_of_closest
from mechtable.games.mechastellar.state import Play, State
from mechtable.games.mechastellar.unit import Unit

LATE_ROUND = 4
TRUST_DICE = 2
HP_PER_PIP = 100
RALLIED_ALLIES = 2
ROUTED_ALLIES = 4


class Command(NamedTuple):
    """`units` are those healed, rallied or routed."""

    name: Literal["trust", "rally", "rout"]
    units: tuple[Unit, ...]


def urgency(state: State) -> int:
    """Late in the battle every command counts double."""
    return 2 if state.round >= LATE_ROUND else 1


def ready_commander(state: State, side: int) -> Unit | None:
    if state.sides[side].has_commanded:
        return None
    return next((unit for unit in state.army(side) if unit.commander), None)


def closest_allies(state: State, unit: Unit, count: int) -> tuple[Unit, ...]:
    """Their owner breaks ties, and would always take the steadier unit."""
    allies = sorted(state.allies(unit), key=lambda it: (state.distance(unit, it), it.crew.morale))
    return tuple(allies[:count])


async def _closest(table: Play, unit: Unit, count: int) -> Sequence[Unit]:
    if table.state.hearsay:
        return await told_of_closest(table, unit, table.state.allies(unit), count)
    return closest_allies(table.state, unit, count)


async def _saves(table: Play, units: Sequence[Unit], each: int, rule: str) -> tuple[int, int]:
    passed = failed = 0
    for unit in units:
        faces = await table.roll(each, SIDES, seat=unit.seat, label=f"{unit.name}'s Morale Save")
        throw = Throw(faces, unit.crew.morale)
        table.note(Tested(unit.seat, unit.id, "Morale Save", rule, throw))
        passed, failed = passed + throw.successes, failed + throw.failures
    return passed, failed


async def _rout(table: Play, side: int, units: Sequence[Unit], each: int, rule: str) -> None:
    _, failed = await _saves(table, units, each, rule)
    change_momentum(table, side, -failed, "Rout", "morale.results")


async def mourn(table: Play, fallen: Unit) -> None:
    if fallen.is_elite:
        witness = await _closest(table, fallen, 1)
        await _rout(table, fallen.side, witness, 1, "morale.elite-lost")


async def offer_rout(table: Play, fallen: Unit, killer: Unit | None) -> None:
    state, side = table.state, 1 - fallen.side
    commander = ready_commander(state, side)
    shaken = closest_allies(state, fallen, ROUTED_ALLIES)
    if not (commander and killer and killer.side == side and shaken):
        return
    if not state.sides[fallen.side].momentum:
        return
    if killer.id != commander.id and not state.rules.rout_on_any_kill:
        return
    options = [
        Option("no", "Save the command", None),
        Option("rout", "Rout", Command("rout", shaken)),
    ]
    prompt = f"{fallen.name} is down. Does {commander.name} use this round's command to Rout?"
    if await table.ask(commander.seat, "rout", prompt, options, token=commander.id):
        state.sides[side].has_commanded = True
        table.note(Did(Deed.ORDERS_ROUT, commander.seat, commander.id))
        routed = await _closest(table, fallen, ROUTED_ALLIES)
        await _rout(table, fallen.side, routed, urgency(state), "morale.save")


async def offer_command(table: Play, side: int) -> None:
    state = table.state
    if not (commander := ready_commander(state, side)):
        return
    options: list[Option[Command | None]] = [Option("no", "No command", None)]
    if state.sides[side].momentum < state.rules.most_momentum:
        rallied = (commander, *closest_allies(state, commander, RALLIED_ALLIES))
        options.append(Option("rally", "Rally", Command("rally", rallied)))
    options += [
        Option(f"trust:{unit.id}", f"Trust {unit.name}", Command("trust", (unit,)), token=unit.id)
        for unit in state.army(side)
        if unit.hp < unit.profile.hp
    ]
    prompt = f"Does {commander.name} give this round's command now?"
    command = await table.ask(commander.seat, "command", prompt, options, token=commander.id)
    if command is None:
        return
    state.sides[side].has_commanded = True
    if command.name == "trust":
        await _trust(table, commander, command.units[0])
    else:
        table.note(Did(Deed.ORDERS_RALLY, commander.seat, commander.id))
        rallied = (commander, *await _closest(table, commander, RALLIED_ALLIES))
        passed, _ = await _saves(table, rallied, urgency(state), "morale.save")
        change_momentum(table, side, passed, "Rally", "morale.results")


async def _trust(table: Play, commander: Unit, unit: Unit) -> None:
    dice = TRUST_DICE * urgency(table.state)
    faces = await table.roll(dice, SIDES, seat=commander.seat, label=f"Trust heals {unit.name}")
    healed = min(sum(faces) * HP_PER_PIP, unit.profile.hp - unit.hp)
    unit.hp += healed
    table.note(Healed(commander.seat, commander.id, unit.id, faces, healed))
