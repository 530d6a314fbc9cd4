"""Reads a position's log as one viewer may see it."""

from collections.abc import Sequence
from typing import NamedTuple

from mechtable.engine.history import Entry, Told, tell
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


def lines_that_stand(position: Position, viewer: Viewer) -> list[Line]:
    """The log without the steps that a rewind has cancelled."""
    steps, newest = [told_in_step(position)], position.checkpoint.number
    for step in position.checkpoint.back_to(0):
        if step.number > newest:
            continue
        last = step.entries[-1] if step.entries else None
        if last and (last.by, last.kind) == ("override", "rewind") and isinstance(last.value, int):
            newest = last.value
        else:
            steps.append(list(step.lines(position.game, position.setup.teams)))
    return [told.line for lines in reversed(steps) for told in lines if told.reaches(viewer)]


def since_last_choice(position: Position, seat: str) -> Bookmark:
    """The end of the last step in which the seat chose something itself."""

    def chose(entries: Sequence[Entry]) -> bool:
        return any(entry.by == "seat" and entry.seat == seat for entry in entries)

    if chose(position.entries):
        return bookmark(position)
    steps = position.checkpoint.back_to(0)
    return Bookmark(next((step.number for step in steps if chose(step.entries)), 0))


def told_in_step(position: Position) -> list[Told]:
    table, fed = position.table, len(position.entries)
    if table.told is None or table.told[0] != fed:
        table.told = fed, tell(position.game, position.setup.teams, table.state, table.events)
    return list(table.told[1])


def count_decisions(position: Position) -> int:
    steps = [position.entries, *(step.entries for step in position.checkpoint.back_to(0))]
    return sum(entry.by in ("seat", "order") for entries in steps for entry in entries)
