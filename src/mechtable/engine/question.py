"""What the rules ask of a seat."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from pydantic import JsonValue, ValidationError

from mechtable.content import plain_problems
from mechtable.engine.answers import FreeAnswer
from mechtable.errors import Refused, no_such

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
A = TypeVar("A", bound=FreeAnswer)

Vetter = Callable[[Mapping[str, object]], T_co]


@dataclass(slots=True)
class Option(Generic[T_co]):
    """A legal answer. `value` is what the rule gets back.

    `token` anchors it to a token or a piece of terrain, and `card` to a card in hand. `tool` marks
    a mere candidate for that free answer, which the screen keeps off its buttons.
    """

    id: str
    label: str
    value: T_co = field(repr=False)
    token: str = field(default="", repr=False)
    card: str = field(default="", repr=False)
    tool: str = field(default="", repr=False)


def accepts(shape: type[A], vet: Callable[[A], T]) -> Vetter[T]:
    """A free answer of this shape. `vet` gives its value or raises Refused, and changes nothing."""

    def read(fields: Mapping[str, object]) -> T:
        try:
            answer = shape.model_validate(fields)
        except ValidationError as error:
            raise Refused(f"That answer cannot be read: {plain_problems(error)[0]}") from None
        return vet(answer)

    return read


@dataclass(slots=True)
class Question:
    """`default` is an option's id. `token` is the unit concerned.

    `about` is the game's own account of the matter, for its previews and its bot. Like the options,
    it holds only what the seat may know.
    """

    seat: str
    kind: str
    prompt: str
    options: Sequence[Option[object]]
    default: str
    free: Mapping[str, Vetter[object]] = field(default_factory=dict, repr=False)
    token: str = field(default="", repr=False)
    about: object = field(default=None, repr=False)

    def read(self, answer: JsonValue) -> object:
        """The value of an option's id or of a free answer. Raises Refused for anything else."""
        if isinstance(answer, str):
            for option in self.options:
                if option.id == answer:
                    return option.value
            raise Refused(no_such("option", answer, (option.id for option in self.options)))
        if isinstance(answer, list) and "faces" in self.free:
            return self.free["faces"]({"faces": answer})
        if not self.free:
            raise Refused("This question is answered with the id of one of its options.")
        do = answer.get("do") if isinstance(answer, dict) else None
        if not isinstance(answer, dict) or not isinstance(do, str):
            raise Refused(
                "Answer with an option's id, or with an object whose 'do' is one of: "
                f"{', '.join(self.free)}."
            )
        if do not in self.free:
            raise Refused(no_such("free answer", do, self.free))
        return self.free[do]({key: value for key, value in answer.items() if key != "do"})
