"""Terrain, maps and scenarios."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from mechtable.content import Bundled, Content, Mention, Name, Sourced, Word
from mechtable.engine import scenario
from mechtable.engine.maps.tabletop import MOST_PIECES, Placed, TableMap
from mechtable.engine.pictures import look_named
from mechtable.engine.scenario import Scenario, check_names
from mechtable.engine.seats import share_out
from mechtable.games.mechastellar.schemas.forces import MOST_UNITS, Force
from mechtable.space import Spot

PointName = Literal["centre", "west", "east", "south", "north"]


class TerrainKind(Sourced):
    """What the players agree that a piece does. `high_ground` is its level."""

    name: Name
    look: Word
    cover: bool = False
    blocks_sight: bool = False
    obscuring: bool = False
    overhead: bool = False
    deep_water: bool = False
    high_ground: Literal[0, 1, 2] = 0
    destructible: bool = False

    def mentions(self) -> Iterator[Mention]:
        yield look_named(self.look)


class Feature(Placed):
    kind: Annotated[TerrainKind, Bundled("terrain")]


class Points(Content):
    """Control Points that are not where the book puts them."""

    centre: Spot | None = None
    west: Spot | None = None
    east: Spot | None = None
    south: Spot | None = None
    north: Spot | None = None


class Map(TableMap):
    """The sides own the bottom and top edges. `mirrored` gives each piece a twin opposite it."""

    width: int = Field(48, ge=24, le=120)
    height: int = Field(48, ge=36, le=120)
    ground: Literal["plain", "city", "desert", "snow", "space"] = "plain"
    terrain: tuple[Feature, ...] = Field((), max_length=MOST_PIECES)
    points: Points = Points()

    @model_validator(mode="after")
    def _points_are_on_the_table(self) -> Self:
        for name, spot in self.points:
            if spot and not (1 <= spot[0] <= self.width - 1 and 1 <= spot[1] <= self.height - 1):
                raise ValueError(f"The {name} Control Point must be at least 1 inside the table.")
        return self


class Army(scenario.Army):
    """A side. With `seats`, several players share it, each with their own units."""

    force: Annotated[Force, Bundled("forces")]
    seats: tuple[Name, ...] = Field((), max_length=MOST_UNITS)

    def owners(self) -> list[str]:
        return share_out(self.team.seats, [member.seat for member in self.force.units])


class Battle(Scenario):
    map: Annotated[Map, Bundled("maps")]
    sides: tuple[Army, Army]

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        check_names(self.sides)
        return self
