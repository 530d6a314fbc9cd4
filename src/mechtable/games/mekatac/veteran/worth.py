"""What attacks and places are worth, counted in hits."""

from functools import lru_cache

from mechtable.engine.sums import total
from mechtable.games.mekatac.forecast import critical_chance, damage_on_a_hit, kill_chance
from mechtable.games.mekatac.mech import INCH, Mech
from mechtable.games.mekatac.rules import shots
from mechtable.games.mekatac.rules.attack import Shot, arm_for, modifiers_for, shots_at, usable_arms
from mechtable.games.mekatac.rules.cover import Sighting, cover, splashed
from mechtable.games.mekatac.schemas.mechs import Arm
from mechtable.games.mekatac.settings import Settings
from mechtable.games.mekatac.state import State

CRITICAL = 9
KILL = 20
FEAR = 0.3
"""How a hit that may be taken weighs against one dealt now. Danger of death adds to it."""
PULL = 0.7
"""The worth of an inch gained towards the range at which a mech fights best."""


@lru_cache(maxsize=8192)
def blow(rules: Settings, arm: Arm, hits: int) -> float:
    """One hit on a mech with so many hits left."""
    damage = damage_on_a_hit(arm)
    rolls = 1 + 0.8 * rules.burn_turns * (arm.family == "flamethrower")
    dealt = min(hits, rolls * float(damage.map(lambda amount: min(amount, hits)).mean()))
    return dealt + CRITICAL * critical_chance(rules, damage) + KILL * kill_chance(damage, hits)


def shot_worth(state: State, shot: Shot, *, still: bool) -> float:
    mech, target, rules = state.actor, state.mechs[shot.target], state.rules
    arm = arm_for(state, shot) if mech.abilities or target.abilities else mech.arms[shot.place]
    chance = shots.hit_chance(rules, total(modifiers_for(state, shot, still=still)))
    left = mech.shots_left(shot.place)
    if left is not None and 2 * left < rules.turns - state.turn and chance < 0.5:
        return 0
    wounded = 1.25 - 0.25 * target.hits / target.design.hits
    splash = sum(
        blow(rules, arm, other.hits) * (-1.5 if other.team == mech.team else 1)
        for other in splashed(state, arm, target)
    )
    return chance * (wounded * blow(rules, arm, target.hits) + splash)


def firepower(state: State, mech: Mech, *, still: bool) -> float:
    """What the active mech's unused arms would do from where `mech`, its stand-in, is."""
    best = dict.fromkeys(usable_arms(state), 0.0)
    for enemy in state.enemies_of(mech) if best else ():
        for shot in shots_at(state, mech, enemy, list(best)):
            best[shot.place] = max(best[shot.place], shot_worth(state, shot, still=still))
    return sum(best.values())


def next_turns_arms(state: State, mech: Mech) -> list[Arm]:
    places = range(len(mech.arms))
    return [mech.arms[it] for it in places if not shots.why_not_ready(mech, it, state.turn + 1)]


def best_range(state: State, mech: Mech) -> float:
    weights = [(arm, blow(state.rules, arm, 100)) for arm in next_turns_arms(state, mech)]
    pulled = sum(weight / shots.half_range(arm) for arm, weight in weights if not arm.is_melee)
    ranged = sum(weight for arm, weight in weights if not arm.is_melee)
    return ranged / pulled if pulled else 0


def threat(state: State, mech: Mech, enemy: Mech, *, still: bool) -> float:
    """Roughly what the enemy could do to it: after closing a little, or from where it is."""
    rules, arms = state.rules, next_turns_arms(state, enemy)
    if still:
        sighting = Sighting(state, enemy, mech)
        situations = [sighting.situation(arm) for arm in arms]
    else:
        gap = max(0, state.field.space.gap(enemy.base, mech.base) - enemy.move_points * INCH // 2)
        arms = [arm for arm in arms if gap <= arm.range * INCH]
        hidden = cover(state, enemy, mech, indirect=False) if arms else ()
        situations = [shots.Situation(gap, cover=hidden)] * len(arms)
    posture = shots.posture_of(enemy, mech, still=still)
    return sum(
        blow(rules, arm, mech.hits)
        * shots.hit_chance(rules, total(shots.modifiers(rules, arm, situation, posture)))
        for arm, situation in zip(arms, situations, strict=True)
        if not shots.why_no_shot(rules, arm, situation)
    )


def standing(state: State, mech: Mech) -> float:
    """How good a place it is to end an activation in."""
    enemies = state.enemies_of(mech)
    nearest = min((Sighting(state, mech, enemy) for enemy in enemies), key=lambda it: it.gap)
    gap = nearest.gap / INCH
    danger = sum(threat(state, mech, it, still=it.toppled) for it in enemies) / len(enemies)
    bombs = sum(
        other.reactor_damaged
        and other.id != mech.id
        and state.field.space.near(mech.base, other.base, state.rules.explosion_radius * INCH)
        for other in state.fighting()
    )
    distance = PULL * max(0, gap - best_range(state, mech)) + 0.1 * gap
    fear = FEAR * (1 + min(2, danger / mech.hits))
    return nearest.in_arc - distance - fear * danger - KILL * bombs
