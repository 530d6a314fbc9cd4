"""Attacks, defences and damage."""

from dataclasses import dataclass

from mechtable.engine.battlefield import inches
from mechtable.engine.events import Event, Names
from mechtable.engine.feats import Feats, Harmed, Lost, Wielded
from mechtable.engine.screen.line import Cue, Damage, Line, Luck
from mechtable.engine.screen.parts import Area, Die, Pool, Spot
from mechtable.engine.sums import Part, sum_of, total
from mechtable.games.robotech.events.turn import one_die


def _itemised(label: str, figure: int, inside: tuple[Part, ...], rule: str) -> tuple[Part, ...]:
    """A figure, with the terms that abilities put into it shown apart."""
    return Part(label, figure - total(inside), rule), *inside


def _with_die(face: int, parts: tuple[Part, ...], rule: str) -> tuple[Part, ...]:
    return (Part("D6", face, rule), *parts)


@dataclass(frozen=True, slots=True)
class Fired(Event):
    """`landed` is 0 for a miss, and `chance` was that of a hit."""

    seat: str
    who: str
    whom: str
    weapon: str
    style: str
    face: int
    parts: tuple[Part, ...]
    defense: int
    missiles: int
    landed: int
    chance: float
    in_defense: tuple[Part, ...] = ()

    def feats(self) -> Feats:
        return (Wielded(self.who, self.weapon),)

    def tell(self, names: Names) -> Line:
        strike, rule = self.face + total(self.parts), "strike.roll"
        how = f"{strike} against DF {self.defense}"
        if bool(self.landed) != (strike >= self.defense):
            how = f"a natural {self.face}"
            rule = "strike.natural-six" if self.landed else "strike.natural-one"
        result = "hits" if self.landed else "misses"
        if self.landed and self.missiles > 1:
            result, rule = f"{self.landed} of {self.missiles} hit", "house.volley"
        sums = [sum_of("Strike", _with_die(self.face, self.parts, "strike.roll"))]
        if self.in_defense:
            sums.append(sum_of("DF", _itemised("DF", self.defense, self.in_defense, "strike.roll")))
        return Line(
            text=f"{names[self.who]} fires {self.weapon} at {names[self.whom]}: {how}, {result}.",
            rule=rule,
            seat=self.seat,
            pools=(one_die("Strike", self.face, success=self.landed > 0),),
            sums=tuple(sums),
            cue=Cue(
                kind="shot",
                token=self.who,
                target=self.whom,
                style=self.style,
                text="" if self.landed else "Miss",
            ),
            luck=(Luck(seat=self.seat, expected=self.chance, rolled=self.landed > 0),),
        )


@dataclass(frozen=True, slots=True)
class Dodged(Event):
    seat: str
    who: str
    face: int
    piloting: int
    strike: int
    success: bool
    in_piloting: tuple[Part, ...] = ()

    def tell(self, names: Names) -> Line:
        parts = _with_die(
            self.face, _itemised("PIL", self.piloting, self.in_piloting, "dodge.roll"), "dodge.roll"
        )
        how, rule = f"{total(parts)} against {self.strike}", "dodge.roll"
        if self.success != (total(parts) >= self.strike):
            how = f"a natural {self.face}"
            rule = "dodge.natural-six" if self.success else "dodge.natural-one"
        result = "gets clear" if self.success else "fails"
        return Line(
            text=f"{names[self.who]} dodges for 1 CP: {how}, {result}.",
            rule=rule,
            seat=self.seat,
            pools=(one_die("Dodge", self.face, success=self.success),),
            sums=(sum_of("Dodge", parts),),
            cue=Cue(kind="callout", token=self.who, text="Dodged") if self.success else None,
        )


@dataclass(frozen=True, slots=True)
class Intercepted(Event):
    seat: str
    who: str
    weapon: str
    face: int
    success: bool

    def tell(self, names: Names) -> Line:
        result = "shoots them down" if self.success else "misses"
        return Line(
            text=f"{names[self.who]} fires {self.weapon} at the missiles for 1 CP, and {result}.",
            rule="house.anti-missile",
            seat=self.seat,
            pools=(one_die("Anti-missile", self.face, success=self.success),),
            cue=Cue(kind="callout", token=self.who, text="Shot down") if self.success else None,
        )


