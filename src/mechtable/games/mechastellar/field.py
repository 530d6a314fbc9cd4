"""The battlefield as it now stands. It is frozen, so that what follows from it can be cached."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from mechtable.engine.battlefield import compass_word
from mechtable.engine.maps.tabletop import Zones
from mechtable.games.mechastellar.schemas.scenarios import TerrainKind
from mechtable.games.mechastellar.unit import Stance
from mechtable.space import Board, Disc, Point, Shape, Space

RUBBLE = TerrainKind(name="Rubble", look="rubble")
USUAL_ZONES = Zones()


@dataclass(frozen=True, slots=True)
class Piece:
    """A piece of terrain. A wreck has the `size` of its ship, and hides only smaller units."""

    id: str
    name: str
    kind: TerrainKind
    shape: Shape
    size: int | None = None

    @property
    def is_tall(self) -> bool:
        return self.kind.blocks_sight or self.kind.high_ground > 0

    @property
    def is_forest(self) -> bool:
        return self.kind.obscuring and not self.is_tall

    @property
    def is_rubble(self) -> bool:
        return self.kind.look == RUBBLE.look


class Sightline(NamedTuple):
    """`blockers` pairs each piece in the way with the lines that it blocks, as bits."""

    clear: bool
    blockers: tuple[tuple[Piece, int], ...] = ()


@dataclass(frozen=True)
class Field:
    """`measure` is the word for a distance: in, cm, hexes or squares."""

    board: Board
    measure: str
    ground: str
    pieces: tuple[Piece, ...]
    zones: Zones = USUAL_ZONES

    @cached_property
    def space(self) -> Space:
        return self.board.space

    @cached_property
    def tall(self) -> tuple[Piece, ...]:
        return tuple(piece for piece in self.pieces if piece.is_tall)

    @cached_property
    def heights(self) -> tuple[Piece, ...]:
        """High Ground, the highest first."""
        raised = (piece for piece in self.pieces if piece.kind.high_ground)
        return tuple(sorted(raised, key=lambda piece: -piece.kind.high_ground))

    @cached_property
    def waters(self) -> tuple[Shape, ...]:
        return tuple(piece.shape for piece in self.pieces if piece.kind.deep_water)

    @cached_property
    def screens(self) -> tuple[Piece, ...]:
        """The pieces that can block sight."""
        return tuple(piece for piece in self.pieces if piece.is_tall or piece.kind.obscuring)

    @cached_property
    def shelters(self) -> tuple[Piece, ...]:
        """The pieces that can give cover."""
        return tuple(piece for piece in self.pieces if piece.kind.cover or piece in self.screens)

    @cached_property
    def sightlines(self) -> dict[tuple[Stance, Stance, int], Sightline]:
        return {}

    @cached_property
    def covers(self) -> dict[tuple[Disc, Disc], tuple[Piece, ...]]:
        return {}

    def level_at(self, point: Point) -> int:
        for piece in self.heights:
            if self.space.contains(piece.shape, point):
                return piece.kind.high_ground
        return 0

    def is_water(self, point: Point) -> bool:
        is_wet = any(self.space.contains(water, point) for water in self.waters)
        return is_wet and not self.level_at(point)

    def has_room(self, base: Disc) -> bool:
        """Whether a base can stand here: on top of High Ground, or clear of all that is taller."""
        level = self.level_at(base.centre)
        taller = (it.shape for it in self.tall if (it.kind.high_ground or 1) > level)
        return self.space.is_free(base, taller)

    def changed(self, piece: Piece) -> "Field":
        pieces = tuple(piece if old.id == piece.id else old for old in self.pieces)
        return replace(self, pieces=pieces)

    def way(self, origin: Point, target: Point) -> str:
        """How far and in which direction: "6 in north"."""
        how_far = self.words(self.space.distance(origin, target))
        return f"{how_far} {compass_word(self.space, origin, target)}"

    def words(self, length: int) -> str:
        return in_words(self.space.figure(length), self.measure)


def in_words(figure: float, measure: str) -> str:
    """
    >>> in_words(6.54, "in"), in_words(1, "hexes"), in_words(0.02, "cm")
    ('6.5 in', '1 hex', '0.02 cm')
    """
    if figure == 1:
        measure = {"hexes": "hex", "squares": "square"}.get(measure, measure)
    return f"{round(figure, 1) or figure:g} {measure}"
