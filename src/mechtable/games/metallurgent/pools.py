"""How many Hits the dice of an attack score."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod

from mechtable.chance import Distribution, constant
from mechtable.errors import MechtableError
from mechtable.games.metallurgent.arithmetic import Throw, jams, margins_of, pool_odds

MOST_TOUCHY_DICE = 20
"""A jam depends on every face, so the work grows with the fifth power of the pool."""


@lru_cache(maxsize=4096)
def count_odds(
    pools: tuple[int, ...], criterion: int, doubles: bool, needs: int, most: int, touchy: bool
) -> Distribution[int]:
    """`most` is the Hits that one roll can score. A `touchy` weapon's jam ends its Burst."""
    if not pools:
        return constant(0)
    rest = count_odds(pools[1:], criterion, doubles, needs, most, touchy)
    if not touchy or len(pools) == 1:
        successes = pool_odds(pools[0], criterion, doubles)
        return successes.map(lambda it: len(margins_of(it, needs, most))) + rest
    return _with_jams(pools[0], criterion, doubles).then(
        lambda it: (constant(0) if it[1] else rest) + len(margins_of(it[0], needs, most))
    )


def check_size(pools: Sequence[int], *, touchy: bool) -> None:
    if touchy and pools[1:] and pools[-1] > MOST_TOUCHY_DICE:
        raise MechtableError(
            f"Odds for a Temperamental Burst take pools of up to {MOST_TOUCHY_DICE} dice."
        )


@cache
def _with_jams(dice: int, criterion: int, doubles: bool) -> Distribution[tuple[int, bool]]:
    weights = Counter[tuple[int, bool]]()
    for faces in combinations_with_replacement(range(1, 7), dice):
        orders = factorial(dice) // prod(factorial(faces.count(face)) for face in set(faces))
        weights[Throw(faces, criterion, doubles).successes, jams(faces)] += orders
    return Distribution(weights)
