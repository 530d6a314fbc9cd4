"""City maps and figures, read from the little pictures that a stage file draws them with."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

from mechtable.games.mechasquad.words import Zone

Square = tuple[int, int]
"""Column and row, from 0."""
Squares = tuple[Square, ...]

WIDEST_MAP = 20
LARGEST_FIGURE = 12

_STRIDE = WIDEST_MAP + 1  # The spare column keeps one row's bits from touching the next row's.
_ZONES: dict[Zone, str] = {"lab": "L", "power-plant": "P", "reactor": "R"}


class Placement(NamedTuple):
    id: str
    squares: Squares
    bits: int


@dataclass(frozen=True, eq=False)
class CityMap:
    """`ground` and the zones are sets of squares, a bit each. The start is not part of `ground`."""

    width: int
    height: int
    start: Square
    ground: int
    zones: dict[Zone, int]


def bits_of(squares: Iterable[Square]) -> int:
    return sum(1 << (row * _STRIDE + column) for column, row in squares)


def squares_of(bits: int) -> Squares:
    places = (place for place in range(bits.bit_length()) if bits >> place & 1)
    return tuple((place % _STRIDE, place // _STRIDE) for place in places)


def beside(bits: int) -> int:
    """The squares that share an edge with these."""
    return (bits << 1 | bits >> 1 | bits << _STRIDE | bits >> _STRIDE) & ~bits


def joined_to(bits: int, within: int) -> int:
    """The squares of `within` that can be walked to from these."""
    reached, edge = 0, beside(bits) & within
    while edge:
        reached |= edge
        edge = beside(reached) & within
    return reached


def square_names(squares: Iterable[Square]) -> list[str]:
    """
    >>> square_names([(0, 0), (2, 3)])
    ['A1', 'C4']
    """
    return [f"{ascii_uppercase[column]}{row + 1}" for column, row in squares]


@lru_cache(maxsize=64)
def read_map(picture: str) -> CityMap:
    marks = dict(_marks(picture, allowed=".SLPR-"))
    starts = [square for square, mark in marks.items() if mark == "S"]
    if len(starts) != 1:
        raise ValueError(f"A map has one start square, S, but this one has {len(starts)}.")
    return CityMap(
        width=max(column for column, _ in marks) + 1,
        height=max(row for _, row in marks) + 1,
        start=starts[0],
        ground=bits_of(square for square, mark in marks.items() if mark not in "S-"),
        zones={
            zone: bits_of(square for square, mark in marks.items() if mark == letter)
            for zone, letter in _ZONES.items()
        },
    )


@lru_cache(maxsize=256)
def read_figure(picture: str) -> Squares:
    squares = [square for square, mark in _marks(picture, allowed=".X#") if mark != "."]
    if not 1 <= len(squares) <= LARGEST_FIGURE:
        raise ValueError(f"A figure has from 1 to {LARGEST_FIGURE} squares, each drawn as X.")
    return _in_the_corner(squares)


def orientations(figure: Squares) -> list[Squares]:
    """Every different way to turn and mirror it."""
    turns = [list(figure)]
    for _ in range(3):
        turns.append([(-row, column) for column, row in turns[-1]])
    mirrored = [[(-column, row) for column, row in turn] for turn in turns]
    return list(dict.fromkeys(map(_in_the_corner, turns + mirrored)))


@lru_cache(maxsize=1024)
def placements(city: CityMap, picture: str) -> tuple[Placement, ...]:
    """Everywhere that the figure fits on the empty map."""
    found = []
    for turned in orientations(read_figure(picture)):
        for down in range(city.height - max(row for _, row in turned)):
            for across in range(city.width - max(column for column, _ in turned)):
                squares = tuple((column + across, row + down) for column, row in turned)
                if not (bits := bits_of(squares)) & ~city.ground:
                    found.append(Placement("-".join(square_names(squares)), squares, bits))
    return tuple(found)


def _in_the_corner(squares: list[Square]) -> Squares:
    left, top = map(min, zip(*squares, strict=True))
    return tuple(sorted((column - left, row - top) for column, row in squares))


def _marks(picture: str, allowed: str) -> Iterator[tuple[Square, str]]:
    rows = [row for line in re.split(r"[\n/]", picture.upper()) if (row := "".join(line.split()))]
    if len(rows) > WIDEST_MAP or any(len(row) > WIDEST_MAP for row in rows):
        raise ValueError(f"A picture is at most {WIDEST_MAP} squares each way.")
    for down, row in enumerate(rows):
        for across, mark in enumerate(row):
            if mark not in allowed:
                raise ValueError(f"Row {down + 1} has {mark!r}; draw with {' '.join(allowed)}.")
            yield (across, down), mark
