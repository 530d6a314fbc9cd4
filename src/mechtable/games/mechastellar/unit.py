"""One unit in a battle. It needs no field, so that odds can do without one."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from mechtable.engine.abilities.held import Held
from mechtable.engine.umpire import NO_FIAT, Fiat
from mechtable.games.mechastellar.schemas.abilities import Ability
from mechtable.games.mechastellar.schemas.forces import CREWS, Crew, Tier
from mechtable.games.mechastellar.schemas.units import Mode, Profile, Trait, Weapon
from mechtable.space import Disc, Point

Whereabouts = Literal["undeployed", "table", "reserve", "delayed", "aboard", "hidden", "destroyed"]


class Stance(NamedTuple):
    """All that sight needs to know of a unit."""

    base: Disc
    level: int = 0
    submerged: bool = False
    size: int = 0


@dataclass(slots=True)
class Unit:
    """`fired` and `shot_down` go by weapon. `lost` lists the Battle Damage results taken.

    `haste` is what its abilities add to its Move in its turn.
    """

    id: str
    name: str
    side: int
    seat: str
    profile: Profile
    hp: int
    radius: int
    tier: Tier = "basic"
    traits: tuple[Trait, ...] = ()
    commander: bool = False
    where: Whereabouts = "undeployed"
    at: Point = Point(0, 0)  # noqa: RUF009
    facing: int = 0
    level: int = 0
    carrier: str = ""
    points: int = 0
    stun: int = 0
    fired: list[int] = field(default_factory=list)
    shot_down: list[int] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)
    transformed: bool = False
    submerged: bool = False
    fallen: bool = False
    has_support_order: bool = False
    fiat: Fiat = NO_FIAT
    abilities: tuple[Held[Ability], ...] = ()
    haste: int = 0
    # These start afresh each round.
    activated: bool = False
    just_arrived: bool = False
    repaired: bool = False
    repairs_made: int = 0
    orders_given: int = 0
    all_weapons_fire: int = 0
    anti_air: int = 0

    @property
    def base(self) -> Disc:
        return Disc(self.at, self.radius)

    @property
    def stance(self) -> Stance:
        return Stance(Disc(self.at, self.radius), self.level, self.submerged, self.profile.size)

    @property
    def on_table(self) -> bool:
        return self.where == "table"

    @property
    def crew(self) -> Crew:
        return CREWS[self.tier]

    @property
    def is_elite(self) -> bool:
        return self.tier != "basic"

    @property
    def is_warship(self) -> bool:
        return self.profile.type == "warship"

    @property
    def is_craft(self) -> bool:
        return self.is_warship or "aircraft" in self.profile.tags

    @property
    def mode(self) -> Mode | None:
        return self.profile.mode if self.transformed else None

    @property
    def vp(self) -> int:
        return self.profile.vp + self.crew.vp

    @property
    def most_points(self) -> int:
        """Its Boost, Power or Havoc stat, after damage to its core."""
        profile = self.profile
        return max(0, profile.boost + profile.power + profile.havoc - self.lost.count("core"))

    def uses_left(self, slot: int) -> int | None:
        uses = self.profile.weapons[slot].uses
        return None if uses is None else uses - self.fired[slot]

    def working_weapons(self) -> list[tuple[int, Weapon]]:
        return [
            (slot, weapon)
            for slot, weapon in enumerate(self.profile.weapons)
            if weapon.uses != self.fired[slot]
            and weapon.dice > self.shot_down[slot]
            and not (self.lost and f"weapon-{slot}" in self.lost)
        ]
