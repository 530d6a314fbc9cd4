"""An Anvil's Components."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from mechtable.content import Breach, Bundled, Content, Name, Sourced
from mechtable.games.metallurgent.schemas.abilities import Abilities
from mechtable.games.metallurgent.schemas.gear import (
    Amount,
    Armour,
    Cost,
    Shift,
    Small,
    Targeting,
    Tons,
    Weapon,
)

Chassis = Literal["biped", "reverse-joint", "quadruped", "tracks", "wheels", "hover"]


class Component(Sourced, Armour):
    name: Name
    ap: int = Field(ge=1, le=99)
    load: Tons
    abilities: Abilities = ()


class Core(Component):
    drain: Small
    block_bonus: Small
    block_cost: Cost
    defence: Small
    hardpoints: int = Field(ge=1, le=8)


class Bracket(Content):
    """One column of a Load Tolerance track."""

    load: Amount
    flank: Small
    cruise: Shift = 0
    initiative: Shift = 0


class MobilityBase(Component):
    drain: Small
    chassis: Chassis
    dodge_bonus: Small
    dodge_cost: Cost
    cruise: Small
    manoeuvre_cost: Cost
    initiative: Small
    tolerance: tuple[Bracket, ...] = Field(min_length=1, max_length=8)

    @model_validator(mode="after")
    def _track_rises(self) -> Self:
        if any(lower.load >= higher.load for lower, higher in pairwise(self.tolerance)):
            raise ValueError("List the Load Tolerance breakpoints from lightest to heaviest.")
        return self


class Arm(Component):
    """With a `weapon` it is a Weapon Arm."""

    drain: Small
    agility: Shift
    strength: Small = 0
    hardpoints: int = Field(0, ge=0, le=8)
    weapon: Annotated[Weapon, Bundled("weapons")] | None = None

    def breaches(self) -> Iterator[Breach]:
        if self.weapon and (self.strength or self.hardpoints):
            reason = "A Weapon Arm has no Strength and no Hardpoints."
            yield Breach(reason, "strength" if self.strength else "hardpoints")
        if self.weapon and self.weapon.weapon_class != "primary":
            yield Breach("A Weapon Arm's weapon is a Primary.", "weapon")


class Generator(Component):
    output: Amount
    capacity: Amount
    fuel: Cost
    charge: Cost
    heat_tolerance: Amount
    cooling: Literal["gas", "liquid", "plasma"]


class Electronics(Component):
    drain: Small
    intercept_bonus: Small
    intercept_cost: Cost
    camera: Shift = 0
    refresh_cost: Cost


class Fcs(Sourced):
    name: Name
    targeting: Targeting
    maximum: Amount
    reliable: Amount
    drain: Small = 0
    abilities: Abilities = ()
