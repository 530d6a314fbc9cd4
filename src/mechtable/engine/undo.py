"""Undo goes back as far as the last roll, revealed secret or other player's choice."""

from collections.abc import Collection, Iterator, Sequence

from mechtable.engine.history import Checkpoint, Entry
from mechtable.engine.position import Position
from mechtable.errors import Refused

_BARRIERS = {
    "dice": "Dice have been rolled since your last choice, so it cannot be undone.",
    "override": "There has been an override since your last choice, so it cannot be undone.",
    "reveal": "A secret has come out since your last choice, so it cannot be undone.",
}


def undo(position: Position, seat: str, *, past: Collection[str] = ()) -> None:
    """Take back the seat's last choice, with any that its standing orders made after it.

    Later choices of the seats in `past` are taken back too.
    """
    position.restore(*_before_last_choice(position, seat, past))


def can_undo(position: Position, seat: str, *, past: Collection[str] = ()) -> bool:
    try:
        _before_last_choice(position, seat, past)
    except Refused:
        return False
    return True


def _before_last_choice(
    position: Position, seat: str, past: Collection[str]
) -> tuple[Checkpoint, Sequence[Entry]]:
    position.pending()
    position.viewer(seat)
    for start, entries in _steps_backwards(position):
        for place in reversed(range(len(entries))):
            entry = entries[place]
            if entry.by in _BARRIERS:
                raise Refused(_BARRIERS[entry.by])
            if (entry.seat != seat and entry.seat not in past) or entry.by not in ("seat", "order"):
                raise Refused(f"{entry.seat} has acted since, so there is nothing to undo.")
            if entry.by == "seat" and entry.seat == seat:
                return start, entries[:place]
    raise Refused("There is nothing to undo.")


def _steps_backwards(position: Position) -> Iterator[tuple[Checkpoint, Sequence[Entry]]]:
    yield position.checkpoint, position.entries
    for checkpoint in position.checkpoint.back_to(0):
        if checkpoint.previous is not None and checkpoint.previous.state is not None:
            yield checkpoint.previous, checkpoint.entries
        else:
            return
