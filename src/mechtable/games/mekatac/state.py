"""A game of Meka Tac between two steps."""

from dataclasses import dataclass, field
from typing import Literal

from mechtable.chance import Dice
from mechtable.engine.abilities.held import Held
from mechtable.engine.seats import Team
from mechtable.engine.table import Table
from mechtable.engine.umpire import NO_FIAT, Fiat
from mechtable.games.mekatac.field import INCH, Field
from mechtable.games.mekatac.schemas.abilities import Ability
from mechtable.games.mekatac.schemas.cards import Deck
from mechtable.games.mekatac.schemas.mechs import Arm, Design
from mechtable.games.mekatac.settings import Settings
from mechtable.space import Disc, Point

LEG_DAMAGE = 2
UNSEEN = ""
"""Stands for a card that the viewer may not know."""

Phase = Literal["edges", "deployment", "draw", "initiative", "action", "over"]
Edge = Literal["north", "south"]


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
    status: Literal["reserve", "fighting", "destroyed", "exploded", "left", "removed"] = "reserve"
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


@dataclass(slots=True)
class Activation:
    """What the active mech has done so far. `used` has an arm's place once for each attack."""

    mech: str
    shocked: bool = False
    spent: int = 0
    extra_points: int = 0
    holding_still: bool = False
    jumped: bool = False
    just_took_off_or_landed: bool = False
    targeter_used: bool = False
    used: list[int] = field(default_factory=list)
    volley_at: str | None = None


@dataclass(slots=True)
class State:
    """`draw_pile` is kept sorted and drawn from at random, so it has no order to give away.

    `teams[first]` deployed first. `waiting` is who is still to come in this phase: teams to deploy,
    seats to discard, or mechs to activate.
    """

    rules: Settings
    field: Field
    deck: Deck
    teams: tuple[Team, ...]
    mechs: dict[str, Mech]
    hands: dict[str, list[str]]
    draw_pile: list[str]
    discards: list[str]
    edges: dict[str, Edge]
    order: list[str]
    waiting: list[str]
    phase: Phase = "edges"
    first: int = 0
    turn: int = 0
    activation: Activation | None = None

    @property
    def active(self) -> Activation:
        assert self.activation is not None
        return self.activation

    @property
    def actor(self) -> Mech:
        return self.mechs[self.active.mech]

    def seats_in_order(self) -> list[str]:
        return [*self.teams[self.first].seats, *self.teams[1 - self.first].seats]

    def fighting(self) -> list[Mech]:
        return [mech for mech in self.mechs.values() if mech.status == "fighting"]

    def enemies_of(self, mech: Mech) -> list[Mech]:
        return [other for other in self.fighting() if other.team != mech.team]

    def grounded(self, but: Mech) -> list[Mech]:
        return [mech for mech in self.fighting() if mech.id != but.id and not mech.airborne]

    def has_room(self, mech: Mech, at: Point) -> bool:
        others = [other.base for other in self.grounded(but=mech)]
        return self.field.has_room(Disc(at, mech.radius), others)

    def footing(self, mech: Mech) -> int:
        """How many inches above the table its feet are."""
        return self.field.relief.level_at(mech.at) + mech.airborne * self.rules.flight_height

    def in_initiative_order(self) -> list[Mech]:
        return [self.mechs[mech] for mech in self.order]


Play = Table[State]
