"""What the field does to a unit from moment to moment: Jamming, Locks, smoke and being seen."""

from collections.abc import Sequence
from dataclasses import replace

from mechtable.engine.companion.hearsay import Hearsay, of
from mechtable.games.metallurgent.events import Revealed
from mechtable.games.metallurgent.glossary import GLOSSARY
from mechtable.games.metallurgent.hexes import NOSE, SIDES, arcs_of, distance, sides_apart
from mechtable.games.metallurgent.rules.afflictions import afflict
from mechtable.games.metallurgent.rules.desk import murmur, who
from mechtable.games.metallurgent.rules.fire_control import (
    fcs_ranges,
    has_fcs,
    radars_on,
    within_arcs,
)
from mechtable.games.metallurgent.rules.sight import sees, smoke_on
from mechtable.games.metallurgent.rules.stats import can, equipment_of
from mechtable.games.metallurgent.schemas.gear import Equipment, Weapon
from mechtable.games.metallurgent.state import Play, Sortie, are_allies, is_hostile
from mechtable.games.metallurgent.unit import Effect, Item, Unit
from mechtable.space import Point

JAMMER_MODES = ("A/ECM", "A/ECCM", "D/ECM", "D/ECCM")
OPTICS_REACH = 3
_FROM_THE_FIELD = Effect("field")


def sweep_sensors(table: Play) -> None:
    if table.state.hearsay:
        _take_their_word(table, table.state.hearsay)
    else:
        _sweep_the_map(table)


def _take_their_word(table: Play, hearsay: Hearsay) -> None:
    for unit in table.state.fielded():
        is_jammed = hearsay.holds(of("jammed", unit.id)) or unit.has("jamming")
        _follow(table, unit, "jammed", is_jammed or table.state.climate.interference)
        _follow(table, unit, "obscured", hearsay.holds(of("obscured", unit.id)))
        _keep_marks(table, unit, ())
        unit.identified = unit.scanned = True


def _sweep_the_map(table: Play) -> None:
    state = table.state
    units = state.fielded()
    emitters = [unit for unit in units if not unit.hidden and any(item.on for item in unit.items)]
    jammers = [
        (unit, item, gear) for unit in emitters for item, gear in equipment_of(unit, "jammer")
    ]
    for unit in units:
        if jammers or unit.has("suppressed"):
            _follow(
                table,
                unit,
                "suppressed",
                any(it[1].mode == "D/ECCM" and _jams(state, *it, unit) for it in jammers),
            )
    for unit in units:
        if jammers or state.climate.interference or unit.has("jammed") or unit.has("jamming"):
            _follow(table, unit, "jammed", _is_jammed(state, jammers, unit))
        if state.things or unit.has("obscured"):
            _follow(table, unit, "obscured", not unit.altitude and smoke_on(state, [unit.at]) > 0)
    trackers = [
        unit
        for unit in emitters
        if any(it.targeting == "tracking" for _, it in equipment_of(unit, "radar"))
    ]
    for unit in units:
        if not unit.hidden and (trackers or unit.effects):
            _keep_marks(table, unit, trackers)
    _look_around(state, [unit for unit in units if not unit.hidden])
    for unit in emitters:
        _find_mines(table, unit)


def _follow(table: Play, unit: Unit, kind: str, applies: bool) -> None:
    if applies and not unit.has(kind):
        afflict(table, unit, kind, _FROM_THE_FIELD)
    elif not applies and unit.drop(kind):
        murmur(table, unit, GLOSSARY[kind].rule, "{unit} is no longer {0}.", GLOSSARY[kind].label)


def mount_arcs(unit: Unit, item: Item) -> tuple[int, ...]:
    gear, part, arcs, *_ = unit.fitting(item)
    if unit.has_on("nose-only", part):
        return (NOSE,)
    if isinstance(gear, Weapon) and can(unit, "traverse"):
        return tuple(side for side in SIDES if any(sides_apart(side, arc) <= 1 for arc in arcs))
    return arcs


