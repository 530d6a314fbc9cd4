"""Mechs and forces, and the rules for building them."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from pydantic import ConfigDict, Field, model_validator

from mechtable.chance import Dice
from mechtable.content import Breach, Bundled, Content, Mention, Name, Sourced, Word
from mechtable.content.forms import SHORTHAND
from mechtable.engine.pictures import art_named
from mechtable.errors import BreaksRules
from mechtable.games.mekatac.schemas.abilities import Abilities
from mechtable.games.mekatac.schemas.parts import (
    LARGEST,
    SMALLEST,
    Ammunition,
    Equipment,
    Family,
    Frame,
    Mount,
    System,
)

MOST_MECHS = 6
TABLE_POINTS_PER_HEX_POINT = 2
MELEE_REACH = 1
OWN_ARTS = ("kestrel", "firefly", "jackal", "lancer", "halberd", "bastion", "colossus")


class Arm(NamedTuple):
    """Anything that a mech attacks with. A "limb" is a punch or a kick."""

    name: str
    family: Family | Literal["blade", "limb"]
    damage: Dice
    range: int = MELEE_REACH
    shots: int | None = None
    ammo: Ammunition | None = None

    @property
    def is_melee(self) -> bool:
        return self.family in ("blade", "limb")


def arm_of(mount: Mount) -> Arm:
    weapon = mount.weapon
    name = f"{weapon.name} {mount.ammo}" if mount.ammo else weapon.name
    return Arm(name, weapon.family, weapon.damage, weapon.range, weapon.shots, mount.ammo)


class Design(Sourced):
    """A mech as built. Writing `size: 7` picks the bundled frame of that size."""

    model_config = ConfigDict(
        json_schema_extra={SHORTHAND: {"size": {"type": "integer", "replaces": "frame"}}}
    )

    name: Name
    art: Word | None = None
    frame: Annotated[Frame, Bundled("frames")]
    equipment: tuple[Annotated[Equipment, Bundled("equipment")], ...] = Field((), max_length=40)
    weapons: tuple[Mount, ...] = Field((), max_length=40)
    abilities: Abilities = ()

    def mentions(self) -> Iterator[Mention]:
        if self.art:
            yield art_named(self.art, OWN_ARTS)

    @model_validator(mode="before")
    @classmethod
    def _frame_from_size(cls, written: object) -> object:
        if not isinstance(written, dict) or "size" not in written:
            return written
        fields = dict(written)
        size = fields.pop("size")
        if not isinstance(size, int):
            raise ValueError(f"A size is a whole number from {SMALLEST} to {LARGEST}.")
        if not SMALLEST <= size <= LARGEST:
            raise BreaksRules(f"A mech's size is from {SMALLEST} to {LARGEST}, not {size}.")
        return fields | {"frame": f"size-{size}"}

    def breaches(self) -> Iterator[Breach]:
        size_class = self.frame.size_class
        for place, item in enumerate(self.equipment):
            if size_class not in item.spaces:
                reason = f"A {size_class.title()} mech cannot carry {item.name}."
                yield Breach(reason, "equipment", place)
            if item.system != "armor" and item.system in self.systems[:place]:
                yield Breach(f"A mech may take {item.name} only once.", "equipment", place)
        if "jump-jets" in self.systems and "wings" in self.systems:
            yield Breach("A mech may have jump jets or wings, but not both.", "equipment")
        if self.spaces_used > self.size:
            reason = f"{self.name} fills {self.spaces_used} spaces, but its frame has {self.size}."
            yield Breach(reason, "frame")

    @property
    def size(self) -> int:
        return self.frame.size

    @property
    def spaces_used(self) -> int:
        equipment = sum(item.spaces.get(self.frame.size_class, 0) for item in self.equipment)
        return equipment + sum(mount.weapon.size for mount in self.weapons)

    @cached_property
    def systems(self) -> tuple[System, ...]:
        return tuple(item.system for item in self.equipment)

    @cached_property
    def hits(self) -> int:
        percent = min((item.frame_percent for item in self.equipment), default=100)
        return max(1, self.frame.hits * percent // 100) + sum(it.hits for it in self.equipment)

    @cached_property
    def move_points(self) -> int:
        hex_move = self.frame.hex_move + sum(item.hex_move for item in self.equipment)
        return TABLE_POINTS_PER_HEX_POINT * hex_move

    @cached_property
    def lift_points(self) -> int:
        """The part of its move points that comes from jets or wings."""
        lift = (item for item in self.equipment if item.system in ("jump-jets", "wings"))
        return TABLE_POINTS_PER_HEX_POINT * sum(item.hex_move for item in lift)

    @cached_property
    def arms(self) -> tuple[Arm, ...]:
        frame = self.frame
        blade = Arm("Melee weapon", "blade", frame.melee_weapon)
        return (
            *map(arm_of, self.weapons),
            *([blade] if "melee-weapon" in self.systems else []),
            Arm("Kick", "limb", frame.kick),
            Arm("Punch", "limb", frame.punch),
        )


class Member(Content):
    """One mech of a force. `seat` gives it to one of the players who share the side."""

    unit: Annotated[Design, Bundled("units")]
    name: Name | None = None
    seat: Name | None = None


class Force(Content):
    name: Name
    summary: str = ""
    budget: int = Field(20, ge=SMALLEST, le=MOST_MECHS * LARGEST)
    units: tuple[Member, ...] = Field(max_length=100)

    @property
    def size(self) -> int:
        return sum(member.unit.size for member in self.units)

    def breaches(self) -> Iterator[Breach]:
        if not 1 <= len(self.units) <= MOST_MECHS:
            yield Breach(f"A force has 1 to {MOST_MECHS} mechs, not {len(self.units)}.", "units")
        if self.size > self.budget:
            reason = f"{self.name} totals size {self.size}, over its budget of {self.budget}."
            yield Breach(reason, "budget")
