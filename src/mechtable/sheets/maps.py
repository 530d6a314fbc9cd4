"""A battlefield on paper, with rulers to lay it out by and a key."""

import re
from collections.abc import Iterator, Sequence
from math import sqrt

from shapely import Polygon, make_valid, union_all

from mechtable.engine.printing.blocks import (
    Beside,
    Block,
    Cell,
    Drawing,
    Label,
    Named,
    Shape,
    Table,
    square_at,
)
from mechtable.engine.screen.parts import Area, Spot
from mechtable.engine.screen.scene import Scene, Terrain

TEAM_COLOURS = ("#2463b4", "#c23b2e", "#2c8a4b", "#a8780a")

_INK, _QUIET, _GRID = "#1b2330", "#5b6675", "#1b233033"
_ROW, _CORNER = sqrt(3) / 2, sqrt(3) / 3
_HEXAGON = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
_RELIEF = "#5c3208"
_RULER = 6
_ZONE_COLOURS = {"green": "#2c8a4b", "blue": "#2463b4", "purple": "#8448b8", "yellow": "#c99a00"}
_FILLS = {
    "#79b07c": "heavy-woods",
    "#a9d1a0": "woods hedge canopy",
    "#b5dcf2": "water",
    "#6db1de": "deep-water abyss",
    "#eef8fc": "ice snow",
    "#e6d3a3": "hill",
    "#f6ecc4": "sand",
    "#b99a7a": "mud",
    "#d9cdbd": "rough rubble debris crater",
    "#c9c2d6": "hollow",
    "#e4e4e4": "road pavement",
    "#c8a878": "bridge",
    "#f2a077": "lava",
    "#c3c8cf": "urban light-urban heavy-urban",
    "#a3abb6": "building wall fortification",
    "#aaa097": "rock asteroid mountain",
}
_FILL_OF = {look: fill for fill, looks in _FILLS.items() for look in looks.split()}


