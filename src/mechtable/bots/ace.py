"""A bot that tries the veteran's best few ideas out before it commits to one."""

from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev

from mechtable.bots.bot import Bot, Briefing
from mechtable.bots.even_dice import EvenDice, Fortunes
from mechtable.bots.simple import favourite
from mechtable.engine.position import Position

FINALISTS = 2
"""After each round of trials the better half stay in, or so many, if they are ahead."""
LONGEST_PLAYOUT = 120
MARGIN = 0.003
CONFIDENCE = 0.75
"""To overrule the veteran, a challenger leads by the margin and so many standard errors."""


@dataclass(frozen=True, slots=True)
class Thought:
    """`gain` is over the veteran's choice, `instead_of`, in the seat's chances from 0 to 1."""

    choice: str
    instead_of: str
    runner_up: str
    gain: float = 0
    playouts: int = 0


class Ace(Bot):
    def __init__(self, seed: int, simulations: int | None = None) -> None:
        super().__init__(seed)
        self._simulations = simulations

    def _decide(self, briefing: Briefing) -> str:
        return self.think(briefing).choice

    def think(self, briefing: Briefing) -> Thought:
        """The trials double for as long as some challenger is ahead and the playouts last."""
        usual, *challengers = _candidates(briefing)
        playouts = Playouts(briefing, self._chance.getrandbits(48))
        left = briefing.game.foresight.playouts if self._simulations is None else self._simulations
        first = max(2, left // 32)
        # The first round takes at most about half of the playouts.
        runners = challengers[: max(1, (left - 2) // 4)] if can_search(briefing) else []
        trials, gains = 0, dict[str, list[float]]()
        while runners:
            more = max(first, trials)
            if (left := left - more * (1 + len(runners))) < 0:
                break
            trials += more
            gains = {it: playouts.gains(it, usual, trials) for it in runners}
            staying = max(FINALISTS, len(runners) // 2)
            ahead = sorted(runners, key=lambda it: -sum(gains[it]))[:staying]
            runners = [it for it in ahead if fmean(gains[it]) > MARGIN]
        proven = {it: fmean(found) for it, found in gains.items() if _is_proven(found)}
        best = max(proven, key=proven.__getitem__, default=usual)
        runner_up = next(iter(challengers), "")
        return Thought(best, usual, runner_up, proven.get(best, 0), playouts.count)


def can_search(briefing: Briefing) -> bool:
    """Before the first round, the end of an activation is too far off."""
    game = briefing.game
    if briefing.question.kind in game.foresight.trusted:
        return False
    return game.round(briefing.known) > 0 and (briefing.opens_a_step or game.foresight.mid_step)


def _candidates(briefing: Briefing) -> list[str]:
    """The veteran's two best, then its best with each other verb, then the rest by its scores."""
    options, challengers = briefing.question.options, briefing.game.foresight.challengers
    scores = briefing.game.score_options(briefing.known, briefing.question)
    ranked = sorted(range(len(options)), key=lambda place: -scores[place])
    if len(set(scores)) > 2:
        # Equal scores mark equal options, and the worst marks what it would never do.
        ranked = sorted({scores[it]: it for it in ranked[::-1]}.values(), key=ranked.index)[:-1]
    ids = [options[place].id for place in ranked]
    best_of_each = {id.partition(":")[0]: id for id in ids[::-1]}.values()
    leading = [*ids[:2], *sorted(best_of_each, key=ids.index)[: challengers - 1], *ids]
    return list(dict.fromkeys(leading))[: 1 + challengers]


def _is_proven(gains: list[float]) -> bool:
    return fmean(gains) > MARGIN + CONFIDENCE * stdev(gains) / sqrt(len(gains))


class Playouts:
    """How the seat stands soon after each option, with the veteran playing for everyone."""

    def __init__(self, briefing: Briefing, seed: int) -> None:
        self._briefing, self._fortunes = briefing, Fortunes(seed)
        self._results: dict[str, list[float]] = {}
        self._without_dice: set[str] = set()
        self.count = 0

    def gains(self, option: str, usual: str, trials: int) -> list[float]:
        pairs = zip(self._of(option, trials), self._of(usual, trials), strict=True)
        return [result - baseline for result, baseline in pairs]

    def _of(self, option: str, trials: int) -> list[float]:
        results = self._results.setdefault(option, [])
        for trial in range(len(results), trials):
            is_settled = option in self._without_dice
            results.append(results[0] if is_settled else self._play(option, trial))
        return results

    def _play(self, option: str, trial: int) -> float:
        seat = self._briefing.question.seat
        dice = EvenDice(self._fortunes, trial, self._briefing.game.foresight.typical)
        world = self._briefing.imagine(dice.seed)
        world.dice, world.setup = dice, world.setup.without_real_dice()
        _play_on(world, option)
        self.count += 1
        if not (trial or dice.thrown):
            self._without_dice.add(option)
        if verdict := world.verdict:
            return verdict.worth_to(seat)
        return world.game.evaluate(world.table.state, seat)


def _play_on(world: Position, option: str) -> None:
    acting, ended = world.game.acting(world.table.state), 0
    world.answer(option)
    for _ in range(LONGEST_PLAYOUT):
        before, acting = acting, world.game.acting(world.table.state)
        ended += bool(before) and acting != before
        if world.question is None or (
            ended >= world.game.foresight.activations and not world.entries
        ):
            return
        world.answer(favourite(world))
