"""The Initiative Phase, and rolling off."""

from collections.abc import Mapping
from itertools import groupby

from mechtable.games.mekatac.events.turn import OrderSet, RolledInitiative, RolledOff
from mechtable.games.mekatac.mech import Mech
from mechtable.games.mekatac.rules import abilities, cards
from mechtable.games.mekatac.schemas.abilities import INITIATIVE
from mechtable.games.mekatac.state import Play


async def roll_initiative(table: Play) -> None:
    state = table.state
    mechs, rolls = state.fighting(), []
    for mech in mechs:
        face = await table.roll_one(10, seat=mech.seat, label=f"initiative for {mech.name}")
        mech.initiative = face + mech.design.frame.initiative
        rolls.append((mech.id, face, mech.design.frame.initiative))
    table.note(RolledInitiative(tuple(rolls)))
    for mech in mechs:
        if mech.abilities:
            state.order = [it.id for it in sorted(mechs, key=precedence)]
            await abilities.use_at(table, INITIATIVE, mech)
    for seat in state.seats_in_order():
        state.order = [mech.id for mech in sorted(mechs, key=precedence)]
        await cards.after_initiative(table, seat)
    order = []
    for _, level in groupby(sorted(mechs, key=precedence), key=precedence):
        tied = {mech.id: mech.seat for mech in level}
        order += await roll_off(table, tied, "initiative", "initiative.tie")
    state.order, state.waiting, state.phase = order, list(order), "action"
    table.note(OrderSet(tuple(order)))


def precedence(mech: Mech) -> tuple[int, int]:
    return -(mech.initiative or 0), -mech.design.frame.initiative


async def roll_off(table: Play, seats: Mapping[str, str], stake: str, rule: str) -> list[str]:
    """Rivals from first to last by a bare D10, rolled again among those who tie."""
    if len(seats) == 1:
        return list(seats)
    faces = {
        rival: await table.roll_one(10, seat=seat, label=f"roll-off for {stake}")
        for rival, seat in seats.items()
    }
    table.note(RolledOff(tuple(faces.items()), stake, rule))
    ranked = []
    for face in sorted(set(faces.values()), reverse=True):
        tied = {rival: seat for rival, seat in seats.items() if faces[rival] == face}
        ranked += await roll_off(table, tied, stake, rule)
    return ranked
