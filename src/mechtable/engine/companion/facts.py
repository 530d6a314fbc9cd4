"""The things that players can be asked about their table."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from mechtable.engine.companion.hearsay import NO, YES, spelt
from mechtable.engine.screen.offer import Choice, FormField
from mechtable.errors import Refused, no_such


@dataclass(frozen=True, slots=True)
class Fact:
    """One row of a report. With a `memory`, a key of `Hearsay`, it starts as it was last left."""

    id: str
    label: str
    input: Literal["choice", "switch", "number"]
    value: str
    choices: tuple[Choice, ...] = ()
    least: int = 0
    most: int = 0
    memory: str = ""
    group: str = ""
    is_rare: bool = False
    needs: tuple[str, ...] = ()

    def kept(self, memory: str) -> "Fact":
        return replace(self, memory=memory)

    def rare(self) -> "Fact":
        """Folded away, while it is at its plainest."""
        return replace(self, is_rare=True)

    def only_if(self, other: str, values: Iterable[str] = (YES,)) -> "Fact":
        return replace(self, needs=(other, *values))

    def applies(self, said: Mapping[str, str]) -> bool:
        return not self.needs or said[self.needs[0]] in self.needs[1:]

    def allows(self, value: str) -> bool:
        if self.input != "number":
            return any(choice.id == value for choice in self.choices)
        is_whole = value.isascii() and value.isdigit() and len(value) < 9
        return is_whole and self.least <= int(value) <= self.most

    def check(self, value: str) -> None:
        if self.allows(value):
            return
        if self.input == "number":
            raise Refused(f"{self.label} takes a whole number from {self.least} to {self.most}.")
        raise Refused(no_such("choice", value, (choice.id for choice in self.choices)))

    def in_words(self, value: str) -> str:
        """For the log; empty where there is nothing to remark."""
        if self.input == "switch":
            return f"{self.group} {self.label}".strip() * (value == YES)
        if self.input == "number":
            return f"{self.label}: {value}" * (value != "0")
        chosen = next(choice for choice in self.choices if choice.id == value)
        return f"{self.label}: {chosen.label}" * (chosen is not self.choices[0])

    def shown(self) -> FormField:
        return FormField(
            id=self.id,
            label=self.label,
            choices=self.choices,
            input=self.input,
            value=self.value,
            least=self.least,
            most=self.most,
            group=self.group,
            rare=self.is_rare,
            needs=self.needs,
        )


def pick(id: str, label: str, choices: Mapping[str, str], usual: str = "") -> Fact:
    """`choices` has a label for each id, the plainest first."""
    listed = tuple(Choice(id=key, label=words) for key, words in choices.items())
    return Fact(id, label, "choice", usual or listed[0].id, listed)


def switch(id: str, label: str, usual: bool = False, group: str = "") -> Fact:
    choices = Choice(id=NO, label="No"), Choice(id=YES, label="Yes")
    return Fact(id, label, "switch", spelt(usual), choices, group=group)


def number(id: str, label: str, most: int, usual: int = 0, least: int = 0) -> Fact:
    return Fact(id, label, "number", str(max(least, min(most, usual))), least=least, most=most)


class Said(dict[str, str]):
    """A value for each fact of a report, by its id. One that was not asked is no, or 0."""

    def yes(self, id: str) -> bool:
        return self.get(id) == YES

    def number(self, id: str) -> int:
        return int(self.get(id, 0))