@dataclass(frozen=True, slots=True)
class Swung(Event):
    """A hand-to-hand attack. A natural 1 meets no parry."""

    seat: str
    who: str
    whom: str
    blow: str
    face: int
    parts: tuple[Part, ...]
    parry: int | None
    piloting: int
    hit: bool
    chance: float
    in_piloting: tuple[Part, ...] = ()

    def feats(self) -> Feats:
        return (Wielded(self.who, self.blow.capitalize()),)

    def tell(self, names: Names) -> Line:
        strike = self.face + total(self.parts)
        pools = [one_die("Strike", self.face, success=self.hit)]
        sums = [sum_of("Strike", _with_die(self.face, self.parts, "melee.strike"))]
        how, rule = "a natural 1, misses", "melee.strike-natural-one"
        if self.parry is not None:
            parts = _with_die(
                self.parry,
                _itemised("PIL", self.piloting, self.in_piloting, "melee.parry"),
                "melee.parry",
            )
            pools.append(one_die("Parry", self.parry, success=not self.hit))
            sums.append(sum_of("Parry", parts))
            how, rule = f"{strike} against {total(parts)}", "melee.compare"
            if self.hit != (strike > total(parts)):
                how, rule = self._natural()
            how += ", hits" if self.hit else ", parried"
        return Line(
            text=f"{names[self.who]} tries a {self.blow} on {names[self.whom]}: {how}.",
            rule=rule,
            seat=self.seat,
            pools=tuple(pools),
            sums=tuple(sums),
            cue=Cue(kind="shot", token=self.who, target=self.whom, style="melee"),
            luck=(Luck(seat=self.seat, expected=self.chance, rolled=self.hit),),
        )

    def _natural(self) -> tuple[str, str]:
        if not self.hit:
            return "a natural 6 to parry", "melee.parry-natural-six"
        if self.parry == 1:
            return "a natural 1 to parry", "melee.parry-natural-one"
        return "a natural 6", "melee.strike-natural-six"


@dataclass(frozen=True, slots=True)
class Damaged(Event):
    seat: str
    by: str
    who: str
    parts: tuple[Part, ...]
    had: int
    halved: bool

    def feats(self) -> Feats:
        harm = Harmed(self.by, self.who, min(total(self.parts), self.had))
        return (harm,) if harm.amount < self.had else (harm, Lost(self.who))

    def tell(self, names: Names) -> Line:
        amount = total(self.parts)
        takes = "rolls with the impact for 1 CP and takes" if self.halved else "takes"
        end = f"has {self.had - amount} MDC left" if amount < self.had else "is destroyed"
        return Line(
            text=f"{names[self.who]} {takes} {amount} MD, and {end}.",
            rule="impact.halve"
            if self.halved
            else "damage.apply"
            if amount < self.had
            else "damage.destroyed",
            seat=self.seat,
            sums=(sum_of("Mega-Damage", self.parts),),
            cue=None if amount < self.had else Cue(kind="destroyed", token=self.who),
            damage=Damage(by=self.by, to=self.who, amount=min(amount, self.had)),
        )


@dataclass(frozen=True, slots=True)
class Blasted(Event):
    seat: str
    caught: tuple[str, ...]
    area: Area

    def tell(self, names: Names) -> Line:
        return Line(
            text=f"The blast catches {', '.join(names[it] for it in self.caught)}.",
            rule="house.blast",
            seat=self.seat,
            cue=Cue(kind="blast", area=self.area),
        )


@dataclass(frozen=True, slots=True)
class Pushed(Event):
    seat: str
    who: str
    face: int
    path: tuple[Spot, ...]
    length: int

    def tell(self, names: Names) -> Line:
        return Line(
            text=f"{names[self.who]} is pushed {inches(self.length)}.",
            rule="attack.body-block",
            seat=self.seat,
            pools=(Pool(label="Push", dice=(Die(face=self.face, sides=6),)),),
            cue=Cue(kind="move", token=self.who, path=self.path),
        )
