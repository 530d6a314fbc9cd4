"""Several choices folded into one question."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple, TypeVar

from mechtable.engine.answers import FormAnswer
from mechtable.engine.question import Option
from mechtable.errors import Refused, no_such

T = TypeVar("T")

PANEL = "panel"
"""The name of the free answer that fills in a whole panel."""


class Pick(NamedTuple):
    id: str
    label: str
    help: str = ""


NOTHING = Pick("none", "No")


class Row(NamedTuple):
    """Picks that exclude each other. The first is the default."""

    id: str
    label: str
    picks: tuple[Pick, ...]


@dataclass(frozen=True, slots=True)
class Panel:
    """The `about` of a folded question. `subject` is the attack or the clash concerned."""

    rows: tuple[Row, ...]
    subject: object
    has_dice: bool = False

    def read(self, answer: FormAnswer) -> tuple[str, ...]:
        """The ids picked, leaving out each row left at "none"."""
        rows = {row.id: row for row in self.rows}
        for key, pick in answer.choices.items():
            if key not in rows:
                raise Refused(no_such("field", key, rows))
            if pick not in (known := [it.id for it in rows[key].picks]):
                raise Refused(no_such("choice", pick, known))
        if answer.dice and not self.has_dice:
            raise Refused("No dice may be rerolled now.")
        picked = (answer.choices.get(row.id, row.picks[0].id) for row in self.rows)
        return tuple(pick for pick in picked if pick != NOTHING.id)

    def options(self, build: Callable[[tuple[str, ...]], T]) -> Iterator[Option[T]]:
        """Each way to fill it in that `build` accepts.

        Single picks become buttons, unless there are dice to pick and so the form is open anyway.
        """
        for combination in product(*(row.picks for row in self.rows)):
            picks = [pick for pick in combination if pick is not NOTHING] or [NOTHING]
            ids = tuple(pick.id for pick in picks if pick is not NOTHING)
            with suppress(Refused):
                yield Option(
                    "+".join(pick.id for pick in picks),
                    " and ".join(pick.label for pick in picks) if ids else "Carry on",
                    build(ids),
                    tool=PANEL if len(ids) > (0 if self.has_dice else 1) else "",
                )


def rows_of(picks: Mapping[tuple[str, str], Sequence[Pick]]) -> tuple[Row, ...]:
    """Optional picks by the id and label of their row. Empty rows are left out."""
    return tuple(Row(*row, (NOTHING, *its)) for row, its in picks.items() if its)
