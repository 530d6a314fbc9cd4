"""The exact odds of one attack, asked away from any board. Nothing here imports play."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Generic, Literal, TypeVar, cast

from pydantic import BeforeValidator, Field

from mechtable.chance.waiting import tries_to_total
from mechtable.content import Content, Library
from mechtable.engine.finder import Finder
from mechtable.engine.rules import Rules
from mechtable.engine.sums import Part
from mechtable.errors import MechtableError

Group = Literal["units", "numbers", "situation", "choices"]
Working = tuple[tuple[str, Sequence[Part]], ...]


def _as_text(given: object) -> object:
    return os.fspath(given) if isinstance(given, os.PathLike) else given


def _as_words(given: object) -> object:
    if isinstance(given, str):
        return [word.strip() for word in given.split(",") if word.strip()]
    return given


Named = Annotated[str, Field(min_length=1, max_length=1000), BeforeValidator(_as_text)]
"""An id, a name or a path."""
LISTED = BeforeValidator(_as_words), Field(max_length=50)
Words = Annotated[tuple[Named, ...], *LISTED]
"""A list, or text with commas."""


class OddsQuery(Content):
    """An attack. Each field is a `flag`: of the command, of the function, and on the page."""


def flag(
    title: str,
    help: str,
    default: object = None,
    *,
    group: Group = "situation",
    span: tuple[int, int] | None = None,
    kind: str = "",
    needs_units: bool = False,
) -> Any:
    """`kind` is the kind of entry that it names."""
    least, most = span or (None, None)
    extra: dict[str, Any] = {"group": group, "kind": kind, "needs_units": needs_units}
    return Field(default, title=title, description=help, ge=least, le=most, json_schema_extra=extra)


def entry_flag(title: str, help: str, kind: str) -> Any:
    return flag(title, f"{help} An id, a name or a file.", group="units", kind=kind)


def use_flag() -> Any:
    help = "Abilities with a cost or uses that either unit takes, by name."
    return flag("Abilities used", help, (), group="choices", needs_units=True)


class OutOfRange(MechtableError):
    """The weapon cannot be used from there."""


@dataclass(frozen=True)
class Odds:
    """`outcomes` is the chance of each damage, and `chances` those of other named results.

    `notes` say what is assumed or left out.
    """

    outcomes: Mapping[int, float]
    chances: Mapping[str, float] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    _health: int | Callable[[], float | None] | None = field(
        default=None, repr=False, compare=False
    )
    _working: Working = field(default=(), repr=False, compare=False)

    @property
    def mean(self) -> float:
        return sum(damage * chance for damage, chance in self.outcomes.items())

    @cached_property
    def attacks_to_destroy(self) -> float | None:
        """The mean number of such attacks: infinite if they do no harm, and None if not known."""
        health = self._health
        if isinstance(health, int):
            return tries_to_total(self.outcomes, health)
        return health() if health else None


def odds_of(
    weights: Mapping[int, int],
    chances: dict[str, float],
    notes: Sequence[str],
    health: int | None,
    working: Working = (),
) -> Odds:
    """From the weight of each damage, for a target that is destroyed once its `health` is gone."""
    whole = sum(weights.values())
    if health:
        chances["destroy"] = sum(n for damage, n in weights.items() if damage >= health) / whole
    outcomes = {damage: weights[damage] / whole for damage in sorted(weights)}
    return Odds(outcomes, chances, tuple(notes), health, working)


def working_of(odds: Odds) -> Working:
    """The sums behind the figures."""
    return tuple((label, parts) for label, parts in odds._working if parts)


Q = TypeVar("Q", bound=OddsQuery)
R = TypeVar("R", bound=Rules)


@dataclass(frozen=True, eq=False)
class Calculator(Generic[Q, R]):
    """What a game's `odds.py` supplies, as its `CALCULATOR`.

    A game with weapons has the flags `attacker`, `weapon`, `target` and `range`.
    """

    title: str
    folder: Path
    query_type: type[Q]
    rules_type: type[R]
    answer: Callable[[Q, R, Finder], Odds]
    numbers: Mapping[str, object] = field(default_factory=dict)
    """An example in bare numbers, and `units` one from units: the page opens on them."""
    units: Mapping[str, object] = field(default_factory=dict)
    choices: Callable[[Q, R, Finder], Mapping[str, Sequence[str]]] | None = None
    """What can be picked for the flags that depend on the units named."""
    reach: Callable[[Q, R, Finder], int] | None = None
    """The weapon's longest range."""
    length: str = "in"

    @cached_property
    def library(self) -> Library:
        return Library(self.folder / "data")

    @cached_property
    def usual_rules(self) -> R:
        return cast("R", self.rules_type.model_construct())


AnyCalculator = Calculator[Any, Any]
