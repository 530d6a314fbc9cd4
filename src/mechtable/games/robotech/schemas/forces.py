"""Armies, and the rules for building them."""

from collections.abc import Iterator
from functools import reduce
from typing import Annotated, Self

from pydantic import Field, model_validator

from mechtable.content import Bundled, Content, Name
from mechtable.engine.sums import counted
from mechtable.errors import BreaksRules
from mechtable.games.robotech.schemas.cards import Card, Upgrade
from mechtable.games.robotech.schemas.mecha import Design

STANDARD_GAME = 300
POINTS_PER_CORE = 150
STANDARD_CORES = 2
SLOTS = {"support": 2, "special": 1}
RATIONED = {"VF-1S": 2}
MOST_MECHA = 100


def cores_needed(spent: int, limit: int, *, round_up: bool = False) -> int:
    """
    >>> cores_needed(450, limit=450), cores_needed(80, limit=100)
    (3, 1)
    """
    by_size = -(-spent // POINTS_PER_CORE) if round_up else spent // POINTS_PER_CORE
    return max(STANDARD_CORES, by_size) if limit >= STANDARD_GAME else 1


class Purchase(Content):
    """A card with the built-in upgrades bought for it.

    `given_to` is which of the squadron's mecha, counted from 1, gets what the card grants.
    """

    card: Annotated[Card, Bundled("cards")]
    upgrades: tuple[Annotated[Upgrade, Bundled("upgrades")], ...] = Field((), max_length=8)
    given_to: int = Field(1, ge=1)

    @model_validator(mode="after")
    def _upgrades_are_on_the_card(self) -> Self:
        for name in self.bought:
            if name not in self.card.prices:
                raise BreaksRules(f"The {self.card.name} card does not list {name}.")
            if self.bought.count(name) > 1:
                raise BreaksRules(f"{name} can be bought only once for a card.")
        return self

    @property
    def bought(self) -> list[str]:
        return [upgrade.name for upgrade in self.upgrades]

    @property
    def cost(self) -> int:
        return self.card.cost + sum(self.card.prices[name] for name in self.bought)

    @property
    def designs(self) -> list[Design]:
        fitted = [it.upgrade for it in self.card.built_in if it.upgrade.name in self.bought]
        return [
            reduce(lambda design, upgrade: upgrade.fitted_to(design), fitted, plain)
            for plain in self.card.designs
        ]


class Roster(Purchase):
    """One squadron: a core card and the cards attached to it."""

    name: Name | None = None
    attached: tuple[Purchase, ...] = Field((), max_length=8)
    seat: Name | None = None

    @model_validator(mode="after")
    def _is_legal(self) -> Self:
        if faults := list(self._faults()):
            raise BreaksRules(" ".join(faults))
        return self

    def _faults(self) -> Iterator[str]:
        core = self.card
        if core.type != "core":
            yield f"{core.name} is a {core.type} card, so it must be attached to a core card."
        for type, most in SLOTS.items():
            if sum(it.card.type == type for it in self.attached) > most:
                yield f"A core card may carry at most {counted(most, f'{type} card')}."
        kinds = [design.kind for it in self.purchases for design in it.card.designs]
        for it in self.attached:
            card = it.card
            if card.type == "core":
                yield f"{card.name} is a core card, so it forms a squadron of its own."
            elif card.family and card.family != core.family:
                yield f"{card.name} can join only a {card.family} core card."
            if card.sole and any(kinds.count(it.unit.kind) > it.count for it in card.mecha):
                yield f"{card.name} cannot join a squadron that already has one."
            for name in (name for name in card.prices if name in core.prices):
                if (name in self.bought) != (name in it.bought):
                    yield f"{core.name} and {card.name} must both take {name}, or neither."
        if any(it.given_to > len(kinds) for it in self.purchases):
            yield f"'given_to' can be at most {len(kinds)}, the size of the squadron."

    @property
    def purchases(self) -> tuple[Purchase, ...]:
        return (self, *self.attached)

    @property
    def full_cost(self) -> int:
        return sum(it.cost for it in self.purchases)

    @property
    def mecha(self) -> list[Design]:
        designs = [design for it in self.purchases for design in it.designs]
        for it in self.purchases:
            if it.card.grants:
                designs[it.given_to - 1] = it.card.grants.fitted_to(designs[it.given_to - 1])
        return designs


class Force(Content):
    """`limit` is the size of game that it is built for. A table checks it against its own."""

    name: Name
    summary: str = ""
    faction: Name
    limit: int = Field(STANDARD_GAME, ge=1, le=2000)
    squadrons: tuple[Roster, ...] = Field(min_length=1, max_length=20)

    @model_validator(mode="after")
    def _is_legal(self) -> Self:
        cards = [it.card for squadron in self.squadrons for it in squadron.purchases]
        kinds = [design.kind for card in cards for design in card.designs]
        if len(kinds) > MOST_MECHA:
            raise ValueError(f"An army can have at most {MOST_MECHA} mecha here.")
        for card in cards:
            if card.faction != self.faction:
                raise BreaksRules(f"{card.name} is a {card.faction} card, not {self.faction}.")
        for kind, most in RATIONED.items():
            if kinds.count(kind) > most:
                raise BreaksRules(f"An army may hold at most {most} {kind}, variants included.")
        self.check_size(self.limit)
        return self

    @property
    def cost(self) -> int:
        return sum(squadron.full_cost for squadron in self.squadrons)

    def check_size(self, limit: int, *, round_up: bool = False) -> None:
        if self.cost > limit:
            raise BreaksRules(f"{self.name} costs {self.cost} points, over the limit of {limit}.")
        needed = cores_needed(self.cost, limit, round_up=round_up)
        if len(self.squadrons) < needed:
            raise BreaksRules(
                f"{self.name} needs {needed} core cards for {self.cost} points in a "
                f"{limit}-point game, and has {len(self.squadrons)}."
            )
