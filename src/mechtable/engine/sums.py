"""Arithmetic as the rules keep it: cheap to make, and turned into a `Sum` only for the screen."""

from collections.abc import Iterable
from typing import NamedTuple

from mechtable.engine.screen.parts import Sum, Term


class Part(NamedTuple):
    """One term of a sum, with the rule behind it."""

    label: str
    value: int
    rule: str


def total(parts: Iterable[Part]) -> int:
    return sum(part.value for part in parts)


def sum_of(label: str, parts: Iterable[Part]) -> Sum:
    return Sum.of(label, *(Term(label=it.label, value=it.value, rule=it.rule) for it in parts))


def counted(number: int, thing: str) -> str:
    """
    >>> counted(1, "Hit"), counted(3, "Hit")
    ('1 Hit', '3 Hits')
    """
    return f"{number} {thing}{'' if number == 1 else 's'}"
