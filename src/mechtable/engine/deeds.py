"""Events that need no dice or arithmetic: each is a rule and one sentence."""

from dataclasses import dataclass
from enum import Enum

from mechtable.engine.events import Event, Names
from mechtable.engine.screen.line import Cue, Line


class Deeds(Enum):
    """A game's members are a slug, a sentence and, if wanted, a word to call out on the board.

    In a sentence, `who` and `whom` are units or terrain, and `what` is a word or a figure.
    """

    def __init__(self, rule: str, sentence: str, callout: str = "") -> None:
        self.rule, self.sentence, self.callout = rule, sentence, callout


@dataclass(frozen=True, slots=True)
class Did(Event):
    deed: Deeds
    seat: str
    who: str = ""
    whom: str = ""
    what: str | int = ""

    def tell(self, names: Names) -> Line:
        deed = self.deed
        text = deed.sentence.format(
            seat=self.seat, who=names.get(self.who), whom=names.get(self.whom), what=self.what
        )
        cue = Cue(kind="callout", token=self.who, text=deed.callout) if deed.callout else None
        return Line(text=text, rule=deed.rule, seat=self.seat, cue=cue)
