"""Who may spend Orders on whom."""

from collections.abc import Iterable
from typing import NamedTuple

from mechtable.games.metallurgent.hexes import SIDES, arcs_of, distance
from mechtable.games.metallurgent.rules.costs import can_spend, gain_heat, spend_energy
from mechtable.games.metallurgent.rules.desk import say
from mechtable.games.metallurgent.rules.fire_control import within_arcs
from mechtable.games.metallurgent.rules.stats import equipment_of, priced
from mechtable.games.metallurgent.schemas.chipsets import Chipset
from mechtable.games.metallurgent.schemas.gear import Equipment
from mechtable.games.metallurgent.state import Play, Sortie, are_allies
from mechtable.games.metallurgent.unit import Item, Unit

INCOMING_BONUS = 2


def arrays_of(unit: Unit) -> list[tuple[Item, Equipment]]:
    """Its working LCAs and Radios."""
    return [] if unit.has("com") or unit.has("deaf") else equipment_of(unit, "lca", "radio")


def order_limit(unit: Unit) -> int:
    return max((gear.orders for _, gear in equipment_of(unit, "lca", "radio")), default=0)


class Loaded(NamedTuple):
    """A Chipset that its user can pay for."""

    item: Item
    array: Equipment
    slot: int
    chipset: Chipset


def loaded_chipsets(unit: Unit) -> list[Loaded]:
    """One copy of each."""
    found: dict[str, Loaded] = {}
    for item, array in arrays_of(unit) if unit.orders else ():
        for slot, chipset in unit.chipsets(item):
            if unit.orders >= chipset.orders and can_spend(unit, priced(unit, chipset.en)):
                found.setdefault(chipset.name, Loaded(item, array, slot, chipset))
    return list(found.values())


def in_net(unit: Unit, other: Unit, reach: int) -> bool:
    return distance(unit.at, other.at) <= reach and within_arcs(
        unit, SIDES, arcs_of(unit.at, unit.facing, other.at)
    )


def heeds(unit: Unit, chipset: str) -> bool:
    return not (
        unit.has("com")
        or unit.has("deaf")
        or unit.has("shutdown")
        or f"chipset:{chipset}" in unit.used
    )


def listeners(state: Sortie, unit: Unit, array: Equipment, chipset: str) -> list[Unit]:
    """The allies in Reliable Range that a Chipset can help."""
    return [
        ally
        for ally in state.allies_of(unit)
        if in_net(unit, ally, array.reliable) and heeds(ally, chipset)
    ]


def burn_chipset(
    table: Play, unit: Unit, loaded: Loaded, rule: str, targets: Iterable[Unit] = ()
) -> None:
    chipset = loaded.chipset
    loaded.item.burnt += (loaded.slot,)
    spend_energy(unit, priced(unit, chipset.en), unit.fitting(loaded.item).part)
    gain_heat(table, unit, chipset.heat)
    spend_orders(table, unit, chipset.name, chipset.orders, rule, targets)


def spend_orders(
    table: Play, unit: Unit, name: str, orders: int, rule: str, targets: Iterable[Unit]
) -> None:
    unit.orders -= orders
    for target in targets:
        target.used += (f"chipset:{name}",)
    say(
        table,
        unit,
        rule,
        "{unit} spends {0} {1} on {2}.",
        orders,
        "Order" if orders == 1 else "Orders",
        name,
        callout=name,
    )


def callers(state: Sortie, unit: Unit, effect: str) -> list[tuple[Unit, Loaded]]:
    """The allies that could use a Special Chipset on a unit now."""
    return [
        (ally, loaded)
        for ally in state.fielded()
        if ally.orders and not ally.hidden and are_allies(ally, unit)
        for loaded in loaded_chipsets(ally)
        if loaded.chipset.effect == effect
        and in_net(ally, unit, loaded.array.reliable)
        and heeds(unit, loaded.chipset.name)
    ]
