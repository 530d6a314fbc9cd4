"""Weapon systems, hand-to-hand attacks and mecha profiles."""

from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from mechtable.content import Bundled, Content, Name, Sourced

BlowId = Literal["body-block", "club", "grab", "kick", "jump-kick", "punch", "power-punch", "stomp"]
Skill = Annotated[int, Field(ge=0, le=12)]


class Blow(NamedTuple):
    """A hand-to-hand attack. `surcharge` is in Command Points."""

    name: str
    md: int
    once: bool = True
    surcharge: int = 0


BLOWS: dict[str, Blow] = {
    "body-block": Blow("Body Block", 2),
    "club": Blow("Club", 4),
    "grab": Blow("Grab", 0, once=False),
    "kick": Blow("Kick", 3),
    "jump-kick": Blow("Jump Kick", 5, surcharge=1),
    "punch": Blow("Punch", 2, once=False),
    "power-punch": Blow("Power Punch", 4, once=False, surcharge=1),
    "stomp": Blow("Stomp", 4),
}


class Weapon(Sourced):
    """A missile's `md` is for each one that lands. With Volley X, `ammo` counts missiles."""

    name: Name
    range: int = Field(ge=1, le=200)
    md: int = Field(ge=1, le=100)
    ammo: int | None = Field(None, ge=1, le=24)
    volley: Annotated[int, Field(ge=1, le=24)] | Literal["X"] = 1
    missile: bool = False
    anti_missile: bool = False
    blast: bool = False
    rear_fire: bool = False
    beam: bool = False

    @model_validator(mode="after")
    def _volley_x_has_ammo(self) -> Self:
        if self.volley == "X" and self.ammo is None:
            raise ValueError("A Volley X weapon needs 'ammo', its number of missiles.")
        return self


class Mode(Content):
    """One profile. Weapons of the same name in a mecha's other modes are the same system.

    A mode that is `aloof` may not move into contact with an enemy.
    """

    name: Name = "Standard"
    art: Name = "battloid"
    spd: int = Field(ge=0, le=48)
    pil: Skill
    gn: Skill = 0
    df: Skill
    flight: bool = False
    aloof: bool = False
    weapons: tuple[Annotated[Weapon, Bundled("weapons")], ...] = Field((), max_length=12)
    hand_to_hand: tuple[BlowId, ...] = Field((), max_length=len(BLOWS))

    @model_validator(mode="after")
    def _nothing_is_listed_twice(self) -> Self:
        names = [*(weapon.name for weapon in self.weapons), *self.hand_to_hand]
        if twice := [name for name in names if names.count(name) > 1]:
            raise ValueError(f"{twice[0]} is listed twice; each needs a name of its own.")
        return self


class Design(Sourced):
    """`base` is its width in inches. Variants of one mecha share a `model`, such as VF-1S."""

    name: Name
    model: Name | None = None
    mdc: int = Field(ge=1, le=500)
    leadership: Skill = 0
    base: float = Field(1.5, ge=1, le=4)
    jamming: bool = False
    modes: tuple[Mode, ...] = Field(min_length=1, max_length=4)

    @model_validator(mode="after")
    def _modes_differ(self) -> Self:
        if len({mode.name for mode in self.modes}) < len(self.modes):
            raise ValueError("Each mode needs a name of its own.")
        return self

    @property
    def kind(self) -> str:
        return self.model or self.name

    @property
    def systems(self) -> dict[str, Weapon]:
        """Its weapons in all modes, by name."""
        return {weapon.name: weapon for mode in self.modes for weapon in mode.weapons}
