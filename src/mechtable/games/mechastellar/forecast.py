"""Exact odds, from the rules' own numbers. They serve the previews, the veteran and `odds`."""

from functools import cache, lru_cache
from typing import NamedTuple

from mechtable.chance import Distribution, constant, die
from mechtable.engine.sums import total
from mechtable.games.mechastellar.events.dice import SIDES, worth
from mechtable.games.mechastellar.rules.clash import Roll, Tilt
from mechtable.games.mechastellar.rules.harm import Harm, harm_of
from mechtable.games.mechastellar.rules.modifiers import Hand, hands
from mechtable.games.mechastellar.rules.situation import Attack
from mechtable.games.mechastellar.state import State


class Chances(NamedTuple):
    """Dice still to be rolled, and the successes that are already certain."""

    dice: int
    needs: int
    critical: int
    certain: int

    @classmethod
    def of_hand(cls, hand: Hand) -> "Chances":
        return cls(hand.dice, hand.needs, hand.critical, total(hand.flat))

    @classmethod
    def of_roll(cls, roll: Roll, rerolling: tuple[int, ...] = ()) -> "Chances":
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
    def damage(self) -> Distribution[int]:
        return self.unblocked.then(lambda hits: _damage(self.harm, hits))


class Outlook(NamedTuple):
    """`wound` is the mean HP lost, which unlike `mean` leaves out damage beyond the last point."""

    hit: float
    mean: float
    wound: float
    kill: float


def forecast(state: State, attack: Attack) -> Forecast:
    offence, defence = hands(state.rules, attack)
    iron_wall = state.turn.iron_walls.get(attack.target.id, 0) if state.turn else 0
    harm = harm_of(state.rules, attack, state.round, iron_wall)
    return Forecast(Chances.of_hand(offence), Chances.of_hand(defence), harm)


def forecast_after(state: State, tilt: Tilt) -> Forecast:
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
    chances = _damage(harm, hits).as_floats().items()
    return Outlook(
        hit=1.0,
        mean=sum(damage * chance for damage, chance in chances),
        wound=sum(min(damage, hp) * chance for damage, chance in chances),
        kill=sum(chance for damage, chance in chances if damage >= hp),
    )


@lru_cache(maxsize=4096)
def _total(side: Chances) -> Distribution[int]:
    one = die(SIDES).map(lambda face: worth(face, side.needs, side.critical))
    return one.repeat(side.dice).map(lambda successes: max(0, successes + side.certain))


@lru_cache(maxsize=4096)
def _unblocked(offence: Chances, defence: Chances) -> Distribution[int]:
    return (_total(offence) - _total(defence)).map(lambda hits: max(0, hits))


@cache
def _failures(saves: int, needs: int) -> Distribution[int]:
    return die(SIDES).map(lambda face: int(face < needs)).repeat(saves) if saves else constant(0)


@lru_cache(maxsize=4096)
def _damage(harm: Harm, hits: int) -> Distribution[int]:
    rolled, forfeit = harm.finisher_saves(hits)
    pierced = _failures(harm.armor_saves(hits), harm.save_on or 0)
    finished = _failures(rolled, harm.finisher_save_on) + forfeit
    return (
        pierced.map(lambda failed: failed * harm.per_armor_save)
        + finished.map(lambda failed: failed * harm.per_finisher_save)
        + hits * harm.per_hit
    )
