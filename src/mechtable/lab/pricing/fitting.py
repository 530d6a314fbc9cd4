"""Logistic regression: the log-odds of a win follow the difference in what the forces are worth."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mechtable.lab.intervals import Estimate, Z

Array = NDArray[np.float64]

_DOUBT = 6.0
"""The prior's standard deviation, in log-odds for a whole force of one ware."""
_VAGUE = 50.0
_SURE = 3
"""Standard errors by which bigger forces must be seen to win, before any price is given."""


class Fit(NamedTuple):
    """`worth` is in log-odds, for one of each ware. `edge` is the first team's."""

    worth: Array
    covariance: Array
    edge: float

    def chances(self, surplus: Array) -> Array:
        return _logistic(surplus @ self.worth + self.edge)


def fit(surplus: Array, scores: Array, shares: Array, *, as_listed: bool = False) -> Fit:
    """`surplus` has a row for each game: how many more of each ware the first team had.

    A score is 1, 0.5 or 0. `shares` is each listed price over that of an average force. A weak
    prior draws the prices towards those, so that a ware which always won still has a finite one.
    """
    wares = len(shares)
    common = shares[:, None]
    basis = common if as_listed else np.hstack([common, np.diag(shares)])
    design = np.hstack([surplus @ basis, np.ones((len(surplus), 1))])
    prior = np.array([_VAGUE, *[_DOUBT] * (0 if as_listed else wares), _VAGUE]) ** -2
    found, covariance = _newton(design, scores, prior)
    return Fit(basis @ found[:-1], basis @ covariance[:-1, :-1] @ basis.T, float(found[-1]))


def prices(found: Fit, fielded: Array, listed: Array) -> Sequence[Estimate | None]:
    """Scaled so that all that was fielded costs as much as it did before."""
    total = fielded @ found.worth
    if total <= _SURE * np.sqrt(fielded @ found.covariance @ fielded):
        return [None] * len(listed)
    scale = fielded @ listed / total
    slopes = scale * (np.eye(len(listed)) - np.outer(found.worth, fielded) / total)
    margins = Z * np.sqrt(np.abs(np.diag(slopes @ found.covariance @ slopes.T)))
    return [
        Estimate(value=rounded(it), low=rounded(it - margin), high=rounded(it + margin))
        if count
        else None
        for it, margin, count in zip(scale * found.worth, margins, fielded, strict=True)
    ]


def rounded(amount: float) -> float:
    """Linear algebra's last digits depend on the machine."""
    return round(float(amount), 4)


def _newton(design: Array, scores: Array, prior: Array) -> tuple[Array, Array]:
    def loss(at: Array) -> float:
        odds = design @ at
        return float(np.sum(np.logaddexp(0, odds) - scores * odds) + prior @ at**2 / 2)

    found = np.zeros(len(prior))
    for _ in range(100):
        chances = _logistic(design @ found)
        curvature = (design.T * chances * (1 - chances)) @ design + np.diag(prior)
        step = np.linalg.solve(curvature, design.T @ (scores - chances) - prior * found)
        while loss(found + step) > loss(found) and np.abs(step).max() > 1e-9:
            step /= 2
        found = found + step
        if np.abs(step).max() < 1e-7:
            break
    return found, np.linalg.inv(curvature).astype(np.float64)


def _logistic(odds: Array) -> Array:
    chances: Array = (1 + np.tanh(odds / 2)) / 2
    return chances
