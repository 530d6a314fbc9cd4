"""What a table holds besides its game."""

from typing import Literal

from pydantic import BaseModel, Field

from mechtable.server.messages import GUEST, PERSON
from mechtable.server.messages.overrides import Override
from mechtable.server.messages.room import Proposal
from mechtable.server.messages.tables import NewTable


class Lobby(BaseModel):
    """`forces` has the name of each side's force."""

    plan: NewTable
    forces: list[str]
    ready: list[str] = Field(default_factory=list)


class Motion(BaseModel):
    proposal: Proposal
    override: Override


class Room(BaseModel):
    """`orders` has each seat's policy by order, and `links` the hash of each holder's key.

    While a bot stands in, `left_at` has the step of its person's last choice.
    """

    players: dict[str, str]
    orders: dict[str, dict[str, str]] = Field(default_factory=dict)
    away: list[str] = Field(default_factory=list)
    left_at: dict[str, int] = Field(default_factory=dict)
    real_dice: list[str] = Field(default_factory=list)
    game_master: Literal["none", "host", "guest"] = "none"
    links: dict[str, str] = Field(default_factory=dict)
    lobby: Lobby | None = None
    motion: Motion | None = None
    fault: str | None = None

    def people(self) -> list[str]:
        return [seat for seat, player in self.players.items() if player in (PERSON, GUEST)]
