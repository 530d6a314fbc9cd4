"""What the routes under /api take and give."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from mechtable.engine.draft import MOST_ANSWERS
from mechtable.engine.scenario import Tip
from mechtable.engine.screen.line import Line
from mechtable.engine.screen.offer import Choice, Offer, Preview
from mechtable.engine.screen.parts import Shown
from mechtable.engine.screen.view import View
from mechtable.engine.seats import Team

PERSON = "person"


class Sent(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Problem(Shown):
    """The body of every error: one sentence for the player."""

    detail: str


class Listed(Shown):
    id: str
    title: str
    summary: str


class GameInfo(Shown):
    id: str
    title: str
    blurb: str
    credit: str
    scenarios: tuple[Listed, ...]
    forces: tuple[Listed, ...]
    bots: tuple[str, ...]


class Setting(Shown):
    """A ruling or a constant: a switch, a number from `least` to `most`, or one of `choices`."""

    id: str
    label: str
    rule: str
    value: bool | int | str
    choices: tuple[str, ...] = ()
    least: int | None = None
    most: int | None = None
    prominent: bool = False


class Plan(Sent):
    """A bundled scenario. `forces` gives the teams, by their place from 0, other bundled forces."""

    scenario: str
    forces: dict[int, str] = {}
    options: dict[str, bool | int | str] = {}


class Prospect(Shown):
    """What a plan would set up. `view` shows it with the forces deployed."""

    teams: tuple[Team, ...]
    settings: tuple[Setting, ...]
    can_deploy: bool
    view: View


class NewTable(Plan):
    """`players` gives a seat "person" or a bot's name.

    By default the first seat is a person's and the veteran has the rest.
    """

    players: dict[str, str] = {}
    deploy_for_me: bool = False
    seed: int | None = None


class TableInfo(Shown):
    """`waiting_for` is a seat. `outcome` is why the game ended, once it has."""

    id: str
    game: str
    scenario: str
    title: str
    players: dict[str, str]
    clock: str
    waiting_for: str | None
    outcome: str | None
    played_at: str


class ShownOption(Shown):
    """An option with `tool` set is a suggestion for that tool, and is previewed only on request."""

    id: str
    label: str
    token: str
    card: str
    tool: str
    preview: Preview | None


class Prompt(Shown):
    """`order` is the id of the standing order that could answer such questions."""

    seat: str
    kind: str
    text: str
    token: str
    default: str
    options: tuple[ShownOption, ...]
    offer: Offer
    order: str | None


class Order(Shown):
    id: str
    label: str
    policy: str
    policies: tuple[Choice, ...]


class UnitTally(Shown):
    """`id` is a sheet's, where the unit has one."""

    id: str
    name: str
    dealt: int
    taken: int


class LuckTally(Shown):
    seat: str
    expected: float
    rolled: float


class Ending(Shown):
    winners: tuple[str, ...]
    draw: bool
    reason: str
    units: tuple[UnitTally, ...]
    luck: tuple[LuckTally, ...]
    luck_measure: str


class Frame(Shown):
    """Lines to add to the log and animate, and the view once they have played."""

    lines: tuple[Line, ...]
    view: View


class Screen(Shown):
    """A table as one seat sees it; with no seat, as a watcher does.

    `log` is the whole log, or None when `frames` continue the log of the revision that was sent.
    `next` says what the game waits for: this seat's answer to `prompt`, a bot (ask the table to
    advance), another person (open their seat, behind a handover if `has_secrets`), or nothing.
    """

    table: TableInfo
    revision: int
    seat: str | None
    teams: tuple[Team, ...]
    has_secrets: bool
    next: Literal["answer", "bot", "person", "over"]
    view: View
    log: tuple[Line, ...] | None
    frames: tuple[Frame, ...]
    prompt: Prompt | None
    can_undo: bool
    orders: tuple[Order, ...]
    guide: tuple[Tip, ...]
    ending: Ending | None
    notice: str | None


class Turn(Sent):
    """Who acts, on which revision of the table. A stale revision is refused with 409."""

    seat: str | None
    revision: int


class Draft(Turn):
    """One answer or several, each an option's id or a free answer."""

    answers: list[JsonValue] = Field(min_length=1, max_length=MOST_ANSWERS)


class Command(Turn):
    """Every game has {"do": "concede"}."""

    command: dict[str, JsonValue]


class NewOrders(Turn):
    """A policy for each standing order named."""

    orders: dict[str, str]


class Judgement(Shown):
    """The preview of a draft's last answer, or why the draft would be refused."""

    preview: Preview | None
    refusal: str | None


class Hint(Shown):
    """The option that the veteran would take, with its preview."""

    option: ShownOption
