"""A draft is several answers of one seat, previewed together and committed all or none."""

from collections.abc import Sequence
from typing import NamedTuple

from pydantic import JsonValue

from mechtable.engine.history import Checkpoint
from mechtable.engine.position import Position
from mechtable.errors import Refused

MOST_ANSWERS = 200


class Trial(NamedTuple):
    """`stopped` is whether the last answer taken led to something that could not be foreseen."""

    position: Position
    taken: int
    stopped: bool


def try_draft(position: Position, answers: Sequence[JsonValue]) -> Trial:
    """Plays the draft on an imagined copy. A refused answer raises Refused.

    It stops at a roll, a reveal or another seat's question, since later answers were given without
    knowing how those went.
    """
    return _play(position.imagine(position.pending().seat, seed=0), answers)


def commit_draft(position: Position, answers: Sequence[JsonValue]) -> int:
    """How many answers were taken. If one of those is refused, nothing has changed."""
    if len(answers) > 1:
        # Rehearsed on an imagined copy, since a true one's refusal could betray a secret.
        answers = answers[: try_draft(position, answers).taken]
    return _play(position, answers).taken


def _play(position: Position, answers: Sequence[JsonValue]) -> Trial:
    if not 1 <= len(answers) <= MOST_ANSWERS:
        raise Refused(f"A draft holds from 1 to {MOST_ANSWERS} answers.")
    seat = position.pending().seat
    for taken, answer in enumerate(answers, start=1):
        start, fed = position.checkpoint, len(position.entries)
        position.answer(answer)
        asked = position.question
        if asked is None or asked.seat != seat or _met_the_unknown(position, start, fed):
            return Trial(position, taken, stopped=True)
    return Trial(position, len(answers), stopped=False)


def _met_the_unknown(position: Position, start: Checkpoint, fed: int) -> bool:
    steps = [step.entries for step in position.checkpoint.since(start.number)]
    entries = [entry for step in (*steps, position.entries) for entry in step]
    return any(entry.by in ("dice", "reveal") for entry in entries[fed:])
