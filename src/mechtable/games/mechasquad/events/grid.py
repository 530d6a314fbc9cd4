"""Boxes crossed and abilities gained."""

from dataclasses import dataclass

from mechtable.engine.events import Event, Names
from mechtable.engine.screen.line import Line
from mechtable.games.mechasquad.sheet import Ability
from mechtable.games.mechasquad.words import EFFECTS


def uses_in_words(ability: Ability) -> str:
    return ", ".join("either colour" if circle == "any" else circle for circle in ability.circles)


def ability_in_words(ability: Ability) -> str:
    return f"{EFFECTS[ability.effect]} ({uses_in_words(ability)})"


@dataclass(frozen=True, slots=True)
class BoxCrossed(Event):
    seat: str
    number: int
    free: bool

    def tell(self, names: Names) -> Line:
        return Line(
            text=f"{names[self.seat]} crosses a {'free ' * self.free}{self.number} on the grid.",
            rule="setup.free-boxes" if self.free else "grid.cross",
            seat=self.seat,
        )


@dataclass(frozen=True, slots=True)
class AbilityGained(Event):
    seat: str
    ability: Ability
    rule: str

    def tell(self, names: Names) -> Line:
        text = f"{names[self.seat]} gains {ability_in_words(self.ability)}."
        return Line(text=text, rule=self.rule, seat=self.seat)


@dataclass(frozen=True, slots=True)
class NothingGained(Event):
    seat: str
    rule: str

    def tell(self, names: Names) -> Line:
        text = f"{names[self.seat]} can gain no more abilities."
        return Line(text=text, rule=self.rule, seat=self.seat)
