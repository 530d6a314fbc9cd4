"""How a finished game swung, and how much of each swing the dice made."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import fmean

from mechtable.bots.simple import favourite
from mechtable.engine.dice import DiceStream
from mechtable.engine.history import Checkpoint
from mechtable.engine.position import Position, Setup
from mechtable.errors import Refused

MOST_TRIALS = 800
"""Of steps played again with other dice, in a whole game. Each step gets from 2 to 16."""


@dataclass(frozen=True, slots=True)
class Swing:
    """A step with dice. `luck` is the part of the `change` that the odds did not promise."""

    step: Checkpoint
    chances: float
    change: float
    luck: float


def swings(position: Position, seat: str) -> Iterator[Swing]:
    """The position has all its past. Changes between two rolls count with the later one."""
    game, last = position.game, position.checkpoint
    setup = position.setup.without_real_dice()
    steps = [step for step in last.since(0) if _has_dice(step) or step is last]
    trials = max(2, min(16, MOST_TRIALS // max(1, len(steps))))
    before = game.evaluate(last.since(-1)[0].state_in(game), seat)
    for step in steps:
        chances = _chances(setup, step.state_in(game), seat)
        if step is last and (verdict := position.verdict):
            chances = verdict.worth_to(seat)
        luck = 0.0
        if _has_dice(step):
            usual = fmean(_with_other_dice(setup, step, seat, seed) for seed in range(trials))
            luck = _chances(setup, step.state, seat) - usual
        yield Swing(step, chances, chances - before, luck)
        before = chances


def _has_dice(step: Checkpoint) -> bool:
    kinds = {entry.by for entry in step.entries}
    return "dice" in kinds and "override" not in kinds


def _chances(setup: Setup, state: object, seat: str) -> float:
    if verdict := setup.game.verdict(state):
        return verdict.worth_to(seat)
    return setup.game.evaluate(state, seat)


def _with_other_dice(setup: Setup, step: Checkpoint, seat: str, seed: int) -> float:
    """The players answer as they did wherever that still fits, and otherwise the veteran does."""
    assert step.previous is not None
    start = Checkpoint(step.previous.state_in(setup.game))
    world = Position(setup, start, DiceStream(1000 * step.number + seed))
    answers = [entry for entry in step.entries if entry.by in ("seat", "order")]
    while world.checkpoint is start and (question := world.question):
        fitting = (it for it in answers if (it.seat, it.kind) == (question.seat, question.kind))
        if entry := next(fitting, None):
            answers.remove(entry)
        try:
            world.answer(entry.value if entry else favourite(world))
        except Refused:
            world.answer(favourite(world))
    return _chances(setup, world.checkpoint.since(0)[0].state, seat)
