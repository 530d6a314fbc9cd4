"""Exact odds of an attack, for previews, the veteran and the `odds` command."""

from functools import lru_cache

from mechtable.chance import Distribution, constant, die, mix
from mechtable.engine.sums import total
from mechtable.games.mekatac.rules import shots
from mechtable.games.mekatac.schemas.mechs import Arm
from mechtable.games.mekatac.settings import Settings


@lru_cache(maxsize=512)
def damage_on_a_hit(arm: Arm) -> Distribution[int]:
    pips = die(arm.damage.sides).repeat(arm.damage.count)
    return pips.map(lambda rolled: max(0, total(shots.damage_parts(arm, [rolled]))))


def damage_odds(rules: Settings, arm: Arm, bonus: int) -> Distribution[int]:
    """The damage to the target, misses included, before cards and criticals."""
    hitting = shots.hitting_faces(rules, bonus)
    return mix([(damage_on_a_hit(arm), hitting), (constant(0), shots.TO_HIT_DIE - hitting)])


def critical_chance(rules: Settings, damage: Distribution[int]) -> float:
    return float(damage.chance(lambda amount: shots.is_critical(rules, amount)))


def kill_chance(damage: Distribution[int], hits: int) -> float:
    """By damage alone."""
    return float(damage.chance(lambda amount: amount >= hits))
