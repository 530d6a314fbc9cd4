"""Outcomes gathered into few enough bars to read."""

from collections.abc import Mapping
from itertools import count, groupby
from typing import NamedTuple

RARE = 0.001


class Bar(NamedTuple):
    """`or_more` is the chance of this bar or a later one."""

    label: str
    chance: float
    or_more: float


def bars_of(outcomes: Mapping[int, float], most: int) -> list[Bar]:
    """Nothing is dropped. 0 stands alone, and a long, rare tail is one bar.

    >>> [bar.label for bar in bars_of(dict.fromkeys(range(11), 1 / 11), most=4)]
    ['0', '1-5', '6-10']
    """
    values, tail = sorted(outcomes), list[int]()
    while len(values) > most - 1 and len(outcomes) > most:
        if sum(outcomes[it] for it in (*tail, values[-1])) >= RARE:
            break
        tail.insert(0, values.pop())
    widths = (step * 10**power for power in count() for step in (1, 2, 5))
    groups = next(
        found for width in widths if len(found := _grouped(values, width)) <= most - bool(tail)
    )
    bars, left = [], 0.0
    for group in reversed([*groups, tail] if tail else groups):
        chance = sum(outcomes[it] for it in group)
        left += chance
        label = f"{group[0]}+" if group is tail else f"{group[0]}-{group[-1]}"
        bars.append(Bar(label if group[1:] else str(group[0]), chance, min(1.0, left)))
    return bars[::-1]


def _grouped(values: list[int], width: int) -> list[list[int]]:
    return [list(group) for _, group in groupby(values, key=lambda value: -(-value // width))]
