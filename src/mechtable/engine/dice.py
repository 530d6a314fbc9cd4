"""Chance: the rolls that rules ask for, and the seeded stream that answers them."""

from dataclasses import dataclass
from hashlib import blake2b

from mechtable.engine.answers import FacesAnswer
from mechtable.engine.question import Option, Question, accepts
from mechtable.engine.sums import counted
from mechtable.errors import Refused

ROLL = "roll"
"""The kind of question that a roll becomes with manual dice, and the id of its one option."""

_MASK = 2**64 - 1


def derive_seed(seed: int, purpose: str) -> int:
    """An unrelated seed for each purpose, so that no stream tells anything about another."""
    return int.from_bytes(blake2b(f"{seed:x}/{purpose}".encode(), digest_size=8).digest())


@dataclass(frozen=True, slots=True)
class Roll:
    """A secret roll is a draw from a deck or a bag: nobody sees it, so nobody types it in."""

    count: int
    sides: int
    seat: str
    label: str
    secret: bool = False

    def vet(self, answer: FacesAnswer) -> tuple[int, ...]:
        if len(answer.faces) != self.count:
            wanted = counted(self.count, "face")
            raise Refused(f"This roll takes {wanted}, not {len(answer.faces)}.")
        for face in answer.faces:
            if not 1 <= face <= self.sides:
                raise Refused(f"A d{self.sides} has no face {face}.")
        return answer.faces

    def question(self) -> Question:
        return Question(
            self.seat,
            ROLL,
            f"Roll {self.count}d{self.sides}: {self.label}",
            [Option(ROLL, "Roll for me", None)],
            default=ROLL,
            free={"faces": accepts(FacesAnswer, self.vet)},
            about=self,
        )


class DiceStream:
    """SplitMix64. Its whole state is a count, so it copies and saves for nothing."""

    __slots__ = ("_key", "seed", "used")

    def __init__(self, seed: int, used: int = 0) -> None:
        self.seed = seed
        self.used = used
        self._key = derive_seed(seed, "dice")

    def throw(self, roll: Roll) -> tuple[int, ...]:
        return self.roll(roll.count, roll.sides)

    def roll(self, count: int, sides: int) -> tuple[int, ...]:
        faces = []
        for number in range(self.used + 1, self.used + count + 1):
            bits = (self._key + number * 0x9E3779B97F4A7C15) & _MASK
            bits = ((bits ^ bits >> 30) * 0xBF58476D1CE4E5B9) & _MASK
            bits = ((bits ^ bits >> 27) * 0x94D049BB133111EB) & _MASK
            faces.append((bits ^ bits >> 31) % sides + 1)
        self.used += count
        return tuple(faces)
