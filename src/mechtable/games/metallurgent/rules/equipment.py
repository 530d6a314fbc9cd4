"""Switching, using and dropping Gear."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mechtable.engine.question import Option
from mechtable.games.metallurgent.events import Revealed
from mechtable.games.metallurgent.hexes import ARC_NAMES, NOSE, around
from mechtable.games.metallurgent.rules.afflictions import afflict
from mechtable.games.metallurgent.rules.area import detonate
from mechtable.games.metallurgent.rules.command_net import order_limit
from mechtable.games.metallurgent.rules.costs import (
    activate,
    can_activate,
    gain_heat,
    gear_costs,
)
from mechtable.games.metallurgent.rules.desk import Action, Actions, decide, say, who
from mechtable.games.metallurgent.rules.fire_control import (
    radar_ranges,
)
from mechtable.games.metallurgent.rules.harm import lose_gear
from mechtable.games.metallurgent.rules.means import Means
from mechtable.games.metallurgent.rules.sensors import JAMMER_MODES, mount_arcs
from mechtable.games.metallurgent.rules.settle import settle
from mechtable.games.metallurgent.rules.stats import (
    capacity_of,
    equipment_of,
    is_usable,
    output_of,
)
from mechtable.games.metallurgent.schemas.frame import ARMS
from mechtable.games.metallurgent.schemas.gear import Equipment
from mechtable.games.metallurgent.state import Play, Sortie, Thing
from mechtable.games.metallurgent.unit import Effect, Item, Unit
from mechtable.space import Point


def can_switch_on(unit: Unit, item: Item, gear: Equipment) -> bool:
    if item.on or not gear.is_switched or not is_usable(unit, item) or unit.has("overheated"):
        return False
    return gear.drain <= output_of(unit) and gear.offset <= capacity_of(unit)


def switch_options(unit: Unit) -> Actions:
    """Each piece is switched once at most, and a Jammer set once."""
    for item in unit.items:
        gear, place = unit.fitting(item).gear, item.place
        if not isinstance(gear, Equipment) or not gear.is_switched:
            continue
        free = f"switch:{place}" not in unit.used
        if free and (item.on or can_switch_on(unit, item, gear)):
            price = f"Drain {gear.drain}" if gear.drain else f"Offset {gear.offset}"
            action = Action("gear.toggle", _switch, unit, item, price)
            yield Option(
                f"switch:{place}",
                f"Switch {'off' if item.on else 'on'} the {gear.name}",
                action,
                token=unit.id * item.on,
            )
        if item.on and gear.type == "jammer" and f"mode:{place}" not in unit.used:
            yield Option(
                f"mode:{place}",
                f"Set the {gear.name}'s Mode",
                Action("jammer.modes", _set_mode, unit, item, item.mode),
                token=unit.id,
            )


def switch_on(unit: Unit, item: Item) -> None:
    item.on = True
    unit.energy = min(unit.energy, capacity_of(unit))


async def _switch(table: Play, unit: Unit, item: Item) -> None:
    unit.used += (f"switch:{item.place}",)
    gear = unit.fitting(item).gear
    if item.on:
        item.on = False
    else:
        switch_on(unit, item)
    if table.state.round and gear.type in ("lca", "radio"):
        unit.orders = order_limit(unit)
    say(
        table,
        unit,
        "gear.toggle",
        "{unit} switches {0} its {1}.",
        "on" if item.on else "off",
        gear.name,
    )


async def _set_mode(table: Play, unit: Unit, item: Item) -> None:
    unit.used += (f"mode:{item.place}",)
    options = [Option(mode, mode, (mode, NOSE)) for mode in JAMMER_MODES[:2]]
    options += [
        Option(f"{mode}:{arc}", f"{mode}, {ARC_NAMES[arc]}", (mode, arc))
        for mode in JAMMER_MODES[2:]
        for arc in mount_arcs(unit, item)
    ]
    item.mode, item.arc = await decide(
        table, unit, "jammer", f"Which Mode for {unit.name}'s Jammer?", options
    )
    say(table, unit, "jammer.modes", "{unit} sets its Jammer to {0}.", item.mode)


def anytime_options(unit: Unit) -> Actions:
    """What may be done in anyone's Turn."""
    for item in unit.items:
        gear, part, _, _, built_in = unit.fitting(item)
        if unit.frame.is_anvil and part in ARMS and not (item.lost or built_in):
            action = Action("gear.jettison", _jettison, unit, item, f"{gear.load:g} ST lighter")
            yield Option(
                f"jettison:{item.place}", f"Jettison the {gear.name}", action, token=unit.id
            )
    for item, radar in equipment_of(unit, "radar"):
        if radar.burnthrough > radar_ranges(unit, item, radar)[1]:
            action = Action(
                "radar.burnthrough",
                _burn_through,
                unit,
                (item, radar),
                f"{radar.burnthrough_heat} Heat",
            )
            yield Option(
                f"burnthrough:{item.place}",
                f"Burnthrough with the {radar.name}",
                action,
                token=unit.id,
            )


