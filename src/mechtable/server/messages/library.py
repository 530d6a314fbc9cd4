"""The library of things that users make."""

from typing import Any

from pydantic import Field

from mechtable.engine.screen.parts import Shown
from mechtable.server.messages import Sent


class KindInfo(Shown):
    """`blank` is what a new entry starts as. `schema` describes an entry's data."""

    id: str
    title: str
    plural: str
    summary: str
    json_schema: dict[str, Any] = Field(serialization_alias="schema")
    blank: dict[str, Any]
    playable: bool
    tabular: bool


class Price(Shown):
    spent: int
    limit: int | None
    unit: str


class KeyFigure(Shown):
    label: str
    value: int | float | str
    limit: int | float | None


class Flaw(Shown):
    """`path` has the keys that lead to the field, and `place` is the same in words."""

    path: tuple[str | int, ...]
    place: str
    message: str
    breaks_rules: bool


class Appraisal(Shown):
    """What is not `readable` has no cost or figures. Only what is `legal` can be played.

    `warnings` are names that match nothing, and stop nothing.
    """

    readable: bool
    legal: bool
    cost: Price | None
    figures: tuple[KeyFigure, ...]
    problems: tuple[Flaw, ...]
    warnings: tuple[Flaw, ...]


class Entry(Shown):
    """In `data`, a part that the library has is named by its id."""

    game: str
    kind: str
    id: str
    own: bool
    name: str
    summary: str
    origin: str
    art: str | None
    data: dict[str, Any]
    appraisal: Appraisal


class EntryData(Sent):
    data: dict[str, Any]
