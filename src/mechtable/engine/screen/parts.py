"""The small pieces that views, previews and log lines are made of."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict

Spot = tuple[float, float]
"""Drawing coordinates: inches or cell widths from the top left corner, with y down."""

Tone = Literal["plain", "good", "bad", "warning"]


class Shown(BaseModel):
    model_config = ConfigDict(
        frozen=True, defer_build=True, json_schema_serialization_defaults_required=True
    )


class Stat(Shown):
    """A named figure, already worded: "Move", "8 in"."""

    label: str
    value: str
    help: str = ""
    tone: Tone = "plain"


class Gauge(Shown):
    """A pool or a track: Momentum, hit points, ammunition."""

    label: str
    value: int
    most: int
    help: str = ""


class Badge(Shown):
    """A condition or a trait. `mark` is the letter or two that stands for it on a token."""

    label: str
    help: str = ""
    mark: str = ""
    tone: Tone = "plain"


class Term(Shown):
    label: str
    value: int
    rule: str = ""


class Sum(Shown):
    """Arithmetic that adds up: a floor or a cap is a term of its own."""

    label: str
    terms: tuple[Term, ...]
    total: int

    @classmethod
    def of(cls, label: str, *terms: Term) -> Self:
        return cls(label=label, terms=terms, total=sum(term.value for term in terms))


class Die(Shown):
    face: int
    sides: int
    mark: Literal["plain", "success", "critical", "failure"] = "plain"
    colour: str = ""
    rerolled: bool = False


class Pool(Shown):
    """Dice rolled together."""

    label: str
    dice: tuple[Die, ...]


class Cell(Shown):
    spot: Spot
    label: str = ""


class Area(Shown):
    """Part of the board: rings filled even-odd, or cells, each given by its centre."""

    rings: tuple[tuple[Spot, ...], ...] = ()
    cells: tuple[Cell, ...] = ()


def percent(chance: float) -> str:
    """A chance for the screen, never rounded into a certainty.

    >>> [percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)]
    ['0%', '<1%', '50%', '>99%', '100%']
    """
    if 0 < chance < 0.01:
        return "<1%"
    if 0.99 < chance < 1 - 1e-12:
        return ">99%"
    return f"{float(chance):.0%}"


def fine_percent(chance: float) -> str:
    """
    >>> [fine_percent(chance) for chance in (0, 0.0001, 0.1234, 0.9999, 1)]
    ['0%', '<0.1%', '12.3%', '>99.9%', '100%']
    """
    if 0 < chance < 0.0005:
        return "<0.1%"
    if 0.9995 <= chance < 1 - 1e-12:
        return ">99.9%"
    return f"{chance:.1%}".replace(".0%", "%")
