"""Step 7: sixes in the pilot's zone overload the mecha."""

from mechtable.engine.table import Table
from mechtable.games.mechasquad.events.harm import CoinTurned, Overloaded
from mechtable.games.mechasquad.rules.city import draw
from mechtable.games.mechasquad.rules.mecha import take_blow
from mechtable.games.mechasquad.rules.pool import PilotZone
from mechtable.games.mechasquad.settings import Settings
from mechtable.games.mechasquad.state import State
from mechtable.games.mechasquad.words import SIDES, FateColour


def overloading_dice(rules: Settings, zone: PilotZone) -> tuple[FateColour, ...]:
    """Each is one point."""
    wasted = zone.slot == "unused" and not rules.unused_black_needs_six
    counts: dict[FateColour, bool] = {
        "red": zone.red == SIDES,
        "white": zone.white == SIDES,
        "black": wasted or (zone.black == SIDES and zone.slot != "ability"),
    }
    return tuple(colour for colour in counts if counts[colour])


async def overload(table: Table[State]) -> None:
    state, zone = table.state, PilotZone.of(table.state)
    if not (dice := overloading_dice(state.rules, zone)):
        return
    table.note(Overloaded(state.pilot.seat, dice, zone.slot == "unused", state.heads))
    if state.heads:
        await take_blow(table, state.stage.overload.heads[len(dice) - 1], by="")
    else:
        await draw(table, state.stage.overload.tails[len(dice) - 1])
    if not state.ending:
        state.heads = not state.heads
        table.note(CoinTurned(state.heads))
