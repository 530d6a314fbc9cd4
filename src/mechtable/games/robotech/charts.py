"""Maps, for the editor and the generator."""

from collections.abc import Iterator
from typing import get_args

from mechtable.content import Library
from mechtable.engine.maps.chart import Brush
from mechtable.engine.maps.tabletop import TableCartographer
from mechtable.games.robotech.schemas.scenarios import SOLID, Map, TerrainKind
from mechtable.games.robotech.screen.view import effects_of
from mechtable.games.robotech.settings import Settings
from mechtable.space import Shape


class Charts(TableCartographer[Map, Settings]):
    map_type, rules_type = Map, Settings

    def brushes(self, map: Map, library: Library) -> Iterator[Brush]:
        for kind in get_args(TerrainKind):
            help = "Solid, with a flat top." if kind in SOLID else effects_of(kind)
            yield Brush(id=kind, name=kind.title(), look=kind, help=help, has_height=kind in SOLID)

    def pieces(self, map: Map, library: Library) -> list[tuple[str, Shape, int]]:
        return [(it.kind, it.shape, it.height) for it in map.terrain]

    def kind_for(self, brush: str, map: Map, library: Library) -> object:
        return brush

    def zone_depth(self, rules: Settings) -> int:
        return rules.zone_depth
