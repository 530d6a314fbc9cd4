"""Terrain, maps and scenarios."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from mechtable.content import Bundled, Name
from mechtable.engine import scenario
from mechtable.engine.maps.tabletop import MOST_PIECES, TALLEST, Placed, TableMap
from mechtable.engine.scenario import Scenario, check_names
from mechtable.engine.seats import share_out
from mechtable.games.robotech.schemas.forces import Force

TerrainKind = Literal["woods", "hill", "building", "road"]
SOLID = ("hill", "building")


class Feature(Placed):
    """Hills and buildings are solid, and `height` whole inches high. A road is only paint."""

    kind: TerrainKind
    height: int = Field(0, ge=0, le=TALLEST)

    @model_validator(mode="after")
    def _solid_means_high(self) -> Self:
        if bool(self.height) != (self.kind in SOLID):
            raise ValueError("Hills and buildings need a height, and nothing else takes one.")
        return self


class Map(TableMap):
    """The sides own the top and bottom edges. With `mirrored`, list one of each opposite pair."""

    width: int = Field(72, ge=30, le=144)
    height: int = Field(48, ge=26, le=96)
    ground: Literal["plain", "city", "desert", "snow"] = "plain"
    terrain: tuple[Feature, ...] = Field((), max_length=MOST_PIECES)


class Army(scenario.Army):
    """A side. With `seats`, several players share its squadrons and its Command Pool."""

    force: Annotated[Force, Bundled("forces")]
    seats: tuple[Name, ...] = Field((), max_length=20)

    def owners(self) -> list[str]:
        return share_out(self.team.seats, [it.seat for it in self.force.squadrons])


class Battle(Scenario):
    map: Annotated[Map, Bundled("maps")] = Field("standard", validate_default=True)
    sides: tuple[Army, Army]

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        check_names(self.sides)
        return self
