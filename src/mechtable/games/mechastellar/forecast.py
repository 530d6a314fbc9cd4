"""Exact odds, from the rules' own numbers. They serve the previews, the veteran and `odds`."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple

from mechtable.chance import Distribution, constant, die
from mechtable.engine.sums import total
from mechtable.games.mechastellar.events.dice import SIDES, Throw, worth
from mechtable.games.mechastellar.rules.harm import MOST_FINISHER_SAVES, Harm, harm_of
from mechtable.games.mechastellar.rules.modifiers import Hand, hands
from mechtable.games.mechastellar.rules.situation import Attack

if TYPE_CHECKING:
    from mechtable.games.mechastellar.rules.clash import Roll, Tilt
    from mechtable.games.mechastellar.state import State


class Chances(NamedTuple):
    """Dice still to be rolled, and the successes that are already certain.

    With `rerolls`, each miss is rolled once more.
    """

    dice: int
    needs: int
    critical: int
    certain: int
    rerolls: bool = False

    @classmethod
    def of_hand(cls, hand: Hand) -> "Chances":
        return cls(hand.dice, hand.needs, hand.critical, total(hand.flat))

    @classmethod
    def of_roll(cls, roll: "Roll", rerolling: tuple[int, ...] = ()) -> "Chances":
        now = roll.now
        kept = tuple(face for place, face in enumerate(now.faces) if place not in rerolling)
        certain = now._replace(faces=kept).successes + roll.flat
        return cls(len(rerolling), now.needs, now.critical, certain)


class Forecast(NamedTuple):
    """An attack if nobody buys anything more, and nobody trades a save for Battle Damage."""

    offence: Chances
    defence: Chances
    harm: Harm

    @property
    def unblocked(self) -> Distribution[int]:
        return _unblocked(self.offence, self.defence)

    @property
    def hit(self) -> float:
        unblocked = self.unblocked
        return sum(weight for hits, weight in unblocked.weights() if hits) / unblocked.denominator

    @property
    def damage(self) -> Distribution[int]:
        return Distribution(self.weights())

    def weights(self) -> dict[int, int]:
        """Of each damage, not in lowest terms."""
        per_hit, saves = self.harm.per_hit, _saves_by_hits(self.harm._replace(per_hit=0))
        totals: dict[int, int] = {}
        so_far = totals.get
        for hits, weight in self.unblocked.weights():
            dealt = hits * per_hit
            for damage, share in saves(hits):
                damage += dealt
                totals[damage] = so_far(damage, 0) + weight * share
        return totals


class Outlook(NamedTuple):
    """`wound` is the mean HP lost, which unlike `mean` leaves out damage beyond the last point."""

    hit: float
    mean: float
    wound: float
    kill: float


def forecast(state: "State", attack: Attack) -> Forecast:
    offence, defence = hands(state.rules, attack)
    iron_wall = state.turn.iron_walls.get(attack.target.id, 0) if state.turn else 0
    harm = harm_of(state.rules, attack, state.round, iron_wall)
    return Forecast(Chances.of_hand(offence), Chances.of_hand(defence), harm)


def forecast_after(state: "State", tilt: "Tilt") -> Forecast:
    clash, dice = tilt.clash, tilt.dice
    return Forecast(
        Chances.of_roll(clash.offence, dice if tilt.attacking else ()),
        Chances.of_roll(clash.defence, () if tilt.attacking else dice),
        clash.harm(state),
    )


@lru_cache(maxsize=16384)
def outlook(odds: Forecast, hp: int) -> Outlook:
    hit = mean = wound = kill = 0.0
    for hits, chance in odds.unblocked.as_floats().items():
        if hits:
            each = _outlook_of_hits(odds.harm, hits, hp)
            hit, mean = hit + chance, mean + chance * each.mean
            wound, kill = wound + chance * each.wound, kill + chance * each.kill
    return Outlook(hit, mean, wound, kill)


@lru_cache(maxsize=16384)
def _outlook_of_hits(harm: Harm, hits: int, hp: int) -> Outlook:
    saves = _saves_against(harm, hits)
    whole = sum(share for _, share in saves)
    chances = [(hits * harm.per_hit + damage, share / whole) for damage, share in saves]
    return Outlook(
        hit=1.0,
        mean=sum(damage * chance for damage, chance in chances),
        wound=sum(min(damage, hp) * chance for damage, chance in chances),
        kill=sum(chance for damage, chance in chances if damage >= hp),
    )


@cache
def _successes(dice: int, needs: int, critical: int, rerolls: bool) -> Distribution[int]:
    one = die(SIDES).map(lambda face: worth(face, needs, critical))
    return (one.then(lambda first: constant(first) if first else one) if rerolls else one).repeat(
        dice
    )


@lru_cache(maxsize=4096)
def _margins(offence: Chances, defence: Chances) -> Distribution[int]:
    hits, blocks = (
        _successes(it.dice, it.needs, it.critical, it.rerolls) for it in (offence, defence)
    )
    return hits - blocks.map(lambda rolled: max(0, rolled + defence.certain))


@lru_cache(maxsize=4096)
def _unblocked(offence: Chances, defence: Chances) -> Distribution[int]:
    """Attacks with the same dice share their margins, which flat bonuses of 0 or more shift."""
    shift = offence.certain - max(0, defence.certain)
    margins = _margins(
        offence._replace(certain=0), defence._replace(certain=min(0, defence.certain))
    )
    weights = {0: 0}
    for margin, weight in margins.weights():
        if margin + shift > 0:
            weights[margin + shift] = weight
        else:
            weights[0] += weight
    return Distribution(weights)


@lru_cache(maxsize=1024)
def _saves_by_hits(harm: Harm) -> Callable[[int], tuple[tuple[int, int], ...]]:
    return cache(partial(_saves_against, harm))


def _saves_against(harm: Harm, hits: int) -> tuple[tuple[int, int], ...]:
    """The damage from failed saves, with weights that add up to the same for any number of Hits."""
    return _saves(
        harm.armor_saves(hits),
        harm.save_on or 0,
        harm.per_armor_save,
        *harm.finisher_saves(hits),
        harm.finisher_save_on,
        harm.per_finisher_save,
        SIDES ** (harm.most_armor_saves + MOST_FINISHER_SAVES),
    )


@lru_cache(maxsize=16384)
def _saves(
    armor: int,
    armor_on: int,
    pierced: int,
    finishers: int,
    forfeit: int,
    finisher_on: int,
    finished: int,
    whole: int,
) -> tuple[tuple[int, int], ...]:
    first, second = _failures(armor, armor_on), _failures(finishers, finisher_on)
    scale, totals = whole // (first.denominator * second.denominator), dict[int, int]()
    for failed, weight in first.weights():
        for fatal, other in second.weights():
            damage = failed * pierced + (fatal + forfeit) * finished
            totals[damage] = totals.get(damage, 0) + scale * weight * other
    return tuple(totals.items())


@cache
def _failures(saves: int, needs: int) -> Distribution[int]:
    return die(SIDES).map(lambda face: Throw((face,), needs).failures).repeat(saves)
