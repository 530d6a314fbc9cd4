"""What damage, Momentum and attacks are worth, in Victory Points."""

from mechtable.engine.sums import total
from mechtable.games.mechastellar.forecast import Forecast, forecast, forecast_after, outlook
from mechtable.games.mechastellar.rules.area import Sweep
from mechtable.games.mechastellar.rules.clash import Tilt
from mechtable.games.mechastellar.rules.scoring import bounty
from mechtable.games.mechastellar.rules.situation import Attack, Price
from mechtable.games.mechastellar.state import State
from mechtable.games.mechastellar.unit import Unit

KILL_SHARE = 0.45
"""How much of a unit's worth lies in finishing it, rather than in wearing it down."""
SIDE_EFFECT = 0.04
"""The share of a unit's worth that a Stun or a Push is reckoned at."""
POINT = 0.5
AMMUNITION = 0.3


def stake(state: State, unit: Unit) -> float:
    """Its bounty, and as much again for the harm that it could do over a whole battle."""
    rounds_left = 1 - max(0, state.round - 1) / state.rules.rounds
    return total(bounty(state, unit, None)) + unit.vp * rounds_left


def wound_value(state: State, unit: Unit, damage: float, kill: float) -> float:
    return stake(state, unit) * ((1 - KILL_SHARE) * damage / unit.profile.hp + KILL_SHARE * kill)


def damage_value(state: State, unit: Unit, damage: int) -> float:
    return wound_value(state, unit, min(damage, unit.hp), damage >= unit.hp)


def momentum_value(state: State, side: int, amount: int = 1) -> float:
    """Momentum is dear when scarce, and worth little once the battle is nearly over."""
    pool = state.sides[side].momentum
    army = [unit.vp for unit in state.units.values() if unit.side == side]
    is_last_round = state.round >= state.rules.rounds
    scale = sum(army) / len(army) * (0.02 if is_last_round else 0.06)
    return scale * sum(1.6 - 0.11 * (pool - spent) for spent in range(amount))


def price_value(state: State, unit: Unit, price: Price) -> float:
    return momentum_value(state, unit.side, price.momentum) + POINT * price.points


def forecast_value(state: State, attack: Attack, odds: Forecast) -> float:
    """For the attacker, so that it is negative against an ally."""
    target = attack.target
    seen = outlook(odds, target.hp)
    value = wound_value(state, target, seen.wound, seen.kill)
    value += SIDE_EFFECT * target.vp * seen.hit * bool(attack.weapon.effect)
    return value if target.side != attack.attacker.side else -value


def blow_value(state: State, attack: Attack) -> float:
    return forecast_value(state, attack, forecast(state, attack))


def attack_value(state: State, attack: Attack) -> float:
    spent = AMMUNITION * bool(attack.weapon.uses and attack.price.actions)
    return blow_value(state, attack) - price_value(state, attack.attacker, attack.price) - spent


def sweep_value(state: State, sweep: Sweep) -> float:
    gain = sum(blow_value(state, attack) for attack in sweep.attacks)
    return gain - price_value(state, sweep.attacker, sweep.price)


def tilt_value(state: State, tilt: Tilt) -> float:
    attack = tilt.clash.attack
    unit = attack.attacker if tilt.attacking else attack.target
    harm = forecast_value(state, attack, forecast_after(state, tilt))
    cost = momentum_value(state, unit.side, sum(edge.momentum for edge in tilt.edges))
    cost += POINT * bool(tilt.dice) + 3 * AMMUNITION * sum(bool(it.helper) for it in tilt.edges)
    return (harm if tilt.attacking else -abs(harm)) - cost
