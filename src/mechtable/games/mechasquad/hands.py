"""Exact chances for a handful of attack dice, with the re-roll taken for the highest mean."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations

from mechtable.chance import Distribution, die
from mechtable.games.mechasquad.figures import figures_in
from mechtable.games.mechasquad.words import FACES, SIDES, FigureName

Scale = tuple[tuple[FigureName, int], ...]
"""What each figure is worth."""

Hand = int
"""How many dice show each face, four bits a face, so that adding two hands joins them."""

_ONE_DIE = {face: 1 << 4 * (face - 1) for face in FACES}


def hand_of(faces: Iterable[int]) -> Hand:
    return sum(_ONE_DIE[face] for face in faces)


def _faces_of(hand: Hand) -> list[int]:
    return [face for face in FACES for _ in range(hand // _ONE_DIE[face] % 16)]


@cache
def _rolls(dice: int) -> Distribution[Hand]:
    return die(SIDES).map(_ONE_DIE.__getitem__).repeat(dice)


@cache
def _holds(hand: Hand) -> list[tuple[Hand, int]]:
    """Each part of a hand that can be held, with the dice left to throw; fewest thrown first."""
    dice = [_ONE_DIE[face] for face in _faces_of(hand)]
    return [
        (held, len(dice) - size)
        for size in range(len(dice), -1, -1)
        for held in dict.fromkeys(map(sum, combinations(dice, size)))
    ]


class Hands:
    """Chances on one scale. Everything is worked out once."""

    def __init__(self, scale: Scale) -> None:
        self._worth = dict(scale)
        self._totals: dict[tuple[Hand, int], int] = {}
        self._plays: dict[tuple[int, int], Distribution[tuple[Hand, int]]] = {}
        self._attacks: dict[tuple[int, int], Distribution[int]] = {}
        self._means: dict[tuple[int, int], float] = {}

    def best(self, hand: Hand) -> int:
        """The worth of its best figure."""
        return self._total(hand, 0)

    def mean_after(self, held: Hand, thrown: int) -> float:
        return float(self._total(held, thrown) / SIDES**thrown)

    def after(self, held: Hand, thrown: int) -> Distribution[int]:
        return _rolls(thrown).map(lambda rolled: self.best(held + rolled))

    def mean(self, fixed: int, loose: int) -> float:
        """Of an attack in which the `loose` dice may be thrown a second time."""
        if (fixed, loose) not in self._means:
            plays = self._best_plays(fixed, loose).as_floats()
            self._means[fixed, loose] = sum(self.mean_after(*p) * plays[p] for p in plays)
        return self._means[fixed, loose]

    def attack(self, fixed: int, loose: int) -> Distribution[int]:
        if (fixed, loose) not in self._attacks:
            plays = self._best_plays(fixed, loose)
            self._attacks[fixed, loose] = plays.then(lambda play: self.after(*play))
        return self._attacks[fixed, loose]

    def _total(self, held: Hand, thrown: int) -> int:
        """The worth added up over every way in which the thrown dice can fall."""
        total = self._totals.get((held, thrown))
        if total is None:
            if thrown:
                total = sum(self._total(held + one, thrown - 1) for one in _ONE_DIE.values())
            else:
                total = max((self._worth[f] for f, _ in figures_in(_faces_of(held))), default=0)
            self._totals[held, thrown] = total
        return total

    def _best_plays(self, fixed: int, loose: int) -> Distribution[tuple[Hand, int]]:
        """The chance of each thing to hold and throw."""
        if (fixed, loose) not in self._plays:
            plays: dict[tuple[Hand, int], int] = {}
            shares = [SIDES ** (loose - thrown) for thrown in range(loose + 1)]
            for kept, kept_weight in _rolls(fixed).weights():
                for hand, weight in _rolls(loose).weights():
                    holds = _holds(hand)
                    worths = [self._total(kept + held, left) * shares[left] for held, left in holds]
                    held, left = holds[worths.index(max(worths))]
                    plays[kept + held, left] = (
                        plays.get((kept + held, left), 0) + kept_weight * weight
                    )
            self._plays[fixed, loose] = Distribution(plays)
        return self._plays[fixed, loose]


@lru_cache(maxsize=32)
def hands_on(scale: Scale) -> Hands:
    return Hands(scale)
