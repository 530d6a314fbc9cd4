"""The people at a table: seats, links, the lobby and talk."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from mechtable.engine.answers import Coordinate
from mechtable.engine.screen.parts import Pool, Shown, Spot
from mechtable.server.messages import Sent
from mechtable.server.messages.tables import Part

LONGEST_REMARK = 500


class SeatInfo(Shown):
    """`away` is whether its reactions are answered for it. `force` is shown in the lobby."""

    seat: str
    player: str
    connected: bool
    ready: bool
    real_dice: bool
    away: bool
    force: str | None


class Proposal(Shown):
    """An override that waits for these seats to agree."""

    by: str
    text: str
    waiting_for: tuple[str, ...]


class RoomInfo(Shown):
    """`mine` are the seats that the caller holds. `links` are the holders who have a link."""

    is_host: bool
    is_game_master: bool
    has_game_master: bool
    game_master_connected: bool
    mine: tuple[str, ...]
    seats: tuple[SeatInfo, ...]
    watchers: int
    links: tuple[str, ...]
    proposal: Proposal | None
    fault: str | None


class Holder(Sent):
    """A seat, or "*" for the game master, or "" for watchers."""

    holder: str


class Link(Shown):
    """It is shown once, since only its hash is kept."""

    key: str


class SeatChange(Sent):
    seat: str
    player: str | None = None
    real_dice: bool | None = None
    away: bool | None = None


class LobbyChoice(Sent):
    """A force for the seat's side, and whether the seat is ready."""

    seat: str
    force: Part | None = None
    ready: bool | None = None


class Remark(Sent):
    """With `dice`, such as "2d6+1", it is a free roll and `text` is its label."""

    seat: str | None
    text: Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_REMARK)] = ""
    dice: str | None = Field(None, max_length=40)
    team_only: bool = False


class Said(Shown):
    """`team` is the only team that hears it, if it is not for the whole table."""

    by: str
    text: str
    team: str | None = None
    pool: Pool | None = None


class Ping(Sent):
    """Look here."""

    seat: str | None
    spot: tuple[Coordinate, Coordinate]
    team_only: bool = False


class News(Shown):
    """What a table's socket sends. After "changed" or "said", ask for the screen or the talk.

    "quiet" only shows that the connection still works.
    """

    kind: Literal["changed", "said", "ping", "quiet"]
    version: int = 0
    by: str = ""
    spot: Spot | None = None
