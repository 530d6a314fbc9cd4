"""Battlemaps with their zones, objectives and Hidden units, for the editor and the generator."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from string import ascii_letters, digits
from typing import Any, get_args

from mechtable.content import Content, Document, Library
from mechtable.engine.battlefield import point_of
from mechtable.engine.maps.cartographer import Cartographer, Data, Terrains
from mechtable.engine.maps.chart import Brush, Chart, Mark, Palette, Plot, Surface
from mechtable.engine.screen.parts import Area
from mechtable.errors import MechtableError
from mechtable.games.metallurgent.hexes import PLANE
from mechtable.games.metallurgent.rules.zones import BANDS, zones_on
from mechtable.games.metallurgent.schemas.maps import (
    LARGEST_MAP,
    LEVEL_MARKS,
    SMALLEST_MAP,
    Battlemap,
    Place,
    Tile,
    ZoneColour,
)
from mechtable.games.metallurgent.schemas.scenarios import (
    MOST_BYSTANDERS,
    NEUTRAL,
    Bystanders,
    Force,
)
from mechtable.games.metallurgent.screen.scene import pieces_of
from mechtable.games.metallurgent.settings import SortieRules
from mechtable.space import Board, Point, Spot

_EDGES = ("bottom", "top")
_GOALS = {"objective": "Objective", "bonus": "Bonus objective", "hidden": "Hidden objective"}
_MOST_GOAL_HEXES = 60
_MARK_FOR_LEVEL = {level: mark for mark, level in reversed(LEVEL_MARKS.items())} | {0: "."}


class _Goal(Content, extra="ignore"):
    kind: str = "rout"
    hexes: tuple[Place, ...] = ()


class _Side(Content, extra="ignore"):
    """As much of a side as the map shows. The rest may be half written."""

    name: str = ""
    force: Any = None
    objective: _Goal = _Goal()
    bonus: _Goal | None = None
    hidden: _Goal | None = None
    zones: dict[ZoneColour, tuple[tuple[Place, Place], ...]] = {}  # noqa: RUF012
    hiding: dict[int, tuple[Place, ...]] = {}  # noqa: RUF012


class _Sides(Content, extra="ignore"):
    sides: tuple[_Side, ...] = ()


class Charts(Cartographer[Battlemap, SortieRules]):
    map_type, rules_type = Battlemap, SortieRules

    def blank(self) -> Data:
        return {"name": "New map", "rows": ["." * 28] * 24}

    def palette(self, scenario: Data, library: Library) -> Palette:
        map = self.map_of(scenario, library)
        size = Board("hexes", map.width, map.height).space.size
        return Palette(
            painted=True,
            brushes=tuple(_brush(*it) for it in _terrains(map, library).kinds.items()),
            grounds=self.grounds,
            surfaces=(Surface(board="hexes", size=size, options={}),),
            widths=(SMALLEST_MAP, LARGEST_MAP),
            heights=(SMALLEST_MAP, LARGEST_MAP),
            levels=(min(_MARK_FOR_LEVEL), max(_MARK_FOR_LEVEL)),
        )

    def read(self, scenario: Data, library: Library) -> Chart:
        map = self.map_of(scenario, library)
        terrains = _terrains(map, library)
        brushes = {None: ""} | {tile: terrains.id_of(tile) for tile in map.legend.values()}
        return Chart(
            name=map.name,
            width=map.width,
            height=map.height,
            ground=map.ground,
            plots=tuple(
                Plot(spot=PLANE.spot(at), brush=brushes[ground.tile], level=ground.level)
                for at, ground in map.layout.hexes.items()
                if ground.tile or ground.level
            ),
            marks=tuple(_marks(scenario, map, library)),
        )

    def write(self, scenario: Data, chart: Chart, library: Library) -> Data:
        terrains = _terrains(self.map_of(scenario, library), library)
        written = scenario | {"map": _map(chart, terrains)}
        if sides := _sides(scenario):
            written["sides"] = [
                _marked(scenario["sides"][place], chart, place) for place in range(len(sides))
            ]
        if groups := scenario.get("neutrals"):
            marks = {mark.id: mark for mark in chart.marks}
            written["neutrals"] = [
                group | {"hexes": [list(it) for it in _hexes(chart, mark.spots)]}
                if (mark := marks.get(f"neutrals {place}"))
                else group
                for place, group in enumerate(groups)
            ]
        return written


def _terrains(map: Battlemap, library: Library) -> Terrains[Tile]:
    return Terrains(Tile, library, list(map.legend.values()))


def _sides(scenario: Data) -> tuple[_Side, ...]:
    return Document(scenario, "The scenario").parse(_Sides).sides[: len(_EDGES)]


def _brush(id: str, tile: Tile) -> Brush:
    *_, shown = pieces_of(tile, tile.density, Area())
    figures = shown.name.removeprefix(tile.name).removeprefix(", ")
    help = f"{figures}. {shown.help}" if figures else shown.help
    return Brush(id=id, name=tile.name, look=tile.look, help=help, level=int(shown.level))


# Reading marks


def _marks(scenario: Data, map: Battlemap, library: Library) -> Iterator[Mark]:
    """The Coordinator's Hidden units lead, since the zones are seldom redrawn."""
    sides = list(enumerate(_sides(scenario)))
    for place, side in reversed(sides):
        yield from _hiding(side, place, library)
    for place, side in sides:
        yield from _zones(map, side, place)
        yield from _goals(side, place)
    yield from _neutrals(scenario, library)


def _spots(places: Iterable[Place]) -> tuple[Spot, ...]:
    return tuple(PLANE.spot(Point(*place)) for place in places)


