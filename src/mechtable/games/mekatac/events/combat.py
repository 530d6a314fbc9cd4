"""Attacks, damage and all that can befall a mech."""

from dataclasses import dataclass

from mechtable.engine.battlefield import inches, outline_area
from mechtable.engine.events import Event, Names
from mechtable.engine.feats import Feats, Harmed, Lost, Wielded
from mechtable.engine.screen.line import Cue, Damage, Line, Luck
from mechtable.engine.screen.parts import Die, Pool, Spot
from mechtable.engine.sums import Part, sum_of, total
from mechtable.games.mekatac.events.turn import pool
from mechtable.games.mekatac.schemas.mechs import Arm
from mechtable.space import Disc, Space

_STYLES = {
    "beam": "beam",
    "plasma": "beam",
    "missile": "missile",
    "mortar": "missile",
    "blade": "melee",
    "limb": "melee",
}


@dataclass(frozen=True, slots=True)
class Attacked(Event):
    seat: str
    mech: str
    target: str
    arm: Arm
    face: int
    modifiers: tuple[Part, ...]
    needs: int
    hit: bool
    chance: float
    rerolled: bool = False

    def feats(self) -> Feats:
        return () if self.rerolled else (Wielded(self.mech, self.arm.name),)

    def tell(self, names: Names) -> Line:
        arm, rule = self.arm, "melee.roll" if self.arm.is_melee else "hit.roll"
        parts = (Part("D10", self.face, rule), *self.modifiers)
        deed = f"fires its {arm.name} at"
        if arm.is_melee:
            deed = {"Kick": "kicks at", "Punch": "punches at"}.get(arm.name, "swings at")
        if self.rerolled:
            deed = "tries again at"
        mark = Die(
            face=self.face,
            sides=10,
            mark="success" if self.hit else "failure",
            rerolled=self.rerolled,
        )
        style = _STYLES.get(arm.family, arm.family)
        return Line(
            text=f"{names[self.mech]} {deed} {names[self.target]} and "
            f"{'hits' if self.hit else 'misses'}: {total(parts)} against {self.needs}+.",
            rule=rule,
            seat=self.seat,
            pools=(Pool(label="To hit", dice=(mark,)),),
            sums=(sum_of("To hit", parts),),
            cue=Cue(kind="shot", token=self.mech, target=self.target, style=style),
            luck=(Luck(seat=self.seat, expected=self.chance, rolled=self.hit),),
        )


@dataclass(frozen=True, slots=True)
class Blast(Event):
    """A shell that bursts on a mech, or the mech's own reactor going up."""

    mech: str
    space: Space
    area: Disc
    reactor: bool

    def tell(self, names: Names) -> Line:
        name = names[self.mech]
        return Line(
            text=f"{name} explodes!" if self.reactor else f"The shell bursts round {name}.",
            rule="crit.explosion" if self.reactor else "ammo.he",
            cue=Cue(kind="blast", token=self.mech, area=outline_area(self.space, self.area)),
        )


_CAUSES = {
    "ammo.he": " from the blast",
    "flame.burn": " as it burns",
    "crit.electrical-fire": " from electrical fire",
    "crit.explosion": " from the explosion",
    "fall.damage": " from the fall",
}


@dataclass(frozen=True, slots=True)
class Damaged(Event):
    mech: str
    by: str
    rule: str
    sides: int
    faces: tuple[int, ...]
    parts: tuple[Part, ...]
    left: int

    def feats(self) -> Feats:
        return (Harmed(self.by, self.mech, total(self.parts)),)

    def tell(self, names: Names) -> Line:
        amount = total(self.parts)
        return Line(
            text=f"{names[self.mech]} takes {amount} damage{_CAUSES.get(self.rule, '')}"
            f" and has {self.left} left.",
            rule=self.rule,
            pools=(pool("Damage", self.sides, *self.faces),),
            sums=(sum_of("Damage", self.parts),),
            damage=Damage(by=self.by, to=self.mech, amount=amount),
        )


@dataclass(frozen=True, slots=True)
class Destroyed(Event):
    mech: str
    rule: str

    def feats(self) -> Feats:
        return (Lost(self.mech),)

    def tell(self, names: Names) -> Line:
        why = ", with nobody left to drive it" if self.rule == "mech.pilot" else ""
        text = f"{names[self.mech]} is destroyed{why}."
        return Line(text=text, rule=self.rule, cue=Cue(kind="destroyed", token=self.mech))


