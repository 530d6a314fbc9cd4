"""Estimates with 95% intervals, from running sums of whole numbers."""

from dataclasses import dataclass
from math import sqrt
from typing import TypedDict

Z = 1.959964
_STUDENT = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


class Estimate(TypedDict):
    value: float
    low: float
    high: float


@dataclass(slots=True)
class Ratio:
    """An amount over a count. Games that share a seed are added together, as one observation."""

    seeds: int = 0
    amount: float = 0
    count: int = 0
    _amounts_squared: float = 0
    _products: float = 0
    _counts_squared: int = 0

    def add(self, amount: float, count: int = 1) -> None:
        if count:
            self.seeds += 1
            self.amount += amount
            self.count += count
            self._amounts_squared += amount * amount
            self._products += amount * count
            self._counts_squared += count * count

    def rate(self) -> Estimate | None:
        """Wilson's interval, for as many independent games as these are worth."""
        if not self.count:
            return None
        share, games = self.amount / self.count, float(self.seeds)
        if self.seeds > 1 and self.count > self.seeds and 0 < share < 1:
            variance = self._variance()
            games = min(share * (1 - share) / variance, self.count) if variance else self.count
        return wilson(share, games)

    def mean(self, doubt: float = 0) -> Estimate | None:
        """Student's interval. `doubt` is added to the sum of squares.

        A difference of rates takes a doubt of 1, after Agresti and Min: that two versions have
        agreed so far does not make it certain that they always will.
        """
        if not self.count:
            return None
        mean = self.amount / self.count
        margin = student(self.seeds - 1) * sqrt(self._variance(doubt)) if self.seeds > 1 else doubt
        return Estimate(value=mean, low=mean - margin, high=mean + margin)

    def _variance(self, doubt: float = 0) -> float:
        mean = self.amount / self.count
        squares = self._amounts_squared - 2 * mean * self._products + mean**2 * self._counts_squared
        return (max(squares, 0) * self.seeds / (self.seeds - 1) + doubt) / self.count**2


def wilson(share: float, games: float) -> Estimate:
    """
    >>> {key: round(it, 4) for key, it in wilson(81 / 263, 263).items()}
    {'value': 0.308, 'low': 0.2553, 'high': 0.3662}
    """
    pull = Z * Z / games
    centre = (share + pull / 2) / (1 + pull)
    margin = Z * sqrt(share * (1 - share) / games + pull / (4 * games)) / (1 + pull)
    low, high = 0 if share == 0 else centre - margin, 1 if share == 1 else centre + margin
    return Estimate(value=share, low=low, high=high)


def student(freedom: int) -> float:
    """The 97.5th percentile of Student's t, by Fisher's expansion.

    >>> round(student(5), 2), round(student(30), 3)
    (2.57, 2.042)
    """
    terms = (
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
    )
    return _STUDENT.get(freedom) or Z + sum(it / freedom**n for n, it in enumerate(terms, 1))


def excludes(estimate: Estimate | None, value: float) -> bool:
    return estimate is not None and not estimate["low"] <= value <= estimate["high"]
