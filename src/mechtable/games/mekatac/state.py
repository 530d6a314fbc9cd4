"""A game of Meka Tac between two steps."""

from dataclasses import dataclass, field
from typing import Literal

from mechtable.engine.companion.hearsay import Hearsay
from mechtable.engine.seats import Team
from mechtable.engine.table import Table
from mechtable.games.mekatac.field import Field
from mechtable.games.mekatac.mech import Mech
from mechtable.games.mekatac.schemas.cards import Deck
from mechtable.games.mekatac.settings import Settings
from mechtable.space import Disc, Point

UNSEEN = ""
"""Stands for a card that the viewer may not know."""

Phase = Literal["edges", "deployment", "draw", "initiative", "action", "over"]
Edge = Literal["north", "south"]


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
    hearsay: Hearsay | None = None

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
