"""A turn begins; the game ends."""

from dataclasses import dataclass

from mechtable.engine.events import Event, Names
from mechtable.engine.screen.line import Line
from mechtable.games.mechasquad.state import MONSTER, Ending
from mechtable.games.mechasquad.words import Mood

ENDINGS: dict[Ending, str] = {
    "victory": "The monster is down, and the squad wins.",
    "all-eliminated": "The last mecha has fallen.",
    "no-room": "The trail has no room left, and the city is lost.",
    "meltdown": "The reactor has blown.",
}


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    seat: str
    number: int
    mood: Mood

    def tell(self, names: Names) -> Line:
        text = f"Turn {self.number}: {names[self.seat]}"
        if self.mood == "normal":
            return Line(text=text, rule="turn.sequence", seat=self.seat, weight="heading")
        text += f" faces {names[MONSTER]} ({self.mood.title()})"
        return Line(text=text, rule=f"state.{self.mood}", seat=self.seat, weight="heading")


@dataclass(frozen=True, slots=True)
class Ended(Event):
    ending: Ending

    def tell(self, names: Names) -> Line:
        return Line(text=ENDINGS[self.ending], rule=f"end.{self.ending}")
