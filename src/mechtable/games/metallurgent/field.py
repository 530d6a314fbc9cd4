"""The map as the fighting has left it."""

from dataclasses import dataclass
from functools import cached_property

from mechtable.games.metallurgent.hexes import neighbours
from mechtable.games.metallurgent.schemas.maps import Battlemap, Ground
from mechtable.space import Board, Point


@dataclass(frozen=True)
class Battlefield:
    """`wear` gives what is left of each hex of Cover that has been hit."""

    map: Battlemap
    wear: tuple[tuple[Point, int], ...] = ()

    @cached_property
    def hexes(self) -> dict[Point, Ground]:
        hexes = self.map.layout.hexes
        worn = {at: Ground.of(hexes[at].tile, hexes[at].level, left) for at, left in self.wear}
        return hexes | worn if worn else hexes

    @cached_property
    def razed(self) -> tuple[Point, ...]:
        return tuple(place for place, left in self.wear if not left)

    @property
    def board(self) -> Board:
        return Board("hexes", self.map.width, self.map.height)

    def worn_to(self, place: Point, left: int) -> "Battlefield":
        return Battlefield(self.map, tuple(sorted((dict(self.wear) | {place: left}).items())))

    def is_edge(self, place: Point) -> bool:
        return any(neighbour not in self.hexes for neighbour in neighbours(place))
