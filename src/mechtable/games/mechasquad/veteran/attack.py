"""Whether to claim, re-roll or spend an ability."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from mechtable.games.mechasquad.hands import hand_of
from mechtable.games.mechasquad.rules.abilities import Use, effect_of
from mechtable.games.mechasquad.rules.rerolls import Throw
from mechtable.games.mechasquad.rules.scoring import Claim, claims_in
from mechtable.games.mechasquad.state import AttackDie, State
from mechtable.games.mechasquad.veteran import worth
from mechtable.games.mechasquad.words import FACES

_VICTORY = 50


def score(state: State, choice: Claim | Throw | Use | None) -> float:
    if isinstance(choice, Throw):
        return _of_throw(state, choice)
    if isinstance(choice, Use):
        return _of_use(state, choice)
    return _of_claim(state, choice) if choice else 0


def _of_claim(state: State, claim: Claim) -> float:
    if claim.damage >= state.life:
        return _VICTORY
    return claim.damage + sum(worth.BONUS[bonus] for bonus in claim.bonuses)


def _of_dice(state: State, dice: Sequence[AttackDie]) -> float:
    return max((_of_claim(state, claim) for claim in claims_in(state, dice)), default=0)


def _of_throw(state: State, throw: Throw) -> float:
    """The mean ignores colours, so a one-colour bonus among the held dice is added to it."""
    held = [die for place, die in enumerate(state.turn.dice) if place not in throw.places]
    hand, chances = hand_of(die.face for die in held), worth.dice_chances(state)
    kept_bonus = min(max(_of_dice(state, held) - chances.best(hand), 0), worth.BONUS["stun"])
    return chances.mean_after(hand, len(throw.places)) + kept_bonus + 0.001 * len(throw.places)


def _of_use(state: State, use: Use) -> float:
    """A use costs what it might have earned later, which is little once few attacks remain."""
    dice = list(state.turn.dice)
    results = []
    for face in [use.face] if use.face else FACES:
        dice[use.place] = replace(dice[use.place], face=face)
        results.append(_of_dice(state, dice))
    held = sum(map(len, state.pilot.abilities.values()))
    turns = 1 if "reactor" in state.damaged else worth.own_turns_needed(state)
    patience = min(max((turns - 1) / (2 * held), 0.05), 1)
    cost = worth.USE[effect_of(state, use.line)] * patience
    # The re-roll is free, and spending first would forfeit it.
    return fmean(results) - cost - (2 if state.turn.reroll != "none" else 0)
