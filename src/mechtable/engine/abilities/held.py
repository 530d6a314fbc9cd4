"""Abilities as a unit holds them in a game, and which of them are in effect."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from mechtable.engine.abilities.schema import ENEMY, Ability
from mechtable.engine.sums import Part

A = TypeVar("A", bound=Ability)
U = TypeVar("U")
X = TypeVar("X")

RULE = "house.abilities"
TEXT_RULE = "house.ability-text"


@dataclass(frozen=True, slots=True)
class Held(Generic[A]):
    """`carrier` and `place` say which weapon or part it goes with, in the game's own terms.

    `used` has the round of each use. One that is a choice works only while it is `active`.
    """

    ability: A
    source: str
    carrier: str = "unit"
    place: int = 0
    rule: str = RULE
    used: tuple[int, ...] = ()
    active: bool = False

    @property
    def name(self) -> str:
        return self.ability.name or self.source

    def uses_left(self, round: int) -> int | None:
        ability = self.ability
        if ability.uses is None:
            return None
        return ability.uses - (self.used.count(round) if ability.per == "round" else len(self.used))


def held(
    abilities: Iterable[A], source: str, carrier: str = "unit", place: int = 0, rule: str = RULE
) -> tuple[Held[A], ...]:
    return tuple([Held(ability, source, carrier, place, rule) for ability in abilities])


class Bearer(Protocol):
    id: str
    name: str
    seat: str
    abilities: tuple[Held[Any], ...]


B = TypeVar("B", bound=Bearer)


def activate(unit: Bearer, slot: int, round: int) -> None:
    before = unit.abilities[slot]
    used = (*before.used, round) if before.ability.uses else ()
    after = replace(before, used=used, active=True)
    unit.abilities = (*unit.abilities[:slot], after, *unit.abilities[slot + 1 :])


def having_used(unit: B, slot: int) -> B:
    """A stand-in for the unit, to see what an ability would do. It is only read."""
    twin = copy(unit)
    activate(twin, slot, 0)
    return twin


def release(unit: Bearer, which: Callable[[Any], bool] = lambda ability: True) -> None:
    """Ends the abilities that it has chosen."""
    unit.abilities = tuple(
        replace(it, active=False) if it.active and which(it.ability) else it
        for it in unit.abilities
    )


@dataclass(frozen=True)
class Facts(Generic[U, X]):
    """A game's test for each condition: of a unit U, or of an attack X."""

    states: Mapping[str, Callable[[U], object]]
    attacks: Mapping[str, Callable[[X], object]]

    def of(self, unit: U, enemy: U | None = None, attack: X | None = None) -> Callable[[str], bool]:
        def holds(word: str) -> bool:
            if word in self.states:
                return bool(self.states[word](unit))
            if word in self.attacks:
                return attack is not None and bool(self.attacks[word](attack))
            return enemy is not None and bool(self.states[word.removeprefix(ENEMY)](enemy))

        return holds


class Occasion(NamedTuple):
    """A moment as one unit meets it.

    `works` says whether an ability's carrier plays a part, and `holds` whether a condition does.
    `distance` is to the enemy, rounded up.
    """

    unit: Bearer
    moment: str
    works: Callable[[Held[Any]], bool]
    holds: Callable[[str], bool]
    distance: int = 0

    def suits(self, ability: Ability) -> bool:
        return (
            all(map(self.holds, ability.condition))
            and not any(map(self.holds, ability.unless))
            and (ability.within is None or self.distance <= ability.within)
            and (ability.beyond is None or self.distance > ability.beyond)
        )

    def in_effect(self) -> list[Held[Any]]:
        return [
            it
            for it in self.unit.abilities
            if it.ability.moment == self.moment
            and (it.active or not it.ability.is_choice)
            and self.works(it)
            and self.suits(it.ability)
        ]

    def choices(self, round: int) -> Iterator[tuple[int, Held[Any]]]:
        """Those that could be chosen now, cost aside, each with its slot."""
        for slot, it in enumerate(self.unit.abilities):
            ability = it.ability
            if (
                ability.is_choice
                and ability.asked_at == self.moment
                and not it.active
                and it.uses_left(round) != 0
                and self.works(it)
                and (ability.moment != self.moment or self.suits(ability))
            ):
                yield slot, it


def in_effect(occasions: Iterable[Occasion]) -> list[Held[Any]]:
    return [it for occasion in occasions for it in occasion.in_effect()]


def terms(working: Sequence[Held[Any]], figure: str) -> tuple[Part, ...]:
    """What these abilities add to one figure, each under its own name."""
    if not working:
        return ()
    amounts = ((it, it.ability.modifier.given.get(figure)) for it in working)
    return tuple(Part(it.name, amount, it.rule) for it, amount in amounts if amount)


def never_negative(parts: Sequence[Part], more: Iterable[Part]) -> tuple[Part, ...]:
    """Both, with any loss among `more` cut short so that the total stays at 0 or above.

    >>> [it.value for it in never_negative([Part("Gun", 3, "")], [Part("Plating", -5, "")])]
    [3, -3]
    """
    found = list(parts)
    for part in sorted(more, key=lambda it: it.value < 0):
        left = max(0, sum(it.value for it in found))
        found.append(part._replace(value=max(part.value, -left)))
    return tuple(found)


class Ignored(NamedTuple):
    """The text of an ability, which only people can apply."""

    unit: str
    ability: str
    text: str


def ignored_among(units: Iterable[Bearer]) -> list[Ignored]:
    return [
        Ignored(unit.name, it.name, it.ability.text)
        for unit in units
        for it in unit.abilities
        if it.ability.text
    ]
