"""The Chipsets that are loaded before a Sortie."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from mechtable.content import Breach, Bundled, Name, Sourced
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

    def breaches(self) -> Iterator[Breach]:
        needed = {"barrage": "weapon", "reinforce": "units", "error": "error"}.get(self.effect)
        if needed and not getattr(self, needed):
            yield Breach(f"A Chipset with the effect {self.effect} needs its {needed}.", needed)
        if self.weapon and (
            self.weapon.sweeps or self.weapon.lays or self.weapon.family != "ballistic"
        ):
            yield Breach("A barrage is fired by a Ballistic weapon that rolls to Hit.", "weapon")
