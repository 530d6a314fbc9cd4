from dataclasses import dataclass, replace

from mechtable.engine.events import Event
from mechtable.engine.feats import Harmed, Wielded
from mechtable.engine.screen.line import Damage, Line, Luck
from mechtable.engine.screen.parts import Sum, Term


@dataclass(frozen=True)
class Did(Event):
    seat: str
    what: str
    rule: str

    def tell(self, names):
        return Line(text=f"{self.seat} {self.what}.", rule=self.rule, seat=self.seat)


@dataclass(frozen=True)
class Drew(Event):
    seat: str
    card: int | None

    def seen_by(self, viewer):
        return self if viewer.knows(self.seat) else replace(self, card=None)

    def tell(self, names):
        return Line(text=f"{self.seat} draws a {self.card or 'card'}.", rule="turn.draw")


@dataclass(frozen=True)
class Guarded(Event):
    reveals = True
    seat: str
    card: int

    def tell(self, names):
        return Line(text=f"{self.seat} guards with a {self.card}.", rule="shot.guard")


@dataclass(frozen=True)
class Shot(Event):
    seat: str
    target: str
    face: int
    damage: int

    def feats(self):
        return Wielded(self.seat, "Gun"), Harmed(self.seat, self.target, self.damage)

    def tell(self, names):
        rest = Term(label="Aim and guard", value=self.damage - self.face)
        return Line(
            text=f"{self.seat} hits {self.target} for {self.damage}.",
            rule="shot.roll",
            sums=[Sum.of("Damage", Term(label="Roll", value=self.face), rest)],
            damage=Damage(by=self.seat, to=self.target, amount=self.damage),
            luck=[Luck(seat=self.seat, expected=3.5, rolled=self.face)],
        )
