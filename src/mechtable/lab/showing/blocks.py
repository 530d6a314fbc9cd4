"""The parts that a report is laid out in, and how its figures are written."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mechtable.lab.intervals import Estimate

Writer = Callable[[float], str]


class Finding(NamedTuple):
    """The answer, in a sentence."""

    text: str


class Note(NamedTuple):
    text: str
    warns: bool = False


class Tile(NamedTuple):
    label: str
    value: str
    detail: str = ""


class Tiles(NamedTuple):
    tiles: Sequence[Tile]


class Span(NamedTuple):
    """A row of a chart. `mark` is a figure to set it against, and `tone` picks its colour."""

    label: str
    estimate: Estimate | None
    mark: float | None = None
    remark: str = ""
    tone: int = 0


class Spans(NamedTuple):
    """Estimates with their intervals. With no `scale`, it is as wide as they need."""

    title: str
    rows: Sequence[Span]
    write: Writer
    scale: tuple[float, float] | None = None
    caption: str = ""


class Histogram(NamedTuple):
    title: str
    counts: dict[int, int]
    caption: str


class GameNumber(int):
    """A cell that names one of the run's games."""


class Portion(NamedTuple):
    """A cell with a bar behind it, filled from 0 to 1."""

    text: str
    share: float


Cell = str | GameNumber | Portion


class Table(NamedTuple):
    """Its first `words` columns hold words, and the rest figures. A `detail` is only on pages."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    words: int = 1
    caption: str = ""
    detail: bool = False
    folded: bool = False


Block = Finding | Note | Tiles | Spans | Histogram | Table


def percent(share: float) -> str:
    return f"{100 * share:.1f}%"


def points(share: float) -> str:
    """
    >>> points(0.0312), points(-0.00001)
    ('+3.1', '+0.0')
    """
    return f"{100 * share:+z.1f}"


def signed(amount: float) -> str:
    return f"{amount:+z.2f}"


def figure(amount: float) -> str:
    """
    >>> figure(1234.5), figure(12.34), figure(0.5)
    ('1,234', '12.3', '0.50')
    """
    return f"{amount:z,.{0 if abs(amount) >= 100 or not amount else 1 if abs(amount) >= 1 else 2}f}"


def value_of(estimate: Estimate | None, write: Writer) -> str:
    return write(estimate["value"]) if estimate else "–"


def interval_of(estimate: Estimate | None, write: Writer) -> str:
    """Nothing where the games have shown no spread."""
    if estimate is None or estimate["low"] == estimate["high"]:
        return ""
    return f"{write(estimate['low'])} to {write(estimate['high'])}"


def in_full(estimate: Estimate | None, write: Writer) -> str:
    value, interval = value_of(estimate, write), interval_of(estimate, write)
    return f"{value} ({interval})" if interval else value


def with_margin(estimate: Estimate) -> str:
    value, margin = figure(estimate["value"]), estimate["high"] - estimate["value"]
    return f"{value} ± {figure(margin)}" if margin else value
