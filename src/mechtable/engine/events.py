"""Facts about what happened. They are put into words only when someone reads them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from mechtable.engine.feats import Feats
from mechtable.engine.screen.line import Line
from mechtable.engine.seats import Viewer

Names = Mapping[str, str]
"""What to call each unit, by its id."""


class Event(ABC):
    """A frozen dataclass of values, never of live state, since it is worded later."""

    __slots__ = ()

    reveals: ClassVar[bool] = False
    """Whether it gives a secret away, so that undo stops here."""

    @abstractmethod
    def tell(self, names: Names) -> Line:
        """The log's line, with the slug of the rule behind it."""

    def feats(self) -> Feats:
        return ()

    def seen_by(self, viewer: Viewer) -> "Event | None":
        """The event without the fields that `viewer` may not know, or None to hide it whole."""
        return self


@dataclass(frozen=True, slots=True)
class Conceded(Event):
    seat: str
    rule: str

    def tell(self, names: Names) -> Line:
        return Line(text=f"{self.seat} concedes.", rule=self.rule, seat=self.seat)
