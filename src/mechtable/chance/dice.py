"""Dice as people write them: 3d6+1."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from mechtable.errors import MechtableError

SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)
MOST_DICE = 100
MOST_PIPS = 2000  # Count times sides, which is what exact odds cost.
LARGEST_BONUS = 10_000

_NOTATION = re.compile(r"(\d{1,12})?\s*d\s*(\d{1,12})(?:\s*([-+])\s*(\d{1,12}))?", re.IGNORECASE)
_MARKED = {"pydantic_js_updates": {"x-format": "dice"}}
_DASHES = str.maketrans("−–", "--")


class _BadDice(MechtableError, ValueError):
    """A ValueError too, so that pydantic places it and goes on to the other fields."""


@dataclass(frozen=True, slots=True)
class Dice:
    """So many dice of one kind, added up with a bonus. In a model it reads and dumps as text.

    >>> str(Dice.parse("3 D6 + 1"))
    '3d6+1'
    """

    count: int
    sides: int
    bonus: int = 0

    def __post_init__(self) -> None:
        if self.sides not in SIDES:
            kinds = ", ".join(f"d{sides}" for sides in SIDES)
            raise _BadDice(f"There is no d{self.sides}; choose from {kinds}.")
        most = min(MOST_DICE, MOST_PIPS // self.sides)
        if not 1 <= self.count <= most:
            raise _BadDice(f"{self} cannot be rolled; use from 1 to {most} dice.")
        if abs(self.bonus) > LARGEST_BONUS:
            raise _BadDice(f"{self} cannot be rolled; a bonus is at most {LARGEST_BONUS:,}.")

    @classmethod
    def parse(cls, text: str) -> Self:
        written = _NOTATION.fullmatch(text.strip().translate(_DASHES))
        if not written:
            raise _BadDice(f"Expected dice such as 3d6+1, but found {text[:40]!r}.")
        count, sides, sign, bonus = written.groups()
        return cls(int(count or 1), int(sides), int(sign + bonus) if bonus else 0)

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")

    @classmethod
    def __get_pydantic_core_schema__(
        cls, _annotation: object, _handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        text = core_schema.str_schema()
        return core_schema.no_info_plain_validator_function(
            lambda value: value if isinstance(value, cls) else _parsed(str(value)),
            json_schema_input_schema=core_schema.str_schema(metadata=_MARKED),
            serialization=core_schema.plain_serializer_function_ser_schema(str, return_schema=text),
        )


_parsed = lru_cache(maxsize=1024)(Dice.parse)
