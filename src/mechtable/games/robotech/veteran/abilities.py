"""Whether an ability is worth its Command Points."""

from mechtable.engine.abilities.choice import Decision
from mechtable.engine.sums import total
from mechtable.games.robotech.forecast import UNGUARDED, Guard, attack_odds
from mechtable.games.robotech.mecha import INCH, Mecha
from mechtable.games.robotech.rules.abilities import Declared
from mechtable.games.robotech.rules.gunnery import WHOLE, WOUNDED, loss, worth
from mechtable.games.robotech.rules.targeting import Sights
from mechtable.games.robotech.state import State

AN_INCH = WHOLE / 4
"""What getting an inch nearer is worth to a mecha that has nothing in range."""


def score(state: State, decision: Decision, about: object, price: float) -> float:
    mecha, ability = decision.unit, decision.held.ability
    if not decision.taken:
        return 0
    if isinstance(about, Declared):
        gain = _harm(state.with_mecha(mecha), about) - _harm(state, about)
        gain *= 1 if mecha.id == about.by else -1
    else:
        modifier = ability.modifier
        mended = min(modifier.repair, mecha.design.mdc - mecha.mdc)
        gain = worth(state, mecha) * WOUNDED * mended / mecha.design.mdc
        gain += modifier.command_points * price
        gain += modifier.speed * AN_INCH * _is_out_of_range(state, mecha)
    return decision.score(gain, ability.cost.command_points * price, scarcity=WHOLE / 4)


def _harm(state: State, declared: Declared) -> float:
    sights, attack = Sights(state), declared.attack
    mecha, target = state.mecha[declared.by], state.mecha[attack.target]
    guard = Guard(target.profile.pil) if state.can_pay(target, 2) else UNGUARDED
    bonus = total(sights.strike_parts(mecha, target))
    boons = sights.boons(mecha, target, attack.weapon)
    odds = attack_odds(state.rules, [attack], bonus, target.profile, boons, guard)
    return worth(state, target) * float(odds.map(lambda md: loss(md, target.mdc)).mean())


def _is_out_of_range(state: State, mecha: Mecha) -> bool:
    reach = max((it.range for it in mecha.loaded), default=0) + mecha.profile.spd
    within = state.field.space.within
    return not any(within(mecha.at, it.at, reach * INCH) for it in state.enemies_of(mecha))
