"""What the log tells. An event about a Hidden unit is `secret` to that unit's team."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from mechtable.engine.events import Event, Names
from mechtable.engine.feats import Advanced, Feats, Harmed, Lost, Wielded
from mechtable.engine.screen.line import Cue, Damage, Line, Luck
from mechtable.engine.screen.parts import Area, Cell, Die, Pool
from mechtable.engine.seats import Viewer
from mechtable.engine.sums import sum_of, total
from mechtable.games.metallurgent.arithmetic import Parts, Throw
from mechtable.games.metallurgent.glossary import GLOSSARY, label_of
from mechtable.games.metallurgent.hexes import PLANE, distance
from mechtable.games.metallurgent.schemas.frame import Frame
from mechtable.games.metallurgent.unit import Effect
from mechtable.space import Point


@dataclass(frozen=True, slots=True)
class Happening(Event):
    unit: str
    seat: str
    secret: bool

    def seen_by(self, viewer: Viewer) -> Event | None:
        return self if not self.secret or viewer.knows(self.seat) else None


@dataclass(frozen=True, slots=True)
class Narrated(Happening):
    """`words` is a template for `{unit}`, `{other}` and the numbered `values`."""

    rule: str
    words: str
    values: tuple[object, ...] = ()
    other: str = ""
    weight: Literal["heading", "normal", "detail"] = "normal"
    faces: tuple[int, ...] = ()
    callout: str = ""

    def tell(self, names: Names) -> Line:
        text = self.words.format(
            *self.values, unit=names.get(self.unit), other=names.get(self.other)
        )
        pools = (Pool(label="Roll", dice=tuple(Die(face=face, sides=6) for face in self.faces)),)
        cue = Cue(kind="callout", token=self.unit, text=self.callout) if self.callout else None
        return Line(
            text=text,
            rule=self.rule,
            seat=self.seat,
            weight=self.weight,
            pools=pools if self.faces else (),
            cue=cue,
        )


@dataclass(frozen=True, slots=True)
class Revealed(Narrated):
    reveals = True


@dataclass(frozen=True, slots=True)
class Gained(Happening):
    frame: Frame
    kind: str
    effect: Effect

    def tell(self, names: Names) -> Line:
        label = label_of(self.frame, self.kind, self.effect)
        span = {
            "permanent": ", permanently",
            "turn": ", to the end of its next Turn",
            "shot": ", on its next shot",
        }
        text = f"{names[self.unit]}: {label}{span.get(self.effect.lasts, '')}."
        return Line(text=text, rule=GLOSSARY[self.kind].rule, seat=self.seat, weight="detail")


@dataclass(frozen=True, slots=True)
class Moved(Happening):
    verb: str
    rule: str
    path: tuple[Point, ...]
    cost: int = 0

    def feats(self) -> Feats:
        return (Advanced(self.seat),)

    def tell(self, names: Names) -> Line:
        hexes = sum(distance(a, b) for a, b in pairwise(self.path))
        price = f" for {self.cost} MS" if self.cost else ""
        way = f"{self.verb} {hexes} hex{'' if hexes == 1 else 'es'}" if hexes else "turns"
        text = f"{names[self.unit]} {way}{price}."
        cue = Cue(kind="move", token=self.unit, path=tuple(map(PLANE.spot, self.path)))
        return Line(text=text, rule=self.rule, seat=self.seat, cue=cue)


@dataclass(frozen=True, slots=True)
class Fired(Happening):
    """An attack roll. With no `target` it was aimed at the hex `at`."""

    means: str
    style: str
    target: str
    origin: Point
    at: Point
    throws: tuple[Throw, ...]
    dice: Parts
    criterion: Parts
    target_number: Parts
    hits: int

    def feats(self) -> Feats:
        return (Wielded(self.unit, self.means),)

    def tell(self, names: Names) -> Line:
        target = names[self.target] if self.target else f"hex {self.at.x},{self.at.y}"
        scored = " and ".join(str(throw.successes) for throw in self.throws)
        result = {0: "a miss", 1: "a Hit"}.get(self.hits, f"{self.hits} Hits")
        expected = sum(throw.expected for throw in self.throws)
        path = PLANE.spot(self.origin), PLANE.spot(self.at)
        return Line(
            text=(
                f"{names[self.unit]}'s {self.means} at {target}: "
                f"{scored} against TN {total(self.target_number)}, {result}."
            ),
            rule="attack.roll",
            seat=self.seat,
            pools=tuple(throw.shown(self.means) for throw in self.throws),
            sums=(
                sum_of("Dice", self.dice),
                sum_of("Succeeds on", self.criterion),
                sum_of("Target Number", self.target_number),
            ),
            cue=Cue(kind="shot", token=self.unit, target=self.target, path=path, style=self.style),
            luck=(
                Luck(
                    seat=self.seat,
                    expected=expected,
                    rolled=sum(it.successes for it in self.throws),
                ),
            ),
        )


@dataclass(frozen=True, slots=True)
class Tested(Happening):
    """A pilot's Attribute test."""

    reveals = True

    pilot: str
    title: str
    throw: Throw
    dice: Parts
    criterion: Parts
    target_number: int

    def tell(self, names: Names) -> Line:
        scored = self.throw.successes
        result = "a pass" if scored >= self.target_number else "a failure"
        attempt = f"{self.pilot}, “{self.title}”"
        return Line(
            text=f"{attempt}: {scored} against TN {self.target_number}, {result}.",
            rule="pilot.attribute-test",
            seat=self.seat,
            pools=(self.throw.shown(self.title),),
            sums=(sum_of("Dice", self.dice), sum_of("Succeeds on", self.criterion)),
        )


@dataclass(frozen=True, slots=True)
class Exploded(Happening):
    name: str
    rule: str
    hexes: tuple[Point, ...]

    def tell(self, names: Names) -> Line:
        cue = Cue(kind="blast", token=self.unit, area=area_of(self.hexes))
        return Line(
            text=f"{self.name} covers {len(self.hexes)} hexes.",
            rule=self.rule,
            seat=self.seat,
            cue=cue,
        )


@dataclass(frozen=True, slots=True)
class Wounded(Happening):
    """One Hit, or one dose of Special damage, on a Component or a Shield."""

    by: str
    where: str
    kind: str
    parts: Parts
    rule: str
    main: bool

    def feats(self) -> Feats:
        return (Harmed(self.by, self.unit, total(self.parts)),)

    def tell(self, names: Names) -> Line:
        lost = total(self.parts)
        outcome = f"loses {lost} AP to" if lost else "shrugs off the"
        return Line(
            text=f"{names[self.unit]}'s {self.where} {outcome} {self.kind} damage.",
            rule=self.rule,
            seat=self.seat,
            weight="normal" if self.main else "detail",
            sums=(sum_of("AP lost", self.parts),),
            damage=Damage(by=self.by, to=self.unit, amount=lost),
        )


@dataclass(frozen=True, slots=True)
class Removed(Happening):
    fate: str
    rule: str

    def feats(self) -> Feats:
        return (Lost(self.unit),)

    def tell(self, names: Names) -> Line:
        text = f"{names[self.unit]} is {self.fate.title()} and leaves the map."
        return Line(
            text=text, rule=self.rule, seat=self.seat, cue=Cue(kind="destroyed", token=self.unit)
        )


def area_of(places: Iterable[Point]) -> Area:
    return _area(*places)


@lru_cache(maxsize=256)
def _area(*places: Point) -> Area:
    return Area(cells=tuple(Cell(spot=PLANE.spot(place)) for place in places))
