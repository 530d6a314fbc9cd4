"""One mecha in a game. It needs no field, so that odds can do without one."""

from dataclasses import dataclass
from typing import Literal

from mechtable.engine.abilities.held import Held
from mechtable.engine.umpire import NO_FIAT, Fiat
from mechtable.games.robotech.schemas.abilities import Ability
from mechtable.games.robotech.schemas.mecha import Design, Mode, Weapon
from mechtable.space import Disc, Point

INCH = 1000


@dataclass(slots=True)
class Mecha:
    """`mode` is a place among the design's modes, and `ammo` goes by weapons' names."""

    id: str
    name: str
    team: str
    seat: str
    squadron: str
    design: Design
    mdc: int
    ammo: dict[str, int]
    status: Literal["undeployed", "fighting", "hidden", "destroyed"] = "undeployed"
    mode: int = 0
    at: Point = Point(0, 0)  # noqa: RUF009
    level: int = 0
    facing: int = 0
    grabbed: bool = False
    jammed: bool = False
    fiat: Fiat = NO_FIAT
    abilities: tuple[Held[Ability], ...] = ()
    haste: int = 0

    @property
    def fighting(self) -> bool:
        return self.status == "fighting"

    @property
    def in_play(self) -> bool:
        return self.status in ("undeployed", "fighting")

    @property
    def profile(self) -> Mode:
        return self.design.modes[self.mode]

    @property
    def speed(self) -> int:
        """With the `haste` that its abilities give it for this activation."""
        return max(0, self.profile.spd + self.haste)

    @property
    def radius(self) -> int:
        return round(self.design.base * INCH / 2)

    @property
    def base(self) -> Disc:
        return Disc(self.at, self.radius)

    @property
    def loaded(self) -> list[Weapon]:
        """The weapons of its present mode that are not out of ammunition."""
        return [weapon for weapon in self.profile.weapons if self.ammo.get(weapon.name) != 0]
