"""Readouts of everything that is not an Anvil."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from mechtable.content import Breach, Bundled, Mention, Name, Sourced, Word
from mechtable.content.spelling import meant
from mechtable.engine.pictures import art_named
from mechtable.errors import no_such
from mechtable.games.metallurgent.hexes import NOSE, SIDES
from mechtable.games.metallurgent.schemas.abilities import Abilities
from mechtable.games.metallurgent.schemas.frame import (
    MOST_GEAR,
    ChassisAbility,
    Defence,
    Fitting,
    Frame,
    Location,
)
from mechtable.games.metallurgent.schemas.gear import Amount, Armour, Cost, Mounted, Small, feeds_of
from mechtable.games.metallurgent.schemas.parts import Bracket, Chassis, Fcs

OWN_ARTS = (
    *(f"anvil-{it}" for it in ("biped", "reverse-joint", "quadruped", "tracks", "wheels", "hover")),
    *("truck", "apc", "helicopter", "walker", "squad"),
)


class Hull(Armour):
    """A conventional Component. Gear on a `turret` covers every Arc."""

    name: Name
    ap: int = Field(ge=1, le=99)
    necessary: bool = True
    turret: bool = False
    abilities: Abilities = ()


class HullGear(Mounted):
    mount: Name


class Conventional(Sourced):
    """`steps` is its limit, by default one for each Component. A `ceiling` makes it a flyer."""

    kind: Literal["conventional"]
    name: Name
    type: Name
    art: Word = "tank"
    components: tuple[Hull, ...] = Field(min_length=1, max_length=6)
    gear: tuple[HullGear, ...] = Field((), max_length=MOST_GEAR)
    steps: Small = 0
    independent_steps: bool = False
    special_errors: bool = False
    civilian: bool = False
    chassis: Chassis | Literal["air", "foot"]
    chassis_abilities: tuple[ChassisAbility, ...] = Field((), max_length=18)
    ceiling: int = Field(0, ge=0, le=4)
    height: int = Field(1, ge=1, le=6)
    weight: Amount
    points: int = Field(25, ge=0, le=999, description="An Anvil is 100, and a tank 25.")
    defence: Small
    flanking_defence: Small = 1
    initiative: Small
    cruise: Small
    flank: Small = 0
    manoeuvre_cost: Cost = 2
    refresh_cost: Cost = 2
    output: Amount
    capacity: Amount
    block: Defence | None = None
    intercept: Defence | None = None
    dodge: Defence | None = None
    fcs: Annotated[Fcs, Bundled("fire_controls")]
    abilities: Abilities = ()

    def mentions(self) -> Iterator[Mention]:
        yield art_named(self.art, OWN_ARTS)

    def breaches(self) -> Iterator[Breach]:
        names = [component.name for component in self.components]
        for place, piece in enumerate(self.gear):
            if self._carrier_of(piece) is None:
                yield Breach(no_such("Component", piece.mount, names), "gear", place, "mount")
        if not self.components[0].necessary:
            reason = "The first Component is the hull, which is always necessary."
            yield Breach(reason, "components", 0, "necessary")
        if (self.chassis == "air") != bool(self.ceiling):
            yield Breach("A flyer has an air chassis and a ceiling of 1 or more.", "ceiling")

    @cached_property
    def frame(self) -> Frame:
        defences = {"block": self.block, "intercept": self.intercept, "dodge": self.dodge}
        return Frame(
            locations=tuple(
                Location(it.name, self.name, it, "conventional", necessary=it.necessary)
                for it in self.components
            ),
            fittings=tuple(map(self._fitting, self.gear)),
            defences={name: defence for name, defence in defences.items() if defence},
            chassis=self.chassis,
            abilities=self.chassis_abilities,
            tolerance=(Bracket(load=99, flank=self.flank),),
            fcs=self.fcs,
            defence=self.defence,
            cruise=self.cruise,
            initiative=self.initiative,
            manoeuvre_cost=self.manoeuvre_cost,
            refresh_cost=self.refresh_cost,
            output=self.output,
            capacity=self.capacity,
            base_load=self.weight,
            special_errors=self.special_errors,
            height=self.height,
            flanking_defence=self.flanking_defence,
            step_limit=0 if self.independent_steps else self.steps or len(self.components),
            ceiling=self.ceiling,
            on_foot=self.chassis == "foot",
            gives_way=self.civilian or self.chassis == "foot",
        )

    def _carrier_of(self, piece: HullGear) -> int | None:
        names = [component.name for component in self.components]
        name = meant(piece.mount, names)
        return None if name is None else names.index(name)

    def _fitting(self, piece: HullGear) -> Fitting:
        part = self._carrier_of(piece) or 0
        arcs = SIDES if self.components[part].turret or piece.gear.all_arcs else (NOSE,)
        return Fitting(piece.gear, part, arcs, feeds_of(piece.weapon, piece.payloads))
