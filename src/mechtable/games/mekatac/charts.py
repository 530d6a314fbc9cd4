"""Maps, for the editor and the generator."""

from collections.abc import Iterator

from mechtable.content import Library
from mechtable.engine.maps.cartographer import Terrains
from mechtable.engine.maps.chart import Brush
from mechtable.engine.maps.tabletop import TableCartographer
from mechtable.games.mekatac.schemas.scenarios import Map, TerrainKind
from mechtable.games.mekatac.screen.view import effects_of
from mechtable.games.mekatac.settings import Settings
from mechtable.space import Shape


class Charts(TableCartographer[Map, Settings]):
    map_type, rules_type = Map, Settings

    def brushes(self, map: Map, library: Library) -> Iterator[Brush]:
        for id, kind in _terrains(map, library).kinds.items():
            help = "Solid, with a flat top." if kind.solid else effects_of(kind) or "No effect."
            yield Brush(id=id, name=kind.name, look=kind.look, help=help, has_height=kind.solid)

    def pieces(self, map: Map, library: Library) -> list[tuple[str, Shape, int]]:
        terrains = _terrains(map, library)
        return [(terrains.id_of(it.kind), it.shape, it.height) for it in map.terrain]

    def kind_for(self, brush: str, map: Map, library: Library) -> object:
        return _terrains(map, library).written(brush)

    def zone_depth(self, rules: Settings) -> int:
        return rules.home_depth


def _terrains(map: Map, library: Library) -> Terrains[TerrainKind]:
    return Terrains(TerrainKind, library, [piece.kind for piece in map.terrain])
