"""What a real rule does over every fall of its dice, or over a seeded sample of them."""

import json
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement
from math import factorial, prod, sqrt
from random import Random

import pytest

from mechtable.engine.copier import copy_state
from mechtable.engine.dice import Roll
from mechtable.engine.table import Table


class Trial:
    """`rule(table)` is played on copies of `state`, and `result(table)` read when it ends.

    `choose` answers each question. `alike(roll)` may give one face for each kind of result, with
    how many faces it stands for. The order of a roll's dice must not matter.
    """

    def __init__(self, state, rule, result, choose=None, alike=None):
        self.state, self.rule, self.result = state, rule, result
        self.choose, self.alike = choose or (lambda question: None), alike or (lambda roll: None)

    def play(self, faces_for):
        """The result, or else the first roll for which `faces_for` has nothing."""
        table = Table(copy_state(self.state))
        procedure, value = self.rule(table), None
        while True:
            try:
                request = procedure.send(value)
            except StopIteration:
                return self.result(table)
            if not isinstance(request, Roll):
                value = request.read(self.choose(request) or request.default)
            elif (value := faces_for(request)) is None:
                procedure.close()
                return request

    def every_outcome(self, script=()):
        left = iter(script)
        roll = self.play(lambda roll: next(left, None))
        if not isinstance(roll, Roll):
            return Counter({roll: Fraction(1)})
        kinds = self.alike(roll) or dict.fromkeys(range(1, roll.sides + 1), 1)
        assert sum(kinds.values()) == roll.sides
        chances = Counter()
        for faces in combinations_with_replacement(kinds, roll.count):
            orders = factorial(roll.count) // prod(map(factorial, Counter(faces).values()))
            chance = Fraction(orders * prod(kinds[it] for it in faces), roll.sides**roll.count)
            for outcome, share in self.every_outcome((*script, faces)).items():
                chances[outcome] += chance * share
        return chances

    def check_exactly(self, odds):
        played = {outcome: float(chance) for outcome, chance in self.every_outcome().items()}
        assert odds.outcomes == pytest.approx(played, rel=1e-9)

    def check_by_sampling(self, odds, *, seed, count):
        """Nothing impossible happens, and the mean and the misses are within four deviations."""
        dice = Random(seed)
        results = [
            self.play(lambda roll: tuple(dice.randint(1, roll.sides) for _ in range(roll.count)))
            for _ in range(count)
        ]
        assert set(results) <= set(odds.outcomes)
        for measure in (int, bool):
            mean = sum(measure(it) * chance for it, chance in odds.outcomes.items())
            spread = sum((measure(it) - mean) ** 2 * p for it, p in odds.outcomes.items())
            # One rare result may stand far off, however right the odds are.
            slack = max(map(measure, results)) / count
            seen = sum(map(measure, results)) / count
            assert abs(seen - mean) <= 4 * sqrt(spread / count) + slack, (seen, mean)


def filed(folder, name, data):
    """The path of a file that holds this entry."""
    path = folder / f"{name}.json"
    path.write_text(json.dumps(data))
    return path


def some(chance, flags, share=0.3):
    """Each of the flags with that chance, set to one of its values."""
    return {
        name: chance.choice(values) for name, values in flags.items() if chance.random() < share
    }
