"""An attack, and all that it needs to know of the board. What follows never looks at the board."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from mechtable.games.mechastellar.schemas.units import Profile, Weapon
from mechtable.games.mechastellar.settings import Settings
from mechtable.games.mechastellar.unit import Unit

if TYPE_CHECKING:
    from mechtable.games.mechastellar.field import Piece

FireMode = Literal["direct", "indirect", "through", "area"]
MOST_TOKENS = 5
TOLERANCE = 3


class Price(NamedTuple):
    """Move Actions, Combat Actions, points of Boost, Power or Havoc, and Momentum."""

    moves: int = 0
    actions: int = 0
    points: int = 0
    momentum: int = 0


class Situation(NamedTuple):
    """`reserves` are limited-use Support weapons at hand, each a unit's id and a weapon's slot."""

    rapid_fire: bool = False
    lock_on: bool = False
    evade_lock_on: bool = False
    cover: bool = False
    pierced_cover: bool = False
    cover_pieces: tuple["Piece", ...] = ()
    underwater: bool = False
    blindside: bool = False
    higher: bool = False
    exposed: bool = False
    overwhelm: bool = False
    accelerations: int = 0
    support_attack: int = 0
    support_defence: int = 0
    attack_reserves: tuple[tuple[str, int], ...] = ()
    defence_reserves: tuple[tuple[str, int], ...] = ()
    distance: int = 0
    """Rounded up, and measured only if either unit has abilities."""


class EliteBonus(NamedTuple):
    id: str
    name: str
    rule: str
    help: str
    dice: int = 0
    crit_range: int = 0
    hits: int = 0


@dataclass(frozen=True, slots=True)
class Attack:
    """`slot` is None for a throw or a crash. An area's unnamed targets are incidental."""

    attacker: Unit
    target: Unit
    weapon: Weapon
    slot: int | None
    situation: Situation
    mode: FireMode = "direct"
    price: Price = Price()  # noqa: RUF009
    is_counter: bool = False
    is_incidental: bool = False
    bonus: EliteBonus | None = None
    guard: EliteBonus | None = None
    upgraded: bool = False
    retaliating: bool = False
    intuition: bool = False

    @property
    def is_shot(self) -> bool:
        return not self.weapon.melee

    @property
    def gets_extras(self) -> bool:
        """Whether skills, traits, rerolls, Support and position may help the attacker."""
        return not self.is_incidental and self.mode != "indirect"


def is_shut_down(rules: Settings, unit: Unit) -> bool:
    if unit.stun <= TOLERANCE:
        return False
    overloaded = rules.shutdown_below_cap and unit.stun > TOLERANCE + unit.most_points
    return overloaded or unit.stun >= MOST_TOKENS


def bands_of(
    attacker: Profile, target: Profile, weapon: Weapon, mode: FireMode
) -> tuple[int, int, int]:
    """How far Rapid Fire, the attacker's Lock On and the target's reach."""
    rapid_range = weapon.rapid_fire.range if weapon.rapid_fire else -1
    if weapon.rapid_fire and mode == "area" and weapon.area == "circle":
        rapid_range = weapon.range
    evade_sensors = target.sensors if target.evade_sensors is None else target.evade_sensors
    return rapid_range, attacker.sensors, evade_sensors


def reach_of(rules: Settings, weapon: Weapon) -> int:
    return weapon.range or rules.engagement_range
