"""Cooling, Overheating, and Powering Down."""

from mechtable.games.metallurgent.arithmetic import halve
from mechtable.games.metallurgent.glossary import ERRORS
from mechtable.games.metallurgent.rules.afflictions import afflict
from mechtable.games.metallurgent.rules.costs import GAS_STRAIN
from mechtable.games.metallurgent.rules.desk import murmur, say
from mechtable.games.metallurgent.rules.harm import hurt
from mechtable.games.metallurgent.rules.stats import (
    capacity_of,
    living_parts,
    rating_of,
    tolerance_of,
)
from mechtable.games.metallurgent.rules.terrain import underfoot
from mechtable.games.metallurgent.schemas.frame import GENERATOR
from mechtable.games.metallurgent.state import Play, Sortie
from mechtable.games.metallurgent.unit import Effect, Unit, is_clearable

GAS_COOLING = {"cold": 12, "temperate": 10, "hot": 8}
OVERHEATED_GAS_BONUS = 3
LIQUID_STRAIN = 4


def cooling_of(state: Sortie, unit: Unit) -> int:
    """The Heat that it would shed now, if it had that much."""
    climate, kind = state.climate, unit.frame.cooling
    if not kind or unit.has("vents-locked"):
        return 0
    rain = climate.precipitation != "none"
    if kind == "gas":
        weather = (climate.winds != "none") + 2 * rain - 2 * (climate.particulate != "none")
        own = (
            GAS_COOLING[climate.temperature]
            + weather
            + OVERHEATED_GAS_BONUS * unit.has("overheated")
        )
    elif kind == "liquid":
        own = max(
            0, halve(unit.heat) + {"cold": 1, "temperate": 0, "hot": -1}[climate.temperature] + rain
        )
    else:
        own = unit.heat
    ground = underfoot(state, unit)
    return own + rating_of(unit, "radiator") + ("snow" in ground) + 2 * ("water" in ground)


def cool(table: Play, unit: Unit) -> None:
    if unit.heat and (shed := min(unit.heat, cooling_of(table.state, unit))):
        unit.heat -= shed
        murmur(table, unit, f"cooling.{unit.frame.cooling}", "{unit} sheds {0} Heat.", shed)
        if unit.has("overheated"):
            check_heat(table, unit)


def check_heat(table: Play, unit: Unit) -> bool:
    """Starts or ends Overheating. Whether it started."""
    tolerance = tolerance_of(table.state.climate, unit)
    if unit.heat <= tolerance:
        if unit.drop("overheated"):
            murmur(table, unit, "overheat.threshold", "{unit} is no longer Overheated.")
        return False
    if unit.has("overheated"):
        return False
    unit.add("overheated", Effect("field"))
    say(
        table,
        unit,
        "overheat.threshold",
        "{unit} Overheats, with {0} Heat against a Tolerance of {1}.",
        unit.heat,
        tolerance,
        callout="Overheats",
    )
    for item in unit.items:
        item.on = False
    if unit.frame.cooling == "gas":
        for part in living_parts(unit):
            hurt(table, unit, part, GAS_STRAIN, "overheat.gas-damage", "Overheating")
    elif unit.frame.cooling == "liquid":
        hurt(table, unit, GENERATOR, LIQUID_STRAIN, "overheat.liquid", "Overheating")
    else:
        unit.heat = tolerance + 1
        afflict(table, unit, "vents-locked", Effect("turn"))
    return True


def power_down(table: Play, unit: Unit) -> None:
    unit.add("shutdown", Effect("sortie"))
    unit.drop("overheated")
    unit.drop("vents-locked")
    for item in unit.items:
        item.on = False
    unit.heat, unit.energy = 0, capacity_of(unit)
    say(table, unit, "power.down", "{unit} Powers Down.", callout="Shutdown")


def power_up(table: Play, unit: Unit) -> None:
    unit.drop("shutdown")
    for code in ERRORS:
        unit.drop(code, is_clearable)
    say(table, unit, "power.up", "{unit} Powers Up, clear of Errors.")
