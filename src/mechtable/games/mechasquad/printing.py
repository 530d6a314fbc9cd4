"""Mecha Squad's play sheets: one for the stage, and one for each pilot."""

from collections.abc import Iterator
from dataclasses import replace
from string import ascii_uppercase

from mechtable.engine.printing.blocks import (
    Beside,
    Block,
    Cell,
    Chapter,
    Drawing,
    Label,
    Named,
    Record,
    Shape,
    Table,
    Track,
    listed,
    square_at,
    ticks,
)
from mechtable.engine.printing.printer import Printer
from mechtable.engine.screen.view import View
from mechtable.engine.seats import Viewer
from mechtable.games.mechasquad.drawings import Squares, read_figure, squares_of
from mechtable.games.mechasquad.rules.setup import set_up
from mechtable.games.mechasquad.screen.lookups import lookups
from mechtable.games.mechasquad.screen.page import Lookup
from mechtable.games.mechasquad.settings import Settings
from mechtable.games.mechasquad.sheet import Sheet
from mechtable.games.mechasquad.stage import SUMS, Mission, Overload, Stage, Trampling
from mechtable.games.mechasquad.state import Pilot, State
from mechtable.games.mechasquad.words import EFFECTS, LOSSES, MOODS, PARTS, ZONES, zone_name

_INK, _LINE = "#1b2330", "#8b95a3"
_ZONE_FILLS = {"lab": "#cfe8d2", "power-plant": "#fbe7a8", "reactor": "#f6c3bd"}
_WRITING_LINE = "_" * 30


class SquadPrinter(Printer[State]):
    colour = "#17766f"
    in_a_game = (Sheet, Trampling, Overload)

    def entry(self, entry: object) -> list[Chapter] | None:
        if not isinstance(entry, Stage):
            return None
        mission = Mission(game="", title=entry.name, stage=entry)
        return _sheets(set_up(mission, Settings()), any_squad=True)

    def game(self, known: State, viewer: Viewer, view: View) -> list[Chapter]:
        return _sheets(known, any_squad=False)


def _sheets(state: State, *, any_squad: bool) -> list[Chapter]:
    stage = state.stage
    hits, _, pools, rerolls, scores, heads = lookups(replace(state, heads=True))
    tails = lookups(replace(state, heads=False))[-1]
    city = Record("The city", [_city(state), _zones(state)])
    monster = Record(stage.monster, [_life(state, any_squad=any_squad)], "Life track")
    shared: list[Block] = [
        Beside([[city], [_lookup(hits), _lookup(heads), _lookup(tails)]], (1.25, 1)),
        Record("Its trail, by total", list(_trails(stage))),
        monster,
    ]
    tables = Beside(
        [[_lookup(pools), _lookup(rerolls)], [_lookup(scores, "Damage, and bonuses")]], (1, 1.25)
    )
    pilots = [
        Chapter(
            "Pilot's sheet" if any_squad else pilot.alias,
            [
                Beside([[Track("Name", _WRITING_LINE)], [Track("Alias", _WRITING_LINE)]])
                if any_squad
                else "",
                Beside([[_mecha(state, pilot)], [_grid(state, pilot)]], (1, 1.25)),
                tables,
            ],
            listed(pilot.name * (not any_squad), stage.name),
        )
        for pilot in state.pilots
    ]
    return [
        Chapter(stage.name, shared, "The squad's sheet. A star marks a house-made row."),
        *pilots,
    ]


def _city(state: State) -> Drawing:
    plan = state.stage.city.plan

    def rings(squares: Squares, inset: float = 0) -> list[list[tuple[float, float]]]:
        return [square_at(x + 0.6 + inset, y + 0.6 + inset, 1 - 2 * inset) for x, y in squares]

    def label(x: float, y: float, text: str, ink: str = _INK) -> Label:
        return Label((x + 1.1, y + 1.1), text, 7 if plan.width > 12 else 9, ink)

    zones = {zone: squares_of(bits) for zone, bits in plan.zones.items()}
    shapes = [
        *(Shape(rings(squares), _ZONE_FILLS[zone]) for zone, squares in zones.items()),
        *(Shape(rings(figure), "#1b233066") for figure in state.trail[:-1]),
        *(Shape(rings(figure, 0.1), ink=_INK, pen=1.4) for figure in state.trail[-1:]),
        Shape(rings(squares_of(plan.ground)), ink=_LINE),
        Shape(rings((plan.start,)), _INK),
    ]
    labels = [
        label(*plan.start, "S", "#ffffff"),
        *(label(x, y, zone[0].upper()) for zone, squares in zones.items() for x, y in squares),
        *(label(x, -0.85, ascii_uppercase[x], _LINE) for x in range(plan.width)),
        *(label(-0.85, y, str(y + 1), _LINE) for y in range(plan.height)),
    ]
    return Drawing(plan.width + 0.7, plan.height + 0.7, 10, shapes, labels)


