"""What a game tells the lab, so that it can price the game's units."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from mechtable.content.kinds import Data

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Market(Generic[T]):
    """Entries of `kind` are bought at their `price`, for forces of about `budget` and `most` units.

    `force` makes one of any such entries, and `battle` a fair scenario for two of those. Only
    entries of one `camp` serve together, and a bundled one is left out unless it is `stocked`.
    `wraps` turns an entry of another kind into one that can be bought. `seconds` is roughly what
    a game between veterans takes on one core.
    """

    kind: str
    currency: str
    budget: int
    most: int
    price: Callable[[T], int]
    force: Callable[[Sequence[T]], Data]
    battle: Callable[[Data, Data], Data]
    seconds: float = 1
    camp: Callable[[T], str] = lambda entry: ""
    stocked: Callable[[T], bool] = lambda entry: True
    wraps: Mapping[str, Callable[[Any], Data]] = field(default_factory=dict)


AnyMarket = Market[Any]
