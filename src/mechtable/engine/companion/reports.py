"""The one kind of question that stands in for reading a board."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

from mechtable.engine.answers import FormAnswer
from mechtable.engine.companion.facts import Fact, Said
from mechtable.engine.copier import copy_state
from mechtable.engine.events import Event, Names
from mechtable.engine.question import Option, accepts
from mechtable.engine.reference import Rule
from mechtable.engine.screen.line import Line
from mechtable.engine.table import Table
from mechtable.errors import Refused, no_such

S = TypeVar("S")
T = TypeVar("T")

REPORT = "report"
"""The free answer that fills in a report, and the option that leaves it as it stands."""
BACK = "back"

COMPANION_RULE = Rule(
    slug="table.companion",
    origin="house",
    topic="At the table",
    text="With real miniatures, movement, measuring and sight are the players' word. "
    "All that follows from them goes by the usual rules.",
)


class Report(NamedTuple):
    """The `about` of its question. `verb` is for its button."""

    facts: Sequence[Fact]
    verb: str


class Statement(NamedTuple):
    """A filled-in report, and what it comes to in a copy of the state that has heard it."""

    said: Said
    state: Any
    value: object


@dataclass(frozen=True, slots=True)
class Heard(Event):
    seat: str
    text: str
    is_detail: bool = False

    def tell(self, names: Names) -> Line:
        return Line(
            text=self.text,
            rule=COMPANION_RULE.slug,
            seat=self.seat,
            weight="detail" if self.is_detail else "normal",
        )


async def report(
    table: Table[Any],
    seat: str,
    kind: str,
    prompt: str,
    facts: Iterable[Fact] = (),
    token: str = "",
) -> Said:
    """Tells the players what to do on their table, and asks what came of it."""
    said = await declare(table, seat, kind, prompt, facts, _as_said, token=token, may_back=False)
    return said or Said()


def _as_said(state: object, said: Said) -> Said:
    return said


async def declare(
    table: Table[S],
    seat: str,
    kind: str,
    prompt: str,
    facts: Iterable[Fact],
    read: Callable[[S, Said], T],
    *,
    verb: str = "Done",
    token: str = "",
    may_back: bool = True,
) -> T | None:
    """A report that `read` makes sense of, or refuses. None if the player backs out.

    `read` may change the state, since it is tried on a copy first. If the report cannot stand as it
    was last left, its first fact starts on a choice with which it can.
    """
    state: Any = table.state
    rows = [_recalled(state, fact) for fact in facts]

    def hear(state: Any, said: Said) -> T:
        for fact in rows:
            if fact.memory and fact.applies(said):
                state.hearsay.put(fact.memory, said[fact.id])
        return read(state, said)

    def vet(answer: FormAnswer) -> Statement:
        said, trial = _filled(rows, answer), copy_state(state)
        return Statement(said, trial, hear(trial, said))

    options: list[Option[Statement | None]] = []
    others = [{rows[0].id: choice.id} for choice in rows[0].choices] if rows else []
    for choices in ({}, *others):
        with suppress(Refused):
            statement = vet(FormAnswer(choices=choices))
            options.append(Option(REPORT, verb, statement, tool=REPORT))
            rows = [replace(fact, value=statement.said[fact.id]) for fact in rows]
            break
    options += [Option(BACK, "Back", None)] * may_back
    free = {REPORT: accepts(FormAnswer, vet)}
    about = Report(rows, verb)
    given = await table.ask(seat, kind, prompt, options, free=free, token=token, about=about)
    if given is None:
        return None
    words = [fact.in_words(given.said[fact.id]) for fact in rows if fact.applies(given.said)]
    if any(words):
        table.note(Heard(seat, f"{prompt} {'; '.join(filter(None, words))}.", is_detail=True))
    return hear(state, given.said)


def _recalled(state: Any, fact: Fact) -> Fact:
    last = state.hearsay.word(fact.memory)
    return replace(fact, value=last) if fact.allows(last) else fact


def _filled(facts: Sequence[Fact], answer: FormAnswer) -> Said:
    known = {fact.id: fact for fact in facts}
    for id, value in answer.choices.items():
        if id not in known:
            raise Refused(no_such("field", id, known))
        known[id].check(value)
    return Said({fact.id: fact.value for fact in facts} | answer.choices)
