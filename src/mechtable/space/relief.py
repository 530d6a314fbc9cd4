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
        level = 0
        for shape, top in self.blocks:
            if top > level and self._space.contains(shape, point):
                level = top
        return level

    def above(self, level: int) -> list[Shape]:
        return [shape for shape, top in self.blocks if top > level]

    def beside(self, line: Line, margin: int) -> "Relief":
        """Without the blocks that are surely farther than this from a line on the open table."""
        ax, ay, bx, by = line
        near = [it for it in self.blocks if not it[0].region.is_far(ax, ay, bx, by, margin)]
        return Relief(self._space, near)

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
