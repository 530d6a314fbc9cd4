"""Reads a position's log as one viewer may see it."""

from typing import NamedTuple

from mechtable.engine.history import Told, tell
from mechtable.engine.position import Position
from mechtable.engine.screen.line import Line
from mechtable.engine.seats import Viewer


class Bookmark(NamedTuple):
    """A place in the log: after a checkpoint, and so many lines of the next step."""

    checkpoint: int = 0
    lines: int = 0


START = Bookmark()


def bookmark(position: Position) -> Bookmark:
    return Bookmark(position.checkpoint.number, len(told_in_step(position)))


def read_log(position: Position, viewer: Viewer, since: Bookmark = START) -> list[Line]:
    steps = position.checkpoint.since(since.checkpoint)
    told = [line for step in steps for line in step.lines(position.game, position.setup.teams)]
    told += told_in_step(position)
    return [entry.line for entry in told[since.lines :] if entry.reaches(viewer)]


def told_in_step(position: Position) -> list[Told]:
    table = position.table
    return tell(position.game, position.setup.teams, table.state, table.events)


def count_decisions(position: Position) -> int:
    steps = [position.entries, *(step.entries for step in position.checkpoint.back_to(0))]
    return sum(entry.by in ("seat", "order") for entries in steps for entry in entries)
