"""The fate roll and where its dice go."""

from dataclasses import dataclass

from mechtable.engine.events import Event, Names
from mechtable.engine.screen.line import Line
from mechtable.games.mechasquad.events.dice import coloured, spoken
from mechtable.games.mechasquad.words import SLOTS, FateColour, Slot


@dataclass(frozen=True, slots=True)
class FateRolled(Event):
    seat: str
    rolled: tuple[tuple[FateColour, tuple[int, ...]], ...]

    def tell(self, names: Names) -> Line:
        dice = [(colour, face) for colour, faces in self.rolled for face in faces]
        return Line(
            text=f"Fate: {spoken(dice)}.",
            rule="fate.five-dice" if self.rolled[2:] else "fate.reroll-rest",
            seat=self.seat,
            weight="detail",
            pools=[coloured("Fate", dice)],
        )


@dataclass(frozen=True, slots=True)
class PairSplit(Event):
    seat: str
    colour: FateColour
    own: int
    enemy: int

    def tell(self, names: Names) -> Line:
        text = f"{names[self.seat]} keeps {self.colour} {self.own} and gives away {self.enemy}."
        return Line(text=text, rule="fate.split-pair", seat=self.seat)


@dataclass(frozen=True, slots=True)
class BlackPlaced(Event):
    seat: str
    face: int
    slot: Slot

    def tell(self, names: Names) -> Line:
        if self.slot == "unused":
            text = f"No slot takes the black {self.face}, so it goes unused."
            return Line(text=text, rule="fate.black-unused", seat=self.seat)
        text = f"{names[self.seat]} puts black {self.face} in {SLOTS[self.slot]}."
        return Line(text=text, rule="fate.black-slots", seat=self.seat)
