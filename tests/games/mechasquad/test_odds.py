from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

import icepool
import pytest

import mechtable
from tests.games.mechasquad.cockpit import Cockpit

FACES = range(1, 7)


def best_figure(faces):
    """From the table of figures, written out again."""
    most, seen = max(Counter(faces).values()), set(faces)
    run = 8 if len(seen) == 6 else 5 if seen >= {2, 3, 4, 5} and seen & {1, 6} else 0
    return max(run, [0, 0, 1, 3, 5, 7, 10, 10, 10][most])


@cache
def mean_after(held, thrown):
    total = sum(best_figure(held + faces) for faces in product(FACES, repeat=thrown))
    return Fraction(total, 6**thrown)


@pytest.mark.parametrize(("red", "white"), [(1, 2), (3, 2), (4, 4)])
def test_without_a_reroll_the_odds_are_icepools(red, white):
    expected = icepool.d6.pool(red + white).expand().map(best_figure, star=False)
    outcomes = mechtable.odds("mechasquad", red=red, white=white).outcomes
    assert outcomes == pytest.approx({d: float(expected.probability(d)) for d in expected})


@pytest.mark.parametrize(
    ("reroll", "loose"), [("white", [3, 4]), ("red", [0, 1, 2]), ("free", range(5))]
)
def test_a_reroll_is_played_for_the_highest_mean(reroll, loose):
    throws = [some for count in range(len(loose) + 1) for some in combinations(loose, count)]

    def best_mean(faces):
        holds = [tuple(sorted(f for n, f in enumerate(faces) if n not in t)) for t in throws]
        return max(mean_after(held, 5 - len(held)) for held in set(holds))

    rolls = Counter((*sorted(faces[:3]), *sorted(faces[3:])) for faces in product(FACES, repeat=5))
    expected = sum(best_mean(faces) * ways for faces, ways in rolls.items()) / 6**5
    odds = mechtable.odds("mechasquad", red=3, white=2, reroll=reroll)
    assert (odds.mean, sum(odds.outcomes.values())) == pytest.approx((float(expected), 1))


def test_the_odds_are_those_of_the_real_attack():
    start, dealt = Cockpit().fate(own=(2, 1)).until().match, Counter()
    for faces in product(FACES, repeat=3):
        match = start.copy()
        match.answer(faces)
        if match.question.kind == "attack":
            match.answer(match.question.default)
        dealt[sum(line.damage.amount for line in match.log() if line.damage)] += 1 / 216
    assert mechtable.odds("mechasquad", red=1, white=2).outcomes == pytest.approx(dict(dealt))


def test_in_execute_four_dice_must_all_match():
    odds = mechtable.odds("mechasquad", red=4, execute=True, life=4)
    assert odds.outcomes == pytest.approx({0: 215 / 216, 5: 1 / 216})
    assert odds.chances["destroy"] == pytest.approx(1 / 216)


@pytest.mark.parametrize(
    ("attack", "why"),
    [
        ({"red": 5}, "at most 4"),
        ({}, "needs dice"),
        ({"red": -1}, "red"),
        ({"reroll": "blue"}, "reroll"),
    ],
)
def test_nonsense_is_refused(attack, why):
    with pytest.raises(mechtable.MechtableError, match=why):
        mechtable.odds("mechasquad", **attack)
