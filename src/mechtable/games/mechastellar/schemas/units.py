"""Weapons, unit profiles and pilot traits."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from mechtable.chance import Dice
from mechtable.content import Breach, Bundled, Content, Mention, Name, Sourced, Word
from mechtable.engine.pictures import art_named
from mechtable.games.mechastellar.schemas.abilities import Abilities

MOST_DICE = 30

Small = Annotated[int, Field(ge=0, le=10)]
Bonus = Annotated[int, Field(ge=-30, le=30)]
Distance = Annotated[int, Field(ge=0, le=200)]
HitPoints = Annotated[int, Field(ge=0, le=1_000_000)]


def _ten_sided(pool: Dice) -> Dice:
    if pool.sides != 10 or pool.count > MOST_DICE or abs(pool.bonus) > 100:
        raise ValueError(
            f"A pool is up to {MOST_DICE} d10 and a bonus of up to 100, such as 8d10+3, not {pool}."
        )
    return pool


D10s = Annotated[Dice, AfterValidator(_ten_sided)]

WeaponTag = Literal[
    "indirect", "all-round", "anti-air", "close-combat", "crash", "free-action", "remote", "grapple"
]


class RapidFire(Content):
    range: Distance
    dice: Bonus = 0
    hits: Bonus = 0


class Weapon(Sourced):
    """A melee weapon with no `range` reaches as far as engagement does."""

    name: Name
    melee: bool = False
    category: Literal["kinetic", "energy", "explosive"] = "kinetic"
    dice: int = Field(ge=1, le=MOST_DICE)
    hits: Bonus = 0
    range: Distance = 0
    rapid_fire: RapidFire | None = None
    damage: HitPoints
    pen: int | None = Field(None, ge=1, le=30)
    effect: Literal["stun", "push"] | None = None
    finisher: Small | None = None
    counter: Small = 0
    melee_defence: Small = 0
    uses: int | None = Field(None, ge=1, le=10)
    cost: Small = 0
    upgrade_pen: Small = 0
    support_attack: Distance = 0
    support_defence: Distance = 0
    area: Literal["line", "circle"] | None = None
    tags: tuple[WeaponTag, ...] = ()
    abilities: Abilities = ()

    def breaches(self) -> Iterator[Breach]:
        if not (self.melee or self.range):
            yield Breach("A shooting weapon needs a range.", "range")
        if self.melee and (self.area or "indirect" in self.tags or "remote" in self.tags):
            reason = "Only a shooting weapon has an area, or is indirect or remote."
            yield Breach(reason, "area" if self.area else "tags")
        if "crash" in self.tags and not self.melee:
            yield Breach("Only a melee weapon can be a crash weapon.", "tags")
        if (self.effect or self.upgrade_pen) and self.pen is None:
            reason = "Stun, Push and a PEN upgrade all work through saves: give it a PEN."
            yield Breach(reason, "pen")


class Mode(Content):
    """What changes while a unit is transformed."""

    name: Name
    move: Bonus = 0
    fly: bool = False
    melee_defence_on: int | None = Field(None, ge=1, le=10)


class Hangar(Content):
    capacity: int = Field(ge=1, le=20)
    repair: HitPoints = 0
    repair_bays: int = Field(1, ge=1, le=20)
    catapult: Distance = 0


class Profile(Sourced):
    """A unit's printed figures. Shields are already counted in its flat DEF."""

    name: Name
    type: Literal["mech-suit", "super-robot", "kaiju", "warship", "vehicle"] = "mech-suit"
    role: Literal[
        "versatile",
        "sniper",
        "melee",
        "interceptor",
        "raid",
        "battler",
        "firepower",
        "unstoppable",
        "assault",
        "heavy-arms",
    ] = "versatile"
    tags: tuple[Literal["aircraft", "super-heavy", "fly", "amphibious", "ambush"], ...] = ()
    art: Word = "trooper"
    frame: int = Field(1, ge=1, le=5)
    performance: int = Field(1, ge=1, le=10)
    size: int = Field(0, ge=0, le=5)
    vp: int = Field(ge=0, le=1000)
    hp: HitPoints = Field(ge=1)
    move: int = Field(ge=1, le=48)
    sensors: Distance
    evade_sensors: Distance | None = None
    shooting: Bonus = 0
    melee: Bonus = 0
    evade: D10s
    melee_defence: D10s
    armor: Small = 0
    shield: Small = 0
    melee_shield: Small = 0
    barrier: Small = 0
    boost: Small = 0
    power: Small = 0
    havoc: Small = 0
    mode: Mode | None = None
    hangar: Hangar | None = None
    weapons: tuple[Annotated[Weapon, Bundled("weapons")], ...] = Field((), max_length=8)
    abilities: Abilities = ()

    def mentions(self) -> Iterator[Mention]:
        yield art_named(self.art)

    def breaches(self) -> Iterator[Breach]:
        if self.boost and self.type != "mech-suit":
            yield Breach("Only a mech-suit has Boost.", "boost")
        if self.power and self.type != "super-robot":
            yield Breach("Only a super-robot has Power.", "power")
        if self.havoc and self.type != "kaiju" and "super-heavy" not in self.tags:
            yield Breach("Only a kaiju or a super-heavy unit has Havoc.", "havoc")
        if self.havoc and (self.boost or self.power):
            yield Breach("A unit has one of Boost, Power and Havoc, not two.", "havoc")
        if self.hangar and self.type != "warship":
            yield Breach("Only a warship has a hangar.", "hangar")

    @property
    def points_name(self) -> str:
        return "Boost" if self.boost else "Power" if self.power else "Havoc"


class Trait(Sourced):
    """What a Skilled or Ace crew can do. It is no help to Indirect Fire or against bystanders."""

    name: Name
    level: Literal[1, 2] = 1
    abilities: Abilities = ()
