"""The save format. Reading a save, and so watching its replay, runs no rule."""

import json
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, NonNegativeInt, ValidationError

from mechtable.content import plain_problems, read_text, write_atomically
from mechtable.engine.game import Verdict
from mechtable.engine.history import Entry, Told
from mechtable.engine.scenario import Tip
from mechtable.engine.screen.line import Line
from mechtable.engine.seats import GAME_MASTER, WATCHER, Team
from mechtable.errors import MechtableError

FORMAT = "mechtable save"
VERSION = 1
LARGEST_SAVE = 200_000_000


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    def to_json(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


class Opening(Record):
    """`start` holds the first state, with its rules and content, and each viewer's view of it.

    One seat's replay has no state and no seed.
    """

    game: str
    scenario: str
    title: str
    guide: tuple[Tip, ...]
    teams: tuple[Team, ...]
    manual_dice: bool
    seed: int | None
    start: dict[str, Any]
    companion: bool = False


class Step(Record):
    """`patch` turns the state and the views before the step into those after it."""

    entries: tuple[Entry, ...]
    lines: tuple[Told, ...]
    patch: list[Any]


class Latest(Record):
    """The step under way, or the end of the game. It has `teams` where they can grow."""

    entries: tuple[Entry, ...]
    lines: tuple[Told, ...]
    dice_used: NonNegativeInt
    round: int
    verdict: Verdict | None
    teams: tuple[Team, ...] = ()


class Save(Record):
    format: Literal["mechtable save"]
    version: Literal[1]
    opening: Opening
    steps: tuple[Step, ...]
    latest: Latest

    @classmethod
    def of(cls, opening: Opening, steps: list[Step], latest: Latest) -> "Save":
        return cls(format=FORMAT, version=VERSION, opening=opening, steps=steps, latest=latest)

    @property
    def teams(self) -> tuple[Team, ...]:
        return self.latest.teams or self.opening.teams

    def log(self) -> list[Line]:
        """The whole log of a finished game; of one under way, what a watcher may see."""
        viewer = GAME_MASTER if self.latest.verdict else WATCHER
        parts = [*(step.lines for step in self.steps), self.latest.lines]
        return [told.line for lines in parts for told in lines if told.reaches(viewer)]

    def write(self, path: Path) -> None:
        write_atomically(path, self.to_json() + "\n")

    @classmethod
    def read(cls, path: Path) -> "Save":
        return cls.from_text(read_text(path, LARGEST_SAVE), str(path))

    @classmethod
    def from_text(cls, text: str, path: str) -> "Save":
        try:
            document = json.loads(text)
        except (ValueError, RecursionError):
            raise MechtableError(
                f"{path} is damaged or not a save: it is not whole JSON."
            ) from None
        if not isinstance(document, dict) or document.get("format") != FORMAT:
            raise MechtableError(f"{path} is not a Mechtable save.")
        version = document.get("version")
        if isinstance(version, int) and version > VERSION:
            raise MechtableError(f"{path} was saved by a newer Mechtable; upgrade to open it.")
        try:
            return cls.model_validate(document)
        except ValidationError as error:
            raise MechtableError(f"{path} is a damaged save: {plain_problems(error)[0]}") from None
