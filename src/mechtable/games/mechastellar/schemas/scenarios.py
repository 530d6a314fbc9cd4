"""Terrain, maps and scenarios."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from mechtable.content import Bundled, Content, Name, Sourced
from mechtable.engine.scenario import Scenario
from mechtable.engine.seats import share_out
from mechtable.games.mechastellar.schemas.forces import MOST_UNITS, Force
from mechtable.space import Shape


class TerrainKind(Sourced):
    """What the players agree that a piece does. `high_ground` is its level."""

    name: Name
    look: Name
    cover: bool = False
    blocks_sight: bool = False
    obscuring: bool = False
    overhead: bool = False
    deep_water: bool = False
    high_ground: Literal[0, 1, 2] = 0
    destructible: bool = False


class Feature(Content):
    kind: Annotated[TerrainKind, Bundled("terrain")]
    shape: Shape


class Map(Sourced):
    """The sides own the bottom and top edges. `mirrored` gives each piece a twin opposite it."""

    name: Name
    width: int = Field(48, ge=24, le=120)
    height: int = Field(48, ge=36, le=120)
    ground: Literal["plain", "city", "desert", "snow", "space"] = "plain"
    mirrored: bool = False
    terrain: tuple[Feature, ...] = Field((), max_length=60)


class Army(Content):
    """A side. With `seats`, several players share it, each with their own units."""

    name: Name
    force: Annotated[Force, Bundled("forces")]
    seats: tuple[Name, ...] = Field((), max_length=MOST_UNITS)

    @model_validator(mode="after")
    def _every_seat_has_a_unit(self) -> Self:
        self.owners()
        return self

    @property
    def players(self) -> tuple[str, ...]:
        return self.seats or (self.name,)

    def owners(self) -> list[str]:
        return share_out(self.players, [member.seat for member in self.force.units])


class Battle(Scenario):
    map: Annotated[Map, Bundled("maps")]
    sides: tuple[Army, Army]

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        seats = [seat for side in self.sides for seat in side.players]
        if len(set(seats)) < len(seats) or self.sides[0].name == self.sides[1].name:
            raise ValueError("Every side and every seat needs a name of its own.")
        return self
