"""The shapes of free answers: what a player may give besides a listed option."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StrictInt

MOST_WAYPOINTS = 64
MOST_IN_A_GROUP = 200

Coordinate = Annotated[float, Field(ge=-10_000, le=10_000, allow_inf_nan=False)]
Degrees = Annotated[int, Field(ge=-720, le=720)]


class FreeAnswer(BaseModel):
    """As JSON it also carries `do`, which names the one of a question's free answers it is."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class SpotAnswer(FreeAnswer):
    """Go, stand or aim at `to`. The rules find the way between waypoints, and a default facing."""

    to: tuple[Coordinate, Coordinate]
    via: tuple[tuple[Coordinate, Coordinate], ...] = Field((), max_length=MOST_WAYPOINTS)
    facing: Degrees | None = None


class FacingAnswer(FreeAnswer):
    facing: Degrees


class GroupAnswer(SpotAnswer):
    """Take a whole group to `to`, but for the figures that `adjust` places singly."""

    adjust: dict[str, SpotAnswer] = Field({}, max_length=MOST_IN_A_GROUP)


class FormAnswer(FreeAnswer):
    """A choice's id for any of a panel's fields, and the places of the dice picked, from 0."""

    choices: dict[str, str] = {}
    dice: tuple[StrictInt, ...] = ()


class FacesAnswer(FreeAnswer):
    """What real dice show. A bare list means the same."""

    faces: tuple[StrictInt, ...]
