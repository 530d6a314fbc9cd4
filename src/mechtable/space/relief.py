"""The height of the ground, where solid blocks with flat tops stand on the table."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from mechtable.space.protocol import Space
from mechtable.space.shape import Shape
from mechtable.space.values import Line, Point


class Stretch(NamedTuple):
    """Part of a line, in lengths from its start, that runs over ground of one height."""

    start: int
    end: int
    level: int


class Relief:
    """Each block is a footprint and the level of its top. The table is level 0."""

    def __init__(self, space: Space, blocks: Iterable[tuple[Shape, int]]) -> None:
        self._space = space
        self.blocks = tuple(blocks)

    def level_at(self, point: Point) -> int:
        contains = self._space.contains
        return max((top for shape, top in self.blocks if contains(shape, point)), default=0)

    def above(self, level: int) -> list[Shape]:
        return [shape for shape, top in self.blocks if top > level]

    def under(self, line: Line) -> list[Stretch]:
        """The ground under a line, from its start to its end."""
        spans = [(it, top) for shape, top in self.blocks for it in self._space.spans(line, shape)]
        cuts = sorted({0, self._space.line_length(line), *(cut for it, _ in spans for cut in it)})
        return [
            Stretch(
                start,
                end,
                max((top for it, top in spans if it.entry <= start < it.exit), default=0),
            )
            for start, end in pairwise(cuts)
        ]
