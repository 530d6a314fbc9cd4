"""An Operation between two steps."""

from dataclasses import dataclass, replace
from typing import Literal

from mechtable.engine.game import Verdict
from mechtable.engine.table import Table
from mechtable.errors import Refused, no_such
from mechtable.games.metallurgent.events import Narrated, Revealed
from mechtable.games.metallurgent.points import Caution
from mechtable.games.metallurgent.schemas.anvils import Anvil
from mechtable.games.metallurgent.schemas.chipsets import Chipset
from mechtable.games.metallurgent.schemas.intel import AfterAction, DowntimeAction
from mechtable.games.metallurgent.schemas.operations import Stage
from mechtable.games.metallurgent.schemas.pilots import Pilot
from mechtable.games.metallurgent.schemas.skills import Skill
from mechtable.games.metallurgent.schemas.stores import Crew, Piece
from mechtable.games.metallurgent.settings import OperationRules
from mechtable.games.metallurgent.state import Intel, Sortie


@dataclass(frozen=True, slots=True)
class Outset:
    """A berth as the Planning Phase began."""

    pilot: Pilot
    fitted: tuple[Piece, ...]
    actions: int = 0


@dataclass(slots=True)
class Berth:
    """A player's pilot and Anvil. `unit` is the Anvil's id in every Sortie."""

    seat: str
    unit: str
    pilot: Pilot
    anvil: str
    fitted: tuple[Piece, ...]
    outset: Outset
    actions: int = 0

    def sign_on(self, pilot: Pilot) -> None:
        self.pilot, self.outset = pilot, replace(self.outset, pilot=pilot)


@dataclass(frozen=True, slots=True)
class Award:
    """What a Sortie did for one pilot: the XP, each with its reason."""

    pilot: str
    fate: Literal["returned", "shaken", "killed"]
    xp: tuple[tuple[str, int], ...] = ()
    skill_points: int = 0


@dataclass(frozen=True, slots=True)
class Report:
    """How a Sortie went. `salvage` and `granted` are pieces' names."""

    title: str
    result: Literal["won", "lost", "drawn"]
    reason: str
    texts: tuple[str, ...]
    awards: tuple[Award, ...]
    salvage: tuple[str, ...]
    granted: tuple[str, ...]
    losses: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Finding:
    """What came of following a lead. The pilot may have tried it before they had a past."""

    lead: int
    pilot: str
    successes: int
    passed: bool
    text: str
    with_past: bool


@dataclass(slots=True)
class Operation:
    """`stages` are the Sorties still ahead, the next or the current one first.

    Only Coordinators know them. The pilots know `intel`, and the `outline` that can be made from
    it. A Sortie changes nothing here until its result is accepted, which is what allows a retry.
    `chipsets` is the default list, where that is in use, and `bench` a company's unseated crews.
    """

    rules: OperationRules
    title: str
    background: str
    type: Literal["single-sortie", "tactical"]
    teams: tuple[str, str]
    coordinators: tuple[str, ...]
    issue: tuple[Anvil, ...]
    starting_xp: int
    skills: tuple[Skill, ...]
    chipsets: tuple[Chipset, ...]
    stages: tuple[Stage, ...]
    berths: list[Berth]
    stores: tuple[Piece, ...] = ()
    stores_at_outset: tuple[Piece, ...] = ()
    bench: tuple[Crew, ...] = ()
    last_id: int = 0
    newest_from: int = 0
    """Pieces with a higher id came in with the last Sortie or since."""
    outline: Stage | None = None
    intel: tuple[Intel, ...] = ()
    cautions: tuple[Caution, ...] = ()
    planned: int = 0
    allowed: tuple[DowntimeAction, ...] = ()
    ready: tuple[str, ...] = ()
    following: tuple[str, int] | None = None
    """A seat, and the lead whose test it is about to roll."""
    findings: tuple[Finding, ...] = ()
    sortie: Sortie | None = None
    retries: int = 0
    rounds: int = 0
    reports: tuple[Report, ...] = ()
    warbook: tuple[str, ...] = ()
    verdict: Verdict | None = None

    @property
    def pilots(self) -> tuple[str, ...]:
        return tuple(berth.seat for berth in self.berths)

    def berth(self, seat: str) -> Berth:
        for berth in self.berths:
            if berth.seat == seat:
                return berth
        raise Refused(no_such("pilot's seat", seat, self.pilots))

    def numbered(self, pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
        """Each by itself, with an id of its own."""
        singly = [piece for piece in pieces for _ in range(piece.count)]
        first, self.last_id = self.last_id + 1, self.last_id + len(singly)
        return tuple(piece.but(count=1, id=id) for id, piece in enumerate(singly, start=first))

    def take_in(self, pieces: tuple[Piece, ...]) -> None:
        """Adds to the stores. Chipsets come out of whatever held them."""
        chipsets = [Piece(chipset=it) for piece in pieces for it in piece.chipsets * piece.count]
        loose = [piece.but(slot=None, chipsets=()) for piece in pieces]
        loose += () if self.chipsets else chipsets
        gained = self.numbered(tuple(loose))
        self.stores += gained
        self.stores_at_outset += gained

    def put_back(self, piece: Piece) -> None:
        """Shelves a piece that the team already owns."""
        self.stores += (piece.but(slot=None, chipsets=()),)
        if not self.chipsets:
            self.stores += self.numbered(tuple(Piece(chipset=it) for it in piece.chipsets))

    def grant_actions(self, berth: Berth, actions: int) -> None:
        """Where there was no Downtime, they may be of any kind."""
        berth.actions += actions
        berth.outset = replace(berth.outset, actions=berth.outset.actions + actions)
        if actions and not self.allowed:
            self.allowed = AfterAction().allowed

    def begin_planning(self) -> None:
        self.stores_at_outset = self.stores
        for berth in self.berths:
            berth.outset = Outset(berth.pilot, berth.fitted, berth.actions)

    def undo_planning(self) -> None:
        """Who the pilots are stands, and so does all that a lead or a Coordinator gave."""
        self.stores = self.stores_at_outset
        for berth in self.berths:
            was = berth.outset
            training = {name: getattr(was.pilot, name) for name in ("spec", "skills", "wasted")}
            berth.pilot = berth.pilot.model_copy(update=training)
            berth.fitted, berth.actions = was.fitted, was.actions

    def owned(self) -> list[Piece]:
        return [*(piece for berth in self.berths for piece in berth.fitted), *self.stores]

    def update(self, piece: Piece) -> None:
        """Replaces the piece that has its id, wherever that is."""
        self.stores = tuple(piece if it.id == piece.id else it for it in self.stores)
        for berth in self.berths:
            berth.fitted = tuple(piece if it.id == piece.id else it for it in berth.fitted)

    def scratch(self) -> "Operation":
        """A copy on which to try what can be done between Sorties."""
        return replace(self, berths=[replace(berth) for berth in self.berths])


Depot = Table[Operation]


def sortie_in(state: Sortie | Operation) -> Sortie | None:
    return state.sortie if isinstance(state, Operation) else state


def note(
    table: Depot,
    rule: str,
    words: str,
    *values: object,
    seat: str = "",
    weight: Literal["heading", "normal", "detail"] = "normal",
    reveals: bool = False,
) -> None:
    event = Revealed if reveals else Narrated
    table.note(event("", seat, False, rule, words, values, weight=weight))
