from math import inf

import icepool
import pytest

from mechtable.chance import die, waiting
from mechtable.chance.histogram import bars_of
from mechtable.chance.waiting import tries_to_total

SHOT = {0: 0.5, 300: 0.25, 1300: 0.25}


@pytest.mark.parametrize("goal", [1, 300, 301, 2200])
def test_the_mean_tries_are_icepools(goal):
    shot = icepool.Die({0: 2, 300: 1, 1300: 1})
    assert tries_to_total(SHOT, goal) == pytest.approx(float(shot.mean_time_to_sum(goal)))


def test_what_never_gains_never_arrives():
    assert tries_to_total({0: 1.0}, 1) == inf


def test_a_long_wait_is_estimated_closely(monkeypatch):
    exact = tries_to_total(SHOT, 100_000)
    monkeypatch.setattr(waiting, "MOST_WORK", 10)
    assert tries_to_total(SHOT, 100_000) == pytest.approx(exact, rel=1e-6)


@pytest.mark.parametrize("dice", [1, 3, 20, 100])
def test_a_histogram_has_few_bars_and_loses_nothing(dice):
    bars = bars_of((die(10).repeat(dice) - dice).as_floats(), most=16)
    assert len(bars) <= 16
    assert bars[0].label == "0"
    assert (sum(bar.chance for bar in bars), bars[0].or_more) == pytest.approx((1, 1))
