"""Maps made of shapes on a table, whose sides own the south and north edges."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeVar

from pydantic import Field, model_validator

from mechtable.content import Content, Library, Name, Sourced
from mechtable.engine.maps.cartographer import Cartographer, Data, R, bounds_of
from mechtable.engine.maps.chart import Brush, Chart, Mark, Palette, Piece, Surface
from mechtable.engine.maps.footprints import footprint_of, written
from mechtable.errors import BreaksRules
from mechtable.space import Disc, Shape, Spot
from mechtable.space.values import FINE

Edge = Literal["south", "north"]
EDGES: tuple[Edge, ...] = ("south", "north")
MOST_PIECES = 60
TALLEST = 12
NARROWEST_ZONE = 4

Inches = Annotated[int, Field(ge=0, le=200)]


class Zone(NamedTuple):
    """In inches from the top left corner."""

    left: Inches
    top: Inches
    right: Inches
    bottom: Inches

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def depth(self) -> int:
        return self.bottom - self.top

    def holds(self, base: Disc) -> bool:
        """On the open table."""
        (x, y), radius = base.centre, base.radius
        across = self.left * FINE + radius <= x <= self.right * FINE - radius
        return across and self.top * FINE + radius <= y <= self.bottom * FINE - radius

    def overlaps(self, other: "Zone") -> bool:
        across = min(self.right, other.right) > max(self.left, other.left)
        return across and min(self.bottom, other.bottom) > max(self.top, other.top)


class Zones(Content):
    """Where a side deploys, in place of the strip along its edge: [left, top, right, bottom]."""

    south: Zone | None = None
    north: Zone | None = None


class Placed(Content):
    """A piece of terrain. A game adds its `kind`."""

    shape: Shape


P = TypeVar("P", bound=Placed)


class TableMap(Sourced):
    """A game narrows the size and the ground, and adds its `terrain`."""

    name: Name
    width: int
    height: int
    ground: str = "plain"
    mirrored: bool = False
    zones: Zones = Zones()

    @model_validator(mode="after")
    def _zones_fit(self) -> Self:
        for edge in EDGES:
            zone: Zone | None = getattr(self.zones, edge)
            if zone and (zone.right > self.width or zone.bottom > self.height):
                raise ValueError(f"The {edge} zone runs off the table.")
            if zone and min(zone.width, zone.depth) < NARROWEST_ZONE:
                raise ValueError(f"The {edge} zone must be at least {NARROWEST_ZONE} each way.")
        return self

    def zone(self, edge: Edge, depth: int) -> Zone:
        """Its own, or else the strip of that depth."""
        top = 0 if edge == "north" else self.height - depth
        return getattr(self.zones, edge) or Zone(0, top, self.width, top + depth)

    def zone_words(self, edge: Edge, zone: Zone) -> str:
        return "your zone" if getattr(self.zones, edge) else f"{zone.depth} in of your edge"

    def check_zones(self, depth: int) -> None:
        if self.zone("south", depth).overlaps(self.zone("north", depth)):
            raise BreaksRules("The two deployment zones overlap.")

    def with_twins(self, pieces: tuple[P, ...], size: Spot) -> tuple[P, ...]:
        """If it is `mirrored`, each piece has a twin opposite it, unless it is its own."""
        turned = ((it, it.shape.half_turned(size)) for it in pieces if self.mirrored)
        twins = (
            piece.model_copy(update={"shape": shape})
            for piece, shape in turned
            if set(shape.corners) != set(piece.shape.corners)
        )
        return (*pieces, *twins)


T = TypeVar("T", bound=TableMap)


class TableCartographer(Cartographer[T, R]):
    @abstractmethod
    def brushes(self, map: T, library: Library) -> Iterable[Brush]: ...

    @abstractmethod
    def pieces(self, map: T, library: Library) -> Iterable[tuple[str, Shape, int]]:
        """Each one's brush, shape and height."""

    @abstractmethod
    def kind_for(self, brush: str, map: T, library: Library) -> object:
        """What a file writes as the `kind` of a piece."""

    @abstractmethod
    def zone_depth(self, rules: R) -> int: ...

    def surfaces(self, map: T) -> Iterable[Surface]:
        return [Surface(board="open", size=(map.width, map.height), options={})]

    def marks(self, map: T, rules: R) -> Iterator[Mark]:
        for side, edge in enumerate(EDGES):
            zone = map.zone(edge, self.zone_depth(rules))
            yield Mark(
                id=edge,
                name=f"{edge.title()} zone",
                group="Deployment",
                form="box",
                spots=(zone[:2], zone[2:]),
                side=side,
                usual=not getattr(map.zones, edge),
                help=f"Where the side that has the {edge} edge sets up.",
            )

    def marked(self, marks: dict[str, Mark]) -> dict[str, Any]:
        """The map's keys for the marks that are not where they usually are."""
        return {"zones": {edge: _zone(marks[edge]) for edge in EDGES if edge in marks}}

    def check(self, map: T, rules: R) -> None:
        map.check_zones(self.zone_depth(rules))

    def blank(self) -> Data:
        return {"name": "New map", "mirrored": True}

    def palette(self, scenario: Data, library: Library) -> Palette:
        map = self.map_of(scenario, library)
        return Palette(
            painted=False,
            brushes=tuple(self.brushes(map, library)),
            grounds=self.grounds,
            surfaces=tuple(self.surfaces(map)),
            widths=bounds_of(self.map_type, "width"),
            heights=bounds_of(self.map_type, "height"),
            levels=(1, TALLEST),
        )

    def read(self, scenario: Data, library: Library) -> Chart:
        map = self.map_of(scenario, library)
        return Chart(
            name=map.name,
            width=map.width,
            height=map.height,
            ground=map.ground,
            mirrored=map.mirrored,
            pieces=tuple(
                Piece(brush=brush, shape=footprint_of(shape), height=height)
                for brush, shape, height in self.pieces(map, library)
            ),
            marks=tuple(self.marks(map, self.rules_of(scenario))),
        )

    def write(self, scenario: Data, chart: Chart, library: Library) -> Data:
        old, size = self.map_of(scenario, library), (chart.width, chart.height)
        terrain = [
            {"kind": self.kind_for(piece.brush, old, library), "shape": written(piece.shape, size)}
            | ({"height": piece.height} if piece.height else {})
            for piece in chart.pieces
        ]
        marked = self.marked({it.id: it for it in chart.marks if it.spots and not it.usual})
        map = chart.model_dump(include={"name", "width", "height", "ground", "mirrored"})
        map |= {key: value for key, value in marked.items() if value}
        return scenario | {"map": map | {"terrain": terrain}}


def _zone(mark: Mark) -> list[int]:
    xs, ys = zip(*mark.spots, strict=True)
    return [round(figure) for figure in (min(xs), min(ys), max(xs), max(ys))]
