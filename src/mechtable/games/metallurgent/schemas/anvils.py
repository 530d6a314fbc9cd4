"""An Anvil's build, and the limits on it."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from math import ceil
from typing import Annotated, Literal

from pydantic import Field

from mechtable.content import Breach, Bundled, Name, Sourced
from mechtable.content.spelling import meant
from mechtable.engine.sums import counted
from mechtable.games.metallurgent.hexes import (
    FORWARD_LEFT,
    FORWARD_RIGHT,
    NOSE,
    REAR_LEFT,
    REAR_RIGHT,
    SIDES,
)
from mechtable.games.metallurgent.schemas.abilities import Abilities
from mechtable.games.metallurgent.schemas.chipsets import Chipset
from mechtable.games.metallurgent.schemas.conventional import Conventional
from mechtable.games.metallurgent.schemas.frame import (
    CHASSIS_ABILITIES,
    CORE,
    LEFT_ARM,
    MOST_GEAR,
    RIGHT_ARM,
    Defence,
    Fitting,
    Frame,
    Location,
)
from mechtable.games.metallurgent.schemas.gear import (
    Equipment,
    Mounted,
    Weapon,
    breaches_in_loading,
    feeds_of,
)
from mechtable.games.metallurgent.schemas.parts import (
    Arm,
    Component,
    Core,
    Electronics,
    Fcs,
    Generator,
    MobilityBase,
)

MOUNTS = {"core": CORE, "left_arm": LEFT_ARM, "right_arm": RIGHT_ARM}
MOUNT_ARCS: dict[int, tuple[int, ...]] = {
    CORE: (NOSE,),
    LEFT_ARM: (NOSE, FORWARD_LEFT, REAR_LEFT),
    RIGHT_ARM: (NOSE, FORWARD_RIGHT, REAR_RIGHT),
}
MOST_OF_A_KIND = 2
MOST_EQUIPMENT = 6
_BASE_TABLES = {"tracks": "tracked", "wheels": "wheeled"}


class AnvilGear(Mounted):
    mount: Literal["core", "left_arm", "right_arm"]
    chipsets: tuple[Annotated[Chipset, Bundled("chipsets")], ...] = Field((), max_length=20)


class Anvil(Sourced):
    """`left_payloads` and `right_payloads` load the Weapon Arms."""

    kind: Literal["anvil"]
    name: Name
    task: Literal["", "Vanguard", "Sniper", "Recon", "Defender", "Artillerist", "Commander"] = ""
    core: Annotated[Core, Bundled("cores")]
    base: Annotated[MobilityBase, Bundled("bases")]
    left_arm: Annotated[Arm, Bundled("arms")]
    right_arm: Annotated[Arm, Bundled("arms")]
    generator: Annotated[Generator, Bundled("generators")]
    electronics: Annotated[Electronics, Bundled("electronics")]
    fcs: Annotated[Fcs, Bundled("fire_controls")]
    gear: tuple[AnvilGear, ...] = Field((), max_length=MOST_GEAR)
    left_payloads: tuple[Name, ...] = Field((), max_length=2)
    right_payloads: tuple[Name, ...] = Field((), max_length=2)
    abilities: Abilities = ()

    @property
    def type(self) -> str:
        return f"{self.task} Anvil".strip()

    @property
    def art(self) -> str:
        return f"anvil-{self.base.chassis}"

    @property
    def part_names(self) -> list[str]:
        parts = (*self._components, self.fcs, *(piece.gear for piece in self.gear))
        return [part.name for part in parts]

    @property
    def carried(self) -> int:
        loads = [part.load for part in self._components if part is not self.base]
        return ceil(sum(loads) + sum(piece.gear.load for piece in self.gear))

    @property
    def _components(self) -> tuple[Component, ...]:
        return self.core, self.base, self.left_arm, self.right_arm, self.generator, self.electronics

    @cached_property
    def frame(self) -> Frame:
        core, base, generator, head = self.core, self.base, self.generator, self.electronics
        return Frame(
            locations=(
                _location("Core", core, "core", core.drain),
                _location(
                    "Mobility Base", base, _BASE_TABLES.get(base.chassis, base.chassis), base.drain
                ),
                _arm("Left Arm", self.left_arm),
                _arm("Right Arm", self.right_arm),
                _location("Generator", generator, "generator", 0),
                _location("Electronics", head, "electronics", head.drain),
            ),
            fittings=tuple(self._fittings()),
            defences={
                "block": Defence(bonus=core.block_bonus, cost=core.block_cost),
                "intercept": Defence(bonus=head.intercept_bonus, cost=head.intercept_cost),
                "dodge": Defence(bonus=base.dodge_bonus, cost=base.dodge_cost),
            },
            chassis=base.chassis,
            abilities=CHASSIS_ABILITIES[base.chassis],
            tolerance=base.tolerance,
            fcs=self.fcs,
            defence=core.defence,
            cruise=base.cruise,
            initiative=base.initiative,
            manoeuvre_cost=base.manoeuvre_cost,
            refresh_cost=head.refresh_cost,
            output=generator.output,
            capacity=generator.capacity,
            base_load=base.load,
            is_anvil=True,
            special_errors=True,
            camera=head.camera,
            fuel=generator.fuel,
            charge=generator.charge,
            heat_tolerance=generator.heat_tolerance,
            cooling=generator.cooling,
        )

    def _fittings(self) -> Iterator[Fitting]:
        """The listed Gear in its order, then the Weapon Arms' own."""
        for piece in self.gear:
            part = MOUNTS[piece.mount]
            arcs = SIDES if piece.gear.all_arcs else MOUNT_ARCS[part]
            yield Fitting(piece.gear, part, arcs, feeds_of(piece.weapon, piece.payloads))
        arms = (
            (LEFT_ARM, self.left_arm, self.left_payloads),
            (RIGHT_ARM, self.right_arm, self.right_payloads),
        )
        for part, arm, payloads in arms:
            feeds = feeds_of(arm.weapon, payloads)
            if arm.weapon:
                yield Fitting(arm.weapon, part, MOUNT_ARCS[part], feeds, built_in=True)

    @property
    def drain(self) -> int:
        return sum(it.drain for it in self.frame.locations) + self.fcs.drain

    def breaches(self) -> Iterator[Breach]:
        yield from _breaches_in_totals(self)
        yield from _breaches_in_mounts(self)
        for place, piece in enumerate(self.gear):
            yield from (Breach(fault, "gear", place) for fault in _faults_in_piece(piece))
        for side, arm in ("left", self.left_arm), ("right", self.right_arm):
            key = f"{side}_payloads"
            yield from (
                it.inside(key) for it in breaches_in_loading(arm.weapon, getattr(self, key))
            )


