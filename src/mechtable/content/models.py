"""What every unit, force, map and scenario schema is built from."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    model_validator,
)

from mechtable.content.spelling import plain

LONGEST_NAME = 80

_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def _one_line(name: str) -> str:
    if _CONTROL_CHARACTER.search(name):
        raise ValueError("A name is one line, without tabs or control characters.")
    return name


Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NAME),
    Field(coerce_numbers_to_str=True),
    AfterValidator(_one_line),
]
Word = Annotated[Name, AfterValidator(plain)]
"""One that is looked up, such as a picture's name, so its letter case and spacing do not count."""
Origin = Literal["rulebook", "published", "house"]


class Breach:
    """A game's rule that is broken: why, and the keys that lead to the field at fault."""

    def __init__(self, reason: str, *path: str | int) -> None:
        self.reason = reason
        self.path = path

    def inside(self, *path: str | int) -> "Breach":
        return Breach(self.reason, *path, *self.path)


class Mention(NamedTuple):
    """The name of something else, which would have no effect if it were misspelt.

    `names` gives those that any piece of content goes by. It is tried on all that the entry holds,
    and then on the library's entries of these `kinds`.
    """

    noun: str
    name: str
    path: tuple[str | int, ...]
    names: Callable[["Content"], Iterable[str]]
    kinds: tuple[str, ...] = ()


def named(*models: type[Any]) -> Callable[[Any], list[str]]:
    """For a mention of anything of these models, by its `name`."""
    return lambda content: [content.name] if isinstance(content, models) else []


class Content(BaseModel):
    """Something written in a file. It never changes, and a key that it does not know is a fault."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    def breaches(self) -> Iterator[Breach]:
        """How it breaks its game's rules, leaving what it holds to speak for itself.

        A validator refuses only what makes no sense, so that an illegal draft keeps its figures.
        """
        return iter(())

    def mentions(self) -> Iterator[Mention]:
        return iter(())


class Sourced(Content):
    """Content that says where its figures come from."""

    origin: Origin = "house"
    source: str = ""

    @model_validator(mode="after")
    def _published_figures_have_a_source(self) -> Self:
        if self.origin == "published" and not self.source.strip():
            raise ValueError("Published figures need a source that says where they appeared.")
        return self
