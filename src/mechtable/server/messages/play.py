"""A table as a seat sees it, and what a seat sends."""

from typing import Literal

from pydantic import Field, JsonValue

from mechtable.engine.draft import MOST_ANSWERS
from mechtable.engine.scenario import Tip
from mechtable.engine.screen.line import Line
from mechtable.engine.screen.offer import Choice, Offer, Preview
from mechtable.engine.screen.parts import Shown
from mechtable.engine.screen.view import View
from mechtable.engine.seats import Team
from mechtable.server.messages import Sent
from mechtable.server.messages.room import RoomInfo
from mechtable.server.messages.tables import TableInfo


class ShownOption(Shown):
    """An option with `tool` set is a suggestion for that tool, and is previewed only on request."""

    id: str
    label: str
    token: str
    card: str
    tool: str
    preview: Preview | None


class RealDice(Shown):
    """Dice to throw by hand. The answer is {"do": "faces", "faces": [...]}."""

    count: int
    sides: int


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
    dice: RealDice | None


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
    """Lines to add to the log and animate, and the view after them; None for the screen's own."""

    lines: tuple[Line, ...]
    view: View | None


class Screen(Shown):
    """A table as one seat sees it; with no seat, as a watcher does.

    `log` is the whole log, or None when `frames` continue the log of the revision that was sent.
    `next` says what the game waits for: this seat's answer to `prompt`, a bot (ask the table to
    advance), another person at this screen (open their seat, behind a handover if `has_secrets`),
    someone elsewhere, the lobby, a fault to be looked at, or nothing.

    `revision` counts changes to the game, and `version` those to anything at the table. The last
    `unseen` lines of a whole log came after this seat's last choice.
    """

    table: TableInfo
    revision: int
    version: int
    seat: str | None
    teams: tuple[Team, ...]
    has_secrets: bool
    next: Literal["answer", "bot", "person", "elsewhere", "lobby", "paused", "over"]
    view: View
    log: tuple[Line, ...] | None
    frames: tuple[Frame, ...]
    prompt: Prompt | None
    unseen: int
    can_undo: bool
    can_ask_to_undo: bool
    orders: tuple[Order, ...]
    guide: tuple[Tip, ...]
    ending: Ending | None
    notice: str | None
    room: RoomInfo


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


class Wondering(Turn):
    """Asks the veteran for a hint, or `deeply` the ace."""

    deeply: bool = False


class Moment(Shown):
    """After a roll: the team's estimated `chances`, their `change`, and the dice's part in it.

    For a turning point in another team's move, `last_move` is the step that began this team's last.
    """

    step: int
    round: int
    text: str
    chances: float
    change: float
    luck: float
    is_turning_point: bool
    last_move: int | None = None


class Review(Shown):
    team: str
    start: float
    moments: tuple[Moment, ...]


class Hint(Shown):
    """A bot's choice, with its preview. If it `can_look_ahead`, the ace may know better."""

    reason: str
    can_look_ahead: bool = False
    option: ShownOption
