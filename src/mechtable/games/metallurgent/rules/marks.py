"""Painting and Locking."""

from typing import NamedTuple

from mechtable.engine.question import Option
from mechtable.games.metallurgent.glossary import GLOSSARY
from mechtable.games.metallurgent.hexes import SIDES, arcs_of, distance
from mechtable.games.metallurgent.rules.afflictions import afflict
from mechtable.games.metallurgent.rules.costs import activate, can_activate, gear_costs
from mechtable.games.metallurgent.rules.desk import Action, Actions, say
from mechtable.games.metallurgent.rules.fire_control import fcs_control, fcs_ranges, within_arcs
from mechtable.games.metallurgent.rules.sensors import mount_arcs
from mechtable.games.metallurgent.rules.sight import sees
from mechtable.games.metallurgent.rules.stats import equipment_of, improved
from mechtable.games.metallurgent.state import Play, Sortie
from mechtable.games.metallurgent.unit import Effect, Item, Unit


class Mark(NamedTuple):
    """Painting or Locking: by a Designator `item`, or else by the FCS."""

    kind: str
    target: Unit
    item: Item | None = None
    range: int = 0


def marking_options(state: Sortie, unit: Unit) -> Actions:
    types = fcs_control(state.rules, unit, 0).far
    allowed = {"painted": improved(unit, "paints", "laser" in types), "locked": "tracking" in types}
    free = [kind for kind, most in allowed.items() if unit.used.count(kind) < most]
    designators = [
        (item, gear) for item, gear in equipment_of(unit, "designator") if can_activate(unit, item)
    ]
    for target in state.enemies_of(unit) if free or designators else ():
        reach, arcs = distance(unit.at, target.at), arcs_of(unit.at, unit.facing, target.at)
        marks = [
            Mark(kind, target)
            for kind in free
            if reach <= fcs_ranges(unit)[0] and within_arcs(unit, SIDES, arcs)
        ]
        marks += [
            Mark("painted", target, item, gear.range)
            for item, gear in designators
            if reach <= gear.range and within_arcs(unit, mount_arcs(unit, item), arcs)
        ]
        for mark in marks:
            if not (target.has(mark.kind) or target.has("chaffed")) and sees(state, unit, target):
                yield _mark_option(unit, mark)


def _mark_option(unit: Unit, mark: Mark) -> Option[Action]:
    verb, rule = ("Paint", "fcs.laser") if mark.kind == "painted" else ("Lock", "fcs.tracking")
    name, label, price = (
        f"{verb.lower()}:{mark.target.id}",
        f"{verb} {mark.target.name}",
        "Free, once a Round",
    )
    if mark.item:
        name, rule, price = (
            f"{name}:{mark.item.place}",
            "gear.target-designator",
            f"{gear_costs(unit, mark.item)[0]} EN",
        )
        label += f" with the {unit.fitting(mark.item).gear.name}"
    return Option(name, label, Action(rule, _mark, unit, mark, price), token=mark.target.id)


async def _mark(table: Play, unit: Unit, mark: Mark) -> None:
    if mark.item:
        activate(table, unit, mark.item)
    else:
        unit.used += (mark.kind,)
    say(table, unit, GLOSSARY[mark.kind].rule, "{unit} marks {other}.", other=mark.target.id)
    afflict(table, mark.target, mark.kind, Effect(amount=mark.range, source=unit.id))