async def _jettison(table: Play, unit: Unit, item: Item) -> None:
    lose_gear(table, unit, item, "jettisoned")
    unit.orders = min(unit.orders, order_limit(unit))


async def _burn_through(table: Play, unit: Unit, about: tuple[Item, Equipment]) -> None:
    gain_heat(table, unit, about[1].burnthrough_heat)
    afflict(table, unit, "burnthrough", Effect("upkeep", item=about[0].place, source=unit.id))


def countermeasure_options(state: Sortie, unit: Unit) -> Actions:
    for item, gear in equipment_of(unit, "chaff"):
        if can_activate(unit, item, 1) and not unit.has("chaffed"):
            action = Action(
                "gear.chaff", _throw_chaff, unit, item, f"{gear_costs(unit, item)[0]} EN"
            )
            yield Option(f"chaff:{item.place}", f"Fire the {gear.name}", action, token=unit.id)
    for place, bomb in enumerate(
        it for it in state.things if it.kind == "bomb" and it.owner == unit.id
    ):
        yield Option(
            f"detonate:{place}",
            f"Set off the Bomb at {bomb.at.x},{bomb.at.y}",
            Action("gear.mines-bombs", _set_off, unit, bomb),
        )


async def _throw_chaff(table: Play, unit: Unit, item: Item) -> None:
    activate(table, unit, item, 1)
    unit.drop("painted")
    unit.drop("locked")
    afflict(table, unit, "chaffed", Effect("upkeep", source=unit.id))


async def _set_off(table: Play, unit: Unit, bomb: Thing) -> None:
    assert bomb.payload is not None
    table.state.things = tuple(it for it in table.state.things if it is not bomb)
    table.note(Revealed(*who(unit), "gear.mines-bombs", "{unit} sets off its {0}.", (bomb.name,)))
    await detonate(table, bomb.at, bomb.payload, bomb.name, unit.id, buried=True)
    await settle(table, bomb.at)


class Drop(NamedTuple):
    """Something to put in a hex: a Mine or a Bomb from a dispenser, or else a balloon."""

    item: Item
    at: Point
    means: Means | None = None


def drops_of(
    state: Sortie, unit: Unit, arsenal: Iterable[Means]
) -> Iterator[tuple[str, list[Drop]]]:
    """For each tool, the places where it can put something."""
    layers: list[tuple[Item, Means | None, int]] = [
        (it.item, it, it.range) for it in arsenal if it.weapon.lays and it.item
    ]
    layers += [
        (item, None, 1) for item, _ in equipment_of(unit, "decoy") if can_activate(unit, item, 1)
    ]
    for item, means, reach in layers:
        taken = {other.at for other in state.visible(unit.team)} | {
            it.at
            for it in state.things
            if it.team == unit.team and it.kind in ("mine", "bomb", "decoy")
        }
        places = [
            it for it in around(unit.at, reach) if it in state.field.hexes and it not in taken
        ]
        if places:
            yield (
                f"lay:{means.id if means else item.place}",
                [Drop(item, place, means) for place in places],
            )


def drop_option(unit: Unit, tool: str, drop: Drop) -> Option[Action]:
    rule = "gear.mines-bombs" if drop.means else "gear.decoy-balloon"
    action = Action(rule, _lay, unit, drop, f"{gear_costs(unit, drop.item)[0]} EN")
    return Option(
        f"{tool}:{drop.at.x},{drop.at.y}",
        f"{unit.fitting(drop.item).gear.name} at {drop.at.x},{drop.at.y}",
        action,
        tool=tool,
    )


async def _lay(table: Play, unit: Unit, drop: Drop) -> None:
    state, means = table.state, drop.means
    activate(table, unit, drop.item, 1, means.feed if means else 0)
    if means and means.weapon.lays:
        name = means.weapon.lays.title()
        state.things += (
            Thing(
                means.weapon.lays,
                name,
                drop.at,
                unit.id,
                unit.team,
                True,
                means.range,
                origin=unit.at,
                payload=means.payload,
            ),
        )
        say(
            table,
            unit,
            "gear.mines-bombs",
            "{unit} lays a {0} somewhere within {1} hexes.",
            name,
            means.range,
        )
    else:
        state.things += (Thing("decoy", "Decoy Balloon", drop.at, unit.id, unit.team),)
        say(table, unit, "gear.decoy-balloon", "{unit} inflates a Decoy Balloon.")
