"""Offering abilities at their moment, paying for them, and reminding players of their text."""

from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from mechtable.engine.abilities.held import (
    TEXT_RULE,
    Bearer,
    Held,
    Occasion,
    activate,
    having_used,
    release,
)
from mechtable.engine.abilities.schema import DEFENDING
from mechtable.engine.events import Event, Names
from mechtable.engine.question import Option
from mechtable.engine.screen.line import Cue, Line
from mechtable.engine.sums import counted
from mechtable.engine.table import Table

OWN, IN_DEFENCE = "ability", "defensive-ability"
KINDS = OWN, IN_DEFENCE
"""The kinds of question. Their options' values are Decisions."""


class Decision(NamedTuple):
    """To use an ability or not. `unit` is as it would then be, but for the cost."""

    unit: Any
    held: Held[Any]
    taken: bool

    def score(self, gain: float, cost: float, scarcity: float) -> float:
        """For a bot. `scarcity` is the least gain that one of a game's few uses is kept for."""
        ability = self.held.ability
        kept_for = scarcity if ability.uses and ability.per == "game" else 0
        return gain - cost - kept_for - 1e-6 if self.taken else 0.0


class Purse(NamedTuple):
    """How a unit meets a game's costs."""

    covers: Callable[[Any], bool]
    pay: Callable[[Any], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Worked(Event):
    seat: str
    unit: str
    held: Held[Any]
    left: int | None = None

    def tell(self, names: Names) -> Line:
        who, name, ability = names.get(self.unit), self.held.name, self.held.ability
        text = f"{who} uses {name}" if ability.is_choice else f"{who}'s {name}"
        text += f" for {ability.price}" if ability.price else ""
        text += f": {ability.effect}." if ability.effect else "."
        text += "" if self.left is None else f" {counted(self.left, 'use')} left."
        cue = Cue(kind="callout", token=self.unit, text=name) if ability.is_choice else None
        return Line(text=text, rule=self.held.rule, seat=self.seat, cue=cue)


@dataclass(frozen=True, slots=True)
class Reminded(Event):
    seat: str
    unit: str
    name: str
    text: str

    def tell(self, names: Names) -> Line:
        return Line(
            text=f"Reminder of {names.get(self.unit)}'s {self.name}: {self.text}",
            rule=TEXT_RULE,
            seat=self.seat,
            cue=Cue(kind="callout", token=self.unit, text=self.name),
        )


async def offer(
    table: Table[Any], occasion: Occasion, round: int, purse: Purse, about: object = None
) -> None:
    """Asks about each choice in turn. Those taken are in effect until they are released."""
    unit = occasion.unit
    for slot, it in occasion.choices(round):
        if purse.covers(it.ability.cost) and await _is_wanted(table, unit, slot, round, about):
            activate(unit, slot, round)
            table.note(Worked(unit.seat, unit.id, it, unit.abilities[slot].uses_left(round)))
            await purse.pay(it.ability.cost)
    remind(table, occasion)


def remind(table: Table[Any], occasion: Occasion) -> None:
    unit = occasion.unit
    for it in occasion.in_effect():
        if it.ability.text:
            table.note(Reminded(unit.seat, unit.id, it.name, it.ability.text))


async def gains(table: Table[Any], occasion: Occasion, round: int, purse: Purse) -> Counter[str]:
    """For a moment whose figures are gained or lost at once: the total of each."""
    unit, found = occasion.unit, Counter[str]()
    await offer(table, occasion, round, purse)
    for it in occasion.in_effect():
        found.update(it.ability.modifier.given)
        if it.ability.effect and not it.ability.is_choice:
            table.note(Worked(unit.seat, unit.id, it))
    release(unit, lambda ability: ability.moment == occasion.moment)
    return found


async def _is_wanted(table: Table[Any], unit: Bearer, slot: int, round: int, about: object) -> bool:
    it = unit.abilities[slot]
    ability, left = it.ability, it.uses_left(round)
    label = f"Use {it.name}" + (f" ({ability.price})" if ability.price else "")
    options = [
        Option("no", "Not now", Decision(unit, it, taken=False)),
        Option("use", label, Decision(having_used(unit, slot), it, taken=True)),
    ]
    sentences = (
        f"Does {unit.name} use {it.name}" + (f" ({ability.effect})?" if ability.effect else "?"),
        ability.text,
        left and f"{counted(left, 'use')} left.",
    )
    prompt = " ".join(sentence for sentence in sentences if sentence)
    kind = IN_DEFENCE if ability.asked_at == DEFENDING else OWN
    decision = await table.ask(unit.seat, kind, prompt, options, token=unit.id, about=about)
    return decision.taken
