"""Terrain, maps and scenarios."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from mechtable.content import Bundled, Mention, Name, Sourced, Word
from mechtable.engine import scenario
from mechtable.engine.maps.tabletop import MOST_PIECES, TALLEST, Placed, TableMap
from mechtable.engine.pictures import look_named
from mechtable.engine.scenario import Scenario, check_names
from mechtable.engine.seats import share_out
from mechtable.games.mekatac.schemas.cards import Deck
from mechtable.games.mekatac.schemas.mechs import MOST_MECHS, Force


class TerrainKind(Sourced):
    """`extra` is the surcharge on each inch. A `solid` piece is a block with a flat top."""

    name: Name
    look: Word
    extra: int = Field(0, ge=0, le=10)
    water: bool = False
    cover: Literal["none", "light", "heavy", "fortified"] = "none"
    solid: bool = False

    def mentions(self) -> Iterator[Mention]:
        yield look_named(self.look)


class Feature(Placed):
    """`height` is in whole inches above the table, for a solid piece."""

    kind: Annotated[TerrainKind, Bundled("terrain")]
    height: int = Field(0, ge=0, le=TALLEST)

    @model_validator(mode="after")
    def _only_blocks_have_height(self) -> Self:
        if self.kind.solid != (self.height > 0):
            needs = "needs a" if self.kind.solid else "takes no"
            raise ValueError(f"{self.kind.name} {needs} height.")
        return self


class Map(TableMap):
    """The sides own the top and bottom edges. `mirrored` gives each piece a twin opposite it."""

    width: int = Field(48, ge=24, le=120)
    height: int = Field(48, ge=24, le=120)
    ground: Literal["plain", "city", "desert", "snow"] = "plain"
    terrain: tuple[Feature, ...] = Field((), max_length=MOST_PIECES)


class Army(scenario.Army):
    """A side. With `seats`, several players share it, each with their own mechs and hand."""

    force: Annotated[Force, Bundled("forces")]
    seats: tuple[Name, ...] = Field((), max_length=MOST_MECHS)

    def owners(self) -> list[str]:
        return share_out(self.team.seats, [member.seat for member in self.force.units])


class Battle(Scenario):
    map: Annotated[Map, Bundled("maps")]
    deck: Annotated[Deck, Bundled("decks")] = Field("standard", validate_default=True)
    sides: tuple[Army, Army]

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        check_names(self.sides)
        return self
