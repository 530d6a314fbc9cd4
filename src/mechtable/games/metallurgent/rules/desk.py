"""How the rules speak, roll and ask for a unit, without giving away one that is Hidden."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

from mechtable.engine.dice import derive_seed
from mechtable.engine.question import Option
from mechtable.games.metallurgent.events import Narrated, Revealed
from mechtable.games.metallurgent.state import Play
from mechtable.games.metallurgent.unit import Unit

T = TypeVar("T")

_LUCK = 2**30


class Action(NamedTuple):
    """Something that a unit may do now: `do(table, unit, about)`. `price` is for its button."""

    rule: str
    do: Callable[[Play, Unit, Any], Awaitable[None]]
    unit: Unit
    about: Any = None
    price: str = ""

    async def carry_out(self, table: Play) -> None:
        await self.do(table, self.unit, self.about)


Actions = Iterator[Option[Action]]


def who(unit: Unit) -> tuple[str, str, bool]:
    return unit.id, unit.seat, unit.hidden


def say(
    table: Play,
    unit: Unit,
    rule: str,
    words: str,
    *values: object,
    other: str = "",
    faces: tuple[int, ...] = (),
    callout: str = "",
) -> None:
    table.note(Narrated(*who(unit), rule, words, values, other, "normal", faces, callout))


def murmur(
    table: Play, unit: Unit, rule: str, words: str, *values: object, faces: tuple[int, ...] = ()
) -> None:
    table.note(Narrated(*who(unit), rule, words, values, weight="detail", faces=faces))


def announce(
    table: Play,
    rule: str,
    words: str,
    *values: object,
    weight: Literal["heading", "normal", "detail"] = "normal",
) -> None:
    table.note(Narrated("", "", False, rule, words, values, weight=weight))


def reveal(table: Play, unit: Unit, why: str) -> None:
    if unit.hidden:
        unit.hidden, unit.ambush, unit.luck = False, "", 0
        del table.state.masks[unit.id]
        table.note(
            Revealed(
                *who(unit), "hidden.reveal", "{unit} is revealed: {0}.", (why,), callout="Revealed"
            )
        )


async def draw_luck(table: Play, unit: Unit) -> None:
    """One secret draw stands for however many dice a Hidden unit is about to need, if any."""
    unit.luck = await table.draw(_LUCK, seat=unit.seat)


async def roll_die(table: Play, unit: Unit, label: str) -> int:
    if unit.hidden:
        unit.luck = derive_seed(unit.luck, "die") % _LUCK
        return unit.luck % 6 + 1
    return await table.roll_one(6, seat=unit.seat, label=label)


async def decide(
    table: Play,
    unit: Unit,
    kind: str,
    prompt: str,
    options: Sequence[Option[T]],
    about: object = None,
) -> T:
    """The first option is the default. A Hidden unit takes it, since a pause would betray it.

    So does a neutral one, which is nobody's to command.
    """
    if unit.hidden or unit.is_neutral:
        return options[0].value
    return await table.ask(unit.seat, kind, prompt, options, token=unit.id, about=about)


async def agrees(
    table: Play, unit: Unit, kind: str, prompt: str, yes: str, no: str, *, default: bool = True
) -> bool:
    options = [Option("yes", yes, True), Option("no", no, False)]
    return await decide(table, unit, kind, prompt, options if default else options[::-1])


async def rest(table: Play, unit: Unit, about: object) -> None:
    """The Action of doing nothing."""
