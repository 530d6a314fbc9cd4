"""The table and its terrain. It never changes, so what follows from it can be cached."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from mechtable.games.mekatac.schemas.scenarios import Feature, Map
from mechtable.space import Board, Disc, Line, Point, Relief, Shape, Space

MECH_HEIGHT = 2
"""In inches. It is also the highest face that a walker can take."""


class Ground(NamedTuple):
    """The pieces that matter to a walker: all of a table's, or only those along its way."""

    space: Space
    relief: Relief
    slow: list[Feature]

    def beside(self, line: Line, margin: int) -> "Ground":
        """Without the pieces that are surely farther than this from the line."""
        ax, ay, bx, by = line
        slow = [it for it in self.slow if not it.shape.region.is_far(ax, ay, bx, by, margin)]
        return Ground(self.space, self.relief.beside(line, margin), slow)


@dataclass(frozen=True)
class Field:
    map: Map

    @cached_property
    def space(self) -> Space:
        return Board("open", self.map.width, self.map.height).space

    @cached_property
    def pieces(self) -> tuple[Feature, ...]:
        return self.map.with_twins(self.map.terrain, self.space.size)

    @property
    def middle(self) -> tuple[float, float]:
        return self.map.width / 2, self.map.height / 2

    @cached_property
    def blocks(self) -> tuple[Feature, ...]:
        return tuple(piece for piece in self.pieces if piece.height)

    @cached_property
    def ground(self) -> Ground:
        return Ground(self.space, self.relief, [it for it in self.pieces if it.kind.extra])

    @cached_property
    def covers(self) -> dict[str, list[Shape]]:
        kinds = ("light", "heavy", "fortified")
        return {kind: [it.shape for it in self.pieces if it.kind.cover == kind] for kind in kinds}

    @cached_property
    def relief(self) -> Relief:
        return Relief(self.space, ((block.shape, block.height) for block in self.blocks))

    def walls(self, point: Point) -> list[Shape]:
        """The blocks too high to climb from here, which a base may not overlap."""
        return self.relief.above(self.relief.level_at(point) + MECH_HEIGHT)

    def has_room(self, base: Disc, others: list[Disc]) -> bool:
        return self.space.is_free(base, [*others, *self.walls(base.centre)])
