"""What the monster, and overload, do to a mecha."""

from dataclasses import dataclass

from mechtable.engine.events import Event, Names
from mechtable.engine.feats import Feats, Harmed, Lost
from mechtable.engine.screen.line import Damage, Line
from mechtable.engine.screen.parts import Sum, Term
from mechtable.games.mechasquad.events.dice import coloured
from mechtable.games.mechasquad.stage import Blow, Hit
from mechtable.games.mechasquad.state import MONSTER
from mechtable.games.mechasquad.words import LOSSES, PARTS, Bonus, FateColour, Mood, Part

_SPARED: dict[Bonus, str] = {
    "stun": "{} is stunned, and harms neither mecha nor city.",
    "no-mecha": "Last turn's bonus keeps {} from damaging the mecha.",
    "no-city": "Last turn's bonus keeps {} from damaging the city.",
}


def blow_in_words(blow: Blow) -> str:
    """
    >>> blow_in_words({"head": 2, "arms": 2}), blow_in_words({"head": 2, "arms": 3})
    ('2 to head or arms', '2 to head or 3 to arms')
    """
    if len(points := set(blow.values())) > 1:
        return " or ".join(f"{blow[part]} to {part}" for part in blow)
    return f"{points.pop()} to {'any part' if len(blow) == len(PARTS) else ' or '.join(blow)}"


def hit_in_words(hit: Hit) -> str:
    effects = [blow_in_words(blow) for blow in hit.blows]
    effects += ["no abilities"] * hit.locks_abilities + ["an extra figure"] * hit.extra_figure
    return ", ".join(effects) or "nothing"


def row_sum(red: int, white: int, mood: Mood, modifiers: tuple[int, int], row: int) -> Sum:
    gap = abs(red - white)
    shifts = [
        Term(label=mood.title(), value=modifiers[0], rule=f"state.{mood}"),
        Term(label="Last turn's bonus", value=modifiers[1], rule="bonus.minus-one"),
        Term(label="The table ends", value=row - gap - sum(modifiers), rule="hit.clamp"),
    ]
    start = Term(label=f"Gap between {red} and {white}", value=gap, rule="hit.difference")
    return Sum.of("Hit row", start, *(shift for shift in shifts if shift.value))


@dataclass(frozen=True, slots=True)
class Struck(Event):
    seat: str
    red: int
    white: int
    mood: Mood
    modifiers: tuple[int, int]
    row: int
    hit: Hit

    def tell(self, names: Names) -> Line:
        return Line(
            text=f"{names[MONSTER]} attacks. {self.hit.name}: {hit_in_words(self.hit)}.",
            rule=self.hit.rule,
            pools=[coloured("Enemy zone", [("red", self.red), ("white", self.white)])],
            sums=[row_sum(self.red, self.white, self.mood, self.modifiers, self.row)],
        )


@dataclass(frozen=True, slots=True)
class Spared(Event):
    bonus: Bonus

    def tell(self, names: Names) -> Line:
        return Line(text=_SPARED[self.bonus].format(names[MONSTER]), rule=f"bonus.{self.bonus}")


@dataclass(frozen=True, slots=True)
class PartDamaged(Event):
    seat: str
    by: str
    part: Part
    points: int
    crossed: int
    left: int

    def feats(self) -> Feats:
        return (Harmed(self.by, self.seat, self.crossed),)

    def tell(self, names: Names) -> Line:
        spare = self.points - self.crossed
        lost = f"; the other {spare} is lost" if spare else f", leaving {self.left}"
        return Line(
            text=f"{names[self.seat]} takes {self.crossed} on the {self.part}{lost}.",
            rule="mecha.overflow" if spare else "mecha.one-part",
            seat=self.seat,
            damage=Damage(by=self.by, to=self.seat, amount=self.crossed),
        )


@dataclass(frozen=True, slots=True)
class PartDestroyed(Event):
    seat: str
    part: Part

    def feats(self) -> Feats:
        return (Lost(self.seat),) if self.part == "core" else ()

    def tell(self, names: Names) -> Line:
        text = f"{names[self.seat]} loses the {self.part}: {LOSSES[self.part]}."
        return Line(text=text, rule=f"mecha.{self.part}", seat=self.seat)


@dataclass(frozen=True, slots=True)
class DamageLost(Event):
    seat: str

    def tell(self, names: Names) -> Line:
        text = "The damage finds only destroyed parts, and is lost."
        return Line(text=text, rule="mecha.no-target", seat=self.seat)


@dataclass(frozen=True, slots=True)
class AbilitiesLocked(Event):
    seat: str

    def tell(self, names: Names) -> Line:
        text = f"{names[self.seat]} can spend no abilities this turn."
        return Line(text=text, rule="hit.ability-lock", seat=self.seat, weight="detail")


@dataclass(frozen=True, slots=True)
class Overloaded(Event):
    seat: str
    dice: tuple[FateColour, ...]
    black_unused: bool
    heads: bool

    def tell(self, names: Names) -> Line:
        points = len(self.dice)
        terms = [
            Term(label="Unused black die", value=1, rule="overload.unused-black")
            if colour == "black" and self.black_unused
            else Term(label=f"{colour.title()} 6", value=1, rule="overload.count")
            for colour in self.dice
        ]
        victim = "heads, so the mecha" if self.heads else "tails, so the city"
        return Line(
            text=f"{names[self.seat]} overloads by {points}. The coin shows {victim} suffers.",
            rule=f"overload.heads-{points}" if self.heads else "overload.tails",
            seat=self.seat,
            sums=[Sum.of("Overload", *terms)],
        )


@dataclass(frozen=True, slots=True)
class CoinTurned(Event):
    heads: bool

    def tell(self, names: Names) -> Line:
        text = f"The coin turns to {'heads' if self.heads else 'tails'}."
        return Line(text=text, rule="overload.flip", weight="detail")
