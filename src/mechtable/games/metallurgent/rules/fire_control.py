"""The FCS and Radars: how far they reach and what they lend an attack. No board is read."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from mechtable.games.metallurgent.arithmetic import halve
from mechtable.games.metallurgent.hexes import NOSE
from mechtable.games.metallurgent.rules.stats import (
    equipment_of,
    is_fcs_powered,
    is_working,
    rating_of,
)
from mechtable.games.metallurgent.schemas.frame import ELECTRONICS
from mechtable.games.metallurgent.schemas.gear import Equipment
from mechtable.games.metallurgent.settings import SortieRules
from mechtable.games.metallurgent.unit import Item, Unit


class Control(NamedTuple):
    """The Targeting Types whose Maximum (`far`) and Reliable (`near`) benefits apply."""

    in_range: bool
    far: tuple[str, ...] = ()
    near: tuple[str, ...] = ()


def has_fcs(unit: Unit) -> bool:
    return is_fcs_powered(unit) and not unit.has("fcs")


def fcs_ranges(unit: Unit) -> tuple[int, int]:
    """Maximum, then Reliable."""
    if not has_fcs(unit):
        return 0, 0
    frame, outage = unit.frame, unit.has("outage")
    reliable = halve(frame.fcs.reliable, outage)
    if unit.has("jammed") or unit.has("overheated"):
        return reliable, reliable
    camera = (
        frame.camera if is_working(unit, frame.equivalent(ELECTRONICS)) else min(0, frame.camera)
    )
    return max(
        reliable, halve(frame.fcs.maximum, outage) + camera + rating_of(unit, "optics")
    ), reliable


def own_targeting(unit: Unit) -> str:
    return "optical" if unit.has("outage") else unit.frame.fcs.targeting


def fcs_control(rules: SortieRules, unit: Unit, reach: int) -> Control:
    maximum, reliable = fcs_ranges(unit)
    if reach > maximum or not has_fcs(unit):
        return Control(False)
    types = (own_targeting(unit), *(effect.word for effect in unit.effects.get("fused", ())))
    cancelled = rules.jamming_cancels if unit.has("jammed") else "nothing"
    return Control(
        True,
        types if cancelled == "nothing" else (),
        types if reach <= reliable and cancelled != "both" else (),
    )


def radar_ranges(unit: Unit, item: Item, radar: Equipment) -> tuple[int, int]:
    burning = any(effect.item == item.place for effect in unit.effects.get("burnthrough", ()))
    reliable = radar.burnthrough if burning else radar.reliable
    return reliable if unit.has("jammed") else max(radar.range, reliable), reliable


def within_arcs(unit: Unit, allowed: Collection[int], arcs: Iterable[int]) -> bool:
    """For ranged attacks and Gear effects, which ERR: SEN confines to the Nose."""
    return any(arc in allowed and (arc == NOSE or not unit.has("sen")) for arc in arcs)


def radars_on(unit: Unit, reach: int, arcs: tuple[int, ...]) -> Iterator[tuple[str, bool]]:
    """The subtype of each Radar that covers a place, and whether it is in Reliable Range."""
    for item, radar in equipment_of(unit, "radar"):
        maximum, reliable = radar_ranges(unit, item, radar)
        if reach <= maximum and within_arcs(unit, radar.search_arcs, arcs):
            yield radar.targeting, reach <= reliable


def control_of(
    rules: SortieRules,
    unit: Unit,
    reach: int,
    arcs: tuple[int, ...],
    *,
    seen: bool = True,
    airborne: bool = False,
) -> Control:
    in_range, far, near = fcs_control(rules, unit, reach)
    if not seen:
        return Control(in_range)
    for subtype, reliable in radars_on(unit, reach, arcs):
        in_range |= has_fcs(unit) and (subtype != "ewacs" or airborne)
        far += (subtype,)
        near += (subtype,) * reliable
    return Control(in_range, far, near)