def _zones(state: State) -> Table:
    rows = [
        (
            Named(zone_name(zone).capitalize(), f"Once filled, {harm}."),
            ticks(state.rules.reactor_turns, state.reactor_marks)
            if zone == "reactor"
            else ticks(1, zone in state.damaged),
        )
        for zone, harm in ZONES.items()
        if state.stage.city.plan.zones[zone]
    ]
    return Table([("", 2.2), ("", 1)], rows)


def _life(state: State, *, any_squad: bool) -> Table:
    """A stage by itself has the track for each size of squad that differs."""
    rows: list[tuple[Cell, ...]] = []
    lost = state.stage.life(len(state.pilots)) - state.life
    for band in state.stage.track:
        length = band.length(len(state.pilots))
        mood = Named(band.state.title(), MOODS[band.state])
        if any_squad and len(band.boxes) > 1:
            squads = [*map(str, range(1, len(band.boxes))), f"{len(band.boxes)} or more"]
            sizes = (
                f"{boxes} for {squad}" for squad, boxes in zip(squads, band.boxes, strict=True)
            )
            mood = Named(mood.name, f"{mood.note} Use {', '.join(sizes)} pilots.")
            length = max(band.boxes)
        rows.append((mood, ticks(length, lost)))
        lost -= length
    return Table([("", 1), ("", 2.6)], rows)


def _trails(stage: Stage) -> Iterator[Table]:
    tables = {"Total": stage.trampling.figures}
    if any(band.state == "panic" for band in stage.track):
        tables["Panic"] = stage.trampling.panic
    rows = [
        [
            label * (label != "Total"),
            *(_figure(read_figure(it[n]), 12) if n in it else "" for n in SUMS),
        ]
        for label, it in tables.items()
    ]
    yield Table([("Total", 0), *((str(total), 1) for total in SUMS)], rows)


def _figure(squares: Squares, room: float = 30) -> Drawing:
    width, height = (max(each) + 1 for each in zip(*squares, strict=True))
    shape = Shape([square_at(x, y) for x, y in squares], "#cfe6e4", _INK)
    return Drawing(width, height, min(2.8, room / width), [shape])


def _lookup(lookup: Lookup, about: str = "") -> Record:
    rows = [
        (
            Named(entry.key + "*" * entry.house),
            _figure(entry.figure) if entry.figure else Named(entry.name, entry.text),
        )
        for entry in lookup.entries
    ]
    return Record(lookup.title, [Table([("", 0), ("", 1)], rows)], about)


def _mecha(state: State, pilot: Pilot) -> Record:
    parts = state.stage.sheet.parts
    rows = [
        (
            Named(part.title(), f"Without it, {LOSSES[part]}."),
            ticks(parts.boxes(part), parts.boxes(part) - pilot.boxes[part]),
        )
        for part in PARTS
    ]
    return Record("Mecha", [Table([("", 1), ("", 1.6)], rows)])


def _grid(state: State, pilot: Pilot) -> Record:
    grid = state.stage.sheet.grid
    width, height = len(grid.columns), len(grid.rows)
    places = [(box % width + 0.5, box // width + 0.5) for box in range(len(grid.boxes))]
    labels = [
        *(
            Label((x + 0.5, y + 0.5), str(n), 12)
            for (x, y), n in zip(places, grid.boxes, strict=True)
        ),
        *(Label((0.2, row + 1), str(row + 1), ink=_LINE) for row in range(height)),
        *(Label((column + 1, 0.2), ascii_uppercase[column], ink=_LINE) for column in range(width)),
    ]
    shapes = [
        Shape([square_at(*places[box]) for box in pilot.crossed], "#1b233055"),
        Shape([square_at(*place) for place in places], ink=_INK),
    ]
    names = [
        *(f"Row {n + 1}" for n in range(height)),
        *(f"Column {it}" for it in ascii_uppercase[:width]),
    ]
    rows = []
    for name, (id, line) in zip(names, grid.lines.items(), strict=True):
        circles = line.ability.circles
        used = len(circles) - len(pilot.abilities.get(id, circles))
        uses = replace(
            ticks(len(circles), used, round=True),
            labels=[it[0].upper() * (it != "any") for it in circles],
        )
        rows.append((Named(EFFECTS[line.ability.effect], name), uses))
    drawing = Drawing(width + 0.6, height + 0.6, 10, shapes, labels)
    blocks = [Beside([[drawing], [Table([("", 1), ("", 1.1)], rows)]], (1, 1.5))]
    return Record(
        "Abilities", blocks, "R works on a red die, W on a white one, and a plain circle on either."
    )


PRINTER = SquadPrinter()
