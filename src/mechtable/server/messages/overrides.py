"""What a game master, or the players by consent, may change."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt

from mechtable.engine.overrides import AffectUnit, PlaceUnit, SetValue
from mechtable.engine.screen.parts import Shown
from mechtable.server.messages import Sent
from mechtable.server.messages.play import Turn


class Rewind(Sent):
    """Go back to the end of that step."""

    do: Literal["rewind"]
    step: int


class CorrectRoll(Sent):
    do: Literal["roll"]
    step: int
    fed: int
    faces: tuple[StrictInt, ...]


class TakeBack(Sent):
    """The seat's last choice, though others have chosen since; or the last override."""

    do: Literal["undo-choice", "undo-override"]


Override = Annotated[
    SetValue | PlaceUnit | AffectUnit | Rewind | CorrectRoll | TakeBack, Field(discriminator="do")
]


class Overrule(Turn):
    override: Override


class Vote(Turn):
    agree: bool


class Value(Shown):
    """`owner` is the id of the unit that it belongs to, or else a heading such as a team."""

    id: str
    owner: str
    owner_name: str
    label: str
    value: bool | int
    least: int
    most: int


class RollMade(Shown):
    step: int
    fed: int
    label: str
    sides: int
    faces: tuple[int, ...]


class StepTaken(Shown):
    """`text` is the first thing that happened after the end of `step`."""

    step: int
    text: str


class Controls(Shown):
    """`can` lists what may be done to units. Rolls and steps come newest first."""

    can: tuple[str, ...]
    values: tuple[Value, ...]
    rolls: tuple[RollMade, ...]
    steps: tuple[StepTaken, ...]
    can_undo: bool
