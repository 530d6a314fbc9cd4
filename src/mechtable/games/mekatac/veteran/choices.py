"""A score for every option."""

from mechtable.engine.abilities.choice import KINDS, Decision
from mechtable.engine.abilities.schema import DEFENDING
from mechtable.engine.copier import stand_in
from mechtable.engine.question import Question
from mechtable.games.mekatac.mech import INCH, Mech
from mechtable.games.mekatac.rules import cards, shots
from mechtable.games.mekatac.rules.attack import Shot, aiming_for
from mechtable.games.mekatac.rules.cards import Aiming, Stake, Use
from mechtable.games.mekatac.rules.movement import Move, moved
from mechtable.games.mekatac.rules.setup import Placement
from mechtable.games.mekatac.schemas.abilities import HITTING, Ability
from mechtable.games.mekatac.state import State
from mechtable.games.mekatac.veteran.worth import (
    CRITICAL,
    KILL,
    PULL,
    blow,
    firepower,
    shot_worth,
    standing,
)

CARD = 2.5
"""A card is played if it is worth more hits than this: its place in the hand is soon refilled."""

MOVE_FIRST, THEN_SHOOT = 2000, 1000


def score_options(state: State, question: Question) -> list[float]:
    values = [option.value for option in question.options]
    if question.kind == "discard":
        return [-_keeping(state, question.seat, it) if isinstance(it, str) else 0 for it in values]
    if isinstance(stake := question.about, Stake):
        return [_card(state, it, stake) if isinstance(it, Use) else CARD for it in values]
    if question.kind in KINDS:
        return [_decision(state, it, question.about) for it in values if isinstance(it, Decision)]
    if question.kind in ("action", cards.WINDOW):
        return _actions(state, values)
    if question.kind == "deploy":
        return [_placement(state, it) if isinstance(it, Placement) else 0 for it in values]
    return [float(option.id == question.default) for option in question.options]


def _placement(state: State, placement: Placement) -> float:
    """Near the middle, but out of one blast."""
    mech, space = state.mechs[placement.mech], state.field.space
    friends = [it for it in state.fighting() if it.team == mech.team]
    crowded = any(space.within(placement.at, it.at, 5 * INCH) for it in friends)
    off_centre = abs(placement.at.x / INCH - state.field.middle[0])
    return mech.design.size - off_centre // 8 - 3 * crowded


def _actions(state: State, values: list[object]) -> list[float]:
    mech, activation = state.actor, state.active
    still = not activation.spent
    guns = firepower(state, mech, still=still)
    here = guns + standing(state, stand_in(mech, stood_still=still, jumped=activation.jumped))
    has_friends = sum(it.team == mech.team for it in state.fighting()) > 1

    def score(value: object) -> float:
        match value:
            case Shot():
                worth = shot_worth(state, value, still=still) - CARD * bool(value.card)
                return THEN_SHOOT + worth if worth > 0 else -1
            case Move(leaves=True):
                doomed = mech.reactor_damaged or 6 * mech.hits < mech.design.hits
                return THEN_SHOOT / 2 if doomed and has_friends else -1
            case Move():
                there = moved(mech, value)
                there.stood_still, there.jumped = False, activation.jumped or value.gait != "walk"
                gain = firepower(state, there, still=False) + standing(state, there) - here
                return MOVE_FIRST + gain - 0.02 * value.cost if gain > 0.3 else _rather_not(gain)
            case "stand":
                return MOVE_FIRST if guns < mech.design.size else -1
            case "land":
                return 1
        return 0 if value == "end" else -1

    return [score(value) for value in values]


def _rather_not(gain: float) -> float:
    """Below ending the activation, but in order, for the ace to try."""
    return -0.5 + max(-40, gain) / 100


def _keeping(state: State, seat: str, card_id: str) -> float:
    """Below 0, a fresh card is likely to be better."""
    own = [mech for mech in state.fighting() if mech.seat == seat]
    match state.deck.cards[card_id].timing:
        case "recovery":
            return 1 if any(it.toppled and not it.leg_destroyed for it in own) else -2
        case "repair":
            return 2 if any(mech.hits < mech.design.hits for mech in own) else -1
        case "activating" | "initiative":
            return -1
    return 3


def _decision(state: State, decision: Decision, shot: object) -> float:
    mech, ability = decision.unit, decision.held.ability
    aiming = aiming_for(state, shot) if isinstance(shot, Shot) else None
    cost = ability.cost.hits * (1 + KILL / mech.hits) + PULL * ability.cost.move_points
    return decision.score(_gain(state, mech, ability, aiming), cost, scarcity=1)


def _gain(state: State, mech: Mech, ability: Ability, aiming: Aiming | None) -> float:
    """To the side of the mech that has the ability."""
    modifier, rules = ability.modifier, state.rules
    if ability.moment == HITTING:
        return modifier.damage
    if aiming:
        hit = blow(rules, aiming.arm, state.mechs[aiming.target].hits)
        before, after = (shots.hit_chance(rules, aiming.bonus + it) for it in (0, modifier.to_hit))
        gain = 1.5 * hit * (after - before) + after * modifier.damage
        return -gain if ability.moment == DEFENDING else gain
    if modifier.initiative:
        ahead = state.order.index(mech.id) < len(state.order) / 2
        return mech.design.size * (-ahead if modifier.initiative < 0 else not ahead)
    gap = min(state.field.space.gap(mech.base, it.base) for it in state.enemies_of(mech))
    mended = min(modifier.repair, mech.design.hits - mech.hits)
    return modifier.move_points * (gap > mech.move_points * INCH) + mended


def _card(state: State, use: Use, stake: Stake) -> float:
    card, mech, rules = use.card, state.mechs[use.mech], state.rules
    if card.abilities:
        gain = _gain(state, mech, card.ability, stake.aiming)
        return -gain if card.played_on == "enemy" else gain
    if aiming := stake.aiming:
        hit = blow(rules, aiming.arm, state.mechs[aiming.target].hits)
        return shots.hit_chance(rules, aiming.bonus) * hit / 2
    match card.effect:
        case "repair" if use.way == "fires":
            return 6 * mech.fires + sum(4 * burn.left for burn in mech.burns)
        case "repair":
            return min(5.5, (mech.design.hits - mech.hits) / 2)
        case "glancing":
            full = dict(stake.damage)[mech.id]
            return _hurt(state, full, mech.hits) - _hurt(state, shots.glanced(full), mech.hits) - 2
    return CRITICAL


def _hurt(state: State, damage: int, hits: int) -> float:
    critical = CRITICAL * shots.is_critical(state.rules, damage)
    return hits + KILL + CRITICAL if damage >= hits else damage + critical
