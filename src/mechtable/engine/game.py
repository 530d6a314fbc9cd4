"""What a game supplies to the engine."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, JsonValue, TypeAdapter

from mechtable.content import Library
from mechtable.engine.abilities.held import Bearer, Ignored, ignored_among
from mechtable.engine.dice import Roll
from mechtable.engine.events import Names
from mechtable.engine.maps.cartographer import Cartographer
from mechtable.engine.orders import StandingOrder
from mechtable.engine.question import Question
from mechtable.engine.reference import Rule, read_reference
from mechtable.engine.rules import Rules
from mechtable.engine.scenario import Scenario
from mechtable.engine.screen.offer import Offer, Preview
from mechtable.engine.screen.view import View
from mechtable.engine.seats import Team, Viewer
from mechtable.engine.table import Table
from mechtable.engine.umpire import Umpire
from mechtable.errors import Refused, no_such

S = TypeVar("S")
C = TypeVar("C", bound=Scenario)
R = TypeVar("R", bound=Rules)


@dataclass(frozen=True, slots=True)
class Verdict:
    """How a game ended. A co-operative loss has no winners and is no draw."""

    winners: tuple[str, ...]
    reason: str
    draw: bool = False
    timed_out: bool = field(default=False, compare=False)
    """Whether it was the limit on rounds that ended it."""

    def worth_to(self, seat: str) -> float:
        return 0.5 if self.draw else float(seat in self.winners)


@dataclass(frozen=True, slots=True)
class Foresight:
    """How the ace searches a game, so as to think for about a second in each activation.

    It makes at most so many `playouts` for a question, each until so many `activations` have ended.
    `challengers` are the options that it tries beside the veteran's. `mid_step` is whether it
    weighs the questions that come up within an action. It leaves the `trusted` kinds of question to
    the veteran, whose sums for them are better than a few playouts. `typical` gives a face of about
    average worth for a die whose rare results would drown the difference between two options.
    """

    playouts: int = 32
    activations: int = 1
    challengers: int = 5
    mid_step: bool = True
    trusted: tuple[str, ...] = ()
    typical: Callable[[Roll], int | None] | None = None


class Game(ABC, Generic[S, C, R]):
    """A game with the state S, the scenario file C and the rules R.

    The state is a dataclass that holds its rules and all the content it uses, and that pydantic can
    write as JSON and read back. A method that takes `known` gets it through `known`, so it cannot
    leak what that hides.
    """

    id: str
    title: str
    blurb: str
    credit: str
    folder: Path
    """Holds rules.md, and data/ with scenarios/ and, for a choice at set-up, forces."""
    scenario_folders: tuple[str, ...] = ("scenarios",)
    """Those in data/ whose entries can be started by their id."""
    state_type: type[S]
    scenario_type: type[C]
    rules_type: type[R]
    own_type: type[BaseModel] | None = None
    """The shape of `View.own`, from which the client's types are generated."""
    concede_rule: str
    luck_measure: str
    """What the log's `Luck` counts, in the plural: "successes", "hits"."""
    has_secrets: bool = False
    is_companion: bool = False
    admits_latecomers: bool = False
    """Whether a command may add a seat to a team."""
    lasting_commands: tuple[str, ...] = ()
    """Those that still stand when an earlier roll is corrected."""
    standing_orders: tuple[StandingOrder[S], ...] = ()
    foresight: Foresight = Foresight()
    umpire: Umpire[S] = Umpire()
    cartographer: Cartographer[Any, R] | None = None

    def scenario_type_for(self, data: object) -> type[C]:
        """For a game with more than one shape of scenario file, the one that this data has."""
        return self.scenario_type

    def rules_type_for(self, scenario: C) -> type[R]:
        """Some scenarios have settings that the others lack."""
        return self.rules_type

    @abstractmethod
    def set_up(self, scenario: C, rules: R) -> S: ...

    @abstractmethod
    def teams(self, state: S) -> tuple[Team, ...]: ...

    @abstractmethod
    async def step(self, table: Table[S]) -> None:
        """One action and all it sets off. Keep it short: a copy plays its step again."""

    @abstractmethod
    def verdict(self, state: S) -> Verdict | None:
        """Asked between steps; None while play goes on."""

    @abstractmethod
    def round(self, state: S) -> int: ...

    @abstractmethod
    def names(self, state: S) -> Names: ...

    def bearers(self, state: S) -> Iterable[Bearer]:
        """The units, and anything else, that may have abilities."""
        return ()

    def ignored_abilities(self, state: S) -> list[Ignored]:
        """The text of abilities, which bots and odds cannot apply."""
        return ignored_among(self.bearers(state))

    def known(self, state: S, viewer: Viewer) -> S:
        """The state with what `viewer` may not know blanked out, on a copy. It is only read."""
        return state

    def resample(self, state: S, viewer: Viewer, chance: Random) -> None:
        """Deal afresh, in place, what `viewer` may not know, reading nothing of how it lay."""

    def obey(self, table: Table[S], seat: str, command: Mapping[str, JsonValue]) -> None:
        """Apply a command between steps, or raise Refused before changing anything."""
        raise Refused(no_such("command", command.get("do"), ["concede"]))

    @abstractmethod
    def view(self, known: S, viewer: Viewer) -> View: ...

    def offer(self, known: S, question: Question) -> Offer:
        """The tools for a question's free answers, and why other things are not allowed."""
        return Offer()

    def preview(self, known: S, question: Question, value: object) -> Preview:
        """What the option or the vetted free answer with this value would do."""
        return Preview()

    @abstractmethod
    def score_options(self, known: S, question: Question) -> Sequence[float]:
        """The veteran's opinion of each option; it takes the highest."""

    @abstractmethod
    def evaluate(self, known: S, seat: str) -> float:
        """The seat's chances of winning, where a draw counts half."""

    def acting(self, state: S) -> str:
        """Whose activation is under way, if any. The ace looks ahead to the end of one."""
        return str(self.round(state))

    @cached_property
    def library(self) -> Library:
        return Library(self.folder / "data")

    @cached_property
    def state_schema(self) -> TypeAdapter[S]:
        return TypeAdapter(self.state_type)

    @property
    def reference(self) -> dict[str, Rule]:
        return read_reference(self.folder / "rules.md")


AnyGame = Game[Any, Any, Any]
