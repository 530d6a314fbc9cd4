"""All that decides a run's games, in a form that can be stored and sent to another machine."""

from collections import Counter
from functools import cached_property
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from mechtable.content import Document
from mechtable.content.kinds import FACING_OFF
from mechtable.engine.abilities.held import Ignored
from mechtable.engine.dice import derive_seed
from mechtable.scenarios import Found, find_in

Settings = dict[str, bool | int | str]

_SEEDS = 2**48
"""A spreadsheet keeps 15 digits."""


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True)


class Version(Stored):
    """`scenario` is written in full, and names nothing else."""

    label: str
    scenario: dict[str, Any]
    teams: tuple[str, ...]
    options: Settings = {}

    @cached_property
    def found(self) -> Found:
        return find_in(Document(self.scenario, self.label))

    @cached_property
    def from_other_ends(self) -> Found:
        sides = self.scenario["sides"][::-1]
        return find_in(Document(self.scenario | {"sides": sides}, self.label))


class Ware(Stored):
    """A unit to price, written in full. Those that were `asked` about are fielded more often."""

    name: str
    listed: int
    entry: dict[str, Any]
    asked: bool = False
    ignored: tuple[Ignored, ...] = ()


class Fixture(NamedTuple):
    """One game of a run. Those of one `draw` share a seed, so their results are related."""

    version: int
    draw: int
    seed: int
    swapped: bool


class Experiment(Stored):
    """`games` is for each version, and `bots` has one for each team.

    With `swap`, the bots trade teams in every second game; with `trade_ends`, the teams trade ends.
    """

    kind: Literal["simulate", "compare", "price"]
    release: str
    game: str
    title: str
    bots: tuple[str, ...]
    games: int
    seed: int
    swap: bool = False
    trade_ends: bool = False
    versions: tuple[Version, ...] = ()
    wares: tuple[Ware, ...] = ()
    options: Settings = {}

    def __hash__(self) -> int:
        return self.seed

    @property
    def total(self) -> int:
        return self.games * (len(self.versions) or 1)

    @property
    def plays_seeds_twice(self) -> bool:
        """Not where the swap changes nothing, since the second game would be the first again."""
        return self.swap and (self.trade_ends or len(set(self.bots)) > 1)

    def fixture(self, number: int) -> Fixture:
        """Games count from 1, through each version in turn, so that a run can be lengthened."""
        place, version = divmod(number - 1, len(self.versions) or 1)
        draw = place // 2 if self.plays_seeds_twice else place
        seed = derive_seed(self.seed, f"game {draw}") % _SEEDS
        return Fixture(version, draw, seed, self.swap and place % 2 == 1)

    def teams_in(self, fixture: Fixture) -> tuple[str, ...]:
        return self.versions[fixture.version].teams if self.versions else FACING_OFF

    def label_of(self, number: int, forces: tuple[tuple[int, ...], ...]) -> str:
        """A game's version or, in a pricing, its forces."""
        if self.versions:
            return self.versions[self.fixture(number).version].label
        counts = (Counter(force).items() for force in forces)
        sides = (", ".join(f"{n} × {self.wares[it].name}" for it, n in side) for side in counts)
        return " against ".join(sides)

    def bots_in(self, fixture: Fixture) -> tuple[str, ...]:
        return self.bots[::-1] if fixture.swapped else self.bots
