"""The kinds of thing that a user can make for a game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from mechtable.content.library import Library

T = TypeVar("T")
Data = dict[str, Any]
"""As a file would hold it, except that an entry which has been read may stand in it."""

FACING_OFF = "Blue", "Red"


class Cost(NamedTuple):
    spent: int
    limit: int | None
    unit: str


class Figure(NamedTuple):
    label: str
    value: float | str
    limit: float | None = None


@dataclass(frozen=True, eq=False)
class Kind(Generic[T]):
    """`id` is its folder in the game's data. What makes one illegal is its model's `breaches`.

    `cost` and `figures` also get entries that are illegal. `blank` is what a new one starts as.
    `trials` gives scenarios built around an entry, and the first legal one is played.
    A kind that is `tabular` goes to and from spreadsheets.
    """

    id: str
    model: type[T]
    title: str
    plural: str
    summary: str
    blank: Mapping[str, object] = field(default_factory=dict)
    cost: Callable[[T], Cost] | None = None
    figures: Callable[[T], Iterable[Figure]] = lambda entry: ()
    trials: Callable[[T, Library], Iterable[Data]] | None = None
    tabular: bool = False
    art: Callable[[T], str | None] = lambda entry: getattr(entry, "art", None)


AnyKind = Kind[Any]


def table_maps(model: type[Any], trials: Callable[[Any, Library], Iterable[Data]]) -> AnyKind:
    """The maps of a game that is played on an open table."""
    return Kind(
        "maps",
        model,
        "Map",
        "Maps",
        "An open table and its terrain.",
        blank={"name": "New map", "mirrored": True},
        figures=lambda it: [Figure("Size", f"{it.width} × {it.height} in")],
        trials=trials,
    )


def face_off(force: object, rival: object, **scenario: object) -> Data:
    """A scenario for two sides."""
    first, second = FACING_OFF
    return {
        **scenario,
        "sides": [{"name": first, "force": force}, {"name": second, "force": rival}],
    }


def copies_of(kind: str, library: Library) -> list[Data]:
    """Each bundled entry as it is written, for a trial to change."""
    entries = (library.bundled.document(kind, id).data for id in library.bundled.ids(kind))
    return [dict(entry) for entry in entries if isinstance(entry, dict)]
