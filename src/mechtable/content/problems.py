"""Faults in a file, each with its place."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Self

from mechtable.errors import BreaksRules, MechtableError

MOST_FAULTS = 500
MOST_PROBLEMS_PRINTED = 20

KeyPath = tuple[str | int, ...]


@dataclass(frozen=True, slots=True)
class Problem:
    """`reason` is the message without its place, for showing beside the field at `path`."""

    file: str
    line: int | None
    message: str
    path: KeyPath = field(default=(), compare=False)
    reason: str = field(default="", compare=False)
    breaks_rules: bool = field(default=False, compare=False)
    is_warning: bool = field(default=False, compare=False)

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}, line {self.line}"
        return f"{place}: {'Warning: ' * self.is_warning}{self.message}"


class ContentError(MechtableError):
    """A file that cannot be used, with everything that is wrong with it."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    @classmethod
    def at(cls, file: object, line: int | None, message: str) -> Self:
        return cls([Problem(str(file), line, message)])

    def __str__(self) -> str:
        lines = [str(problem) for problem in self.problems[:MOST_PROBLEMS_PRINTED]]
        if unprinted := len(self.problems) - len(lines):
            lines.append(f"... and {unprinted} more.")
        return "\n".join(lines)


class ContentBreaksRules(ContentError, BreaksRules):
    """A well-formed file whose only problems are with a game's rules."""


def refusal(problems: Sequence[Problem]) -> ContentError:
    only_rules = all(problem.breaks_rules for problem in problems)
    return ContentBreaksRules(problems) if only_rules else ContentError(problems)
