from collections import Counter
from itertools import pairwise

from mechtable.engine.dice import DiceStream


def test_a_stream_goes_on_from_its_count():
    whole = DiceStream(5).roll(10, 6)
    assert DiceStream(5, used=4).roll(6, 6) == whole[4:]
    assert DiceStream(6).roll(10, 6) != whole


def test_faces_are_even_and_do_not_depend_on_the_one_before():
    pairs = Counter(pairwise(DiceStream(1).roll(36_001, 6)))
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in pairs.values())
    assert len(pairs) == 36
    assert chi_squared < 66.6  # The 99.9% point for 35 degrees of freedom.
