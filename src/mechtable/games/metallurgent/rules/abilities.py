"""Choosing abilities and paying for them."""

from mechtable.engine.abilities.choice import Purse, gains, offer, remind
from mechtable.engine.abilities.held import release
from mechtable.engine.abilities.schema import IN_AN_ATTACK
from mechtable.engine.copier import stand_in
from mechtable.games.metallurgent.rules.costs import (
    gain_energy,
    gain_heat,
    gear_costs,
    manoeuvre_cost,
    may_manoeuvre,
    pay_manoeuvre,
    spend_energy,
    ways_to_pay,
)
from mechtable.games.metallurgent.rules.errors import purge_for_nothing
from mechtable.games.metallurgent.rules.means import Means, punch_cost
from mechtable.games.metallurgent.rules.modifiers import Aim
from mechtable.games.metallurgent.rules.occasions import occasions_of
from mechtable.games.metallurgent.rules.stats import occasion_for, priced
from mechtable.games.metallurgent.rules.terrain import cruise_speed
from mechtable.games.metallurgent.schemas.abilities import ALWAYS, UPKEEP, Price
from mechtable.games.metallurgent.schemas.frame import CORE
from mechtable.games.metallurgent.state import Play, Sortie
from mechtable.games.metallurgent.unit import Unit


def _after_paying(state: Sortie, unit: Unit, means: Means | None) -> Unit:
    """A stand-in with what is left once its attack has been paid for."""
    if means is None:
        return unit
    if means.item:
        return stand_in(unit, energy=unit.energy - gear_costs(unit, means.item)[0])
    cost = punch_cost(unit, means.part) if means.kind == "punch" else manoeuvre_cost(state, unit)
    if unit.frame.charge:
        return stand_in(unit, charge=unit.charge - priced(unit, cost), fuel=0)
    return stand_in(unit, energy=unit.energy - priced(unit, cost))


def _purse(table: Play, unit: Unit, means: Means | None = None) -> Purse:
    def covers(cost: Price) -> bool:
        left = _after_paying(table.state, unit, means)
        left = stand_in(left, energy=left.energy - priced(unit, cost.energy))
        can_manoeuvre = may_manoeuvre(unit) and bool(ways_to_pay(table.state, left))
        return left.energy >= 0 and (can_manoeuvre or not cost.manoeuvre)

    async def pay(cost: Price) -> None:
        spend_energy(unit, priced(unit, cost.energy), CORE)
        gain_heat(table, unit, cost.heat)
        if cost.manoeuvre:
            await pay_manoeuvre(table, unit)

    return Purse(covers, pay)


async def choose_for_attack(table: Play, aim: Aim) -> Aim:
    """The attacker chooses first, and keeps back what the attack itself will cost."""
    for occasion in occasions_of(aim.shot, aim.situation):
        unit = table.state.units[occasion.unit.id]
        purse = _purse(table, unit, aim.means if unit is aim.unit else None)
        await offer(table, occasion, table.state.round, purse, aim)
    return aim.with_unit(aim.unit)


def end_attack(aim: Aim) -> None:
    for unit in (aim.unit, aim.target):
        if unit and unit.abilities:
            release(unit, lambda ability: ability.asked_at in IN_AN_ATTACK)


async def at_upkeep(table: Play, unit: Unit, moment: str) -> None:
    """A Hidden unit uses none, since the log or a pause would betray it."""
    if moment == UPKEEP:
        release(unit)
    if unit.hidden:
        return
    state, speed = table.state, cruise_speed(table.state, unit)
    gained = await gains(table, occasion_for(unit, moment), state.round, _purse(table, unit))
    if gained["energy"] > 0:
        gain_energy(unit, gained["energy"])
    unit.energy = max(0, unit.energy + min(0, gained["energy"]))
    purge_for_nothing(table, unit, -gained["errors"])
    gain_heat(table, unit, gained["heat"])
    if not unit.has("vents-locked"):
        unit.heat = max(0, unit.heat + min(0, gained["heat"]))
    if moment == UPKEEP:
        remind(table, occasion_for(unit, ALWAYS))
        if unit.cruise:
            unit.cruise = max(0, unit.cruise + gained["speed"] + cruise_speed(state, unit) - speed)
