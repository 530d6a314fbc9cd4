"""Attacks, saves and damage."""

from dataclasses import dataclass
from typing import NamedTuple

from mechtable.engine.events import Event, Names
from mechtable.engine.feats import Feats, Harmed, Lost, Wielded
from mechtable.engine.screen.line import Cue, Damage, Line, Luck
from mechtable.engine.screen.parts import Area, Sum
from mechtable.engine.sums import Part, counted, sum_of, total
from mechtable.games.mechastellar.events.dice import Throw
from mechtable.space import Ring


@dataclass(frozen=True, slots=True)
class Declared(Event):
    seat: str
    attacker: str
    target: str
    verb: str
    weapon: str
    style: str
    rule: str

    def feats(self) -> Feats:
        return (Wielded(self.attacker, self.weapon),)

    def tell(self, names: Names) -> Line:
        return Line(
            text=f"{names[self.attacker]} {self.verb} {names[self.target]} with {self.weapon}.",
            rule=self.rule,
            seat=self.seat,
            cue=Cue(kind="shot", token=self.attacker, target=self.target, style=self.style),
        )


@dataclass(frozen=True, slots=True)
class Swept(Event):
    seat: str
    attacker: str
    weapon: str
    rule: str
    rings: tuple[Ring, ...]

    def tell(self, names: Names) -> Line:
        return Line(
            text=f"{names[self.attacker]} makes an area attack with {self.weapon}.",
            rule=self.rule,
            seat=self.seat,
            cue=Cue(kind="blast", token=self.attacker, area=Area(rings=self.rings)),
        )


@dataclass(frozen=True, slots=True)
class Used(Event):
    """A skill, an Elite bonus or a reaction."""

    seat: str
    unit: str
    name: str
    rule: str

    def tell(self, names: Names) -> Line:
        return Line(
            text=f"{names[self.unit]} uses {self.name}.",
            rule=self.rule,
            seat=self.seat,
            cue=Cue(kind="callout", token=self.unit, text=self.name),
        )


class Tally(NamedTuple):
    """One side of a clash: how its pool was made, the dice as they fell and as they ended."""

    seat: str
    pool: tuple[Part, ...]
    first: Throw
    last: Throw
    parts: tuple[Part, ...]

    @property
    def luck(self) -> Luck:
        return Luck(seat=self.seat, expected=self.first.expected, rolled=self.first.successes)


def clash_sums(attack: Tally, defence: Tally) -> tuple[Sum, ...]:
    return (
        sum_of("Hits", attack.parts),
        sum_of("DEF", defence.parts),
        sum_of("Attack dice", attack.pool),
        sum_of("Defence dice", defence.pool),
    )


@dataclass(frozen=True, slots=True)
class Clashed(Event):
    attack: Tally
    defence: Tally
    unblocked: int

    def tell(self, names: Names) -> Line:
        attack, defence = self.attack, self.defence
        result = f"{self.unblocked} unblocked" if self.unblocked else "all blocked"
        return Line(
            text=f"{counted(total(attack.parts), 'Hit')} against {total(defence.parts)} DEF: "
            f"{result}.",
            rule="attack.pools",
            seat=attack.seat,
            pools=(attack.last.shown("Attack"), defence.last.shown("Defence")),
            sums=clash_sums(attack, defence),
            luck=(attack.luck, defence.luck),
        )


@dataclass(frozen=True, slots=True)
class Tested(Event):
    """Saves or checks, by a unit or a piece of terrain. `forfeit` fail without a roll."""

    seat: str
    who: str
    test: str
    rule: str
    throw: Throw
    forfeit: int = 0
    working: tuple[str, tuple[Part, ...]] | None = None

    def tell(self, names: Names) -> Line:
        count, failed = len(self.throw.faces) + self.forfeit, self.throw.failures + self.forfeit
        result = f"fails {failed} of {count}" if failed else f"passes {count}"
        if count == 1:
            result = "fails its" if failed else "passes its"
        tests = f"{self.test}{'s' * (count != 1)}"
        why = (
            f": only {len(self.throw.faces)} are rolled, and the rest fail" if self.forfeit else ""
        )
        return Line(
            text=f"{names[self.who]} {result} {tests}{why}.",
            rule=self.rule,
            seat=self.seat,
            pools=(self.throw.shown(tests[0].upper() + tests[1:]),),
            sums=(sum_of(*self.working),) if self.working else (),
        )


@dataclass(frozen=True, slots=True)
class Damaged(Event):
    seat: str
    unit: str
    by: str
    parts: tuple[Part, ...]
    hp_left: int

    def feats(self) -> Feats:
        return (Harmed(self.by, self.unit, total(self.parts)),)

    def tell(self, names: Names) -> Line:
        damage = sum_of("Damage", self.parts)
        return Line(
            text=f"{names[self.unit]} takes {damage.total} damage, leaving {self.hp_left} HP.",
            rule=self.parts[0].rule,
            seat=self.seat,
            sums=(damage,),
            damage=Damage(by=self.by, to=self.unit, amount=damage.total),
        )


@dataclass(frozen=True, slots=True)
class Destroyed(Event):
    seat: str
    unit: str

    def feats(self) -> Feats:
        return (Lost(self.unit),)

    def tell(self, names: Names) -> Line:
        return Line(
            text=f"{names[self.unit]} is destroyed.",
            rule="unit.destroyed",
            seat=self.seat,
            cue=Cue(kind="destroyed", token=self.unit),
        )
