"""A unit's figures as damage, Conditions and Errors leave them."""

from functools import partial
from math import ceil

from mechtable.engine.abilities.held import Held, Occasion, terms
from mechtable.engine.sums import total
from mechtable.games.metallurgent.arithmetic import halve
from mechtable.games.metallurgent.glossary import ERRORS
from mechtable.games.metallurgent.schemas.abilities import ALWAYS, Ability
from mechtable.games.metallurgent.schemas.frame import ARMS, BASE, ELECTRONICS, GENERATOR
from mechtable.games.metallurgent.schemas.gear import Equipment
from mechtable.games.metallurgent.schemas.parts import Bracket
from mechtable.games.metallurgent.schemas.scenarios import Climate
from mechtable.games.metallurgent.settings import SortieRules
from mechtable.games.metallurgent.state import Sortie
from mechtable.games.metallurgent.unit import ANY, Item, Unit, is_clearable

CLUMSY = -2
"""The Agility of an Arm that has all but failed."""


def is_working(unit: Unit, part: int) -> bool:
    return not unit.parts[part].disabled and not is_offline(unit, part)


def is_offline(unit: Unit, part: int, item: int = ANY) -> bool:
    effects = unit.effects
    if "shutdown" in effects:
        return True
    return "off" in effects and any(
        (it.part == part if it.item == ANY else it.item == item) for it in effects["off"]
    )


def is_usable(unit: Unit, item: Item) -> bool:
    part = unit.fitting(item).part
    return not (item.lost or unit.parts[part].disabled or is_offline(unit, part, item.place))


def equipment_of(unit: Unit, *types: str) -> list[tuple[Item, Equipment]]:
    """What is at work now, of these Types or of any."""
    items = unit.items
    return [
        (items[place], gear)
        for place, gear in unit.frame.equipment
        if (gear.type in types or not types)
        and (items[place].on or not gear.is_switched)
        and is_usable(unit, items[place])
    ]


def rating_of(unit: Unit, kind: str) -> int:
    return sum(gear.rating for _, gear in equipment_of(unit, kind))


def can(unit: Unit, ability: str) -> bool:
    """Whether it still has a chassis ability. A Hover that limps on keeps its cushion."""
    frame = unit.frame
    if ability not in frame.abilities:
        return False
    if any(effect.word == ability for effect in unit.effects.get("lost", ())):
        return False
    if ability == "cushion":
        return not unit.parts[frame.equivalent(BASE)].disabled or unit.has("limping")
    return is_working(unit, frame.equivalent(BASE))


def ability_works(unit: Unit, held: Held[Ability], weapon: int | None = None) -> bool:
    """Whether what carries it is at work. Given a `weapon`, no other weapon's abilities are."""
    if held.carrier == "part":
        return is_working(unit, held.place)
    if held.carrier == "equipment":
        return any(item.place == held.place for item, _ in equipment_of(unit))
    if held.carrier == "weapon":
        return weapon in (None, held.place) and is_usable(unit, unit.items[held.place])
    return not unit.has("shutdown")


def is_in_state(unit: Unit, word: str) -> bool:
    if word == "damaged":
        return steps_of(unit) > 0
    if word == "faulty":
        return any(is_clearable(it) for code in ERRORS for it in unit.effects.get(code, ()))
    if word == "anvil":
        return unit.frame.is_anvil
    return is_airborne(unit) if word == "airborne" else unit.has(word)


def occasion_for(unit: Unit, moment: str, weapon: int | None = None) -> Occasion:
    works = partial(ability_works, unit, weapon=weapon)
    return Occasion(unit, moment, works, partial(is_in_state, unit))


def improved(unit: Unit, figure: str, base: int, least: int = 0, weapon: int | None = None) -> int:
    """A figure with what its abilities always add to it. They cannot take it below `least`."""
    if not unit.abilities:
        return base
    added = total(terms(occasion_for(unit, ALWAYS, weapon).in_effect(), figure))
    return max(min(base, least), base + added)


def is_airborne(unit: Unit) -> bool:
    return unit.frame.ceiling > 0


def on_fumes(unit: Unit) -> bool:
    return unit.fuel == 0 and unit.frame.fuel > 0


def height_of(unit: Unit) -> int:
    return halve(unit.frame.height) if unit.has("low") else unit.frame.height


