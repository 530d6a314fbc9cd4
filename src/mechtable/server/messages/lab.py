"""Questions for the lab, and its runs."""

from typing import Annotated, Literal

from pydantic import Field

from mechtable.engine.screen.parts import Shown
from mechtable.lab.asking import MOST_VERSIONS
from mechtable.lab.pricing.wares import MOST_WARES
from mechtable.server.messages import Sent
from mechtable.server.messages.tables import Draft, Plan, Setting, Upload

Value = bool | int | str


class Inquiry(Sent):
    bots: tuple[str, ...] = ("veteran",)
    games: int = 200
    seed: int | None = None


class Simulation(Inquiry):
    kind: Literal["simulate"]
    plan: Plan
    swap: bool = False


class Contrast(Inquiry):
    """Each of `changes` and of `others` makes one version, to set against `plan`."""

    kind: Literal["compare"]
    plan: Plan
    changes: tuple[dict[str, Value], ...] = Field((), max_length=MOST_VERSIONS)
    others: tuple[Plan, ...] = Field((), max_length=MOST_VERSIONS)
    swap: bool = True


class Pricing(Inquiry):
    kind: Literal["price"]
    game: str
    units: tuple[Draft | Upload, ...] = Field((), max_length=MOST_WARES)
    only: bool = False


AnyInquiry = Annotated[Simulation | Contrast | Pricing, Field(discriminator="kind")]


class Variables(Shown):
    """What a comparison can change in a plan. `figures` has those of each team."""

    teams: tuple[str, ...]
    has_forces: bool
    settings: tuple[Setting, ...]
    figures: dict[str, dict[str, int]]


class MarketInfo(Shown):
    """`kinds` are the library's kinds that can be priced.

    `seconds` is roughly what each game between veterans adds to a pricing, on all the cores.
    """

    game: str
    kinds: tuple[str, ...]
    seconds: float


class RunInfo(Shown):
    """`games` is for each version, and `total` for all."""

    id: str
    kind: Literal["simulate", "compare", "price"]
    game: str
    title: str
    about: str
    state: Literal["waiting", "running", "stopped", "finished"]
    played: int
    total: int
    games: int
    seconds_left: float | None = None
    problem: str | None = None


class RunReport(Shown):
    """`html` has its own style sheet, and a button with `data-game` for each game that it names."""

    run: RunInfo
    html: str
    files: tuple[str, ...]


class PlayedGame(Shown):
    number: int
    version: str
    ending: str
    rounds: int
    failed: bool
