"""Whether an ability is worth its cost, in AP."""

from mechtable.engine.abilities.choice import Decision
from mechtable.games.metallurgent.hexes import distance
from mechtable.games.metallurgent.rules.modifiers import Aim
from mechtable.games.metallurgent.rules.stats import capacity_of, output_of
from mechtable.games.metallurgent.schemas.abilities import Ability
from mechtable.games.metallurgent.state import Sortie
from mechtable.games.metallurgent.unit import Unit
from mechtable.games.metallurgent.veteran.worth import heat_to_spare, shot_worth

_CONTACT = 16
_IN_A_FIGHT = {
    "dice": 1.5,
    "criterion": -3.0,
    "target_number": -3.0,
    "damage": 1.2,
    "block": 0.4,
    "intercept": 0.5,
    "dodge": 1.5,
    "weapon_energy": -1.2,
    "weapon_heat": -0.6,
    "heat_tolerance": 0.3,
    "output": 0.6,
}
"""What each point of a figure is worth over a Round."""
_ANY_TIME = {"cruise": 0.7, "speed": 0.7, "flank": 0.4, "initiative": 0.2, "manoeuvre_cost": -0.4}


def ability_score(state: Sortie, decision: Decision, aim: object) -> float:
    unit, ability = decision.unit, decision.held.ability
    if not decision.taken:
        return 0
    if isinstance(aim, Aim):
        gain = shot_worth(state, aim.with_unit(unit).shot) - shot_worth(state, aim.shot)
        gain *= 1 if unit.team == aim.unit.team else -1
    else:
        gain = _upkeep_worth(state, unit, ability)
    cost = ability.cost
    spare = max(0, unit.energy + output_of(unit) - capacity_of(unit))
    price = 0.2 * cost.energy + 0.4 * max(0, cost.energy - spare) + 2 * cost.manoeuvre
    price += cost.heat * (0.2 if cost.heat <= heat_to_spare(state, unit) else 5)
    return decision.score(gain, price, scarcity=0.5)


def _upkeep_worth(state: Sortie, unit: Unit, ability: Ability) -> float:
    modifier = ability.modifier
    fighting = any(distance(unit.at, it.at) <= _CONTACT for it in state.enemies_of(unit))
    side = -1 if ability.moment == "defending" else 1
    worth = sum(
        amount * (side * fighting * _IN_A_FIGHT.get(name, 0) + _ANY_TIME.get(name, 0))
        for name, amount in modifier.given.items()
    )
    worth += 0.6 * min(modifier.energy, capacity_of(unit) - unit.energy)
    return worth - max(modifier.heat, -unit.heat) * (1 if heat_to_spare(state, unit) < 4 else 0.2)
