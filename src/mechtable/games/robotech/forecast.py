"""Exact odds, from the rules' own arithmetic."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from mechtable.chance import Distribution, constant, die
from mechtable.engine.sums import total
from mechtable.games.robotech.rules import blows, shots
from mechtable.games.robotech.rules.occasions import NO_BOONS, Boons
from mechtable.games.robotech.rules.shots import Attack
from mechtable.games.robotech.schemas.mecha import BLOWS, Mode
from mechtable.games.robotech.settings import Settings


class Guard(NamedTuple):
    """How every hit is met. `dodge` is the target's PIL, and `intercept` the roll that it needs."""

    dodge: int | None = None
    intercept: int | None = None
    halve: bool = False

    def escapes(self, face: int, strike: int) -> bool:
        if self.dodge is not None:
            return shots.reaches(face, self.dodge, strike)
        return self.intercept is not None and shots.intercepts(face, self.intercept)

    def lets_through(self, md: int, strike: int) -> Distribution[int]:
        felt = shots.halved(md) if self.halve else md
        return die(6).map(lambda face: 0 if self.escapes(face, strike) else felt)


UNGUARDED = Guard()


@lru_cache(maxsize=4096)
def shot_odds(
    bonus: int, defense: int, md: int, missiles: int = 1, guard: Guard = UNGUARDED
) -> Distribution[int]:
    def damage(face: int) -> Distribution[int]:
        return guard.lets_through(md * shots.landed(face, bonus, defense, missiles), face + bonus)

    return die(6).then(damage)


def blow_odds(
    rules: Settings,
    bonus: int,
    piloting: int,
    declared: Sequence[str],
    *,
    halve: bool = False,
    boons: Boons = NO_BOONS,
) -> Distribution[int]:
    """The damage of one mecha's attacks on one target."""
    hitting = blows.connecting_rolls(
        rules, bonus + total(boons.strike), piloting + total(boons.evasion)
    )
    hits = Distribution({True: hitting, False: 36 - hitting})

    def after(blow: str, so_far: tuple[int, bool]) -> Distribution[tuple[int, bool]]:
        damage, another_hit = so_far
        if blows.is_wasted(blow, another_hit=another_hit):
            return constant(so_far)
        md = boons.md(BLOWS[blow].md)
        md = shots.halved(md) if halve else md
        return hits.map(lambda hit: (damage + md, True) if hit else so_far)

    fight = constant((0, False))
    for blow in blows.stomp_last(declared):
        fight = fight.then(partial(after, blow))
    return fight.map(lambda end: end[0])


def attack_odds(
    rules: Settings, attacks: Sequence[Attack], bonus: int, target: Mode, boons: Boons, guard: Guard
) -> Distribution[int]:
    """One shot, or all of one mecha's blows at a target. `bonus` is without the `boons`."""
    _, weapon, missiles, _ = attacks[0]
    if weapon is None:
        declared = [attack.blow for attack in attacks]
        return blow_odds(rules, bonus, target.pil, declared, halve=guard.halve, boons=boons)
    if guard.dodge is not None:
        guard = guard._replace(dodge=guard.dodge + total(boons.evasion))
    bonus, defense = bonus + total(boons.strike), target.df + total(boons.defense)
    return shot_odds(bonus, defense, boons.md(weapon.md), missiles, guard)


def hit_chance(rules: Settings, attack: Attack, bonus: int, target: Mode, boons: Boons) -> float:
    bonus += total(boons.strike)
    if attack.weapon:
        return shots.chance_to_reach(bonus, target.df + total(boons.defense))
    return blows.connecting_rolls(rules, bonus, target.pil + total(boons.evasion)) / 36


def chance_of_at_least(damage: Distribution[int], amount: int) -> float:
    return sum(n for md, n in damage.weights() if md >= amount) / damage.denominator
