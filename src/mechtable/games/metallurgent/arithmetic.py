"""Rounding and dice pools."""

from functools import cache
from typing import Literal, NamedTuple

from mechtable.chance import Distribution, die
from mechtable.engine.screen.parts import Die, Pool
from mechtable.engine.sums import Part

Parts = tuple[Part, ...]


def halve(amount: int, times: int = 1) -> int:
    """Rounded up, once.

    >>> halve(5), halve(1), halve(20, times=3)
    (3, 1, 3)
    """
    return -(-amount >> times)


def successes_of(face: int, criterion: int, sixes_double: bool) -> int:
    return 2 if face == 6 and sixes_double else int(face >= criterion)


class Throw(NamedTuple):
    faces: tuple[int, ...]
    criterion: int
    sixes_double: bool

    @property
    def successes(self) -> int:
        return sum(successes_of(face, self.criterion, self.sixes_double) for face in self.faces)

    @property
    def expected(self) -> float:
        return float(pool_odds(len(self.faces), self.criterion, self.sixes_double).mean())

    def shown(self, label: str) -> Pool:
        marks: tuple[Literal["failure", "success", "critical"], ...]
        marks = ("failure", "success", "critical")
        worths = (successes_of(face, self.criterion, self.sixes_double) for face in self.faces)
        dice = (
            Die(face=face, sides=6, mark=marks[worth])
            for face, worth in zip(self.faces, worths, strict=True)
        )
        return Pool(label=f"{label} ({self.criterion}+)", dice=tuple(dice))


@cache
def pool_odds(dice: int, criterion: int, sixes_double: bool) -> Distribution[int]:
    one = die(6).map(lambda face: successes_of(face, criterion, sixes_double))
    return one.repeat(max(0, dice))


def margins_of(successes: int, target_number: int, most: int) -> range:
    """For each Hit that a roll scores, how far the Target Number could rise and leave it."""
    surplus = successes - target_number
    return range(surplus, max(-1, surplus - most), -1)


def jams(faces: tuple[int, ...]) -> bool:
    """For a Temperamental weapon: whether 1s outnumber each other face."""
    return faces.count(1) > max(map(faces.count, range(2, 7)))
