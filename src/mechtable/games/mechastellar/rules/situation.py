"""An attack, and all that it needs to know of the board. What follows never looks at the board."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from mechtable.games.mechastellar.field import Piece
from mechtable.games.mechastellar.rules.gaits import Price
from mechtable.games.mechastellar.schemas.units import Weapon
from mechtable.games.mechastellar.state import Unit

FireMode = Literal["direct", "indirect", "through", "area"]


class Situation(NamedTuple):
    """`reserves` are limited-use Support weapons at hand, each a unit's id and a weapon's slot."""

    rapid_fire: bool = False
    lock_on: bool = False
    evade_lock_on: bool = False
    cover: bool = False
    pierced_cover: bool = False
    cover_pieces: tuple[Piece, ...] = ()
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
