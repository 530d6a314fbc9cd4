"""The table and its terrain. It never changes, so what follows from it can be cached."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from mechtable.games.mekatac.schemas.scenarios import Feature, Map
from mechtable.space import Board, Disc, Line, Point, Shape, Space

INCH = 1000
MECH_HEIGHT = 2
"""In inches. It is also the highest face that a walker can take."""


class Stretch(NamedTuple):
    """Part of a line, in lengths from its start, that runs over ground of one height."""

    start: int
    end: int
    level: int


def inches(length: int) -> str:
    """A length for the screen, rounded up as ranges are.

    >>> inches(8001), inches(8000)
    ('8.1 in', '8 in')
    """
    return f"{-(-length * 10 // INCH) / 10:g} in"


@dataclass(frozen=True)
class Field:
    map: Map

    @cached_property
    def space(self) -> Space:
        return Board("open", self.map.width, self.map.height).space

    @cached_property
    def pieces(self) -> tuple[Feature, ...]:
        twins = [
            piece.model_copy(update={"shape": piece.shape.half_turned(self.space.size)})
            for piece in self.map.terrain
            if self.map.mirrored and piece.shape.centre != self.middle
        ]
        return (*self.map.terrain, *twins)

    @property
    def middle(self) -> tuple[float, float]:
        return self.map.width / 2, self.map.height / 2

    @cached_property
    def blocks(self) -> tuple[Feature, ...]:
        return tuple(piece for piece in self.pieces if piece.height)

    @cached_property
    def slow(self) -> tuple[Feature, ...]:
        return tuple(piece for piece in self.pieces if piece.kind.extra)

    @cached_property
    def covers(self) -> dict[str, list[Shape]]:
        kinds = ("light", "heavy", "fortified")
        return {kind: [it.shape for it in self.pieces if it.kind.cover == kind] for kind in kinds}

    def level_at(self, point: Point) -> int:
        contains = self.space.contains
        return max((it.height for it in self.blocks if contains(it.shape, point)), default=0)

    def above(self, level: int) -> list[Shape]:
        return [block.shape for block in self.blocks if block.height > level]

    def walls(self, point: Point) -> list[Shape]:
        """The blocks too high to climb from here, which a base may not overlap."""
        return self.above(self.level_at(point) + MECH_HEIGHT)

    def has_room(self, base: Disc, others: list[Disc]) -> bool:
        return self.space.is_free(base, [*others, *self.walls(base.centre)])

    def relief(self, line: Line) -> list[Stretch]:
        """The ground under a line, from its start to its end."""
        length = self.space.line_length(line)
        spans = [
            (span, block.height)
            for block in self.blocks
            for span in self.space.spans(line, block.shape)
        ]
        cuts = sorted({0, length, *(cut for span, _ in spans for cut in span)})
        return [
            Stretch(
                start, end, max((h for it, h in spans if it.entry <= start < it.exit), default=0)
            )
            for start, end in pairwise(cuts)
        ]
