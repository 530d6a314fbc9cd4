"""All that a rule may reach: the state, a question, a roll and a note."""

from collections.abc import Generator, Mapping, Sequence
from types import coroutine
from typing import Any, Generic, TypeVar

from mechtable.engine.dice import Roll
from mechtable.engine.events import Event
from mechtable.engine.question import Option, Question, Vetter

S = TypeVar("S")
T = TypeVar("T")

Request = Question | Roll


@coroutine
def _wait_for(request: Request) -> Generator[Request, Any, Any]:
    return (yield request)


class Table(Generic[S]):
    """One step's working state. No local variable of a rule may hold a secret across an await."""

    __slots__ = ("events", "revealed", "state", "told")

    def __init__(self, state: S) -> None:
        self.state = state
        self.events: list[Event] = []
        self.revealed = False
        self.told: tuple[int, Sequence[Any]] | None = None
        """The events in words, as they stood after so many entries."""

    async def ask(
        self,
        seat: str,
        kind: str,
        prompt: str,
        options: Sequence[Option[T]],
        *,
        default: str | None = None,
        free: Mapping[str, Vetter[T]] | None = None,
        token: str = "",
        about: object = None,
        secret_options: bool = False,
    ) -> T:
        """The value of the seat's answer. The default is the first option unless named.

        A lone option is taken unasked, but not with `secret_options`: where the list depends on
        a secret, the skip itself would betray it.
        """
        if len(options) == 1 and not free and not secret_options:
            return options[0].value
        question = Question(
            seat, kind, prompt, options, default or options[0].id, free or {}, token, about
        )
        value: T = await _wait_for(question)
        return value

    async def roll(self, count: int, sides: int, *, seat: str, label: str) -> tuple[int, ...]:
        """`label` tells a player with real dice what they are rolling for."""
        if count <= 0:
            return ()
        faces: tuple[int, ...] = await _wait_for(Roll(count, sides, seat, label))
        return faces

    async def roll_one(self, sides: int, *, seat: str, label: str) -> int:
        return (await self.roll(1, sides, seat=seat, label=label))[0]

    async def draw(self, among: int, *, seat: str) -> int:
        """A secret index below `among`. A deck drawn from like this has no order to leak."""
        faces: tuple[int, ...] = await _wait_for(Roll(1, among, seat, "draw", secret=True))
        return faces[0] - 1

    def note(self, event: Event) -> None:
        self.events.append(event)
        self.revealed |= event.reveals
