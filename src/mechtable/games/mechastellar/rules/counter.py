"""Which Counters a defender may make, and at what price."""

from collections.abc import Iterator

from mechtable.games.mechastellar.rules.bonuses import RETALIATE, SWIFT_STRIKE
from mechtable.games.mechastellar.rules.momentum import can_pay
from mechtable.games.mechastellar.rules.situation import Attack, Price
from mechtable.games.mechastellar.rules.survey import survey
from mechtable.games.mechastellar.rules.targeting import ENGAGED_SHOT, Gunsight, force_points
from mechtable.games.mechastellar.state import State

SWIFT_STRIKE_COST = 2


def counter_cost(state: State, attack: Attack) -> int:
    if attack.guard is RETALIATE:
        return attack.target.stun
    cost = SWIFT_STRIKE_COST if attack.bonus is SWIFT_STRIKE else state.rules.counter_cost
    return cost + attack.target.stun


def counters(state: State, attack: Attack, *, intuition: bool = False) -> Iterator[Attack]:
    unit, enemy = attack.target, attack.attacker
    if attack.is_counter or "crash" in attack.weapon.tags or unit.side == enemy.side:
        return
    if not (unit.on_table and enemy.on_table):
        return
    gunsight = Gunsight(state, unit)
    for slot, weapon in unit.working_weapons():
        cost = counter_cost(state, attack)
        routine = cost > 0
        cost += ENGAGED_SHOT if gunsight.is_engaged and not weapon.melee else 0
        if (
            "remote" not in weapon.tags
            and "crash" not in weapon.tags
            and weapon.cost <= force_points(unit)
            and can_pay(state, unit, cost, routine=routine)
            and not gunsight.why_unreachable(
                weapon, enemy, "direct", needs_arc=state.rules.counter_needs_arc
            )
        ):
            yield Attack(
                unit,
                enemy,
                weapon,
                slot,
                survey(state, unit, enemy, weapon, is_counter=True),
                price=Price(points=weapon.cost, momentum=cost),
                is_counter=True,
                retaliating=attack.guard is RETALIATE,
                intuition=intuition,
            )
