"""Pausing play, so that a seat can act out of Turn."""

from dataclasses import replace

from mechtable.engine.question import Option
from mechtable.errors import Refused, no_such
from mechtable.games.metallurgent.rules.ambush import surprise, surprise_options
from mechtable.games.metallurgent.rules.desk import Action, Actions, rest
from mechtable.games.metallurgent.rules.equipment import anytime_options
from mechtable.games.metallurgent.rules.recovery import spring_options
from mechtable.games.metallurgent.rules.settle import settle
from mechtable.games.metallurgent.rules.turning import facings_open, turn_option, ways_to_turn
from mechtable.games.metallurgent.state import Play, Sortie
from mechtable.games.metallurgent.unit import Unit

_TIMES = ("once", "turns", "hexes", "never")


def obey_hold(state: Sortie, seat: str, when: object) -> None:
    """Pause `once`, after all enemy `turns`, after their `hexes` and actions too, or `never`."""
    if when not in _TIMES:
        raise Refused(no_such("time to hold", when, _TIMES))
    if not any(unit.seat == seat for unit in state.units.values()):
        raise Refused(f"{seat} has no unit in this Sortie.")
    if when == "once":
        state.holding += (seat,) * (seat not in state.holding)
        return
    state.always_holding = _listed(state.always_holding, seat, when != "never")
    state.watching = _listed(state.watching, seat, when == "hexes")


def _listed(seats: tuple[str, ...], seat: str, wanted: bool) -> tuple[str, ...]:
    return tuple(it for it in seats if it != seat) + (seat,) * wanted


def _opposing(state: Sortie, unit: Unit, seats: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(it for it in seats if it not in state.camp(unit.team).seats)


def hold_after(state: Sortie, unit: Unit, seats: tuple[str, ...]) -> None:
    """Those of the seats that are its enemies get a pause before the next step."""
    state.holding = tuple(dict.fromkeys(state.holding + _opposing(state, unit, seats)))


async def hold_between_hexes(table: Play, mover: Unit) -> bool:
    """Whether anyone made a surprise attack."""
    fired = False
    for seat in _opposing(table.state, mover, table.state.watching):
        while action := await hold(table, seat):
            fired |= action.do is surprise
    return fired


async def hold(table: Play, seat: str) -> Action | None:
    """What the seat did, unless it chose to carry on."""
    state = table.state
    own = [unit for unit in state.units.values() if unit.seat == seat and not unit.is_neutral]
    options = [Option("none", "Carry on", Action("turn.off-turn", rest, own[0]))]
    for unit in own:
        if unit.in_play and unit.id != state.active:
            options += [
                replace(it, id=f"{unit.id}:{it.id}", label=f"{unit.name} · {it.label}")
                for it in _off_turn_options(state, unit)
            ]
    secret = any(unit.hidden for unit in own)
    busy = f"{state.units[state.active].name}'s Turn" if state.active else "Play"
    prompt = f"{busy} is paused, for you to act out of Turn."
    action = await table.ask(seat, "hold", prompt, options, secret_options=secret)
    await action.carry_out(table)
    await settle(table)
    return None if action.do is rest else action


def _off_turn_options(state: Sortie, unit: Unit) -> Actions:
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
