"""All that an action sets off, finished before anything else begins."""

from collections.abc import Iterable
from typing import Literal

from mechtable.games.metallurgent.events import Removed
from mechtable.games.metallurgent.rules.command_net import order_limit
from mechtable.games.metallurgent.rules.desk import reveal, say, who
from mechtable.games.metallurgent.rules.footing import keep_footing
from mechtable.games.metallurgent.rules.harm import hurt
from mechtable.games.metallurgent.rules.heat import check_heat
from mechtable.games.metallurgent.rules.sensors import sweep_sensors
from mechtable.games.metallurgent.rules.stats import capacity_of, fuel_capacity
from mechtable.games.metallurgent.rules.steps import advance_step
from mechtable.games.metallurgent.state import Play, Sortie
from mechtable.games.metallurgent.unit import Unit
from mechtable.space import Point

_STRAINS = {"error.drv": "ERR: DRV"}


async def settle(table: Play, source: Point | None = None) -> None:
    """`source` is where any damage came from."""
    while await _roll_steps(table, source) or await _bear_strain(table):
        source = None
    for unit in table.state.fielded():
        if unit.effects or unit.steps_taken:
            _tidy(table, unit)
    sweep_sensors(table)


async def _roll_steps(table: Play, source: Point | None) -> bool:
    owing = [
        (unit, part, wear.owed)
        for unit in table.state.fielded()
        for part, wear in enumerate(unit.parts)
        if wear.owed
    ]
    for unit, part, _ in owing:
        unit.parts[part].owed = 0
    for unit, part, owed in owing:
        for _ in range(owed):
            await advance_step(table, unit, part, source)
    return bool(owing)


async def _bear_strain(table: Play) -> bool:
    """One source of damage for each unit at most, since each is an activation of its own."""
    anything = False
    for unit in table.state.fielded():
        if unit.strain:
            rule = unit.strain[0][2]
            count = next(
                (place for place, it in enumerate(unit.strain) if it[2] != rule), len(unit.strain)
            )
            due, unit.strain = unit.strain[:count], unit.strain[count:]
            for part, amount, _ in due:
                hurt(table, unit, part, amount, rule, _STRAINS.get(rule, "Overheating"))
            anything = True
        elif (unit.heat or unit.effects) and check_heat(table, unit):
            anything = True
        else:
            anything |= await keep_footing(table, unit)
    return anything


def _tidy(table: Play, unit: Unit) -> None:
    frame = unit.frame
    vital = [
        wear
        for wear, it in zip(unit.parts, frame.locations, strict=True)
        if wear.disabled and (it.necessary or frame.step_limit)
    ]
    if vital or unit.has("dead"):
        rule = (
            "destruction.step-limit"
            if frame.step_limit
            else "destruction.core"
            if vital
            else "destruction.anvil-stays"
        )
        remove(table, unit, "destroyed" if any(wear.lost for wear in vital) else "disabled", rule)
    elif frame.is_anvil or unit.has("off"):
        unit.energy = min(unit.energy, capacity_of(unit))
        unit.fuel = min(unit.fuel, fuel_capacity(unit))
        unit.orders = min(unit.orders, order_limit(unit))


def remove(
    table: Play, unit: Unit, fate: Literal["disabled", "destroyed", "withdrawn"], rule: str
) -> None:
    state = table.state
    reveal(table, unit, "it is out of the fight")
    unit.status, unit.cruise, unit.flank = fate, 0, 0
    if fate == "withdrawn":
        say(table, unit, rule, "{unit} leaves the map.")
    else:
        table.note(Removed(*who(unit), fate, rule))
    end_effects_of(state, unit, ("fused",))
    dismiss_support(table, unit)


def end_effects_of(state: Sortie, source: Unit, kinds: Iterable[str]) -> None:
    for kind in kinds:
        for unit in state.units.values():
            unit.drop(kind, lambda effect: effect.source == source.id)


def dismiss_support(table: Play, summoner: Unit) -> None:
    state = table.state
    state.barrages = tuple(it for it in state.barrages if it.summoner != summoner.id)
    for unit in state.fielded():
        if state.platoons[unit.platoon].summoner == summoner.id:
            remove(table, unit, "withdrawn", "chipset.support")
