"""A game in play, as programs see it."""

import json
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from pydantic import JsonValue

from mechtable.engine.log import read_log
from mechtable.engine.position import Position
from mechtable.engine.question import Option, Question
from mechtable.engine.saving import save_of
from mechtable.engine.screen.line import Line
from mechtable.engine.seats import GAME_MASTER, seats_of
from mechtable.engine.undo import undo
from mechtable.errors import MechtableError, Refused


@dataclass(frozen=True)
class Result:
    """A co-operative loss has no winners and is no draw."""

    winners: list[str]
    draw: bool
    reason: str
    rounds: int


class Match:
    """Made by `mechtable.start` and `mechtable.load`."""

    def __init__(self, position: Position) -> None:
        self._position = position

    @property
    def question(self) -> Question | None:
        """What is being asked, or None once the game is over."""
        return self._position.question

    @property
    def result(self) -> Result | None:
        position = self._position
        if (verdict := position.verdict) is None:
            return None
        rounds = position.game.round(position.table.state)
        return Result(list(verdict.winners), verdict.draw, verdict.reason, rounds)

    @property
    def seats(self) -> list[str]:
        return seats_of(self._position.setup.teams)

    @property
    def teams(self) -> list[list[str]]:
        return [list(team.seats) for team in self._position.setup.teams]

    def answer(self, answer: object) -> None:
        """Give an option's id or a free answer. One that is refused changes nothing."""
        self._position.answer(_as_json(answer))

    def undo(self, seat: str) -> None:
        """Take back the seat's last choice, unless a roll, a reveal or another seat came since."""
        undo(self._position, seat)

    def concede(self, seat: str) -> None:
        self._position.command(seat, {"do": "concede"})

    def view(self, seat: str | None = None) -> dict[str, Any]:
        """All that the seat may know, ready for JSON. With no seat, what a watcher may."""
        position = self._position
        view = position.game.view(position.known(seat), position.viewer(seat))
        return view.model_dump(mode="json")

    def log(self, seat: str | None = None) -> list[Line]:
        """The seat's log. With no seat: a watcher's, or everything once the game is over."""
        position = self._position
        lay_bare = seat is None and position.verdict is not None
        return read_log(position, GAME_MASTER if lay_bare else position.viewer(seat))

    def copy(self) -> "Match":
        """An independent game, with the same dice to come."""
        return Match(self._position.copy())

    def __deepcopy__(self, memo: object) -> "Match":
        return self.copy()

    __copy__ = copy

    def save(self, path: str | PathLike[str]) -> None:
        save_of(self._position).write(as_path(path))


def position_of(match: Match) -> Position:
    if not isinstance(match, Match):
        raise MechtableError("Expected a match from mechtable.start or mechtable.load.")
    return match._position


def as_path(path: object) -> Path:
    if not isinstance(path, str | PathLike):
        raise MechtableError(f"Expected a file's path, not {type(path).__name__}.")
    return Path(path)


def _as_json(answer: object) -> JsonValue:
    """The answer as a save will hold it, and out of reach of the caller's later changes."""
    if isinstance(answer, str):
        return answer
    if isinstance(answer, Option):
        return answer.id
    try:
        plain: JsonValue = json.loads(json.dumps(answer))
    except (TypeError, ValueError, RecursionError):
        raise Refused("An answer is an option's id, or plain lists, dicts and numbers.") from None
    return plain
