"""A battle between two steps."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from mechtable.engine.companion.hearsay import Hearsay, between
from mechtable.engine.table import Table
from mechtable.games.mechastellar.field import Field
from mechtable.games.mechastellar.settings import Settings
from mechtable.games.mechastellar.unit import Unit, Whereabouts
from mechtable.space import Point, Space

MOVES = 2
USUAL_RANGE = 20
"""Between two units, until players with no board say otherwise."""

Phase = Literal[
    "muster", "deploy", "face", "new-round", "activate", "act", "end-turn", "end-round", "over"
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
    hearsay: Hearsay | None = None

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
        if self.hearsay:
            said = self.hearsay.number(between("range", a.id, b.id), USUAL_RANGE)
            return self.field.space.length(said)
        return self.field.space.distance(a.at, b.at)

    def near(self, a: Unit, b: Unit, figure: int) -> bool:
        space = self.field.space
        if self.hearsay:
            return self.distance(a, b) <= space.length(figure)
        return space.within(a.at, b.at, space.length(figure))

    def within(self, a: Point, b: Point, figure: int) -> bool:
        space = self.field.space
        return space.within(a, b, space.length(figure))

    def nearest_enemy(self, unit: Unit) -> Unit | None:
        return min(self.enemies(unit), key=lambda enemy: self.distance(unit, enemy), default=None)


Play: TypeAlias = Table[State]
