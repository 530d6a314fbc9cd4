"""The inventory: parts one by one, each with the damage that it has taken."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from mechtable.content import Breach, Bundled, Content, Name
from mechtable.errors import no_such
from mechtable.games.metallurgent.glossary import GLOSSARY
from mechtable.games.metallurgent.schemas.anvils import Anvil, AnvilGear
from mechtable.games.metallurgent.schemas.chipsets import Chipset
from mechtable.games.metallurgent.schemas.conventional import Conventional
from mechtable.games.metallurgent.schemas.frame import MOST_GEAR
from mechtable.games.metallurgent.schemas.gear import Amount, Equipment, Weapon
from mechtable.games.metallurgent.schemas.parts import (
    Arm,
    Component,
    Core,
    Electronics,
    Fcs,
    Generator,
    MobilityBase,
)
from mechtable.games.metallurgent.schemas.pilots import Pilot

Slot = Literal["core", "base", "left_arm", "right_arm", "generator", "electronics", "fcs", "escort"]
PART_SLOTS: dict[Slot, str] = {
    "core": "Core",
    "base": "Mobility Base",
    "left_arm": "Left Arm",
    "right_arm": "Right Arm",
    "generator": "Generator",
    "electronics": "Electronics",
    "fcs": "FCS",
}
"""The seven parts that an Anvil needs, the six Components in Hit Location order."""
FOLDERS = {
    "core": "cores",
    "base": "bases",
    "arm": "arms",
    "generator": "generators",
    "electronics": "electronics",
    "fcs": "fire_controls",
    "weapon": "weapons",
    "equipment": "equipment",
    "chipset": "chipsets",
    "vehicle": "units",
}
"""Each kind of piece, and where the bundled ones are."""
_SLOTS_FOR: dict[str, tuple[Slot, ...]] = {
    "core": ("core",),
    "base": ("base",),
    "arm": ("left_arm", "right_arm"),
    "generator": ("generator",),
    "electronics": ("electronics",),
    "fcs": ("fcs",),
    "weapon": ("right_arm", "left_arm", "core"),
    "equipment": ("right_arm", "left_arm", "core"),
    "chipset": (),
    "vehicle": ("escort",),
}
_GEAR_KEYS = ("weapon", "equipment", "payloads", "chipsets")
MOST_PIECES = 400


class Damage(Content):
    lost: Amount = Field(0, description="AP lost since its last Damage Step.")
    step: int = Field(0, ge=0, le=20)
    disabled: bool = False


class Stock(Content):
    """`left` is the rounds in each Magazine, or its Uses, or a Shield's AP."""

    left: tuple[Amount, ...] = Field((), max_length=2)
    reserve: int = Field(0, ge=0, le=999)
    gone: bool = False


class Scar(Content):
    """A permanent effect, and the Step at which it came. A vehicle's has its Component."""

    kind: str
    amount: int = Field(0, ge=-99, le=99)
    step: int = Field(0, ge=0, le=20)
    word: str = Field("", max_length=20)
    part: int = Field(0, ge=0, le=5)

    @field_validator("kind")
    @classmethod
    def _is_known(cls, kind: str) -> str:
        if kind not in GLOSSARY:
            raise ValueError(no_such("effect", kind, GLOSSARY))
        return kind


