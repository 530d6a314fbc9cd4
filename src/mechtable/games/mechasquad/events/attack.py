"""The pilot's attack."""

from dataclasses import dataclass

from mechtable.engine.events import Event, Names
from mechtable.engine.feats import Feats, Harmed, Lost, Wielded
from mechtable.engine.screen.line import Damage, Line, Luck
from mechtable.engine.screen.parts import Sum, Term
from mechtable.games.mechasquad.events.dice import attack_pool, spoken
from mechtable.games.mechasquad.hands import Scale, hand_of, hands_on
from mechtable.games.mechasquad.rules.pool import PilotZone, Pool
from mechtable.games.mechasquad.rules.scoring import Claim
from mechtable.games.mechasquad.sheet import Allowance
from mechtable.games.mechasquad.state import MONSTER, AttackDie
from mechtable.games.mechasquad.words import (
    BONUSES,
    EFFECTS,
    FIGURES,
    NO_FIGURE,
    REROLLS,
    Effect,
    Reroll,
)


def _sum_of(label: str, first: Term, *more: Term) -> Sum:
    return Sum.of(label, first, *(term for term in more if term.value))


@dataclass(frozen=True, slots=True)
class PoolBuilt(Event):
    seat: str
    zone: PilotZone
    given: Allowance
    due: Pool
    pool: Pool
    reroll: Reroll

    def tell(self, names: Names) -> Line:
        zone, pool, due = self.zone, self.pool, self.due
        given = self.given.red + self.given.white + self.given.any
        limbless = sum(wanted for wanted, got in zip(due, pool, strict=True) if not got)
        dice = _sum_of(
            "Attack dice",
            Term(label=f"Gap of {zone.gap}", value=given, rule="pool.difference"),
            Term(label="Black die", value=sum(due) - given, rule="pool.extra-one-colour"),
            Term(label="Lost limb", value=-limbless, rule="pool.lost-limb"),
            Term(label="Colour cap", value=sum(pool) - sum(due) + limbless, rule="pool.colour-cap"),
        )
        total = _sum_of(
            "Re-roll total",
            Term(label="Red and white", value=zone.red + zone.white, rule=f"reroll.{self.reroll}"),
            Term(label="Black die", value=zone.reroll_bonus, rule="reroll.black-bonus"),
        )
        return Line(
            text=f"{names[self.seat]} attacks with {pool.red} red and {pool.white} white,"
            f" and {REROLLS[self.reroll]}.",
            rule="pool.free-mix" if self.given.any else "pool.difference",
            seat=self.seat,
            sums=[dice, total],
        )


@dataclass(frozen=True, slots=True)
class Thrown(Event):
    """`dice` are all of them as they now lie, and `places` those just thrown.

    A re-roll's luck counts only what it adds to the dice as they lay `before`.
    """

    seat: str
    dice: tuple[AttackDie, ...]
    places: tuple[int, ...]
    scale: Scale
    rule: str
    before: tuple[AttackDie, ...] = ()

    def tell(self, names: Names) -> Line:
        hands, again = hands_on(self.scale), self.rule != "setup.dice"
        held = hand_of(die.face for place, die in enumerate(self.dice) if place not in self.places)
        had = hands.best(hand_of(die.face for die in self.before))
        expected = hands.mean_after(held, len(self.places)) - had
        rolled = hands.best(hand_of(die.face for die in self.dice)) - had
        faces = spoken((die.colour, die.face) for die in self.dice)
        return Line(
            text=f"Re-rolling {len(self.places)} leaves {faces}." if again else f"Attack: {faces}.",
            rule=self.rule,
            seat=self.seat,
            weight="detail",
            pools=[attack_pool(self.dice, thrown=self.places if again else ())],
            luck=[Luck(seat=self.seat, expected=expected, rolled=rolled)],
        )


@dataclass(frozen=True, slots=True)
class AbilitySpent(Event):
    seat: str
    effect: Effect
    die: AttackDie
    face: int | None

    def tell(self, names: Names) -> Line:
        text = (
            f"{names[self.seat]} spends {EFFECTS[self.effect]} on {self.die.colour} {self.die.face}"
        )
        text += f", making it {self.face}." if self.face else "."
        return Line(text=text, rule=f"ability.{self.effect}", seat=self.seat)


@dataclass(frozen=True, slots=True)
class Claimed(Event):
    seat: str
    dice: tuple[AttackDie, ...]
    claim: Claim
    printed: int
    dealt: int
    life: int

    def feats(self) -> Feats:
        blow = (
            Wielded(self.seat, FIGURES[self.claim.figure]),
            Harmed(self.seat, MONSTER, self.dealt),
        )
        return blow if self.life else (*blow, Lost(MONSTER))

    def tell(self, names: Names) -> Line:
        claim, figure = self.claim, FIGURES[self.claim.figure]
        earned = "".join(f" and earns {BONUSES[bonus]}" for bonus in claim.bonuses)
        damage = _sum_of(
            "Damage",
            Term(label=figure, value=self.printed, rule=f"attack.{claim.figure}"),
            Term(label="Execute", value=claim.damage - self.printed, rule="state.execute"),
            Term(
                label="Past the last box", value=self.dealt - claim.damage, rule="attack.life-track"
            ),
        )
        return Line(
            text=f"{figure}: {names[self.seat]} deals {self.dealt}{earned}."
            f" {names[MONSTER]} has {self.life} left.",
            rule=f"attack.{claim.figure}",
            seat=self.seat,
            pools=[attack_pool(self.dice, scoring=claim.places)],
            sums=[damage],
            damage=Damage(by=self.seat, to=MONSTER, amount=self.dealt),
        )


@dataclass(frozen=True, slots=True)
class Missed(Event):
    seat: str
    rolled: bool

    def feats(self) -> Feats:
        return (Wielded(self.seat, NO_FIGURE),) if self.rolled else ()

    def tell(self, names: Names) -> Line:
        why = f"has {NO_FIGURE.lower()}, and misses" if self.rolled else "has too few dice to score"
        rule = "attack.miss" if self.rolled else "pool.empty"
        return Line(text=f"{names[self.seat]} {why}.", rule=rule, seat=self.seat)
