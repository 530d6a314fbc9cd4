"""Choosing abilities and paying for them."""

from dataclasses import replace

from mechtable.engine.abilities.choice import Purse, gains, offer
from mechtable.engine.abilities.held import RULE
from mechtable.games.mechastellar.rules import momentum
from mechtable.games.mechastellar.rules.occasions import activation_of, occasions_of
from mechtable.games.mechastellar.rules.situation import Attack
from mechtable.games.mechastellar.schemas.abilities import Price
from mechtable.games.mechastellar.state import Play
from mechtable.games.mechastellar.unit import Unit


def _purse(table: Play, unit: Unit) -> Purse:
    def covers(cost: Price) -> bool:
        return cost.points <= unit.points and momentum.can_pay(table.state, unit, cost.momentum)

    async def pay(cost: Price) -> None:
        unit.points -= cost.points
        await momentum.pay(table, unit, cost.momentum, "Ability", RULE)

    return Purse(covers, pay)


async def choose_for_attack(table: Play, attack: Attack) -> None:
    for occasion in occasions_of(attack):
        purse = _purse(table, table.state.units[occasion.unit.id])
        await offer(table, occasion, table.state.round, purse, attack)


def with_unit(attack: Attack, unit: Unit) -> Attack:
    """With a stand-in for the attacker or the target."""
    if unit.id == attack.attacker.id:
        return replace(attack, attacker=unit)
    return replace(attack, target=unit)


async def on_activating(table: Play, unit: Unit) -> None:
    turn = table.state.current
    gained = await gains(table, activation_of(unit), table.state.round, _purse(table, unit))
    unit.haste = gained["move"]
    turn.moves = max(0, turn.moves + gained["moves"])
    turn.actions = max(0, turn.actions + gained["actions"])
    unit.hp = max(1, min(unit.profile.hp, unit.hp + gained["repair"]))
    momentum.change_momentum(table, unit.side, gained["momentum"], "Ability", RULE)
