"""Dice on the table, as the rules count them and as the screen shows them."""

from typing import Literal, NamedTuple

from mechtable.engine.screen.parts import Die, Pool

SIDES = 10


def worth(face: int, needs: int, critical: int) -> int:
    """The Hits or DEF that one die gives.

    >>> [worth(face, needs=5, critical=10) for face in (4, 5, 9, 10)]
    [0, 1, 1, 2]
    """
    return 2 if face >= critical else int(face >= needs)


class Throw(NamedTuple):
    """Dice on the table. A save has no critical, and `rerolled` holds places among the faces."""

    faces: tuple[int, ...]
    needs: int
    critical: int = SIDES + 1
    rerolled: tuple[int, ...] = ()

    @property
    def successes(self) -> int:
        return sum(worth(face, self.needs, self.critical) for face in self.faces)

    @property
    def failures(self) -> int:
        return sum(not worth(face, self.needs, self.critical) for face in self.faces)

    @property
    def expected(self) -> float:
        one_die = sum(worth(face, self.needs, self.critical) for face in range(1, SIDES + 1))
        return len(self.faces) * one_die / SIDES

    def shown(self, label: str) -> Pool:
        marks: tuple[Literal["failure", "success", "critical"], ...]
        marks = ("failure", "success", "critical")
        dice = tuple(
            Die(
                face=face,
                sides=SIDES,
                mark=marks[worth(face, self.needs, self.critical)],
                rerolled=place in self.rerolled,
            )
            for place, face in enumerate(self.faces)
        )
        return Pool(label=f"{label} ({self.needs}+)", dice=dice)