def _zones(map: Battlemap, side: _Side, place: int) -> Iterator[Mark]:
    zones = zones_on(map.width, map.height, _EDGES[place], tuple(side.zones.items()))
    for colour in get_args(ZoneColour):
        least = dict(BANDS)[colour]
        yield Mark(
            id=f"{place} zone {colour}",
            name=f"{colour.title()} zone",
            group=side.name,
            form="cells",
            spots=_spots(zones.get(colour, ())),
            side=place,
            usual=not side.zones,
            help=f"For units of Initiative {least} or more." if least > 0 else "For any unit.",
        )


def _goals(side: _Side, place: int) -> Iterator[Mark]:
    for key, title in _GOALS.items():
        if goal := getattr(side, key):
            yield Mark(
                id=f"{place} goal {key}",
                name=f"{title}: {goal.kind}",
                group=side.name,
                form="cells",
                spots=_spots(goal.hexes),
                side=place,
                most=_MOST_GOAL_HEXES,
                radius=0.45,
                help="The ground to hold, the exit, or the Structures to destroy. "
                "Choose which under Details.",
            )


def _hiding(side: _Side, place: int, library: Library) -> Iterator[Mark]:
    try:
        if isinstance(side.force, str):
            force = library.get("forces", side.force, Force)
        else:
            force = Document(side.force, "The force").parse(Force, library)
    except (MechtableError, ValueError):
        return
    for number, platoon in enumerate(force.platoons, start=1):
        yield Mark(
            id=f"{place} hiding {number}",
            name=f"Hide {platoon.name or platoon.units[0].name}",
            group=f"{side.name}, starting Hidden",
            form="cells",
            spots=_spots(side.hiding.get(number, ())),
            side=place,
            most=len(platoon.units),
            art=platoon.units[0].art,
            help="A unit that is given a hex starts there, Hidden. Its trigger is set in play.",
        )


def _neutrals(scenario: Data, library: Library) -> Iterator[Mark]:
    for place, data in enumerate(scenario.get("neutrals") or ()):
        try:
            group = Document(data, "The neutral units").parse(Bystanders, library)
        except (MechtableError, ValueError):
            continue
        yield Mark(
            id=f"neutrals {place}",
            name=group.unit.name,
            group=NEUTRAL,
            form="cells",
            spots=_spots(group.hexes),
            most=MOST_BYSTANDERS,
            art=group.unit.art,
            help="One stands in each hex that is marked.",
        )


# Writing


def _hexes(chart: Chart, spots: Iterable[Spot]) -> list[Point]:
    """Without those that a smaller map has lost."""
    places = (point_of(PLANE, spot) for spot in spots)
    return [it for it in dict.fromkeys(places) if it.x < chart.width and it.y < chart.height]


def _map(chart: Chart, terrains: Terrains[Tile]) -> Data:
    if not all(SMALLEST_MAP <= side <= LARGEST_MAP for side in (chart.width, chart.height)):
        raise MechtableError(f"A map is from {SMALLEST_MAP} to {LARGEST_MAP} hexes each way.")
    plots = {at: plot for plot in chart.plots for at in _hexes(chart, [plot.spot])}
    letters = {"": "."}
    for brush in sorted({plot.brush for plot in plots.values()} - {""}):
        choices = brush[0] + brush[0].upper() + ascii_letters + digits
        letters[brush] = next((it for it in choices if it not in letters.values()), "?")
    bare = Plot(spot=(0, 0))
    grid = [[plots.get(Point(x, y), bare) for x in range(chart.width)] for y in range(chart.height)]
    map = {
        "name": chart.name,
        "ground": chart.ground,
        "legend": {letter: terrains.written(id) for id, letter in letters.items() if id},
        "rows": ["".join(letters[plot.brush] for plot in row) for row in grid],
    }
    if any(plot.level for plot in plots.values()):
        map["levels"] = ["".join(_MARK_FOR_LEVEL.get(it.level, "?") for it in row) for row in grid]
    return map


def _marked(side: Data, chart: Chart, place: int) -> Data:
    def marks(sort: str) -> dict[str, Mark]:
        start = f"{place} {sort} "
        return {it.id.removeprefix(start): it for it in chart.marks if it.id.startswith(start)}

    side = dict(side)
    for key, mark in marks("goal").items():
        goal = {name: value for name, value in (side.get(key) or {}).items() if name != "hexes"}
        if hexes := [list(it) for it in _hexes(chart, mark.spots)]:
            side[key] = goal | {"hexes": hexes}
        elif side.get(key):
            side[key] = goal
    zones, hiding = marks("zone"), marks("hiding")
    side["zones"] = {
        colour: blocks
        for colour, mark in zones.items()
        if not all(it.usual for it in zones.values())
        and (blocks := _blocks(_hexes(chart, mark.spots)))
    }
    if hiding:
        side["hiding"] = {
            number: [list(it) for it in places]
            for number, mark in hiding.items()
            if (places := _hexes(chart, mark.spots))
        }
    return {key: value for key, value in side.items() if value or key not in ("zones", "hiding")}


def _blocks(places: Iterable[Point]) -> list[list[list[int]]]:
    """Runs along each row, joined to a run of the same length just above.

    >>> _blocks([Point(x, y) for x in (1, 2, 5) for y in (0, 1)])
    [[[1, 0], [2, 1]], [[5, 0], [5, 1]]]
    """
    blocks: list[list[list[int]]] = []
    ordered = enumerate(sorted(places, key=lambda it: (it.y, it.x)))
    for (row, _), run in groupby(ordered, key=lambda it: (it[1].y, it[1].x - it[0])):
        left, *_, right = [it.x for _, it in run] * 2
        above = (it for it in blocks if it[0][0] == left and it[1] == [right, row - 1])
        if block := next(above, None):
            block[1][1] = row
        else:
            blocks.append([[left, row], [right, row]])
    return blocks
