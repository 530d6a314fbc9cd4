"""A bot that tries the veteran's best few ideas out before it commits to one."""

from collections import Counter
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev

from mechtable.bots.bot import Bot, Briefing
from mechtable.bots.simple import favourite
from mechtable.engine.dice import DiceStream, Roll, derive_seed
from mechtable.engine.position import Position

SIMULATIONS = 24
"""The most playouts for one question."""
CHALLENGERS = 2
HAND_OVERS = 3
"""A playout ends when play has passed so often to another team or a new round."""
LONGEST_PLAYOUT = 80
FIRST_LOOK = 2
"""A challenger that is not ahead after this many playouts is dropped."""
CONFIDENCE = 1.0
"""In standard errors: how far ahead a challenger must be to overrule the veteran."""


class PairedDice(DiceStream):
    """A seat's nth roll for one purpose falls alike in every playout of a seed.

    Options are then compared on the same luck, even if one of them leads to more rolls.
    """

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._thrown: Counter[tuple[str, str]] = Counter()

    def throw(self, roll: Roll) -> tuple[int, ...]:
        self._thrown[purpose := (roll.seat, roll.label)] += 1
        stream = DiceStream(derive_seed(self.seed, f"{purpose}/{self._thrown[purpose]}"))
        return stream.throw(roll)


@dataclass(frozen=True, slots=True)
class Thought:
    """`gain` is over the veteran's choice, `instead_of`, in the seat's standing from 0 to 1."""

    choice: str
    instead_of: str
    runner_up: str
    gain: float = 0
    playouts: int = 0


class Ace(Bot):
    def __init__(self, seed: int, simulations: int = SIMULATIONS) -> None:
        super().__init__(seed)
        self._simulations = simulations

    def _decide(self, briefing: Briefing) -> str:
        return self.think(briefing).choice

    def think(self, briefing: Briefing) -> Thought:
        usual, *challengers = _candidates(briefing)
        gains: dict[str, list[float]] = {it: [] for it in challengers if briefing.opens_a_step}
        playouts = 0
        while gains and playouts + len(gains) < self._simulations:
            seed = self._chance.getrandbits(48)
            baseline = play_out(briefing, usual, seed)
            for option, found in gains.items():
                found.append(play_out(briefing, option, seed) - baseline)
            playouts += 1 + len(gains)
            gains = {it: found for it, found in gains.items() if _is_promising(found)}
        proven = {it: fmean(found) for it, found in gains.items() if _is_proven(found)}
        best = max(proven, key=proven.__getitem__, default=usual)
        return Thought(best, usual, next(iter(challengers), ""), proven.get(best, 0), playouts)


def _candidates(briefing: Briefing) -> list[str]:
    """The veteran's choice, and the next best. The worst score marks what it would never do."""
    options = briefing.question.options
    scores = briefing.game.score_options(briefing.known, briefing.question)
    first_of_each = {
        score: option.id for option, score in zip(options[::-1], scores[::-1], strict=True)
    }
    ranked = sorted(first_of_each, reverse=True)
    if len(options) > 2:
        ranked = ranked[:-1] or ranked
    return [first_of_each[score] for score in ranked[: 1 + CHALLENGERS]]


def _is_promising(gains: list[float]) -> bool:
    return len(gains) < FIRST_LOOK or sum(gains) > 0


def _is_proven(gains: list[float]) -> bool:
    return len(gains) > FIRST_LOOK and fmean(gains) > CONFIDENCE * stdev(gains) / sqrt(len(gains))


def play_out(briefing: Briefing, option: str, seed: int) -> float:
    """How the seat stands a little after this option, with the veteran playing for everyone."""
    seat, world = briefing.question.seat, briefing.imagine(seed)
    world.dice, world.setup = PairedDice(seed), world.setup.without_real_dice()
    go, hand_overs = _whose_go(world, seat), 0
    world.answer(option)
    for _ in range(LONGEST_PLAYOUT):
        if (question := world.question) is None:
            break
        if len(question.options) > 1 and not world.entries:
            before, go = go, _whose_go(world, question.seat)
            hand_overs += go != before
            if hand_overs >= HAND_OVERS:
                break
        world.answer(favourite(world))
    if verdict := world.verdict:
        return verdict.worth_to(seat)
    return world.game.evaluate(world.table.state, seat)


def _whose_go(world: Position, seat: str) -> tuple[str, int]:
    return world.viewer(seat).name, world.game.round(world.table.state)
