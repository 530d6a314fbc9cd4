"""How a finished game swung, and how much of each swing the dice made."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from statistics import fmean
from typing import cast

from mechtable.bots.even_dice import EvenDice, Fortunes
from mechtable.bots.simple import favourite
from mechtable.engine.dice import DiceStream, Roll
from mechtable.engine.history import Checkpoint
from mechtable.engine.position import Position, Setup

MOST_TRIALS = 500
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
        luck = luck_in(setup, step, seat, trials) if _has_dice(step) else 0
        yield Swing(step, chances, chances - before, luck)
        before = chances


def _has_dice(step: Checkpoint) -> bool:
    kinds = {entry.by for entry in step.entries}
    return "dice" in kinds and "override" not in kinds


def _chances(setup: Setup, state: object, seat: str) -> float:
    if verdict := setup.game.verdict(state):
        return verdict.worth_to(seat)
    return setup.game.evaluate(state, seat)


def luck_in(setup: Setup, step: Checkpoint, seat: str, trials: int) -> float:
    """What the step's own dice were worth, beyond the mean of others."""
    fortunes = Fortunes(step.number)
    usual = fmean(_again(setup, step, seat, EvenDice(fortunes, it)) for it in range(trials))
    return _again(setup, step, seat, _AsTheyFell(step)) - usual


class _AsTheyFell(DiceStream):
    """A roll that the step never had gets fresh faces."""

    def __init__(self, step: Checkpoint) -> None:
        super().__init__(step.number)
        self._rolls = [it for it in step.entries if it.by == "dice"]

    def throw(self, roll: Roll) -> tuple[int, ...]:
        for entry in self._rolls:
            faces = cast("list[int]", entry.value)
            if (
                entry.seat == roll.seat
                and len(faces) == roll.count
                and max(faces, default=0) <= roll.sides
            ):
                self._rolls.remove(entry)
                return tuple(faces)
        return super().throw(roll)


def _again(setup: Setup, step: Checkpoint, seat: str, dice: DiceStream) -> float:
    """The players answer as they did up to the first roll.

    Their later answers suited the dice that they saw, so from there on the veteran answers.
    """
    assert step.previous is not None
    start = Checkpoint(step.previous.state_in(setup.game))
    world = Position(setup, start, dice)
    early = takewhile(lambda it: it.by != "dice", step.entries)
    answers = [it.value for it in early if it.by in ("seat", "order")]
    while world.checkpoint is start and world.question:
        world.answer(answers.pop(0) if answers else favourite(world))
    return _chances(setup, world.checkpoint.since(0)[0].state, seat)
