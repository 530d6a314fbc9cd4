"""Rounds, moves, Momentum and the score."""

from dataclasses import dataclass

from mechtable.engine.events import Event, Names
from mechtable.engine.feats import Advanced, Feats
from mechtable.engine.screen.line import Cue, Line
from mechtable.engine.screen.parts import Die, Pool
from mechtable.engine.sums import Part, sum_of
from mechtable.games.mechastellar.field import in_words
from mechtable.space import Spot


@dataclass(frozen=True, slots=True)
class RoundBegan(Event):
    number: int

    def tell(self, names: Names) -> Line:
        return Line(text=f"Round {self.number}", rule="round.start-order", weight="heading")


@dataclass(frozen=True, slots=True)
class RolledOff(Event):
    purpose: str
    rule: str
    faces: tuple[tuple[str, int], ...]

    def tell(self, names: Names) -> Line:
        results = ", ".join(f"{side} {face}" for side, face in self.faces)
        pools = [Pool(label=side, dice=(Die(face=face, sides=10),)) for side, face in self.faces]
        return Line(text=f"{self.purpose}: {results}.", rule=self.rule, pools=tuple(pools))


@dataclass(frozen=True, slots=True)
class Moved(Event):
    seat: str
    unit: str
    verb: str
    rule: str
    path: tuple[Spot, ...]
    distance: float
    measure: str
    remark: str = ""

    def feats(self) -> Feats:
        return (Advanced(self.seat),)

    def tell(self, names: Names) -> Line:
        how_far = in_words(self.distance, self.measure)
        return Line(
            text=f"{names[self.unit]} {self.verb} {how_far}{self.remark}.",
            rule=self.rule,
            seat=self.seat,
            cue=Cue(kind="move", token=self.unit, path=self.path),
        )


@dataclass(frozen=True, slots=True)
class MomentumChanged(Event):
    seat: str
    side: str
    change: int
    now: int
    reason: str
    rule: str

    def tell(self, names: Names) -> Line:
        text = f"{self.reason}: {self.side}'s Momentum {self.change:+}, now {self.now}."
        return Line(text=text, rule=self.rule, seat=self.seat, weight="detail")


@dataclass(frozen=True, slots=True)
class Mustered(Event):
    seat: str
    side: str
    elite_level: int
    momentum: int

    def tell(self, names: Names) -> Line:
        text = f"{self.side} has Elite level {self.elite_level} and {self.momentum} Momentum."
        return Line(text=text, rule="momentum.start", seat=self.seat, weight="detail")


@dataclass(frozen=True, slots=True)
class Scored(Event):
    seat: str
    side: str
    unit: str
    parts: tuple[Part, ...]

    def tell(self, names: Names) -> Line:
        points = sum_of("Victory Points", self.parts)
        return Line(
            text=f"{self.side} scores {points.total} VP for {names[self.unit]}.",
            rule=self.parts[0].rule,
            seat=self.seat,
            sums=(points,),
        )


@dataclass(frozen=True, slots=True)
class Healed(Event):
    seat: str
    commander: str
    unit: str
    faces: tuple[int, ...]
    amount: int

    def tell(self, names: Names) -> Line:
        dice = tuple(Die(face=face, sides=10) for face in self.faces)
        who, whom = names[self.commander], names[self.unit]
        return Line(
            text=f"{who} commands Trust: {whom} regains {self.amount} HP.",
            rule="command.trust",
            seat=self.seat,
            pools=(Pool(label="Hundreds of HP", dice=dice),),
            cue=Cue(kind="callout", token=self.unit, text=f"+{self.amount}"),
        )


@dataclass(frozen=True, slots=True)
class BattleEnded(Event):
    scores: tuple[tuple[str, int], ...]

    def tell(self, names: Names) -> Line:
        scores = ", ".join(f"{side} {vp} VP" for side, vp in self.scores)
        return Line(text=f"The battle ends: {scores}.", rule="score.game-end", weight="heading")
