"""All that is written on the sheets, and the dice that lie on them."""

from dataclasses import dataclass, field
from typing import Literal

from mechtable.games.mechasquad.drawings import Squares
from mechtable.games.mechasquad.settings import Settings
from mechtable.games.mechasquad.stage import Stage
from mechtable.games.mechasquad.words import (
    Bonus,
    Circle,
    Colour,
    FateColour,
    Mood,
    Part,
    Reroll,
    Slot,
    Zone,
)

MONSTER = "monster"
"""The monster's id among the names and in the damage tally."""

Phase = Literal["free-boxes", "start", "fate", "hit", "city", "grid", "attack", "overload", "end"]
Ending = Literal["victory", "all-eliminated", "no-room", "meltdown"]


@dataclass(slots=True)
class Pilot:
    """`boxes` is what each part has left; `abilities` the unused circles of each line gained."""

    seat: str
    name: str
    alias: str
    boxes: dict[Part, int]
    crossed: list[int] = field(default_factory=list)
    abilities: dict[str, list[Circle]] = field(default_factory=dict)

    @property
    def standing(self) -> bool:
        return self.boxes["core"] > 0


@dataclass(frozen=True, slots=True)
class AttackDie:
    """`touched` is whether an ability has been spent on it."""

    colour: Colour
    face: int
    touched: bool = False


@dataclass(slots=True)
class Turn:
    """`bonuses` are those that the turn before earned, and `drawing` a figure being placed."""

    pilot: int
    number: int = 0
    phase: Phase = "start"
    mood: Mood = "normal"
    bonuses: tuple[Bonus, ...] = ()
    rolled: dict[FateColour, tuple[int, ...]] = field(default_factory=dict)
    own: dict[FateColour, int] = field(default_factory=dict)
    enemy: dict[FateColour, int] = field(default_factory=dict)
    slot: Slot | None = None
    abilities_locked: bool = False
    drawing: str | None = None
    dice: list[AttackDie] = field(default_factory=list)
    reroll: Reroll = "none"


@dataclass(slots=True)
class State:
    """`trail` is every figure drawn; the last is the open outline, and the rest are filled.

    `damaged` has the turn in which each zone was damaged. `bonuses` wait for the next turn.
    """

    rules: Settings
    stage: Stage
    pilots: list[Pilot]
    turn: Turn
    life: int
    round: int = 1
    trail: list[Squares] = field(default_factory=list)
    damaged: dict[Zone, int] = field(default_factory=dict)
    reactor_marks: int = 0
    heads: bool = True
    bonuses: tuple[Bonus, ...] = ()
    ending: Ending | None = None

    @property
    def pilot(self) -> Pilot:
        """The one whose turn it is."""
        return self.pilots[self.turn.pilot]
