"""Small exact distributions."""

from __future__ import annotations

from collections.abc import Callable, Hashable, ItemsView, Iterable, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from math import gcd, lcm
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable, covariant=True)
U = TypeVar("U", bound=Hashable)


class Distribution(Generic[T]):
    """Outcomes with whole-number weights, kept in lowest terms. It never changes.

    >>> (die(6) + die(6)).chance(lambda total: total >= 10)
    Fraction(1, 6)
    """

    __slots__ = ("_denominator", "_hash", "_weights")

    def __init__(self, weights: Mapping[T, int]) -> None:
        if not any(weights.values()) or min(weights.values()) < 0:
            raise ValueError("A distribution needs a positive weight, and no negative one.")
        common = gcd(*weights.values())
        if common == 1 and all(weights.values()):
            self._weights = dict(weights)
        else:
            self._weights = {outcome: n // common for outcome, n in weights.items() if n}
        self._denominator = sum(self._weights.values())
        self._hash: int | None = None

    @property
    def denominator(self) -> int:
        """The sum of the weights."""
        return self._denominator

    def weights(self) -> ItemsView[T, int]:
        """Each outcome with its share of the denominator."""
        return self._weights.items()

    def items(self) -> list[tuple[T, Fraction]]:
        """Each outcome with its exact chance."""
        return [(outcome, Fraction(n, self._denominator)) for outcome, n in self.weights()]

    def as_floats(self) -> dict[T, float]:
        return {outcome: weight / self._denominator for outcome, weight in self.weights()}

    def chance(self, predicate: Callable[[T], bool]) -> Fraction:
        weight = sum(weight for outcome, weight in self.weights() if predicate(outcome))
        return Fraction(weight, self._denominator)

    def mean(self: Distribution[int]) -> Fraction:
        total = sum(outcome * weight for outcome, weight in self.weights())
        return Fraction(total, self._denominator)

    def map(self, change: Callable[[T], U]) -> Distribution[U]:
        weights: dict[U, int] = {}
        for outcome, weight in self.weights():
            changed = change(outcome)
            weights[changed] = weights.get(changed, 0) + weight
        return Distribution(weights)

    def then(self, roll: Callable[[T], Distribution[U]]) -> Distribution[U]:
        """Follow each outcome with a roll that depends on it."""
        return mix((roll(outcome), weight) for outcome, weight in self.weights())

    def repeat(self: Distribution[int], times: int) -> Distribution[int]:
        """The total of so many independent rolls."""
        if times < 0:
            raise ValueError(f"Nothing can be rolled {times} times.")
        return _repeated(self, times)

    def __add__(self: Distribution[int], other: Distribution[int] | int) -> Distribution[int]:
        if isinstance(other, int):
            return Distribution({outcome + other: weight for outcome, weight in self.weights()})
        totals: dict[int, int] = {}
        for mine, my_weight in self.weights():
            for theirs, their_weight in other.weights():
                total = mine + theirs
                totals[total] = totals.get(total, 0) + my_weight * their_weight
        return Distribution(dict(sorted(totals.items())))

    def __radd__(self: Distribution[int], other: int) -> Distribution[int]:
        return self + other

    def __neg__(self: Distribution[int]) -> Distribution[int]:
        return Distribution(
            {-outcome: weight for outcome, weight in reversed(self._weights.items())}
        )

    def __sub__(self: Distribution[int], other: Distribution[int] | int) -> Distribution[int]:
        return self + -other

    def __rsub__(self: Distribution[int], other: int) -> Distribution[int]:
        return -self + other

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Distribution) and self._weights == other._weights

    def __hash__(self) -> int:
        if self._hash is None:
            self._hash = hash(frozenset(self.weights()))
        return self._hash

    def __repr__(self) -> str:
        return f"Distribution({self._weights})"


def constant(outcome: U) -> Distribution[U]:
    return Distribution({outcome: 1})


@cache
def die(sides: int) -> Distribution[int]:
    return Distribution(dict.fromkeys(range(1, sides + 1), 1))


def mix(parts: Iterable[tuple[Distribution[U], int | Fraction]]) -> Distribution[U]:
    """One of several distributions, picked in proportion to the share beside it."""
    shares = [
        (part, share.numerator, share.denominator * part.denominator) for part, share in parts
    ]
    common = lcm(*(denominator for _, _, denominator in shares))
    weights: dict[U, int] = {}
    for part, numerator, denominator in shares:
        if numerator < 0:
            raise ValueError("A share cannot be negative.")
        scale = numerator * (common // denominator)
        for outcome, weight in part.weights():
            weights[outcome] = weights.get(outcome, 0) + weight * scale
    return Distribution(weights)


@lru_cache(maxsize=4096)
def _repeated(roll: Distribution[int], times: int) -> Distribution[int]:
    if times == 0:
        return constant(0)
    half = times // 2
    return roll if times == 1 else _repeated(roll, half) + _repeated(roll, times - half)
