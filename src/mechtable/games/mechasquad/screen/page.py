"""The shape of the game sheet that the client draws."""

from mechtable.engine.screen.parts import Shown
from mechtable.games.mechasquad.drawings import Square, Squares
from mechtable.games.mechasquad.state import Phase
from mechtable.games.mechasquad.words import (
    Circle,
    Colour,
    FateColour,
    FigureName,
    Mood,
    Part,
    Slot,
    Zone,
)


class Entry(Shown):
    """A row of a printed table. `lit` is the one in play; `house` marks a stand-in figure."""

    key: str
    name: str
    text: str = ""
    figure: Squares = ()
    lit: bool = False
    house: bool = False


class Lookup(Shown):
    title: str
    entries: tuple[Entry, ...]


class ZoneOnMap(Shown):
    zone: Zone
    squares: Squares
    damaged: bool
    help: str


class Place(Shown):
    """Where a figure may go. `id` is the option's."""

    id: str
    squares: Squares


class CityPage(Shown):
    """`figure` is the one being drawn. `countdown` is the turns left, once it has started."""

    width: int
    height: int
    start: Square
    ground: Squares
    zones: tuple[ZoneOnMap, ...]
    trail: tuple[Squares, ...]
    figure: Squares
    places: tuple[Place, ...]
    countdown: int | None


class BandOnTrack(Shown):
    state: Mood
    boxes: int
    help: str


class MonsterPage(Shown):
    name: str
    life: int
    state: Mood
    track: tuple[BandOnTrack, ...]
    bonuses: tuple[str, ...]


class PartOnSheet(Shown):
    part: Part
    boxes: int
    left: int
    help: str


class LineOnSheet(Shown):
    """`left` are the circles not yet used; None until the ability is gained."""

    id: str
    name: str
    circles: tuple[Circle, ...]
    left: tuple[Circle, ...] | None


class PilotPage(Shown):
    seat: str
    name: str
    alias: str
    standing: bool
    parts: tuple[PartOnSheet, ...]
    grid: tuple[tuple[int, ...], ...]
    crossed: tuple[int, ...]
    lines: tuple[LineOnSheet, ...]


class DieInHand(Shown):
    colour: Colour
    face: int
    touched: bool
    rerollable: bool


class TurnPage(Shown):
    """`scoring` has the places of the dice that make each figure in the attack."""

    seat: str
    number: int
    phase: Phase
    rolled: dict[FateColour, tuple[int, ...]]
    own: dict[FateColour, int]
    enemy: dict[FateColour, int]
    slot: Slot | None
    dice: tuple[DieInHand, ...]
    scoring: dict[FigureName, tuple[int, ...]]
    abilities_locked: bool


class Page(Shown):
    stage: str
    city: CityPage
    monster: MonsterPage
    pilots: tuple[PilotPage, ...]
    turn: TurnPage
    heads: bool
    lookups: tuple[Lookup, ...]