def _location(name: str, part: Component, table: str, drain: int) -> Location:
    return Location(name, part.name, part, table, part.load, drain, necessary=table == "core")


def _arm(name: str, arm: Arm) -> Location:
    location = _location(name, arm, "weapon-arm" if arm.weapon else "standard-arm", arm.drain)
    return location._replace(agility=arm.agility, strength=arm.strength)


def _breaches_in_totals(anvil: Anvil) -> Iterator[Breach]:
    frame = anvil.frame
    if anvil.carried > (most := frame.tolerance[-1].load):
        yield Breach(f"It carries {anvil.carried} ST, and its Mobility Base bears {most}.", "base")
    if anvil.drain > frame.output:
        reason = f"Its Components Drain {anvil.drain} EN of an Output of {frame.output}."
        yield Breach(reason, "generator")
    gear = [fitting.gear for fitting in frame.fittings]
    classes = Counter(f"{it.weapon_class.title()} weapons" for it in gear if isinstance(it, Weapon))
    types = Counter(f"pieces of the Type {it.type}" for it in gear if isinstance(it, Equipment))
    for things, count in (classes + types).items():
        if count > MOST_OF_A_KIND:
            yield Breach(f"It has {count} {things}; the limit is {MOST_OF_A_KIND}.", "gear")
    if types.total() > MOST_EQUIPMENT:
        reason = f"It has {types.total()} pieces of equipment; the limit is {MOST_EQUIPMENT}."
        yield Breach(reason, "gear")


def _breaches_in_mounts(anvil: Anvil) -> Iterator[Breach]:
    for mount, place in MOUNTS.items():
        part: Core | Arm = getattr(anvil, mount)
        subject = f"The Gear on its {anvil.frame.locations[place].name}"
        gear = [piece.gear for piece in anvil.gear if piece.mount == mount]
        if (size := sum(it.size for it in gear)) > part.hardpoints:
            needs = counted(size, "Hardpoint")
            yield Breach(f"{subject} needs {needs}, and it has {part.hardpoints}.", mount)
        elif isinstance(part, Arm) and (load := sum(it.load for it in gear)) > part.strength:
            yield Breach(f"{subject} weighs {load:g} ST, against Strength {part.strength}.", mount)


def _faults_in_piece(piece: AnvilGear) -> Iterator[str]:
    gear = piece.gear
    held = gear.family == "melee" if isinstance(gear, Weapon) else gear.type == "shield"
    if piece.mount == "core" and (held or gear.fits == "arm"):
        yield f"The {gear.name} fits only an Arm."
    if piece.mount != "core" and gear.fits == "core":
        yield f"The {gear.name} fits only the Core."
    capacity = gear.capacity if isinstance(gear, Equipment) else 0
    if len(piece.chipsets) > capacity:
        yield f"The {gear.name} holds {capacity} Chipsets, not {len(piece.chipsets)}."
    elif isinstance(gear, Equipment):
        for chipset in piece.chipsets:
            if gear.type == "radio" and chipset.kind != "support":
                yield f"A Radio holds only Support Chipsets, and {chipset.name} is not one."
            elif chipset.kind == "special" and not meant(chipset.name, gear.special):
                yield f"The {gear.name} does not list the Special Chipset {chipset.name}."


Design = Annotated[Anvil | Conventional, Field(discriminator="kind")]
