"""The table and its terrain. It never changes, so what follows from it can be cached."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from mechtable.games.robotech.schemas.scenarios import Feature, Map
from mechtable.space import Board, Disc, Relief, Shape, Space

CLIMB = 2
"""The highest face, in inches, that a walker can go up or down."""


@dataclass(frozen=True)
class Field:
    map: Map

    def __hash__(self) -> int:
        return hash(self.map.name)

    @cached_property
    def space(self) -> Space:
        return Board("open", self.map.width, self.map.height).space

    @cached_property
    def pieces(self) -> tuple[Feature, ...]:
        return self.map.with_twins(self.map.terrain, self.space.size)

    @cached_property
    def woods(self) -> list[Shape]:
        return [piece.shape for piece in self.pieces if piece.kind == "woods"]

    @cached_property
    def relief(self) -> Relief:
        return Relief(self.space, ((it.shape, it.height) for it in self.pieces if it.height))

    def walls(self, level: int) -> list[Shape]:
        """The blocks too high to climb from a level, which a base there may not overlap."""
        return self.relief.above(level + CLIMB)

    def can_stand(self, base: Disc, others: Iterable[Disc]) -> bool:
        return self.space.is_free(base, others) and self.space.is_free(
            base, self.walls(self.relief.level_at(base.centre))
        )
