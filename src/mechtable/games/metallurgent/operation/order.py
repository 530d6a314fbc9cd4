"""What a player can do between Sorties is an order: a command at any time, or an answer."""

from collections.abc import Iterable
from typing import ClassVar, NamedTuple

from pydantic import JsonValue

from mechtable.engine.answers import FreeAnswer
from mechtable.engine.table import Table
from mechtable.errors import Refused
from mechtable.games.metallurgent.operation.state import Depot, Operation
from mechtable.games.metallurgent.schemas.stores import Piece


class Order(FreeAnswer):
    do: ClassVar[str]

    def obey(self, table: Depot, seat: str) -> None:
        """May raise Refused part of the way through, so it is tried on a copy first."""
        raise NotImplementedError

    def why_not(self, state: Operation, seat: str) -> str:
        try:
            self.obey(Table(state.scratch()), seat)
        except Refused as refusal:
            return str(refusal)
        return ""

    def command(self) -> dict[str, JsonValue]:
        return {"do": self.do, **self.model_dump(mode="json", exclude_defaults=True)}


class Errand(NamedTuple):
    """An order as it is put to a player."""

    label: str
    order: Order


def piece_among(pieces: Iterable[Piece], id: int, where: str) -> Piece:
    for piece in pieces:
        if piece.id == id:
            return piece
    raise Refused(f"That piece is not {where}.")