def map_of(scene: Scene, teams: Sequence[str]) -> list[Block]:
    """Each kind of terrain has a number on the map, since a printer may have no colour."""
    pieces = [piece for piece in scene.terrain if not _is_relief(piece)]
    kinds = list(dict.fromkeys(map(_kind_of, pieces)))
    colours = dict(zip(teams, TEAM_COLOURS, strict=False))
    margin = max(scene.width, scene.height) / 30
    shapes = [
        *(Shape(_rings(it.area, scene), _fill(it), _QUIET, 0.4) for it in scene.terrain),
        Shape(list(_grid(scene)), ink=_GRID, pen=0.3),
        *_zones(scene, colours),
        Shape([_frame(scene)] * (scene.board != "hexes"), ink=_INK, pen=1),
    ]
    counters = list(_counters(scene, colours))
    drawing = Drawing(
        scene.width + 2 * margin,
        scene.height + 2 * margin,
        12,
        [_moved(shape, margin) for shape in shapes],
        [
            Label((it.spot[0] + margin, it.spot[1] + margin), it.text, it.size, it.ink, it.disc)
            for it in (
                *_numbers(scene, kinds),
                *(it for it, _ in counters),
                *_rulers(scene, margin / 2),
            )
        ],
    )
    rows = [*_key(scene, kinds, colours), *((_icon(it), name) for it, name in counters)]
    across = 3 if any(help for _, _, help in kinds) else 4
    per = max(1, -(-len(rows) // across))
    tables = [[Table([("", 0), ("", 1)], rows[n : n + per])] for n in range(0, len(rows), per)]
    return [drawing, Beside(tables, (1,) * across)]


def _is_relief(piece: Terrain) -> bool:
    """The level of the ground itself, which other terrain may stand on."""
    return bool(piece.area.cells) and piece.look in ("hill", "hollow")


def _numbers(scene: Scene, kinds: list[tuple[str, str, str]]) -> Iterator[Label]:
    in_cells = any(piece.area.cells for piece in scene.terrain)
    size = min(6.5, 200 / max(scene.width, scene.height)) if in_cells else 6.5
    levels = {
        it.spot: piece.level
        for piece in scene.terrain
        if _is_relief(piece)
        for it in piece.area.cells
    }
    numbers = {
        spot: kinds.index(_kind_of(piece)) + 1
        for place, piece in enumerate(scene.terrain)
        if not _is_relief(piece)
        for spot in _anchors(piece.area, scene.terrain[place + 1 :])
    }
    for (x, y), number in numbers.items():
        yield Label((x, y - 0.16 * ((x, y) in levels)), str(number), size)
    for (x, y), level in levels.items():
        yield Label((x, y + 0.2 * ((x, y) in numbers)), f"{level:+g}", 0.85 * size, _RELIEF)


def _kind_of(piece: Terrain) -> tuple[str, str, str]:
    """Pieces that are told apart only by a number are one kind."""
    name = piece.name if piece.area.cells else re.sub(r" \d+$", "", piece.name)
    if piece.level and not piece.area.cells:
        name += f", height {piece.level:g}"
    return name, _fill(piece), "" if piece.area.cells else piece.help


def _fill(piece: Terrain) -> str:
    fill = _FILL_OF.get(piece.look, "#d9d9d9")
    if piece.look != "hill":
        return fill
    shade = max(0.6, 1.08 - 0.07 * piece.level)
    return "#" + "".join(
        f"{min(255, int(int(fill[n : n + 2], 16) * shade)):02x}" for n in (1, 3, 5)
    )


def _rings(area: Area, scene: Scene) -> list[Sequence[Spot]]:
    return [*area.rings, *(_cell(cell.spot, scene) for cell in area.cells)]


def _cell(centre: Spot, scene: Scene, size: float = 1) -> list[Spot]:
    x, y = centre
    if scene.board == "hexes":
        return [(x + across * size / 2, y + down * size * _CORNER / 2) for across, down in _HEXAGON]
    return square_at(x - size / 2, y - size / 2, size)


def _anchors(area: Area, above: Sequence[Terrain]) -> list[Spot]:
    """Where it shows, if other pieces lie on it."""
    if area.cells or not area.rings:
        return [cell.spot for cell in area.cells]
    whole = max((make_valid(Polygon(ring)) for ring in area.rings), key=lambda it: it.area)
    cover = union_all([make_valid(Polygon(ring)) for it in above for ring in it.area.rings])
    inside = ((whole - cover) or whole).representative_point()
    return [(inside.x, inside.y)]


def _frame(scene: Scene) -> list[Spot]:
    return [(0, 0), (scene.width, 0), (scene.width, scene.height), (0, scene.height)]


def _hexes(scene: Scene) -> tuple[int, int]:
    return round(scene.width - 0.5), round(scene.height / _ROW - 1 / 3)


def _hex_at(column: int, row: int) -> Spot:
    return column + 0.5 + row % 2 / 2, _CORNER + row * _ROW


def _grid(scene: Scene) -> Iterator[Sequence[Spot]]:
    if scene.board == "hexes":
        columns, rows = _hexes(scene)
        yield from (_cell(_hex_at(x, y), scene) for x in range(columns) for y in range(rows))
        return
    step = _RULER if scene.board == "open" else 1
    yield from ([(x, 0), (x, scene.height)] for x in range(step, int(scene.width), step))
    yield from ([(0, y), (scene.width, y)] for y in range(step, int(scene.height), step))


def _rulers(scene: Scene, out: float) -> Iterator[Label]:
    """Hexes are numbered as a scenario's file numbers them."""
    if scene.board == "hexes":
        columns, rows = _hexes(scene)
        across = [(_hex_at(n, 0)[0], n) for n in range(0, columns, 1 + columns // 36)]
        down = [(_hex_at(0, n)[1], n) for n in range(0, rows, 1 + rows // 36)]
    else:
        across = [(n, n) for n in range(0, int(scene.width) + 1, _RULER)]
        down = [(n, n) for n in range(_RULER, int(scene.height) + 1, _RULER)]
    yield from (Label((x, -out), str(n), 6, _QUIET) for x, n in across)
    yield from (Label((-out, y), str(n), 6, _QUIET) for y, n in down)


def _zone_colour(name: str, team: str | None, colours: dict[str, str]) -> str:
    """A zone that is called by a colour has that one."""
    called = name.lower().removesuffix(" zone")
    return (
        "#9aa3ad"
        if called == "white"
        else _ZONE_COLOURS.get(called) or colours.get(team or "", _QUIET)
    )


def _zones(scene: Scene, colours: dict[str, str]) -> Iterator[Shape]:
    for zone in scene.zones:
        colour = _zone_colour(zone.name, zone.team, colours)
        yield Shape(zone.area.rings, colour + "12", colour, 0.9, dashed=True)
        yield Shape([_cell(it.spot, scene, 0.78) for it in zone.area.cells], ink=colour, pen=0.45)


def _counters(scene: Scene, colours: dict[str, str]) -> Iterator[tuple[Label, Named]]:
    for place, marker in enumerate(scene.markers):
        letter = chr(ord("A") + place % 26)
        counter = Label(marker.spot, letter, 7, "#ffffff", colours.get(marker.team or "", _INK))
        yield counter, Named(marker.name, marker.team or "")
    for number, token in enumerate(scene.tokens, start=1):
        counter = Label(token.spot, str(number), 6.5, "#ffffff", colours.get(token.team, _INK))
        yield counter, Named(token.name, f"{token.team}, facing {token.facing}°")


def _key(
    scene: Scene, kinds: list[tuple[str, str, str]], colours: dict[str, str]
) -> Iterator[tuple[Cell, Cell]]:
    swatch = [square_at(0, 0)]
    for number, (name, fill, help) in enumerate(kinds, start=1):
        label = Label((0.5, 0.5), str(number), 6.5)
        yield Drawing(1, 1, 4, [Shape(swatch, fill, _QUIET)], [label]), Named(name, help)
    if any(map(_is_relief, scene.terrain)):
        label = Label((0.5, 0.5), "+1", 6, _RELIEF)
        yield Drawing(1, 1, 4, [Shape(swatch, _FILL_OF["hill"], _QUIET)], [label]), Named("Level")
    marked = {marker.name for marker in scene.markers}
    zones = [zone for zone in scene.zones if zone.name not in marked]
    for name, colour in {it.name: _zone_colour(it.name, it.team, colours) for it in zones}.items():
        yield Drawing(1, 1, 4, [Shape(swatch, None, colour, 1)]), Named(name)


def _icon(counter: Label) -> Drawing:
    return Drawing(1, 1, 4, [], [Label((0.5, 0.5), counter.text, 6.5, counter.ink, counter.disc)])


def _moved(shape: Shape, by: float) -> Shape:
    rings = [[(round(x + by, 3), round(y + by, 3)) for x, y in ring] for ring in shape.rings]
    return Shape(rings, shape.fill, shape.ink, shape.pen, shape.dashed)