class Piece(Content):
    """One part, or `count` like it. With no `damage` or `stocks` it is as new."""

    core: Annotated[Core, Bundled("cores")] | None = None
    base: Annotated[MobilityBase, Bundled("bases")] | None = None
    arm: Annotated[Arm, Bundled("arms")] | None = None
    generator: Annotated[Generator, Bundled("generators")] | None = None
    electronics: Annotated[Electronics, Bundled("electronics")] | None = None
    fcs: Annotated[Fcs, Bundled("fire_controls")] | None = None
    weapon: Annotated[Weapon, Bundled("weapons")] | None = None
    equipment: Annotated[Equipment, Bundled("equipment")] | None = None
    chipset: Annotated[Chipset, Bundled("chipsets")] | None = None
    vehicle: Annotated[Conventional, Bundled("units")] | None = None
    count: int = Field(1, ge=1, le=20)
    slot: Slot | None = Field(None, description="Where it is fitted, or for Gear its mount.")
    payloads: tuple[Name, ...] = Field((), max_length=2)
    chipsets: tuple[Annotated[Chipset, Bundled("chipsets")], ...] = Field((), max_length=20)
    damage: tuple[Damage, ...] = Field((), max_length=6)
    stocks: tuple[Stock, ...] = Field((), max_length=MOST_GEAR)
    scars: tuple[Scar, ...] = Field((), max_length=40)
    fuel: Amount | None = Field(None, description="A Generator's; it is full unless this is given.")
    charge: Amount = 0
    id: int = Field(0, description="Given out by the Operation.")

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if sum(getattr(self, kind) is not None for kind in FOLDERS) != 1:
            raise ValueError(f"Name exactly one of: {', '.join(FOLDERS)}.")
        if self.slot and self.slot not in self.slots:
            raise ValueError(f"The {self.name} does not go in the slot {self.slot}.")
        return self

    @cached_property
    def kind(self) -> str:
        return next(kind for kind in FOLDERS if getattr(self, kind) is not None)

    @property
    def part(self) -> Component | Fcs | Weapon | Equipment | Chipset | Conventional:
        part: Component = getattr(self, self.kind)
        return part

    @property
    def name(self) -> str:
        return self.part.name

    @property
    def slots(self) -> tuple[Slot, ...]:
        return _SLOTS_FOR[self.kind]

    @property
    def is_gear(self) -> bool:
        return self.kind in ("weapon", "equipment")

    @property
    def gun(self) -> Weapon | None:
        """Itself, or a Weapon Arm's weapon."""
        return self.arm.weapon if self.arm else self.weapon

    @property
    def is_shield(self) -> bool:
        return self.equipment is not None and self.equipment.type == "shield"

    @property
    def step(self) -> int:
        return sum(it.step for it in self.damage)

    @property
    def is_disabled(self) -> bool:
        return any(it.disabled for it in self.damage)

    def but(self, **changes: object) -> "Piece":
        return self.model_copy(update=changes)


Pieces = Annotated[tuple[Piece, ...], Field(max_length=MOST_PIECES)]


def in_slot(fitted: Sequence[Piece], slot: str) -> Piece | None:
    """The Component, FCS or escort there, and never Gear."""
    return next((it for it in fitted if it.slot == slot and not it.is_gear), None)


def design_of(name: str, fitted: Sequence[Piece]) -> Anvil | None:
    """None while one of the seven parts is missing. It may break the assembly rules."""
    parts = {slot: piece for slot in PART_SLOTS if (piece := in_slot(fitted, slot))}
    if len(parts) < len(PART_SLOTS):
        return None
    gear = tuple(
        AnvilGear.model_validate({"mount": it.slot} | {key: getattr(it, key) for key in _GEAR_KEYS})
        for it in fitted
        if it.is_gear
    )
    fields: dict[str, Any] = {slot: piece.part for slot, piece in parts.items()}
    fields |= {"kind": "anvil", "name": name, "gear": gear}
    left, right = parts["left_arm"].payloads, parts["right_arm"].payloads
    return Anvil.model_construct(**fields, left_payloads=left, right_payloads=right)


def faults_of(name: str, fitted: Sequence[Piece]) -> list[str]:
    """In how they are put together. Each piece was judged by itself when it was read."""
    if sum(it.is_gear for it in fitted) > MOST_GEAR:
        return [f"An Anvil carries {MOST_GEAR} pieces of Gear at most."]
    design = design_of(name, fitted)
    return (
        [it.reason for each in (design, *design.gear) for it in each.breaches()] if design else []
    )


def pieces_of(anvil: Anvil) -> tuple[Piece, ...]:
    arms = {"left_arm": anvil.left_payloads, "right_arm": anvil.right_payloads}
    parts = (
        Piece(
            **{"arm" if slot in arms else slot: getattr(anvil, slot)},
            slot=slot,
            payloads=arms.get(slot, ()),
        )
        for slot in PART_SLOTS
    )
    gear = (
        Piece(slot=it.mount, **{key: getattr(it, key) for key in _GEAR_KEYS}) for it in anvil.gear
    )
    return *parts, *gear


class Crew(Content):
    """A pilot and their Anvil. One who brings no `anvil` is issued with the Operation's."""

    pilot: Annotated[Pilot, Bundled("pilots")]
    anvil: Name | None = Field(None, description="Its name.")
    fitted: tuple[Piece, ...] = Field((), max_length=len(PART_SLOTS) + MOST_GEAR + 1)

    @model_validator(mode="after")
    def _has_each_part_once(self) -> Self:
        if any(not it.slot or it.count > 1 for it in self.fitted):
            raise ValueError("Each fitted piece has a slot, and no count.")
        slots = [it.slot for it in self.fitted if not it.is_gear]
        if len(set(slots)) < len(slots):
            raise ValueError("Two pieces are fitted in one slot.")
        return self

    def breaches(self) -> Iterator[Breach]:
        yield from (Breach(fault, "fitted") for fault in faults_of("Anvil", self.fitted))


class Company(Content):
    """All that a team takes from one game to the next."""

    version: Literal[1] = 1
    crews: tuple[Crew, ...] = Field(max_length=20)
    stores: Pieces = ()
