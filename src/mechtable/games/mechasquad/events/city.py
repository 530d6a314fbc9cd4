"""What happens to the city."""

from dataclasses import dataclass

from mechtable.engine.events import Event, Names
from mechtable.engine.screen.line import Line
from mechtable.engine.screen.parts import Sum, Term
from mechtable.games.mechasquad.drawings import Squares, square_names
from mechtable.games.mechasquad.events.dice import coloured
from mechtable.games.mechasquad.state import MONSTER
from mechtable.games.mechasquad.words import ZONES, Zone, zone_name


@dataclass(frozen=True, slots=True)
class Trampled(Event):
    faces: tuple[int, ...]
    extra: bool
    panic: bool

    def tell(self, names: Names) -> Line:
        figure = f"{'panic ' * self.panic}figure for {sum(self.faces)}"
        return Line(
            text=f"{names[MONSTER]} tramples {'an extra' if self.extra else 'the'} {figure}.",
            rule="hit.extra-figure" if self.extra else "state.panic" if self.panic else "city.sum",
            pools=[coloured("Extra figure", (("", f) for f in self.faces))] if self.extra else [],
            sums=[Sum.of("Figure", *(Term(label="Die", value=face) for face in self.faces))],
        )


@dataclass(frozen=True, slots=True)
class Outlined(Event):
    seat: str
    squares: Squares
    filled: Squares

    def tell(self, names: Names) -> Line:
        text = f"{names[self.seat]} outlines {' '.join(square_names(self.squares))}"
        if not self.filled:
            return Line(text=f"{text}.", rule="city.first-figure", seat=self.seat)
        text += f" and fills {' '.join(square_names(self.filled))}."
        return Line(text=text, rule="city.outline-then-fill", seat=self.seat)


@dataclass(frozen=True, slots=True)
class ZoneDamaged(Event):
    zone: Zone

    def tell(self, names: Names) -> Line:
        text = f"The {zone_name(self.zone)} is damaged: {ZONES[self.zone]}."
        return Line(text=text, rule=f"zone.{self.zone}")


@dataclass(frozen=True, slots=True)
class CountedDown(Event):
    marks: int
    most: int

    def tell(self, names: Names) -> Line:
        return Line(text=f"Reactor: mark {self.marks} of {self.most}.", rule="zone.reactor-count")
