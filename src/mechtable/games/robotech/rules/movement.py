"""The Movement Step: the whole squadron at once, or a mecha at a time."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from mechtable.engine.answers import GroupAnswer, SpotAnswer
from mechtable.engine.battlefield import spots_of
from mechtable.engine.deeds import Did
from mechtable.engine.question import Option, Vetter, accepts
from mechtable.games.robotech.events.deeds import Deed
from mechtable.games.robotech.events.turn import Moved, Track
from mechtable.games.robotech.mecha import INCH, Mecha
from mechtable.games.robotech.rules import marches
from mechtable.games.robotech.rules.marches import March
from mechtable.games.robotech.rules.survey import touching
from mechtable.games.robotech.state import Play, State

CLOSE = 12 * INCH
"""With an enemy this near, the default is to hold rather than advance."""


class Switch(NamedTuple):
    who: tuple[str, ...]
    mode: str


Choice = March | Switch | str | None
"""A string is the id of a mecha that is to move alone. None leaves them as they are."""


def mode_called(mecha: Mecha, name: str) -> int:
    return [mode.name for mode in mecha.design.modes].index(name)


def switches(mecha: Sequence[Mecha]) -> list[Switch]:
    """For each mode, those that could change into it."""
    able: dict[str, list[str]] = {}
    for it in mecha:
        for mode in it.design.modes:
            if mode is not it.profile:
                able.setdefault(mode.name, []).append(it.id)
    return [Switch(tuple(ids), name) for name, ids in able.items()]


async def movement_step(table: Play) -> None:
    """One move, of one mecha or of all that are waiting, with any changes of mode before it."""
    state, movers = table.state, table.state.waiting()
    while not isinstance(choice := await _ask(table, movers), March | None):
        if isinstance(choice, str):
            movers = [state.mecha[choice]]
            continue
        change_mode(table, choice)
    if choice:
        _march(table, choice)
    for mecha in movers:
        state.active.waiting.remove(mecha.id)


def change_mode(table: Play, switch: Switch) -> None:
    state = table.state
    for id in switch.who:
        state.mecha[id].mode = mode_called(state.mecha[id], switch.mode)
    state.active.switched += switch.who
    who = state.acting.id if switch.who[1:] else switch.who[0]
    table.note(Did(Deed.SWITCHES, state.acting.seat, who, what=switch.mode))


async def _ask(table: Play, movers: list[Mecha]) -> Choice:
    state, lead = table.state, marches.lead_of(movers)
    vetter: Vetter[Choice]
    if movers[1:]:
        kind, name = "march", state.acting.name
        vetter = accepts(GroupAnswer, partial(marches.vet_group, state, movers))
    else:
        kind, name = "move", lead.name
        vetter = accepts(SpotAnswer, partial(marches.vet_single, state, lead))
    space = state.field.space
    close = any(space.within(lead.at, it.at, CLOSE) for it in state.enemies_of(lead))
    options = list(_choices(state, movers, kind))
    return await table.ask(
        lead.seat,
        kind,
        f"Move {name}.",
        options,
        default="advance" if not close and any(it.id == "advance" for it in options) else "hold",
        free={kind: vetter},
        token=lead.id,
        about=tuple(it.id for it in movers),
    )


def _choices(state: State, movers: list[Mecha], tool: str) -> Iterator[Option[Choice]]:
    ids = tuple(it.id for it in movers)
    for id, words, march in marches.candidates(state, movers):
        yield Option(id, words, march, tool=tool)
    yield Option("hold", "Hold, and face the enemy", March(ids))
    yield Option("stay", "Do not move or turn", None)
    for switch in switches([it for it in movers if it.id not in state.active.switched]):
        yield Option(f"mode:{switch.mode}", f"{switch.mode} mode", switch)
    for enemy in marches.chargeable(state, movers):
        charge = March(ids, charge=enemy.id)
        yield Option(f"charge:{enemy.id}", f"Charge {enemy.name}", charge, token=enemy.id)
    for mecha in movers if movers[1:] else ():
        yield Option(f"pick:{mecha.id}", mecha.name, mecha.id, token=mecha.id)


def _march(table: Play, march: March) -> None:
    state, seat = table.state, table.state.acting.seat
    tracks, travelled = [], []
    for move in marches.planned(state, march)[0]:
        mecha = state.mecha[move.who]
        if move.path[1:]:
            travelled.append(mecha)
        if move.path[1:] or move.facing != mecha.facing:
            space, flew = state.field.space, mecha.profile.flight
            path, length = spots_of(space, move.path), space.path_length(move.path)
            tracks.append(Track(mecha.id, path, length, move.turning, move.cost, flew))
        if paid := marches.make(state, move):
            table.note(Did(Deed.DISENGAGES, seat, mecha.id, what=paid))
    if tracks:
        table.note(Moved(seat, state.acting.id, tuple(tracks)))
    for mecha in travelled:
        for enemy in touching(state, mecha):
            table.note(Did(Deed.ENGAGES, seat, mecha.id, enemy.id))
