"""The Chipsets that are loaded before a Sortie."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from mechtable.content import Bundled, Name, Sourced
from mechtable.games.metallurgent.schemas.conventional import Conventional
from mechtable.games.metallurgent.schemas.gear import Cost, Small, Weapon

ErrorCode = Literal[
    "off", "sys", "drv", "def", "atk", "sen", "com", "rot", "acq", "mob", "fcs", "act", "clg"
]

_KINDS = {
    "barrage": "support",
    "reinforce": "support",
    "infuriate": "control",
    "breach": "control",
    "error": "interference",
    "incoming": "special",
    "everybody-down": "special",
}


class Chipset(Sourced):
    """A barrage has a `weapon`, reinforcements have `units`, and interference has an `error`."""

    name: Name
    effect: Literal[
        "barrage", "reinforce", "infuriate", "breach", "error", "incoming", "everybody-down"
    ]
    orders: Cost
    en: Small = 0
    heat: Small = 0
    error: ErrorCode | None = None
    weapon: Annotated[Weapon, Bundled("weapons")] | None = None
    units: tuple[Annotated[Conventional, Bundled("units")], ...] = Field((), max_length=4)

    @property
    def kind(self) -> str:
        return _KINDS[self.effect]

    @model_validator(mode="after")
    def _has_what_it_calls(self) -> Self:
        needed = {"barrage": "weapon", "reinforce": "units", "error": "error"}.get(self.effect)
        if needed and not getattr(self, needed):
            raise ValueError(f"A Chipset with the effect {self.effect} needs its {needed}.")
        if self.weapon and (
            self.weapon.sweeps or self.weapon.lays or self.weapon.family != "ballistic"
        ):
            raise ValueError("A barrage is fired by a Ballistic weapon that rolls to Hit.")
        return self
