"""Going back past dice. The past is kept: play goes on from an old state, and the log says so.

Each way of going back returns what it did, in words.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, takewhile
from typing import Any, NamedTuple

from mechtable.engine.dice import DiceStream, Roll
from mechtable.engine.history import Checkpoint, Entry
from mechtable.engine.overrides import Overruled
from mechtable.engine.position import Position
from mechtable.engine.seats import WATCHER
from mechtable.errors import Refused

MOST_ROLLS_LISTED = 12


class Moment(NamedTuple):
    """After a checkpoint, and so many entries of the step that followed it."""

    step: int
    fed: int = 0


class PastRoll(NamedTuple):
    moment: Moment
    roll: Roll
    faces: list[Any]


def rewind(position: Position, by: str, step: int) -> str:
    start, _ = _step_after(position, step)
    when = position.game.round(start.state_in(position.game))
    place = f"just before “{line}”" if (line := _first_line(position, step)) else f"step {step}"
    return _wind_back(position, by, Moment(step), f"go back to {place}, in round {when}")


def _first_line(position: Position, after: int) -> str:
    """Of the step that followed, as anyone may read it."""
    for step in position.checkpoint.since(after)[:1]:
        for told in step.lines(position.game, position.setup.teams):
            if told.reaches(WATCHER):
                return told.line.text.partition(". ")[0].removesuffix(".")
    return ""


def correct_roll(position: Position, by: str, moment: Moment, faces: Sequence[int]) -> str:
    """What followed the roll is played again."""
    past = _roll_at(position, moment)
    if past is None:
        raise Refused("No dice were rolled at that moment.")
    past.roll.question().read(list(faces))
    was, now = (" ".join(map(str, each)) for each in (past.faces, faces))
    corrected = Entry("dice", past.roll.seat, "roll", list(faces))
    deed = f"change {past.roll.seat}'s roll ({past.roll.label}) from {was} to {now}"
    return _wind_back(position, by, moment, deed, *_still_wanted(position, moment), corrected)


def _still_wanted(position: Position, since: Moment) -> list[Entry]:
    """Overrides that wait for the step to end, and commands that do not rest on how dice fell."""
    later = takewhile(lambda it: it[0] > since, _entries_backwards(position))
    return [
        entry
        for moment, entry in reversed(list(later))
        if (entry.by == "override" and moment.step == position.checkpoint.number)
        or (
            entry.by == "command"
            and isinstance(entry.value, dict)
            and entry.value.get("do") in position.game.lasting_commands
        )
    ]


def last_override(position: Position) -> Moment | None:
    return next((at for at, entry in _entries_backwards(position) if entry.by == "override"), None)


def undo_override(position: Position, by: str) -> str:
    if (moment := last_override(position)) is None:
        raise Refused("There is no override to undo.")
    return _wind_back(position, by, moment, "undo the last override, and all play since")


def recent_rolls(position: Position) -> list[PastRoll]:
    """Newest first, as far back as the last rewind."""
    moments = []
    for moment, entry in _entries_backwards(position):
        if entry.kind == "rewind" and entry.by == "override":
            break
        if entry.by == "dice":
            moments.append(moment)
    rolls = (_roll_at(position, moment) for moment in moments[: 3 * MOST_ROLLS_LISTED])
    return list(islice(filter(None, rolls), MOST_ROLLS_LISTED))


def _entries_backwards(position: Position) -> Iterator[tuple[Moment, Entry]]:
    steps = ((step.number - 1, step.entries) for step in position.checkpoint.back_to(0))
    for number, entries in ((position.checkpoint.number, position.entries), *steps):
        for fed in reversed(range(len(entries))):
            yield Moment(number, fed), entries[fed]


def _step_after(position: Position, number: int) -> tuple[Checkpoint, Sequence[Entry]]:
    entries: Sequence[Entry] = position.entries
    for checkpoint in position.checkpoint.back_to(-1):
        if checkpoint.number == number:
            return checkpoint, entries
        entries = checkpoint.entries
    raise Refused(f"This game has steps 0 to {position.checkpoint.number}, but no step {number}.")


def _roll_at(position: Position, moment: Moment) -> PastRoll | None:
    """Played again with real dice, the game stops at the roll; a secret draw it passes by."""
    start, entries = _step_after(position, moment.step)
    if not 0 <= moment.fed < len(entries) or entries[moment.fed].by != "dice":
        return None
    setup, state = replace(position.setup, manual_dice=True), start.state_in(position.game)
    trial = Position(setup, Checkpoint(state), DiceStream(0), entries[: moment.fed])
    roll, faces = trial.question and trial.question.about, entries[moment.fed].value
    stopped_there = not trial.checkpoint.number and len(trial.entries) == moment.fed
    if stopped_there and isinstance(roll, Roll) and isinstance(faces, list):
        return PastRoll(moment, roll, faces)
    return None


def _wind_back(position: Position, by: str, to: Moment, deed: str, *then: Entry) -> str:
    start, entries = _step_after(position, to.step)
    position.start_again(
        start.state_in(position.game),
        [*entries[: to.fed], *then],
        Entry("override", by, "rewind", to.step),
        Overruled(by, deed),
    )
    return deed
