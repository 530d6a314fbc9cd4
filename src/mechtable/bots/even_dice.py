"""Dice for playouts, whose luck evens out far sooner than real dice's does."""

from collections import Counter
from collections.abc import Callable
from random import Random

from mechtable.engine.dice import DiceStream, Roll, derive_seed


class Fortunes:
    """How each die falls in each trial, from 0 to 1.

    Any one trial is fair. Over the first two, four, eight and so on, each die falls once in each
    half, quarter or eighth of its range.
    """

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self._dice: dict[str, tuple[Random, list[float]]] = {}

    def of(self, die: str, trial: int) -> float:
        if die not in self._dice:
            chance = Random(derive_seed(self.seed, die))
            self._dice[die] = chance, [chance.random()]
        chance, falls = self._dice[die]
        while len(falls) <= trial:
            parts = 2 * len(falls)
            more = [((int(it * parts) ^ 1) + chance.random()) / parts for it in falls]
            chance.shuffle(more)
            falls += more
        return falls[trial]


class EvenDice(DiceStream):
    """In one trial, a seat's nth roll for one purpose falls alike whatever came before it.

    Options are then compared on the same luck, even if one of them leads to more rolls.
    """

    def __init__(
        self, fortunes: Fortunes, trial: int, typical: Callable[[Roll], int | None] | None = None
    ) -> None:
        super().__init__(derive_seed(fortunes.seed, str(trial)))
        self._fortunes, self._trial, self._typical = fortunes, trial, typical
        self.thrown: Counter[str] = Counter()

    def throw(self, roll: Roll) -> tuple[int, ...]:
        self.thrown[purpose := f"{roll.seat}/{roll.label}"] += 1
        if self._typical and (face := self._typical(roll)):
            return (face,) * roll.count
        dice = (f"{purpose}/{self.thrown[purpose]}/{place}" for place in range(roll.count))
        return tuple(1 + int(self._fortunes.of(die, self._trial) * roll.sides) for die in dice)
