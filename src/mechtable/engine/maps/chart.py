"""One description of a map, which each wargame reads from its own files and writes back."""

from typing import Literal

from pydantic import Field

from mechtable.content import Content, Name
from mechtable.engine.screen.parts import Shown, Spot
from mechtable.space import BoardKind, Circle, Rectangle

MOST_SPOTS = 3600


class Footprint(Content):
    """A shape as it was drawn. A polygon may cross itself; with a `thickness` it is a line."""

    polygon: tuple[Spot, ...] | None = Field(None, max_length=MOST_SPOTS)
    rectangle: Rectangle | None = None
    circle: Circle | None = None
    thickness: float = Field(0, ge=0, le=24)


class Piece(Content):
    brush: str
    shape: Footprint
    height: int = 0


class Plot(Content):
    """One painted cell, by its centre. Without a brush it is bare ground."""

    spot: Spot
    brush: str = ""
    level: int = 0


class Mark(Content):
    """A zone, an objective or a unit's place. A `box` has two opposite corners for its `spots`.

    While it is `usual` the rules place it, and the file says nothing. Terrain is best kept `clear`
    of it by that much.
    """

    id: str
    name: str
    group: str
    form: Literal["box", "spot", "cells"]
    spots: tuple[Spot, ...] = Field((), max_length=MOST_SPOTS)
    side: int | None = None
    usual: bool = False
    most: int = MOST_SPOTS
    radius: float = 0
    clear: float = 0
    art: str = ""
    help: str = ""


class Chart(Content):
    """Terrain is either `pieces` or `plots`. `mirrored` gives each piece a twin opposite it."""

    name: Name
    width: int
    height: int
    ground: str = "plain"
    mirrored: bool = False
    pieces: tuple[Piece, ...] = Field((), max_length=200)
    plots: tuple[Plot, ...] = Field((), max_length=MOST_SPOTS)
    marks: tuple[Mark, ...] = Field((), max_length=100)


class Brush(Shown):
    """A kind of terrain. `level` is how high it is drawn, unless each piece has its own height."""

    id: str
    name: str
    look: str
    help: str = ""
    level: int = 0
    has_height: bool = False


class Surface(Shown):
    """A board that the map can be played on, its size when drawn, and the options that pick it."""

    board: BoardKind
    size: Spot
    options: dict[str, str]


class Palette(Shown):
    """What a map may be made of. One that is `painted` has plots, and any other has pieces."""

    painted: bool
    brushes: tuple[Brush, ...]
    grounds: tuple[str, ...]
    surfaces: tuple[Surface, ...]
    widths: tuple[int, int]
    heights: tuple[int, int]
    levels: tuple[int, int]
