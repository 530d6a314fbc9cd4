"""What a bot is, and how little it is shown."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from mechtable.engine.dice import ROLL, derive_seed
from mechtable.engine.game import AnyGame
from mechtable.engine.match import Match, position_of
from mechtable.engine.position import Position
from mechtable.engine.question import Question


@dataclass(frozen=True, slots=True)
class Briefing:
    """`imagine(seed)` gives a copy to play on, with fresh dice and secrets dealt afresh."""

    game: AnyGame
    question: Question
    known: object
    imagine: Callable[[int], Position]
    opens_a_step: bool

    @property
    def is_a_roll(self) -> bool:
        return self.question.kind == ROLL


def briefing_of(position: Position) -> Briefing:
    question = position.pending()
    known, imagine = position.known(question.seat), partial(position.imagine, question.seat)
    return Briefing(position.game, question, known, imagine, not position.entries)


class Bot(ABC):
    def __init__(self, seed: int) -> None:
        self._chance = Random(derive_seed(seed, "bot"))

    def choose(self, match: Match) -> str:
        """The id of an option of the match's question."""
        briefing = briefing_of(position_of(match))
        return briefing.question.default if briefing.is_a_roll else self._decide(briefing)

    @abstractmethod
    def _decide(self, briefing: Briefing) -> str: ...
