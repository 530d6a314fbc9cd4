"""Each interval is made many times about a known truth, which it should hold 95 times in 100."""

from math import comb
from random import Random

import numpy as np
import pytest

from mechtable.lab.intervals import Ratio, excludes
from mechtable.lab.pricing.fitting import fit, prices

TRIALS = 1000


def coverage(truth, seeds, observe, estimate):
    chance, held = Random(1), 0
    for _ in range(TRIALS):
        ratio = Ratio()
        for _ in range(seeds):
            ratio.add(*observe(chance))
        held += not excludes(estimate(ratio), truth)
    return held / TRIALS


@pytest.mark.parametrize(("rate", "games"), [(0.5, 100), (0.3, 40), (0.04, 150)])
def test_a_rate(rate, games):
    """Exactly, over every number of wins."""
    held = 0
    for wins in range(games + 1):
        ratio = Ratio()
        for game in range(games):
            ratio.add(game < wins)
        if not excludes(ratio.rate(), rate):
            held += comb(games, wins) * rate**wins * (1 - rate) ** (games - wins)
    assert 0.935 <= held <= 0.975


@pytest.mark.parametrize("alike", [0, 0.6, 1])
def test_a_rate_whose_games_come_in_related_pairs(alike):
    def pair(chance):
        first = chance.random() < 0.4
        return first + (first if chance.random() < alike else chance.random() < 0.4), 2

    assert 0.935 <= coverage(0.4, 60, pair, Ratio.rate) <= 0.975


def test_a_mean_of_few_games():
    assert 0.935 <= coverage(3.5, 12, lambda it: (it.randint(1, 6), 1), Ratio.mean) <= 0.975


@pytest.mark.parametrize(("gained", "lost", "most"), [(0.2, 0.1, 0.975), (0.01, 0, 1)])
def test_a_difference_between_paired_games(gained, lost, most):
    def pair(chance):
        roll = chance.random()
        return (roll < gained) - (roll > 1 - lost), 1

    assert 0.935 <= coverage(gained - lost, 80, pair, lambda it: it.mean(doubt=1)) <= most


def test_prices():
    chance, held = np.random.default_rng(1), []
    listed, worth = np.array([10.0, 20, 30, 40]), np.array([16.0, 20, 20, 44])
    for _ in range(250):
        ours, theirs = chance.poisson(1, (2, 500, 4))
        scores = chance.random(500) < 1 / (1 + np.exp(-(ours - theirs) @ worth / 25 - 0.2))
        fielded = (ours + theirs).sum(axis=0)
        found = prices(fit(ours - theirs, scores * 1.0, listed / 100), fielded, listed)
        truth = worth * (fielded @ listed) / (fielded @ worth)
        held += [not excludes(*it) for it in zip(found, truth, strict=True)]
        assert all(it["high"] - it["low"] < 15 for it in found)
    assert 0.935 <= np.mean(held) <= 0.975
