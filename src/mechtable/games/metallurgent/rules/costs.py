"""Paying in EN, Charge and Fuel, and gaining Heat."""

from mechtable.engine.question import Option
from mechtable.games.metallurgent.rules.desk import decide, murmur, say
from mechtable.games.metallurgent.rules.stats import (
    capacity_of,
    improved,
    is_usable,
    living_parts,
    priced,
)
from mechtable.games.metallurgent.rules.terrain import underfoot
from mechtable.games.metallurgent.schemas.frame import ARMS, BASE
from mechtable.games.metallurgent.schemas.gear import Weapon
from mechtable.games.metallurgent.state import Play, Sortie
from mechtable.games.metallurgent.unit import Item, Unit

GAS_STRAIN = 2
DRIVETRAIN_STRAIN = 3


def can_spend(unit: Unit, cost: int) -> bool:
    return unit.energy >= cost and not unit.has("shutdown")


def spend_energy(unit: Unit, cost: int, part: int) -> None:
    """`part` is the Component that an Overheated plasma Generator makes pay for it."""
    unit.energy -= cost
    unit.spent_energy |= cost > 0
    if cost and unit.frame.cooling == "plasma" and unit.has("overheated"):
        unit.strain += ((part, cost, "overheat.plasma-damage"),)


def gain_energy(unit: Unit, amount: int) -> int:
    before = unit.energy
    unit.energy = max(before, min(capacity_of(unit), before + amount))
    return unit.energy - before


def gain_heat(table: Play, unit: Unit, amount: int) -> None:
    if amount <= 0 or not unit.frame.cooling:
        return
    amount += unit.has("clg")
    unit.made_heat = True
    if not unit.has("vents-locked"):
        unit.heat += amount
    if unit.frame.cooling == "gas" and unit.has("overheated"):
        unit.strain += tuple(
            (part, GAS_STRAIN, "overheat.gas-damage") for part in living_parts(unit)
        )


def manoeuvre_cost(state: Sortie, unit: Unit) -> int:
    base = unit.frame.manoeuvre_cost << len(unit.effects.get("dear-manoeuvre", ()))
    ground = sum(kind in ("snow", "water", "lava") for kind in underfoot(state, unit))
    return improved(unit, "manoeuvre_cost", base + unit.bonus("manoeuvre") + ground, least=1)


def ways_to_pay(state: Sortie, unit: Unit, cost: int | None = None) -> list[Option[str]]:
    """For the Manoeuvre Cost, unless another is given."""
    if unit.has("shutdown"):
        return []
    price = priced(unit, manoeuvre_cost(state, unit) if cost is None else cost)
    if not unit.frame.charge:
        return [Option("energy", f"{price} EN", "energy")] if unit.energy >= price else []
    found = [Option("charge", f"{price} Charge", "charge")] if unit.charge >= price else []
    if unit.fuel and "burn" not in unit.used and (unit.charge or state.rules.burn_without_charge):
        found.append(
            Option("fuel", "Burn 1 Fuel" if unit.fuel > 1 else "Burn the last Fuel", "fuel")
        )
    return found


def manoeuvre_price(state: Sortie, unit: Unit, cost: int | None = None) -> str:
    """The first way to pay, in words; empty if there is none."""
    found = ways_to_pay(state, unit, cost)
    return found[0].label if found else ""


def may_manoeuvre(unit: Unit) -> bool:
    return not (unit.has("no-manoeuvres") or unit.has("shutdown"))


async def pay_manoeuvre(table: Play, unit: Unit, cost: int | None = None) -> None:
    options = ways_to_pay(table.state, unit, cost)
    pay_with(
        table, unit, await decide(table, unit, "pay", f"How does {unit.name} pay?", options), cost
    )


def pay_with(table: Play, unit: Unit, way: str, cost: int | None = None) -> None:
    price = priced(unit, manoeuvre_cost(table.state, unit) if cost is None else cost)
    if way == "fuel":
        unit.fuel -= 1
        unit.used += ("burn",)
        say(
            table,
            unit,
            "fuel.burn",
            "{unit} Burns 1 Fuel."
            if unit.fuel
            else "{unit} Burns its last Fuel and is Running on Fumes.",
        )
    elif way == "charge":
        unit.charge -= price
        murmur(table, unit, "manoeuvre.currency", "{unit} pays {0} Charge.", price)
    else:
        spend_energy(unit, price, 0)
        murmur(table, unit, "manoeuvre.currency", "{unit} pays {0} EN.", price)
    if cost is None and unit.has("drv"):
        unit.strain += ((unit.frame.equivalent(BASE), DRIVETRAIN_STRAIN, "error.drv"),)


def gear_costs(unit: Unit, item: Item) -> tuple[int, int]:
    """The EN and Heat of one activation."""
    gear, part, *_ = unit.fitting(item)
    if not (unit.effects or unit.abilities):
        return priced(unit, gear.en), gear.heat
    wear = unit.bonus("dear-arm", part)
    energy, heat = gear.en + (gear.en and wear), gear.heat + (gear.heat and wear)
    if isinstance(gear, Weapon):
        energy += unit.has("atk") + unit.bonus("weapon-en", part)
        heat += unit.bonus("weapon-heat", part)
        energy = improved(unit, "weapon_energy", energy, least=1, weapon=item.place)
        heat = improved(unit, "weapon_heat", heat, weapon=item.place)
    return priced(unit, energy), heat


def activate(table: Play, unit: Unit, item: Item, spent: int = 0, feed: int = 0) -> None:
    """Pays for one activation, which uses up `spent` rounds or Uses."""
    gear, part, *_ = unit.fitting(item)
    energy, heat = gear_costs(unit, item)
    spend_energy(unit, energy, part)
    gain_heat(table, unit, heat)
    for kind in ("weapon-en", "weapon-heat"):
        unit.drop(kind, lambda effect: effect.lasts == "shot" and effect.part == part)
    if spent and item.left:
        item.left = tuple(left - spent * (place == feed) for place, left in enumerate(item.left))
    if energy or heat:
        words = "{unit}'s {0} takes {1} EN" + (
            " and makes {2} Heat." if heat and unit.frame.cooling else "."
        )
        murmur(table, unit, "weapon.activation-cost", words, gear.name, energy, heat)


def is_at_hand(unit: Unit, item: Item) -> bool:
    """A climber's Arms are busy."""
    return is_usable(unit, item) and not (unit.hanging and unit.fitting(item).part in ARMS)


def can_activate(unit: Unit, item: Item, uses: int = 0) -> bool:
    has_uses = not uses or not item.left or max(item.left) >= uses
    return has_uses and is_at_hand(unit, item) and can_spend(unit, gear_costs(unit, item)[0])
