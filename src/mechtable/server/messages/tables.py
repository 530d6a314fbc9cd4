"""Choosing, starting and listing games."""

from base64 import b64decode
from binascii import Error as NotBase64
from typing import Annotated, Any, Literal

from pydantic import Field

from mechtable.content import Document, Name, text_of
from mechtable.content.files import LARGEST_FILE, too_large
from mechtable.engine.game import Verdict
from mechtable.engine.screen.line import Line
from mechtable.engine.screen.parts import Shown
from mechtable.engine.screen.view import Sheet, View
from mechtable.engine.seats import Team
from mechtable.errors import MechtableError
from mechtable.server.messages import Sent

MOST_SHARING_A_SIDE = 4


class Visitor(Shown):
    """`address` is where guests reach this server, if they can."""

    is_host: bool
    address: str | None


class Listed(Shown):
    id: str
    title: str
    summary: str


class GameInfo(Shown):
    """`scenario_kinds` are the library's kinds that set-up can start."""

    id: str
    title: str
    blurb: str
    credit: str
    scenarios: tuple[Listed, ...]
    scenario_kinds: tuple[str, ...]
    bots: tuple[str, ...]
    has_companion: bool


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


class Upload(Sent):
    """A file's name, and its bytes in base64."""

    name: Name
    content: str

    def document(self) -> Document:
        return Document.from_text(self.text(), self.name)

    def text(self) -> str:
        try:
            raw = b64decode(self.content, validate=True)
        except (NotBase64, ValueError):
            raise MechtableError(f"{self.name} was not sent in base64.") from None
        if len(raw) > LARGEST_FILE:
            raise too_large(self.name)
        return text_of(raw, self.name)


class Draft(Sent):
    """An entry of some kind: its data, or the id that it has in the library."""

    game: str
    kind: str
    data: dict[str, Any] | str


Part = str | Upload | Draft
"""An id in the library, a file, or the thing itself."""


class Plan(Sent):
    """`scenario` is GAME/ID, a file, or a draft of any kind, around which one is built.

    By each side's place from 0, `forces` gives it another force, and `sharing` says how many seats
    share it. `options` overrule `house_rules`, which overrule the scenario's. A `companion` has no
    board: it keeps the books for real miniatures.
    """

    scenario: Part
    map: Part | None = None
    house_rules: Part | None = None
    companion: bool = False
    forces: dict[int, Part] = Field(default_factory=dict)
    sharing: dict[int, Annotated[int, Field(ge=1, le=MOST_SHARING_A_SIDE)]] = Field(
        default_factory=dict
    )
    options: dict[str, bool | int | str] = Field(default_factory=dict)


class Prospect(Shown):
    """What a plan would set up. `view` shows it with the forces deployed, as a watcher sees it.

    `sheets` are the first team's, as that team sees them.
    """

    game: str
    title: str
    teams: tuple[Team, ...]
    settings: tuple[Setting, ...]
    has_forces: bool
    can_deploy: bool
    view: View
    sheets: tuple[Sheet, ...]


class NewTable(Plan):
    """`players` gives a seat "person", "guest" or a bot's name.

    By default the first seat is a person's and the veteran has the rest. A table with a guest
    waits in its lobby until all are ready.
    """

    players: dict[str, str] = Field(default_factory=dict)
    game_master: Literal["none", "host", "guest"] = "none"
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
    companion: bool = False


class ReplayStep(Shown):
    """`patch` has a [path, value] to set, or a [path] to delete, for each change to the view."""

    lines: tuple[Line, ...]
    patch: list[Any]


class Replay(Shown):
    """A game as one viewer saw it. `start` is the first `View`, as it was stored."""

    table: TableInfo
    teams: tuple[Team, ...]
    start: dict[str, Any]
    steps: tuple[ReplayStep, ...]
    verdict: Verdict | None
    can_branch: bool


class Branch(Sent):
    """Play on, in a new game, from the end of this step."""

    step: int
