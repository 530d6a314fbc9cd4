from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mechtable.chance import Distribution, constant, die, mix

WEIGHTS = st.dictionaries(st.integers(-9, 9), st.integers(1, 12), min_size=1, max_size=5)


def same(ours, theirs):
    return dict(ours.items()) == {n: theirs.probability(n) for n in theirs.outcomes()}


@given(WEIGHTS, WEIGHTS, st.integers(-5, 5))
def test_sums_and_differences_agree_with_icepool(first, second, bonus):
    a, b, x, y = Distribution(first), Distribution(second), icepool.Die(first), icepool.Die(second)
    assert same(a + b, x + y)
    assert same(a - b - bonus, x - y - bonus)
    assert same(bonus - a, bonus - x)
    assert same(sum([a, b]), x + y)
    assert a.mean() == x.mean()


@given(WEIGHTS, st.integers(0, 9))
def test_repeats_agree_with_icepool(weights, times):
    assert same(Distribution(weights).repeat(times), times @ icepool.Die(weights))


@given(WEIGHTS)
def test_dependent_rolls_agree_with_icepool(weights):
    ours = Distribution(weights).map(abs).then(lambda n: die(n + 1).repeat(n % 3))
    assert same(ours, icepool.Die(weights).map(lambda n: abs(n) % 3 @ icepool.d(abs(n) + 1)))


def test_an_attack_agrees_with_counting_every_roll():
    rolls = product(range(1, 11), range(1, 7), range(1, 7), range(1, 5))
    counted = Counter(max(0, a + b - soak) if hit >= 7 else 0 for hit, a, b, soak in rolls)
    harm = (die(6).repeat(2) - die(4)).map(lambda damage: max(0, damage))
    attack = die(10).then(lambda hit: harm if hit >= 7 else constant(0))
    assert attack == Distribution(counted)
    assert attack.chance(lambda damage: damage == 11) == Fraction(4, 1440)
    assert attack.as_floats() == {damage: n / 1440 for damage, n in counted.items()}


def test_a_mix_weighs_its_parts_by_share_not_by_denominator():
    expected = Distribution({"miss": 6, 1: 1, 2: 1})
    assert mix([(constant("miss"), 3), (die(2), 1), (die(8), 0)]) == expected
    assert mix([(constant("miss"), Fraction(3, 4)), (die(2), Fraction(1, 4))]) == expected


def test_equal_chances_make_equal_distributions():
    assert len({Distribution({2: 4, 1: 4, 3: 0}), die(2)}) == 1
    assert Distribution({1: 4, 2: 4}).denominator == 2


@pytest.mark.parametrize(
    "make",
    [
        lambda: die(0),
        lambda: die(6).repeat(-1),
        lambda: Distribution({1: 2, 2: -1}),
        lambda: mix([]),
        lambda: mix([(die(6), 2), (die(6), -1)]),
    ],
)
def test_impossible_distributions_are_refused(make):
    with pytest.raises(ValueError, match=r"negative|-1"):
        make()