@dataclass(frozen=True, slots=True)
class Critical(Event):
    mech: str
    face: int
    name: str
    rule: str
    moot: bool

    def tell(self, names: Names) -> Line:
        moot = ", which no longer matters" if self.moot else ""
        die = Die(face=self.face, sides=12, mark="critical")
        return Line(
            text=f"Critical hit on {names[self.mech]}: {self.name}{moot}.",
            rule="crit.killing-blow" if self.moot else self.rule,
            weight="detail" if self.moot else "normal",
            pools=(Pool(label="Critical", dice=(die,)),),
            cue=None if self.moot else Cue(kind="callout", token=self.mech, text=self.name),
        )


_MISHAPS = {
    "pilot": ("The pilot of {mech} is hurt for {face} and has {what} left.", "crit.pilot-shaken"),
    "slowed": ("{mech} is down to {what} MP.", "crit.leg-move-loss"),
    "lift": ("{mech} loses its {what}.", "crit.jets-lost"),
    "weapon": ("{mech} loses its {what}.", "crit.weapon-hit"),
    "unarmed": ("{mech} has no weapon left to lose.", "crit.weapon-hit"),
    "lamed": ("{mech} will never stand or turn again.", "crit.leg-destroyed"),
    "computers": ("{mech} is at -{what} on all its attacks from now on.", "crit.computers"),
    "shocked": ("{mech} will lose its next activation.", "crit.system-shock"),
    "fire": ("{mech} will take {what}d4 damage whenever it activates.", "crit.electrical-fire"),
    "spared": ("{mech} is spared the critical hit.", "house.card-redundant"),
    "seize": ("The initiative of {mech} rises to {what}.", "house.card-seize"),
    "static": ("The initiative of {mech} drops to {what}.", "house.card-static"),
    "overdrive": ("{mech} has {what} MP for this activation.", "house.card-overdrive"),
    "holds": ("The reactor of {mech} holds, for now.", "crit.reactor-recheck"),
    "breach": ("The reactor of {mech} gives way.", "crit.reactor"),
    "alight": ("{mech} is set alight.", "flame.burn"),
    "toppled": ("{mech} topples.", "topple.no-move"),
    "spun": ("{mech} topples, facing {what}.", "house.random-direction"),
    "reels": ("{mech} loses its balance.", "crit.knockback-topple"),
    "steady": ("{mech} keeps its balance.", "crit.knockback-topple"),
    "tripped": ("{mech} loses its balance in the collision.", "collision.topple"),
    "braced": ("{mech} keeps its balance in the collision.", "collision.topple"),
    "fell": ("{mech} falls {what} in.", "fall.threshold"),
    "shoved": ("{mech} is shoved {what}.", "collision.larger-stays"),
}


@dataclass(frozen=True, slots=True)
class Befell(Event):
    """`face` is the D6 that decided it, if one did."""

    mech: str
    mishap: str
    face: int | None = None
    what: str | int = ""

    def tell(self, names: Names) -> Line:
        text, rule = _MISHAPS[self.mishap]
        return Line(
            text=text.format(mech=names[self.mech], face=self.face, what=self.what),
            rule=rule,
            pools=(pool("Roll", 6, self.face),) if self.face else (),
        )


@dataclass(frozen=True, slots=True)
class Pushed(Event):
    mech: str
    path: tuple[Spot, ...]
    length: int
    rule: str

    def tell(self, names: Names) -> Line:
        deed = f"is driven {inches(self.length)}" if self.length else "has nowhere to go"
        cue = Cue(kind="move", token=self.mech, path=self.path) if self.length else None
        return Line(text=f"{names[self.mech]} {deed}.", rule=self.rule, cue=cue)


@dataclass(frozen=True, slots=True)
class Collided(Event):
    mech: str
    other: str

    def tell(self, names: Names) -> Line:
        return Line(
            text=f"{names[self.mech]} crashes into {names[self.other]}.",
            rule="collision.trigger",
            cue=Cue(kind="callout", token=self.other, text="Collision"),
        )
