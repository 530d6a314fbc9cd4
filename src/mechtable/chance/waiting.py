"""How many tries something takes, on average."""

from collections.abc import Callable, Hashable, Mapping
from math import gcd, inf
from typing import TypeVar

S = TypeVar("S", bound=Hashable)

MOST_WORK = 400_000
"""States times outcomes. Beyond it, a total is so many rolls away that the estimate is close."""


class TooLong(Exception):
    """There are more states than it is worth waiting for."""


def tries_from(start: S, after: Callable[[S], Mapping[S, float] | None], most_work: int) -> float:
    """`after` gives the chance of each next state, or None for a last one.

    A try may change nothing, but it never leads back to a state that has been left.
    """
    steps: dict[S, Mapping[S, float] | None] = {}
    tries: dict[S, float] = {}
    stack, work = [start], 0
    while stack:
        state = stack[-1]
        if state not in steps:
            onward = steps[state] = after(state)
            if (work := work + len(onward or ())) > most_work:
                raise TooLong
            stack += [it for it in onward or () if it not in steps]
            continue
        stack.pop()
        if state not in tries:
            tries[state] = _mean_tries(state, steps[state], tries)
    return tries[start]


def _mean_tries(state: S, onward: Mapping[S, float] | None, tries: Mapping[S, float]) -> float:
    if onward is None:
        return 0
    moves = [(chance, tries[it]) for it, chance in onward.items() if it != state and chance]
    if not moves:
        return inf
    return (1 + sum(chance * rest for chance, rest in moves)) / sum(chance for chance, _ in moves)


def tries_to_total(outcomes: Mapping[int, float], goal: int) -> float:
    """Until outcomes of 0 or more add up to `goal`.

    >>> tries_to_total({0: 0.5, 3: 0.5}, 7), tries_to_total({0: 1.0}, 7)
    (6.0, inf)
    """
    unit = gcd(*outcomes)
    if not unit:
        return inf
    gains, goal = [(it // unit, chance) for it, chance in outcomes.items()], -(-goal // unit)

    def after(left: int) -> dict[int, float] | None:
        if not left:
            return None
        onward: dict[int, float] = {}
        for gain, chance in gains:
            rest = left - gain if left > gain else 0
            onward[rest] = onward.get(rest, 0) + chance
        return onward

    try:
        return tries_from(goal, after, MOST_WORK)
    except TooLong:
        # The renewal theorem's limit.
        mean = sum(gain * chance for gain, chance in gains)
        square = sum(gain * gain * chance for gain, chance in gains)
        return max(1, goal / mean + (square - mean) / (2 * mean * mean))