def _reaches(state: Sortie, unit: Unit, item: Item, jammer: Equipment, other: Unit) -> bool:
    reach, arcs = distance(unit.at, other.at), arcs_of(unit.at, unit.facing, other.at)
    if item.mode.startswith("A/"):
        return reach <= jammer.reliable and within_arcs(unit, SIDES, arcs)
    return (
        reach <= jammer.range and within_arcs(unit, (item.arc,), arcs) and sees(state, unit, other)
    )


def _jams(state: Sortie, unit: Unit, item: Item, jammer: Equipment, other: Unit) -> bool:
    return is_hostile(unit, other) and _reaches(state, unit, item, jammer, other)


def _is_jammed(state: Sortie, jammers: Sequence[tuple[Unit, Item, Equipment]], unit: Unit) -> bool:
    for source, item, gear in jammers:
        if (
            item.mode == "A/ECCM"
            and (source is unit or are_allies(source, unit))
            and _reaches(state, source, item, gear, unit)
        ):
            return False
    return (
        state.climate.interference
        or unit.has("jamming")
        or any(
            item.mode.endswith("/ECM")
            and not source.has("suppressed")
            and _jams(state, source, item, gear, unit)
            for source, item, gear in jammers
        )
    )


def is_under_ecm(state: Sortie, attacker: Unit, place: Point) -> bool:
    return any(
        item.mode == "A/ECM" and distance(unit.at, place) <= jammer.reliable
        for unit in state.visible()
        if is_hostile(unit, attacker) and not unit.has("suppressed")
        for item, jammer in equipment_of(unit, "jammer")
    )


def _keep_marks(table: Play, unit: Unit, emitters: Sequence[Unit]) -> None:
    state = table.state
    for kind in filter(unit.has, ("painted", "locked")):
        if unit.drop(kind, lambda mark: not _mark_holds(state, unit, mark)) and not unit.has(kind):
            murmur(
                table, unit, "condition.marks-end", "{unit} is no longer {0}.", GLOSSARY[kind].label
            )
    for source in emitters:
        if is_hostile(source, unit) and _tracks(state, source, unit):
            held = (*unit.effects.get("locked", ()), *unit.effects.get("slipped-lock", ()))
            if not any(mark.source == source.id and mark.lasts != "cleared" for mark in held):
                afflict(table, unit, "locked", Effect("field", source=source.id))


def _tracks(state: Sortie, source: Unit, unit: Unit) -> bool:
    radars = radars_on(
        source, distance(source.at, unit.at), arcs_of(source.at, source.facing, unit.at)
    )
    return any(subtype == "tracking" for subtype, _ in radars) and sees(state, source, unit)


def _mark_holds(state: Sortie, unit: Unit, mark: Effect) -> bool:
    """A mark from a Designator has its Range as `amount`, and one from an FCS has none."""
    source = state.units[mark.source]
    if not source.in_play or source.has("shutdown"):
        return False
    if state.hearsay:
        return True
    if mark.lasts == "field":
        return _tracks(state, source, unit)
    return distance(source.at, unit.at) <= (mark.amount or fcs_ranges(source)[0]) and sees(
        state, source, unit
    )


def _look_around(state: Sortie, units: Sequence[Unit]) -> None:
    """IFF and STENO. What a team has once read, it remembers."""
    unread = [unit for unit in units if not (unit.identified and unit.scanned)]
    for viewer in units if unread else ():
        strangers = [unit for unit in unread if unit.team != viewer.team]
        if not strangers or not has_fcs(viewer):
            continue
        reach = fcs_ranges(viewer)[0]
        for unit in strangers:
            near = not unit.identified and distance(viewer.at, unit.at) <= reach
            reads = not unit.scanned and not unit.has("obscured")
            if (near or reads) and sees(state, viewer, unit):
                unit.identified |= near
                unit.scanned |= reads


def _find_mines(table: Play, unit: Unit) -> None:
    state = table.state
    if not any(thing.hidden for thing in state.things) or not equipment_of(unit, "optics"):
        return
    for thing in state.things:
        if thing.hidden and thing.team != unit.team and distance(unit.at, thing.at) <= OPTICS_REACH:
            state.things = tuple(
                replace(it, hidden=False) if it is thing else it for it in state.things
            )
            table.note(
                Revealed(
                    *who(unit),
                    "gear.optics-module",
                    "{unit}'s Optics pick out a {0}.",
                    (thing.name,),
                )
            )
