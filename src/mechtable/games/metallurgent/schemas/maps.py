"""Battlemaps, drawn as rows of letters."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from mechtable.content import Bundled, Mention, Name, Sourced, Word
from mechtable.engine.pictures import look_named
from mechtable.games.metallurgent.hexes import neighbours
from mechtable.games.metallurgent.schemas.gear import Amount, Small
from mechtable.space import Point

TerrainType = Literal["rough", "pavement", "mud", "sand", "ice", "snow", "water", "lava", "woods"]
ZoneColour = Literal["green", "blue", "purple", "white", "yellow"]
Place = tuple[Annotated[int, Field(ge=0, le=59)], Annotated[int, Field(ge=0, le=59)]]
"""Column and row, from 0 at the top left."""

LEVEL_MARKS = {mark: level for level, mark in enumerate("jihgfedcba.123456789X", start=-10)} | {
    "0": 0
}
SMALLEST_MAP, LARGEST_MAP = 6, 60


class Tile(Sourced):
    """What a letter stands for. A Robust Structure's `density` is its AP."""

    name: Name
    look: Word
    types: tuple[TerrainType, ...] = Field((), max_length=9)
    depth: Small = 0
    density: Amount = 0
    height: Small = 0
    structure: bool = False
    robust: bool = False
    resistance: Small = 0
    garrison: bool = False

    def mentions(self) -> Iterator[Mention]:
        yield look_named(self.look)


class Ground(NamedTuple):
    """One hex as it now stands. Units stand on `floor`; `crown` is the top of all that is on it."""

    tile: Tile | None
    level: int
    types: tuple[str, ...]
    depth: int
    density: int
    structure: bool
    floor: int
    crown: int

    @classmethod
    def of(cls, tile: Tile | None, level: int, density: int | None = None) -> "Ground":
        if tile is None:
            return cls(None, level, (), 0, 0, False, level, level)
        if density == 0:
            types = (*(kind for kind in tile.types if kind not in ("woods", "rough")), "rough")
            return cls(tile, level, types, tile.depth, 0, False, level, level)
        crown = level + tile.height
        floor = crown if tile.structure else level
        return cls(
            tile,
            level,
            tile.types,
            tile.depth,
            density or tile.density,
            tile.structure,
            floor,
            crown,
        )


class Layout:
    """A map's hexes before any damage. It hashes by identity, so it keys caches cheaply."""

    def __init__(self, hexes: dict[Point, Ground]) -> None:
        self.hexes = hexes

    def building_at(self, start: Point) -> list[Point]:
        """Adjoining hexes of the same kind are one Structure."""
        found, tile = [start], self.hexes[start].tile
        for place in found:
            found += [
                it
                for it in neighbours(place)
                if it not in found and it in self.hexes and self.hexes[it].tile is tile
            ]
        return found


class Battlemap(Sourced):
    """A dot is Flatland, or Level 0.

    Levels 1 to 9 are digits, 10 is X, and -1 to -10 are a to j.
    """

    name: Name
    ground: Literal["plain", "city", "desert", "snow"] = "plain"
    legend: dict[Name, Annotated[Tile, Bundled("terrain")]] = Field({}, max_length=60)
    rows: tuple[str, ...] = Field(min_length=SMALLEST_MAP, max_length=LARGEST_MAP)
    levels: tuple[str, ...] = Field((), max_length=LARGEST_MAP)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def layout(self) -> Layout:
        return Layout(
            {
                Point(x, y): Ground.of(
                    self.legend.get(letter), LEVEL_MARKS[self.levels[y][x]] if self.levels else 0
                )
                for y, row in enumerate(self.rows)
                for x, letter in enumerate(row)
            }
        )

    @model_validator(mode="after")
    def _is_readable(self) -> Self:
        if not SMALLEST_MAP <= self.width <= LARGEST_MAP:
            raise ValueError(
                f"A map is from {SMALLEST_MAP} to {LARGEST_MAP} hexes wide, not {self.width}."
            )
        if self.levels and len(self.levels) != self.height:
            raise ValueError(f"There are {self.height} rows, but {len(self.levels)} of levels.")
        for name, rows, marks in (
            ("rows", self.rows, [*self.legend, "."]),
            ("levels", self.levels, list(LEVEL_MARKS)),
        ):
            for number, row in enumerate(rows):
                if len(row) != self.width:
                    raise ValueError(
                        f"Row {number} of {name} has {len(row)} hexes, not {self.width}."
                    )
                if strange := [mark for mark in row if mark not in marks]:
                    raise ValueError(
                        f"Row {number} of {name} has {strange[0]!r}, which means nothing."
                    )
        return self
