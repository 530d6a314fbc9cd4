"""The stage sheet, and the scenario that is played on it."""

from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from mechtable.content import Bundled, Content, Name, Sourced
from mechtable.engine.scenario import Scenario
from mechtable.games.mechasquad.drawings import CityMap, read_figure, read_map
from mechtable.games.mechasquad.settings import MOST_PILOTS
from mechtable.games.mechasquad.sheet import Sheet
from mechtable.games.mechasquad.words import Mood, Part

SUMS = range(2, 13)
_DRAWN = Field(max_length=2000, json_schema_extra={"x-format": "picture"})


def _a_figure(picture: str) -> str:
    read_figure(picture)
    return picture


def _a_map(picture: str) -> str:
    read_map(picture)
    return picture


Picture = Annotated[str, _DRAWN, AfterValidator(_a_figure)]
Sum = Annotated[int, Field(ge=SUMS[0], le=SUMS[-1])]
Blow = Annotated[dict[Part, Annotated[int, Field(ge=1, le=30)]], Field(min_length=1)]
"""The parts that the pilot picks from, each with the damage that it would take."""


class City(Sourced):
    map: Annotated[str, _DRAWN, AfterValidator(_a_map)]

    @property
    def plan(self) -> CityMap:
        return read_map(self.map)


class Hit(Sourced):
    """A row of the mecha-damage table. `rule` is its line in the reference, if it has one."""

    name: Name = "Hit"
    blows: tuple[Blow, ...] = Field((), max_length=4)
    locks_abilities: bool = False
    extra_figure: bool = False
    rule: str = "hit.difference"


class Trampling(Sourced):
    """The city figure for each sum, and those that take their place in Panic."""

    figures: dict[Sum, Picture]
    panic: dict[Sum, Picture] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _every_sum_has_a_figure(self) -> Self:
        if missing := [str(total) for total in SUMS if total not in self.figures]:
            raise ValueError(f"'figures' lacks the sums {', '.join(missing)}.")
        return self


class Overload(Sourced):
    """The penalties for 1, 2 and 3 points."""

    heads: tuple[Blow, Blow, Blow]
    tails: tuple[Picture, Picture, Picture]


class Band(Sourced):
    """`boxes` is for 1 pilot, for 2, and so on; the last figure serves any larger squad."""

    state: Mood
    boxes: tuple[Annotated[int, Field(ge=0, le=200)], ...] = Field(min_length=1, max_length=8)

    def length(self, pilots: int) -> int:
        return self.boxes[min(pilots, len(self.boxes)) - 1]


class Stage(Content):
    name: Name
    monster: Name = "The monster"
    sheet: Annotated[Sheet, Bundled("sheets")]
    city: City
    track: tuple[Band, ...] = Field(min_length=1, max_length=12)
    hits: tuple[Hit, ...] = Field(min_length=6, max_length=6)
    trampling: Annotated[Trampling, Bundled("tramplings")]
    overload: Annotated[Overload, Bundled("overloads")]

    @model_validator(mode="after")
    def _the_monster_starts_alive(self) -> Self:
        if not all(self.life(pilots) for pilots in range(1, MOST_PILOTS + 1)):
            raise ValueError("The life track needs at least one box for every size of squad.")
        return self

    def life(self, pilots: int) -> int:
        return sum(band.length(pilots) for band in self.track)


class Cadet(Content):
    name: Name | None = None
    alias: Name


class Mission(Scenario):
    """`pilots` names the first seats; the option `pilots` says how many play."""

    stage: Annotated[Stage, Bundled("stages")]
    pilots: tuple[Cadet, ...] = Field((), max_length=MOST_PILOTS)
