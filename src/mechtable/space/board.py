"""A board's kind and size: the plain data from which its space comes."""

from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, Literal, get_args

from pydantic import ConfigDict

from mechtable.errors import no_such
from mechtable.space.cell_board import CellBoard
from mechtable.space.grids import Hexes, Squares
from mechtable.space.open_table import OpenTable
from mechtable.space.protocol import Space
from mechtable.space.values import BadGeometry

BoardKind = Literal["open", "hexes", "squares"]
LONGEST_SIDE = 200


@dataclass(frozen=True, slots=True)
class Board:
    """An open table measured in inches, or columns and rows of hexes or squares."""

    __pydantic_config__: ClassVar[ConfigDict] = ConfigDict(extra="forbid")

    kind: BoardKind
    width: int
    height: int

    def __post_init__(self) -> None:
        if self.kind not in get_args(BoardKind):
            raise BadGeometry(no_such("kind of board", self.kind, get_args(BoardKind)))
        if not all(side in range(1, LONGEST_SIDE + 1) for side in (self.width, self.height)):
            raise BadGeometry(
                f"A board's sides must be whole numbers from 1 to {LONGEST_SIDE}, "
                f"not {self.width} by {self.height}."
            )

    @property
    def space(self) -> Space:
        return _space(self.kind, self.width, self.height)


@lru_cache(maxsize=64)
def _space(kind: BoardKind, width: int, height: int) -> Space:
    if kind == "open":
        return OpenTable(width, height)
    return CellBoard(Hexes() if kind == "hexes" else Squares(), width, height)
