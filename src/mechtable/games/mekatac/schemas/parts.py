"""What a mech is built from: a frame, equipment and weapons."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, model_validator

from mechtable.chance import Dice
from mechtable.content import Breach, Bundled, Content, Name, Sourced
from mechtable.content.forms import BARE
from mechtable.games.mekatac.schemas.abilities import Abilities

SizeClass = Literal["small", "medium", "large"]
Family = Literal["beam", "missile", "ballistic", "plasma", "flamethrower", "mortar"]
Ammunition = Literal["AP", "AI", "HE"]
System = Literal["armor", "melee-weapon", "targeter", "four-legs", "jump-jets", "wings"]

TAKES_AMMUNITION = ("missile", "ballistic", "mortar")
SMALLEST, LARGEST = 2, 12


class Frame(Sourced):
    """`hex_move` is in the hex game's points, which the open table doubles."""

    size: int = Field(ge=SMALLEST, le=LARGEST)
    size_class: SizeClass
    hits: int = Field(ge=1, le=1000)
    hex_move: int = Field(ge=0, le=20)
    initiative: int = Field(ge=-10, le=10)
    base: float = Field(ge=0.5, le=3)
    punch: Dice
    kick: Dice
    melee_weapon: Dice
    abilities: Abilities = ()


class Equipment(Sourced):
    """A class missing from `spaces` cannot carry it. `frame_percent` scales the frame's hits."""

    name: Name
    system: System
    spaces: dict[SizeClass, Annotated[int, Field(ge=0, le=LARGEST)]]
    hits: int = Field(0, ge=0, le=100)
    hex_move: int = Field(0, ge=0, le=10)
    frame_percent: int = Field(100, ge=10, le=100)
    abilities: Abilities = ()


class Weapon(Sourced):
    """`range` is in inches on the open table. Without `shots` it never runs out."""

    name: Name
    family: Family
    size: int = Field(ge=1, le=LARGEST)
    damage: Dice
    range: int = Field(ge=1, le=200)
    shots: int | None = Field(None, ge=1, le=100)
    abilities: Abilities = ()

    def breaches(self) -> Iterator[Breach]:
        if self.damage.count + self.damage.bonus < 0:
            yield Breach(f"{self.damage} could deal less than no damage.", "damage")


class Mount(Content):
    """A weapon on a mech. A bare id will do for one that takes no type of ammunition."""

    model_config = ConfigDict(json_schema_extra={BARE: "weapon"})

    weapon: Annotated[Weapon, Bundled("weapons")]
    ammo: Ammunition | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_an_id(cls, written: object) -> object:
        return {"weapon": written} if isinstance(written, str) else written

    def breaches(self) -> Iterator[Breach]:
        if self.weapon.family in TAKES_AMMUNITION and self.ammo is None:
            yield Breach(f"A {self.weapon.name} needs its ammo: AP, AI or HE.", "ammo")
        if self.weapon.family not in TAKES_AMMUNITION and self.ammo is not None:
            yield Breach(f"A {self.weapon.name} takes no type of ammunition.", "ammo")
