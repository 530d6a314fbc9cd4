"""The veteran's opinion of each option."""

from collections.abc import Sequence
from typing import cast

from mechtable.engine.abilities.choice import KINDS, Decision
from mechtable.engine.question import Question
from mechtable.engine.sums import total
from mechtable.games.robotech.mecha import Mecha
from mechtable.games.robotech.rules import gunnery, shots
from mechtable.games.robotech.rules.combat import Jam
from mechtable.games.robotech.rules.defence import ROLL, TAKE, Hit, guard_of
from mechtable.games.robotech.rules.marches import March
from mechtable.games.robotech.rules.movement import Switch, mode_called
from mechtable.games.robotech.rules.push import Landing, fall_damage
from mechtable.games.robotech.rules.shots import Attack
from mechtable.games.robotech.rules.targeting import Sights, cost_of
from mechtable.games.robotech.state import Squadron, State
from mechtable.games.robotech.veteran import abilities, budget, ground

NEVER = -1e9
CHARGES_WEIGHED = 2
GOING_AGAIN = 2500
"""What activating twice running is worth, in thousandths of an army point."""


def score_options(state: State, question: Question) -> Sequence[float]:
    values = [option.value for option in question.options]
    team = next(team.name for team in state.teams if question.seat in team.seats)
    if question.kind in KINDS:
        price = budget.price(state, team)
        return [
            abilities.score(state, cast("Decision", it), question.about, price) for it in values
        ]
    match question.kind:
        case "modes":
            return [_modes(state, cast("dict[str, str]", value)) for value in values]
        case "squadron":
            return [_urgency(state, it) if isinstance(it, Squadron) else 1 for it in values]
        case "march" | "move":
            return _moves(state, values, budget.price(state, team))
        case "combat":
            return _combat(state, values, budget.price(state, team))
        case "declare":
            return _attacks(state, question, budget.price(state, team))
        case "defend" | "impact":
            price = budget.price(state, team)
            return [-_cost(state, cast("Hit", question.about), it, price) for it in values]
        case "steal" | "block":
            gain = GOING_AGAIN * (7 - state.rules.steal_on) / 6 - budget.price(state, team)
            return [gain if value else 0 for value in values]
        case "push":
            target = state.mecha[question.token]
            return [fall_damage(target, cast("Landing", end).drop) for end in values]
    return [option.id == question.default for option in question.options]


def _mode_value(state: State, mecha: Mecha, name: str) -> float:
    return ground.mode_value(state, mecha, mecha.design.modes[mode_called(mecha, name)])


def _modes(state: State, chosen: dict[str, str]) -> float:
    return sum(_mode_value(state, state.mecha[id], name) for id, name in chosen.items())


def _urgency(state: State, squadron: Squadron) -> float:
    """What it could destroy from where it stands. With nothing, it would rather wait."""
    sights = Sights(state)
    best = (
        gunnery.ranked(sights, it, gunnery.nearest_first(sights, it)[:3])
        for it in state.members(squadron.id)
    )
    return sum(attacks[0][0] for attacks in best if attacks)


def _moves(state: State, values: list[object], price: float) -> list[float]:
    gains = [
        sum(
            _mode_value(state, mecha, it.mode) - ground.mode_value(state, mecha, mecha.profile)
            for mecha in (state.mecha[id] for id in it.who)
        )
        if isinstance(it, Switch)
        else 0
        for it in values
    ]
    if max(gains) > 0:
        return gains
    marches = [value for value in values if isinstance(value, March)]
    charges = [march for march in marches if march.charge]
    charges.sort(key=lambda march: state.mecha[march.charge or ""].mdc)
    return [
        ground.march_value(state, value, price)
        if isinstance(value, March) and value not in charges[CHARGES_WEIGHED:]
        else NEVER
        for value in values
    ]


def _combat(state: State, values: list[object], price: float) -> list[float]:
    """Jamming that pays, and then each mecha declares for itself, the first first."""
    sights, scores = Sights(state), []
    for place, value in enumerate(values):
        if isinstance(value, Jam):
            gain = _jamming(sights, state.mecha[value.target]) - price
            scores.append(len(values) + gain if gain > 0 else NEVER)
        else:
            scores.append(
                len(values) - place if isinstance(value, str) else 0 if value is None else NEVER
            )
    return scores


def _jamming(sights: Sights, enemy: Mecha) -> float:
    shot = gunnery.ranked(sights, enemy, gunnery.nearest_first(sights, enemy)[:2])
    return shot[0][0] / 3 if shot else 0


def _attacks(state: State, question: Question, price: float) -> list[float]:
    mecha, sights = state.mecha[question.token], Sights(state)
    declared = cast("tuple[Attack, ...]", question.about)
    bonuses: dict[str, int] = {}
    scores = []
    for option in question.options:
        attack = option.value
        if not isinstance(attack, Attack):
            scores.append(0.0)
            continue
        target = state.mecha[attack.target]
        if target.id not in bonuses:
            bonuses[target.id] = total(sights.strike_parts(mecha, target))
        bonus, whole = bonuses[target.id], gunnery.WHOLE * gunnery.worth(state, target)
        hoped: float = gunnery.promise(
            sights, mecha, gunnery.sized(state, mecha, attack, bonus), bonus
        )
        for earlier in (it for it in declared if it.target == target.id):
            hoped *= max(0, 1 - gunnery.promise(sights, mecha, earlier, bonus) / whole)
        extra = cost_of([*declared, attack]) - cost_of(declared)
        scores.append(hoped - extra * price)
    return scores


def _cost(state: State, hit: Hit, response: object, price: float) -> float:
    """The harm to expect and the points spent, halving after a failure where that pays."""
    target = state.mecha[hit.target]
    worth = gunnery.worth(state, target)
    whole, half = (worth * gunnery.loss(md, target.mdc) for md in (hit.md, shots.halved(hit.md)))
    if response == TAKE:
        return whole
    if response == ROLL:
        return half + price
    guard = guard_of(state, hit, response)
    fails = sum(not guard.escapes(face, hit.strike or 0) for face in shots.FACES) / 6
    return price + fails * (min(whole, half + price) if state.can_pay(target, 2) else whole)
