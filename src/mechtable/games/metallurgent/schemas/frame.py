"""The one shape in which the rules read any unit's design."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from mechtable.content import Content
from mechtable.games.metallurgent.schemas.gear import (
    Armour,
    Cost,
    Equipment,
    Payload,
    Small,
    Weapon,
)
from mechtable.games.metallurgent.schemas.parts import Bracket, Fcs

CORE, BASE, LEFT_ARM, RIGHT_ARM, GENERATOR, ELECTRONICS = range(6)
ARMS = (LEFT_ARM, RIGHT_ARM)
STRIDING = ("biped", "reverse-joint", "quadruped")
ALTITUDES = ("Ground", "Nap of the Earth", "Low Altitude", "Medium Altitude", "High Altitude")
MOST_GEAR = 12

ChassisAbility = Literal[
    "crouch",
    "agile",
    "climb",
    "steady",
    "jump",
    "squat",
    "recoil",
    "mountaineer",
    "slam",
    "rugged",
    "traverse",
    "defensible",
    "grip",
    "sideswipe",
    "cushion",
    "strafe",
    "inertia",
    "amphibious",
]
CHASSIS_ABILITIES: dict[str, tuple[ChassisAbility, ...]] = {
    "biped": ("crouch", "agile", "climb"),
    "reverse-joint": ("steady", "jump"),
    "quadruped": ("squat", "recoil", "mountaineer", "slam"),
    "tracks": ("rugged", "traverse", "defensible"),
    "wheels": ("grip", "sideswipe"),
    "hover": ("cushion", "strafe", "inertia"),
}


class Location(NamedTuple):
    """A Component in its place. `table` names its Damage Step tables."""

    name: str
    model: str
    armour: Armour
    table: str
    load: float = 0
    drain: int = 0
    necessary: bool = False
    agility: int = 0
    strength: int = 0


class Fitting(NamedTuple):
    """A piece of Gear in its place."""

    gear: Weapon | Equipment
    part: int
    arcs: tuple[int, ...]
    feeds: tuple[Payload, ...] = ()
    built_in: bool = False


class Defence(Content):
    """Block, Intercept or Dodge."""

    bonus: Small
    cost: Cost


@dataclass(frozen=True)
class Frame:
    """`step_limit` is 0 where each Component counts its own Steps; `cooling` is empty
    without Heat.
    """

    locations: tuple[Location, ...]
    fittings: tuple[Fitting, ...]
    defences: Mapping[str, Defence]
    chassis: str
    abilities: tuple[ChassisAbility, ...]
    tolerance: tuple[Bracket, ...]
    fcs: Fcs
    defence: int
    cruise: int
    initiative: int
    manoeuvre_cost: int
    refresh_cost: int
    output: int
    capacity: int
    base_load: float
    is_anvil: bool = False
    special_errors: bool = False
    height: int = 3
    flanking_defence: int = 1
    camera: int = 0
    fuel: int = 0
    charge: int = 0
    heat_tolerance: int = 0
    cooling: str = ""
    step_limit: int = 0
    ceiling: int = 0
    on_foot: bool = False
    gives_way: bool = False

    @cached_property
    def equipment(self) -> tuple[tuple[int, Equipment], ...]:
        """Each with its place among the fittings."""
        gear = (it.gear for it in self.fittings)
        return tuple((place, it) for place, it in enumerate(gear) if isinstance(it, Equipment))

    def equivalent(self, part: int) -> int:
        """An Anvil's Component, or the hull that stands in for it."""
        return part if self.is_anvil else 0

    def bracket(self, carried: int) -> Bracket:
        return next((it for it in self.tolerance if carried <= it.load), self.tolerance[-1])

    def location_at(self, face: int) -> int:
        """The faces are shared evenly, and the spare ones go to the first Component."""
        each, spare = divmod(6, len(self.locations))
        return max(0, face - 1 - spare) // each
