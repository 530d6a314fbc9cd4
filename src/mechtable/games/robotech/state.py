"""A game of Robotech RPG Tactics between two steps."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from mechtable.engine.companion.hearsay import Hearsay
from mechtable.engine.seats import Team
from mechtable.engine.table import Table
from mechtable.games.robotech.field import Field
from mechtable.games.robotech.mecha import Mecha
from mechtable.games.robotech.settings import Settings
from mechtable.space import Disc, Point

Phase = Literal["edges", "deployment", "command", "action", "over"]
Edge = Literal["north", "south"]


@dataclass(slots=True)
class Squadron:
    """`cost` and `mdc` are the totals that it started with."""

    id: str
    name: str
    team: str
    seat: str
    cost: int
    mdc: int
    activated: bool = False


class FireOrder(NamedTuple):
    """Stands for one declaration after another: each mecha's best `attacks`, on `target` if it can.

    With `only`, those that cannot attack the target wait for other orders.
    """

    target: str | None = None
    attacks: int = 1
    only: bool = False


@dataclass(slots=True)
class Activation:
    """`waiting` is who has yet to act in this step, and `switched` who has changed mode."""

    squadron: str
    waiting: list[str]
    step: Literal["movement", "combat"] = "movement"
    switched: list[str] = field(default_factory=list)
    order: FireOrder | None = None


@dataclass(slots=True)
class State:
    """`go` is the team to deploy or activate next, and `stolen` whether it stole that go."""

    rules: Settings
    field: Field
    teams: tuple[Team, ...]
    squadrons: dict[str, Squadron]
    mecha: dict[str, Mecha]
    pools: dict[str, int]
    full_pools: dict[str, int]
    edges: dict[str, Edge]
    go: str
    phase: Phase = "edges"
    turn: int = 0
    stolen: bool = False
    last_to_activate: str | None = None
    activation: Activation | None = None
    hearsay: Hearsay | None = None

    @property
    def active(self) -> Activation:
        assert self.activation is not None
        return self.activation

    @property
    def acting(self) -> Squadron:
        return self.squadrons[self.active.squadron]

    def rival(self, team: str) -> str:
        first, second = self.teams
        return second.name if team == first.name else first.name

    def captain(self, team: str) -> str:
        """The seat that makes a team's common choices."""
        return next(it.seats[0] for it in self.teams if it.name == team)

    def fighting(self) -> list[Mecha]:
        return [it for it in self.mecha.values() if it.status == "fighting"]

    def army(self, team: str) -> list[Mecha]:
        return [it for it in self.mecha.values() if it.team == team and it.status == "fighting"]

    def enemies_of(self, mecha: Mecha) -> list[Mecha]:
        return self.army(self.rival(mecha.team))

    def members(self, squadron: str) -> list[Mecha]:
        """Those that are not destroyed."""
        return [it for it in self.mecha.values() if it.squadron == squadron and it.in_play]

    def unactivated(self, team: str) -> list[Squadron]:
        return [
            it
            for it in self.squadrons.values()
            if it.team == team and not it.activated and self.members(it.id)
        ]

    def waiting(self) -> list[Mecha]:
        return [self.mecha[id] for id in self.active.waiting if self.mecha[id].fighting]

    def can_pay(self, mecha: Mecha, points: int) -> bool:
        return mecha.fiat.no_cost or points <= self.pools[mecha.team]

    def pay(self, mecha: Mecha, points: int) -> int:
        """Returns what was taken from its side's pool."""
        paid = 0 if mecha.fiat.no_cost else points
        self.pools[mecha.team] -= paid
        return paid

    def with_mecha(self, stand_in: Mecha) -> "State":
        """It is only read."""
        return replace(self, mecha=self.mecha | {stand_in.id: stand_in})

    def put(self, mecha: Mecha, at: Point) -> None:
        mecha.at, mecha.level = at, self.field.relief.level_at(at)

    def has_room(self, mecha: Mecha, at: Point) -> bool:
        others = [it.base for it in self.fighting() if it.id != mecha.id]
        return self.field.can_stand(Disc(at, mecha.radius), others)


Play = Table[State]
