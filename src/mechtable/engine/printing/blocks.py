"""What printed sheets are made of. All text here is plain: none of it is ever read as markup."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from mechtable.engine.screen.parts import Spot

MOST_BOXES = 200
_WORTHS = (1, 5, 10, 50, 100, 500, 1_000, 5_000, 10_000)


@dataclass(frozen=True)
class Boxes:
    """One for each label, in groups of five. The first `crossed` are used up."""

    labels: Sequence[str]
    crossed: int = 0
    round: bool = False
    ringed: int | None = None
    note: str = ""


@dataclass(frozen=True)
class Named:
    """A name in bold, with small print under it."""

    name: str
    note: str = ""


@dataclass(frozen=True)
class Shape:
    """Rings filled even-odd. `pen` is in points."""

    rings: Sequence[Sequence[Spot]]
    fill: str | None = None
    ink: str | None = None
    pen: float = 0.5
    dashed: bool = False


@dataclass(frozen=True)
class Label:
    """Centred on its spot, and on a counter if `disc` is a colour. `size` is in points."""

    spot: Spot
    text: str
    size: float = 7
    ink: str = "#1b2330"
    disc: str | None = None


@dataclass(frozen=True)
class Drawing:
    """`scale` is millimetres to a unit, which shrinks where the drawing would not fit."""

    width: float
    height: float
    scale: float
    shapes: Sequence[Shape]
    labels: Sequence[Label] = ()


Cell = str | Named | Boxes | Drawing


@dataclass(frozen=True)
class Table:
    """`columns` has each heading with its share of the spare width, or 0 for a short figure."""

    columns: Sequence[tuple[str, float]]
    rows: Sequence[Sequence[Cell]]


@dataclass(frozen=True)
class Figures:
    """A strip of large figures under their labels."""

    figures: Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Track:
    label: str
    content: Cell


@dataclass(frozen=True)
class Beside:
    """Stacks of blocks side by side, each with its share of the width."""

    stacks: Sequence[Sequence["Block"]]
    shares: Sequence[float] = ()


@dataclass(frozen=True)
class Record:
    """One framed sheet, kept on one page if a page can hold it. `height` is the least, in mm."""

    title: str
    blocks: Sequence["Block"]
    subtitle: str = ""
    tag: str = ""
    height: float = 0


@dataclass(frozen=True)
class Columns:
    """Small print in columns, sized to fill no more than a page: terms and texts under headings."""

    sections: Sequence[tuple[str, Sequence[tuple[str, str]]]]


Block = Cell | Table | Figures | Track | Beside | Record | Columns


@dataclass(frozen=True)
class Chapter:
    """It starts a page."""

    title: str
    blocks: Sequence[Block] = field(default_factory=list)
    subtitle: str = ""


def ticks(count: int, used: int = 0, *, round: bool = False) -> Boxes:
    return Boxes([""] * count, max(0, int(used)), round)


def countdown(total: int, left: int | None = None, *, worth: int = 1) -> Boxes:
    """Every fifth box shows what is left once it is crossed. A long track gets dearer boxes.

    >>> boxes = countdown(700, left=450, worth=100)
    >>> boxes.labels, boxes.crossed, boxes.note
    (['', '', '', '', '200', '', ''], 2, '1 box = 100')
    """
    fitting = (it for it in _WORTHS if it >= worth and total <= it * MOST_BOXES)
    each = next(fitting, -(-total // MOST_BOXES))
    count = -(-total // each)
    labels = [
        _brief(total - n * each) if n % 5 == 0 and n < count else "" for n in range(1, count + 1)
    ]
    lost = 0 if left is None else count if left <= 0 else (total - left) // each
    return Boxes(labels, lost, note=f"1 box = {each:,}" if each > 1 else "")


def scale(most: int, now: int | None = None) -> Boxes:
    """From 0 up, for a counter to slide along."""
    return Boxes([str(number) for number in range(most + 1)], ringed=now)


def figures(named: Mapping[str, object]) -> Figures:
    """Those that are None or empty are left out."""
    return Figures([(label, str(it)) for label, it in named.items() if it not in (None, "")])


def listed(*parts: object) -> str:
    """
    >>> listed("Fly", 0, None, "", "Size 2")
    'Fly · Size 2'
    """
    return " · ".join(str(part) for part in parts if part)


def square_at(x: float, y: float, size: float = 1) -> list[Spot]:
    return [(x, y), (x + size, y), (x + size, y + size), (x, y + size)]


def _brief(number: int) -> str:
    return f"{number / 1000:g}k" if number >= 1000 and number % 100 == 0 else str(number)