def height_afoot(state: Sortie, unit: Unit) -> int:
    return height_of(unit) if state.rules.low_is_short_afoot else unit.frame.height


def top_of(unit: Unit) -> int:
    return unit.level + height_of(unit)


def carried_load(unit: Unit) -> int:
    frame = unit.frame
    if not frame.is_anvil:
        return 0
    parts = (
        it.load
        for place, it in enumerate(frame.locations)
        if place != BASE and not unit.parts[place].lost
    )
    gear = (
        it.gear.load
        for item, it in zip(unit.items, frame.fittings, strict=True)
        if not (item.lost or it.built_in)
    )
    return ceil(sum(parts) + sum(gear))


def gross_weight(unit: Unit) -> int:
    lost = unit.parts[unit.frame.equivalent(BASE)].lost
    return carried_load(unit) + (0 if lost else ceil(unit.frame.base_load))


def bracket_of(unit: Unit) -> Bracket:
    return unit.frame.bracket(carried_load(unit))


def initiative_of(unit: Unit) -> int:
    return improved(unit, "initiative", unit.frame.initiative) + bracket_of(unit).initiative


def mettle_of(rules: SortieRules, unit: Unit) -> int:
    return max(0, rules.mettle + unit.bonus("mettle"))


def agility_of(unit: Unit, part: int) -> int:
    if unit.frame.is_anvil and part in ARMS and _is_clumsy(unit, part):
        return CLUMSY
    return unit.frame.locations[part].agility


def strength_of(unit: Unit, part: int) -> int:
    return 0 if _is_clumsy(unit, part) else unit.frame.locations[part].strength


def _is_clumsy(unit: Unit, part: int) -> bool:
    return on_fumes(unit) or unit.has_on("act", part) or unit.has_on("limp", part)


def is_fcs_powered(unit: Unit) -> bool:
    head = unit.frame.equivalent(ELECTRONICS)
    return not is_offline(unit, head) and (not unit.parts[head].disabled or unit.has("fcs-spared"))


def output_of(unit: Unit) -> int:
    """After Drain. It is below 0 only when a Generator is failing."""
    frame = unit.frame
    if is_offline(unit, frame.equivalent(GENERATOR)):
        return 0
    base = (
        halve(frame.output) if frame.cooling == "gas" and unit.has("overheated") else frame.output
    )
    drain = sum(
        it.drain for part, it in enumerate(frame.locations) if it.drain and is_working(unit, part)
    )
    drain += frame.fcs.drain if frame.is_anvil and is_fcs_powered(unit) else 0
    gear = sum((it.rating if it.type == "apu" else 0) - it.drain for _, it in equipment_of(unit))
    return improved(unit, "output", max(0, base - drain + gear)) + unit.bonus("output")


def capacity_of(unit: Unit) -> int:
    frame = unit.frame
    halvings = len(unit.effects.get("half-capacity", ())) + (
        frame.cooling == "liquid" and unit.has("overheated")
    )
    return max(
        0, halve(frame.capacity, halvings) - sum(gear.offset for _, gear in equipment_of(unit))
    )


def fuel_capacity(unit: Unit) -> int:
    carried = (unit.fitting(item).gear for item in unit.items if not item.lost)
    tanks = (
        gear.rating for gear in carried if isinstance(gear, Equipment) and gear.type == "fuel-tank"
    )
    return unit.frame.fuel and unit.frame.fuel + sum(tanks)


def tolerance_of(climate: Climate, unit: Unit) -> int:
    rain = {"none": 0, "mild": 2, "heavy": 4}[climate.precipitation]
    tolerance = improved(unit, "heat_tolerance", unit.frame.heat_tolerance)
    return max(0, tolerance + unit.bonus("tolerance") + rain)


def refresh_cost(unit: Unit) -> int:
    return priced(
        unit, improved(unit, "refresh_cost", unit.frame.refresh_cost + unit.bonus("refresh"))
    )


def priced(unit: Unit, cost: int) -> int:
    """What a payment of EN or Charge comes to."""
    return 0 if unit.fiat.no_cost else cost + (cost > 0 and "sys" in unit.effects)


def steps_of(unit: Unit) -> int:
    return sum(part.step for part in unit.parts)


def living_parts(unit: Unit) -> list[int]:
    return [place for place, part in enumerate(unit.parts) if not part.disabled]
