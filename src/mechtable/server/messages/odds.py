"""The odds page."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue

from mechtable.engine.odds import Group
from mechtable.engine.screen.parts import Shown, Stat, Sum
from mechtable.server.messages import Sent

MOST_LINES = 8

Word = Annotated[str, Field(max_length=200)]


class Pickable(Shown):
    id: str
    label: str
    own: bool = False


class OddsFlag(Shown):
    """One row of the form. A reckoning's `choices` take the place of its own."""

    name: str
    title: str
    help: str
    group: Group
    needs_units: bool
    input: Literal["number", "text", "switch", "choice", "choices"]
    choices: tuple[Pickable, ...] = ()
    usual: JsonValue = None
    least: float | None = None
    most: float | None = None


class OddsForm(Shown):
    """`numbers` and `units` are attacks to open on. A game without units has none of the second."""

    flags: tuple[OddsFlag, ...]
    numbers: dict[str, JsonValue]
    units: dict[str, JsonValue]
    length: str
    house_rules: tuple[Pickable, ...]


class OddsAsked(Sent):
    """`attack` holds the flags of `mechtable odds`, except that nothing in it is read as a path."""

    attack: dict[str, JsonValue] = Field(max_length=100)
    house_rules: Word | None = None


class OddsBar(Shown):
    label: str
    chance: float
    or_more: float


class Reckoning(Shown):
    """An attack that cannot be made has a `problem` and no figures.

    If it is out of range, `reach` is the longest range of its weapon.
    """

    choices: dict[str, tuple[Pickable, ...]] = Field(default_factory=dict)
    problem: str = ""
    reach: int | None = None
    stats: tuple[Stat, ...] = ()
    bars: tuple[OddsBar, ...] = ()
    sums: tuple[Sum, ...] = ()
    notes: tuple[str, ...] = ()


class ComparisonAsked(OddsAsked):
    weapons: tuple[Word, ...] = Field(min_length=1, max_length=MOST_LINES)
    targets: tuple[Word, ...] = Field(min_length=1, max_length=MOST_LINES)


class OddsPoint(Shown):
    """`attacks` is empty where no number of them would do, or where it is not known."""

    range: int
    hit: float
    mean: float
    destroy: float
    attacks: float | None


class OddsLine(Shown):
    """It has a point for each range at which the weapon can be used."""

    weapon: str
    target: str
    points: tuple[OddsPoint, ...]
    problem: str = ""


class Comparison(Shown):
    ranges: tuple[int, ...] = ()
    lines: tuple[OddsLine, ...] = ()
    notes: tuple[str, ...] = ()
    problem: str = ""
