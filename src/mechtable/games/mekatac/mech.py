"""One mech in a game. It needs no field, so that odds can do without one."""

from dataclasses import dataclass, field
from typing import Literal

from mechtable.chance import Dice
from mechtable.engine.abilities.held import Held
from mechtable.engine.umpire import NO_FIAT, Fiat
from mechtable.games.mekatac.schemas.abilities import Ability
from mechtable.games.mekatac.schemas.mechs import Arm, Design
from mechtable.space import Disc, Point

INCH = 1000
LEG_DAMAGE = 2

Status = Literal["reserve", "fighting", "hidden", "destroyed", "exploded", "left", "removed"]


@dataclass(frozen=True, slots=True)
class Burn:
    """A flamethrower's hit that still has `left` rolls to make."""

    by: str
    damage: Dice
    source: Point
    lit_on: int
    left: int


@dataclass(slots=True)
class Mech:
    """`shots_fired`, `last_fired` and `wrecked` go by places among the design's arms."""

    id: str
    name: str
    team: str
    seat: str
    design: Design
    hits: int
    shots_fired: list[int]
    last_fired: list[int | None]
    status: Status = "reserve"
    at: Point = Point(0, 0)  # noqa: RUF009
    facing: int = 0
    airborne: bool = False
    toppled: bool = False
    initiative: int | None = None
    stood_still: bool = False
    jumped: bool = False
    wrecked: list[int] = field(default_factory=list)
    pilot_hits: int = 0
    leg_destroyed: bool = False
    leg_damage: int = 0
    lift_lost: bool = False
    reactor_damaged: bool = False
    computer_hits: int = 0
    shocked: bool = False
    fires: int = 0
    burns: list[Burn] = field(default_factory=list)
    fiat: Fiat = NO_FIAT
    abilities: tuple[Held[Ability], ...] = ()

    @property
    def fighting(self) -> bool:
        return self.status == "fighting"

    @property
    def arms(self) -> tuple[Arm, ...]:
        return self.design.arms

    @property
    def base(self) -> Disc:
        return Disc(self.at, self.radius)

    @property
    def radius(self) -> int:
        return round(self.design.frame.base * INCH / 2)

    @property
    def move_points(self) -> int:
        lost = LEG_DAMAGE * self.leg_damage + self.lift_lost * self.design.lift_points
        return max(0, self.design.move_points - lost)

    @property
    def can_jump(self) -> bool:
        return "jump-jets" in self.design.systems and not (self.lift_lost or self.toppled)

    @property
    def can_fly(self) -> bool:
        return "wings" in self.design.systems and not (self.lift_lost or self.toppled)

    def shots_left(self, place: int) -> int | None:
        shots = self.arms[place].shots
        return None if shots is None else shots - self.shots_fired[place]
