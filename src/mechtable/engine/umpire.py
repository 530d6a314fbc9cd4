"""What a game lets a game master change."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from mechtable.engine.answers import SpotAnswer
from mechtable.errors import Refused
from mechtable.space import Point, Space

S = TypeVar("S")

LARGEST_MODIFIER = 10


@dataclass(frozen=True, slots=True)
class Fiat:
    """A unit's standing favours from the game master. They last until they are unset."""

    modifier: int = 0
    any_range: bool = False
    any_sight: bool = False
    no_cost: bool = False


NO_FIAT = Fiat()


@dataclass(frozen=True, slots=True)
class Tracked:
    """A number or a switch that can be set.

    `owner` is a unit's id, or else a heading such as a team's name. `write` may raise Refused.
    """

    owner: str
    label: str
    value: int | bool
    write: Callable[[Any], None]
    least: int = 0
    most: int = 1

    @property
    def id(self) -> str:
        return f"{self.owner}/{self.label}"


def track(
    owner: str, label: str, holder: Any, key: str | int, most: int = 1, least: int = 0
) -> Tracked:
    """An item of a dict or a list, or else an attribute."""
    if isinstance(holder, dict | list):
        items: Any = holder
        return Tracked(
            owner, label, items[key], lambda new: items.__setitem__(key, new), least, most
        )
    name = str(key)
    return Tracked(
        owner, label, getattr(holder, name), lambda new: setattr(holder, name, new), least, most
    )


def track_fiat(owner: str, unit: Any, **labels: str) -> Iterator[Tracked]:
    """The fields of `unit.fiat` that the game obeys, each with its label in that game's words."""
    for name, label in labels.items():

        def write(new: Any, name: str = name) -> None:
            unit.fiat = replace(unit.fiat, **{name: new})

        value = getattr(unit.fiat, name)
        yield Tracked(owner, label, value, write, -LARGEST_MODIFIER, LARGEST_MODIFIER)


class Umpire(Generic[S]):
    """Each method changes the state between two steps, so that play can go on, or raises Refused.

    Units are named by their sheets' ids, which have been checked. `can` lists the methods that
    a game supplies.
    """

    can: tuple[str, ...] = ()

    def tracked(self, state: S) -> Iterable[Tracked]:
        return ()

    def move(self, state: S, unit: str, to: SpotAnswer) -> None:
        """Put a unit on a free spot, bringing it back if it is off the table."""
        raise Refused("This game has no units to move.")

    def add(self, state: S, like: str, to: SpotAnswer) -> str:
        """A new, undamaged unit like that one and on its side. Returns its id."""
        raise Refused("This game has no units to add.")

    def remove(self, state: S, unit: str) -> None:
        raise Refused("This game has no units to remove.")

    def conceal(self, state: S, unit: str, *, hidden: bool) -> None:
        """Where the rules have no hiding, a hidden unit waits off the table, unharmed."""
        raise Refused("This game has no units to hide.")


def check_concealment(name: str, *, hiding: bool, is_hidden: bool, is_fielded: bool) -> None:
    if hiding and not is_fielded:
        raise Refused(f"{name} is not on the table.")
    if not hiding and not is_hidden:
        raise Refused(f"{name} is not hidden.")


def where_it_stood(space: Space, at: Point) -> SpotAnswer:
    return SpotAnswer(to=space.spot(at))
