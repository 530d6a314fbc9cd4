"""Maps, for the editor and the generator."""

from collections.abc import Iterator
from typing import Any, get_args

from mechtable.content import Library
from mechtable.engine.maps.cartographer import Terrains
from mechtable.engine.maps.chart import Brush, Mark, Surface
from mechtable.engine.maps.tabletop import TableCartographer
from mechtable.games.mechastellar.field import Piece
from mechtable.games.mechastellar.rules.setup import CLEAR_OF_COVER, check_map, lay_out, point_spots
from mechtable.games.mechastellar.schemas.scenarios import Map, PointName, TerrainKind
from mechtable.games.mechastellar.screen.view import effects_of
from mechtable.games.mechastellar.settings import Settings
from mechtable.space import Circle, Shape

_ANY_SHAPE = Shape(circle=Circle((0, 0), 1))
_LEEWAY = 0.9
"""On cells a Control Point moves to the nearest centre, and terrain grows to whole cells."""


class Charts(TableCartographer[Map, Settings]):
    map_type, rules_type = Map, Settings

    def brushes(self, map: Map, library: Library) -> Iterator[Brush]:
        for id, kind in _terrains(map, library).kinds.items():
            help = effects_of(Piece(id, kind.name, kind, _ANY_SHAPE))
            yield Brush(id=id, name=kind.name, look=kind.look, help=help, level=kind.high_ground)

    def pieces(self, map: Map, library: Library) -> list[tuple[str, Shape, int]]:
        terrains = _terrains(map, library)
        return [(terrains.id_of(it.kind), it.shape, 0) for it in map.terrain]

    def kind_for(self, brush: str, map: Map, library: Library) -> object:
        return _terrains(map, library).written(brush)

    def zone_depth(self, rules: Settings) -> int:
        return rules.home_depth

    def surfaces(self, map: Map) -> Iterator[Surface]:
        for option in ("inches", "hexes", "squares"):
            board = lay_out(map, option).board
            yield Surface(board=board.kind, size=board.space.size, options={"board": option})

    def marks(self, map: Map, rules: Settings) -> Iterator[Mark]:
        yield from super().marks(map, rules)
        for name, spot in point_spots(map, (map.width, map.height), rules).items():
            yield Mark(
                id=f"point {name}",
                name=f"{name.title()} point",
                group="Control Points",
                form="spot",
                spots=(spot,),
                usual=not getattr(map.points, name),
                radius=rules.control_range,
                clear=CLEAR_OF_COVER + _LEEWAY,
                help=f"No cover may lie within {CLEAR_OF_COVER} of it.",
            )

    def marked(self, marks: dict[str, Mark]) -> dict[str, Any]:
        moved = {name: marks.get(f"point {name}") for name in get_args(PointName)}
        points = {name: list(mark.spots[0]) for name, mark in moved.items() if mark}
        return super().marked(marks) | {"points": points}

    def check(self, map: Map, rules: Settings) -> None:
        check_map(map, rules)


def _terrains(map: Map, library: Library) -> Terrains[TerrainKind]:
    return Terrains(TerrainKind, library, [piece.kind for piece in map.terrain])
