"""The Upkeep that opens a Turn, and the Emergency Upkeep that closes it."""

from dataclasses import replace

from mechtable.engine.question import Option
from mechtable.games.metallurgent.glossary import GLOSSARY
from mechtable.games.metallurgent.rules.abilities import at_upkeep
from mechtable.games.metallurgent.rules.command_net import order_limit
from mechtable.games.metallurgent.rules.costs import can_spend, gain_energy, gain_heat, spend_energy
from mechtable.games.metallurgent.rules.desk import (
    Action,
    agrees,
    decide,
    murmur,
    rest,
    roll_die,
    say,
)
from mechtable.games.metallurgent.rules.errors import purge_options
from mechtable.games.metallurgent.rules.halting import halt
from mechtable.games.metallurgent.rules.harm import hurt
from mechtable.games.metallurgent.rules.heat import (
    LIQUID_STRAIN,
    cool,
    cooling_of,
    power_down,
    power_up,
)
from mechtable.games.metallurgent.rules.settle import end_effects_of, remove, settle
from mechtable.games.metallurgent.rules.stats import (
    capacity_of,
    equipment_of,
    is_in_state,
    output_of,
    priced,
)
from mechtable.games.metallurgent.rules.terrain import cruise_speed
from mechtable.games.metallurgent.schemas.abilities import EMERGENCY_UPKEEP, UPKEEP
from mechtable.games.metallurgent.schemas.frame import BASE, CORE, GENERATOR
from mechtable.games.metallurgent.state import Play, Sortie
from mechtable.games.metallurgent.unit import Effect, Unit

CRUISING_COST = 2
CHOKE = 5
_AT_TURN_START = {
    "fire": "Generator fire",
    "engine-fire": "Engine fire",
    "leak": "Coolant leak",
    "burning": "Fire",
    "choking": "Failing Output",
}
_UNTIL_TURN_START = ("flanking", "chaffed", "burnthrough", "fused", "infuriated", "slipped-lock")


async def upkeep(table: Play, unit: Unit) -> None:
    state = table.state
    end_effects_of(state, unit, _UNTIL_TURN_START)
    await _power(table, unit)
    if unit.in_play and not unit.has("dead"):
        if gained := gain_energy(unit, output_of(unit) + unit.bonus("brownout")):
            murmur(table, unit, "upkeep.order", "{unit} gains {0} EN.", gained)
        cool(table, unit)
        for _, gear in equipment_of(unit):
            gain_heat(table, unit, gear.heat * gear.is_switched)
        await _start_of_turn(table, unit)
    await settle(table)
    if unit.in_play:
        unit.cruise, unit.flank = await _cruise(table, unit), 0
        unit.orders = order_limit(unit)
        unit.spent_energy = unit.made_heat = False
        if unit.abilities:
            await at_upkeep(table, unit, UPKEEP)
            await settle(table)


async def _power(table: Play, unit: Unit) -> None:
    if unit.has("failing"):
        say(table, unit, "step.generator-disabled", "{unit}'s Generator gives out.")
        unit.add("dead", Effect("permanent", part=GENERATOR))
        return
    if unit.has("shutdown"):
        options = [Option("up", "Power Up", "up"), Option("none", "Stay Shutdown", "")]
    else:
        options = [Option("none", "Begin its Turn", "")]
        if not unit.has("seized") and _would_gain_by_rest(table.state, unit):
            options.append(Option("down", "Power Down", "down"))
    if unit.frame.is_anvil and any(part.disabled for part in unit.parts):
        options.append(Option("concede", "Abandon the Anvil", "concede"))
    choice = await decide(table, unit, "power", f"{unit.name}'s Upkeep begins.", options)
    if choice == "concede":
        remove(table, unit, "disabled", "destruction.anvil-stays")
    elif choice:
        (power_up if choice == "up" else power_down)(table, unit)


def _would_gain_by_rest(state: Sortie, unit: Unit) -> bool:
    return (
        is_in_state(unit, "faulty")
        or unit.heat > cooling_of(state, unit)
        or unit.energy + output_of(unit) < capacity_of(unit)
    )


async def _start_of_turn(table: Play, unit: Unit) -> None:
    due = [(kind, effect) for kind in _AT_TURN_START for effect in unit.effects.get(kind, ())]
    while due and unit.in_play:
        options = [Option(str(place), _AT_TURN_START[it[0]], place) for place, it in enumerate(due)]
        kind, effect = due.pop(
            await decide(table, unit, "sequence", f"Which does {unit.name} suffer first?", options)
        )
        rule = GLOSSARY[kind].rule
        if kind == "choking":
            unit.add("output", Effect("permanent", -CHOKE, GENERATOR))
            say(table, unit, rule, "{unit}'s EN Output falls to {0}.", output_of(unit))
            if output_of(unit) < 0:
                unit.add("dead", Effect("permanent", part=GENERATOR))
        else:
            number = await roll_die(table, unit, _AT_TURN_START[kind])
            say(
                table,
                unit,
                rule,
                "{0} on {unit}: {1}.",
                _AT_TURN_START[kind],
                number,
                faces=(number,),
            )
            gain_heat(table, unit, number)
            hurt(
                table,
                unit,
                CORE if kind == "engine-fire" else effect.part,
                number * (kind != "leak"),
                rule,
                "Fire",
            )
        await settle(table)


async def _cruise(table: Play, unit: Unit) -> int:
    speed, cost = cruise_speed(table.state, unit), priced(unit, CRUISING_COST)
    if not speed or not unit.has("dear-cruise"):
        return speed
    if not can_spend(unit, cost) or not await agrees(
        table,
        unit,
        "cruise",
        f"{unit.name}'s drive is damaged.",
        f"Pay {cost} EN to Cruise",
        "Stand still",
    ):
        return 0
    spend_energy(unit, cost, BASE)
    murmur(table, unit, "step.tracked-degraded", "{unit} pays {0} EN to Cruise.", cost)
    return speed


async def emergency_upkeep(table: Play, unit: Unit) -> None:
    await halt(table, unit, abrupt=False)
    unit.cruise = unit.flank = 0
    if unit.in_play and not unit.has("seized"):
        if not (unit.spent_energy or unit.has("sys")) and (
            gained := gain_energy(unit, output_of(unit) + unit.bonus("brownout"))
        ):
            murmur(
                table,
                unit,
                "upkeep.emergency-energy",
                "{unit} spent no EN, and gains {0} more.",
                gained,
            )
        if not (unit.made_heat or unit.has("clg")):
            cool(table, unit)
        if unit.abilities:
            await at_upkeep(table, unit, EMERGENCY_UPKEEP)
        await settle(table)
        await _purge_errors(table, unit)
    if unit.in_play and unit.has("overheated") and unit.frame.cooling == "liquid":
        hurt(table, unit, GENERATOR, LIQUID_STRAIN, "overheat.liquid", "Overheating")
    await settle(table)
    for kind, held in list(unit.effects.items()):
        unit.effects[kind] = tuple(
            replace(it, turns=it.turns - 1) if it.lasts == "turn" else it for it in held
        )
        unit.drop(kind, lambda effect: effect.lasts == "turn" and not effect.turns)


async def _purge_errors(table: Play, unit: Unit) -> None:
    while unit.in_play and (options := list(purge_options(unit))):
        options.append(Option("none", "Keep the EN", Action("error.purge", rest, unit)))
        action = await decide(
            table,
            unit,
            "purge",
            f"Does {unit.name} purge an Error? It has {unit.energy} EN.",
            options,
        )
        if action.do is rest:
            return
        await action.carry_out(table)
        await settle(table)
