"""A battle between two steps."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from mechtable.engine.abilities.held import Held
from mechtable.engine.table import Table
from mechtable.engine.umpire import NO_FIAT, Fiat
from mechtable.games.mechastellar.field import Field, Stance
from mechtable.games.mechastellar.schemas.abilities import Ability
from mechtable.games.mechastellar.schemas.forces import CREWS, Crew, Tier
from mechtable.games.mechastellar.schemas.units import Mode, Profile, Trait, Weapon
from mechtable.games.mechastellar.settings import Settings
from mechtable.space import Disc, Point, Space

MOVES = 2

Phase = Literal[
    "muster", "deploy", "face", "new-round", "activate", "act", "end-turn", "end-round", "over"
]
Whereabouts = Literal["undeployed", "table", "reserve", "delayed", "aboard", "destroyed"]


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


@dataclass(slots=True)
class Side:
    """The first of its `seats` makes the choices that belong to no one unit."""

    name: str
    seats: tuple[str, ...]
    momentum: int = 0
    vp: int = 0
    has_commanded: bool = False
    had_last_shift: bool = False
    took_revenge: bool = False

    @property
    def seat(self) -> str:
        return self.seats[0]


@dataclass(slots=True)
class ControlPoint:
    name: str
    at: Point
    owner: int | None = None


@dataclass(frozen=True, slots=True)
class Challenge:
    units: tuple[str, str]
    is_revenge: bool = False


@dataclass(slots=True)
class Turn:
    """One unit's activation: what it has left, and all that lasts until it ends."""

    unit: str
    began_at: Point
    moves: int = MOVES
    actions: int = 1
    moves_taken: int = 0
    accelerations: int = 0
    stun_owed: int = 0
    aggressor: str = ""
    owes_return_fire: bool = False
    may_zeal: bool = False
    may_submerge: bool = False
    has_acted: bool = False
    has_shifted: bool = False
    is_crashing: bool = False
    tore_through: bool = False
    behind: list[str] = field(default_factory=list)
    """The enemies in whose rear arc the unit began."""
    blindsided: list[str] = field(default_factory=list)
    attacks: list[tuple[str, str]] = field(default_factory=list)
    """The weapon and the target of each attack so far."""
    used_skill: list[str] = field(default_factory=list)
    boosting: list[str] = field(default_factory=list)
    iron_walls: dict[str, int] = field(default_factory=dict)

    def spend_moves(self, moves: int) -> None:
        self.moves -= moves
        self.moves_taken += moves
        self.may_zeal |= self.moves_taken >= MOVES

    def spend_actions(self, actions: int) -> None:
        if actions:
            self.actions -= actions
            self.may_zeal, self.owes_return_fire = True, False


@dataclass(slots=True)
class State:
    """`go` is the side to play. `provoked` are the enemies that the last turn attacked."""

    rules: Settings
    field: Field
    sides: list[Side]
    units: dict[str, Unit]
    points: list[ControlPoint]
    challenges: list[Challenge]
    provoked: list[str]
    to_face: list[str]
    phase: Phase = "muster"
    round: int = 0
    go: int = 0
    deploys_first: int = 0
    passes: int = 0
    aggressor: str = ""
    turn: Turn | None = None

    @property
    def space(self) -> Space:
        return self.field.space

    @property
    def current(self) -> Turn:
        """The turn under way, for rules that only ever run in one."""
        assert self.turn is not None
        return self.turn

    @property
    def active(self) -> Unit:
        return self.units[self.current.unit]

    def army(self, side: int, where: Whereabouts = "table") -> list[Unit]:
        return [it for it in self.units.values() if it.side == side and it.where == where]

    def enemies(self, unit: Unit) -> list[Unit]:
        return self.army(1 - unit.side)

    def allies(self, unit: Unit) -> list[Unit]:
        return [other for other in self.army(unit.side) if other.id != unit.id]

    def others(self, unit: Unit) -> list[Unit]:
        return [it for it in self.units.values() if it.where == "table" and it.id != unit.id]

    def ready(self, side: int) -> list[Unit]:
        return [unit for unit in self.army(side) if not unit.activated]

    def distance(self, a: Unit, b: Unit) -> int:
        return self.field.space.distance(a.at, b.at)

    def within(self, a: Point, b: Point, figure: int) -> bool:
        space = self.field.space
        return space.within(a, b, space.length(figure))

    def nearest_enemy(self, unit: Unit) -> Unit | None:
        return min(self.enemies(unit), key=lambda enemy: self.distance(unit, enemy), default=None)


Play: TypeAlias = Table[State]
