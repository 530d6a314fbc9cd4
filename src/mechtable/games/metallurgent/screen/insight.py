"""How much of a unit a viewer is shown, and the help that goes with it."""

from pathlib import Path
from typing import NamedTuple

from mechtable.engine.reference import read_reference
from mechtable.engine.seats import Viewer
from mechtable.games.metallurgent.state import Sortie
from mechtable.games.metallurgent.unit import Unit

_RULES_FILE = Path(__file__).parents[1] / "rules.md"


def explained(rule: str) -> str:
    return read_reference(_RULES_FILE)[rule].text


class Insight(NamedTuple):
    """What a viewer is shown of a unit: STENO's `stats`, and its `exact` running totals."""

    stats: bool
    exact: bool
    identified: bool


def insight_into(state: Sortie, unit: Unit, viewer: Viewer) -> Insight:
    if unit.is_neutral or viewer.knows(unit.seat):
        return Insight(True, True, True)
    beaten = unit.design.name in state.warbook or any(
        it.design.name == unit.design.name and it.status in ("disabled", "destroyed")
        for it in state.units.values()
    )
    allowed = beaten or not state.platoons[unit.platoon].classified
    if state.rules.open_readouts:
        return Insight(allowed, allowed, True)
    return Insight(allowed and (unit.scanned or beaten), False, unit.identified or not unit.in_play)


def ap_shown(unit: Unit, part: int, exact: bool) -> int:
    """Without exact figures it is full, above half, or half and below."""
    left, full = unit.parts[part].ap, unit.frame.locations[part].armour.ap
    if unit.parts[part].disabled:
        return 0
    return (
        left if exact or left == full else -(-3 * full // 4) if 2 * left > full else -(-full // 4)
    )
