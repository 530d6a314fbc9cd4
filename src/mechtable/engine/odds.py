"""The exact odds of one attack."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from mechtable.content import Content


class OddsQuery(Content):
    """An attack in bare numbers. Each field is a flag of `mechtable odds`, with its help."""


@dataclass(frozen=True)
class Odds:
    """`outcomes` is the chance of each damage, and `chances` those of other named results."""

    outcomes: Mapping[int, float]
    chances: Mapping[str, float] = field(default_factory=dict)
    notes: tuple[str, ...] = ()

    @property
    def mean(self) -> float:
        return sum(damage * chance for damage, chance in self.outcomes.items())
