"""Armies, and the rules for building them."""

from collections.abc import Iterator
from functools import reduce
from typing import Annotated, Self

from pydantic import Field, model_validator

from mechtable.content import Breach, Bundled, Content, Name
from mechtable.content.spelling import plain
from mechtable.engine.sums import counted
from mechtable.games.robotech.schemas.cards import Card, Faction, Upgrade
from mechtable.games.robotech.schemas.mecha import Design

STANDARD_GAME = 300
POINTS_PER_CORE = 150
STANDARD_CORES = 2
SLOTS = {"support": 2, "special": 1}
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

    def breaches(self) -> Iterator[Breach]:
        for place, name in enumerate(self.bought):
            if name not in self.card.prices:
                yield Breach(f"The {self.card.name} card does not list {name}.", "upgrades", place)
            elif name in self.bought[:place]:
                yield Breach(f"{name} can be bought only once for a card.", "upgrades", place)

    @property
    def bought(self) -> list[str]:
        return [upgrade.name for upgrade in self.upgrades]

    @property
    def cost(self) -> int:
        return self.card.cost + sum(self.card.prices.get(name, 0) for name in self.bought)

    @property
    def designs(self) -> list[Design]:
        fitted = [it.upgrade for it in self.card.built_in if it.upgrade.name in self.bought]
        return [
            reduce(lambda design, upgrade: upgrade.fitted_to(design), fitted, bare)
            for bare in self.card.designs
        ]


class Roster(Purchase):
    """One squadron: a core card and the cards attached to it."""

    name: Name | None = None
    attached: tuple[Purchase, ...] = Field((), max_length=8)
    seat: Name | None = None

    def breaches(self) -> Iterator[Breach]:
        yield from super().breaches()
        core = self.card
        if core.type != "core":
            reason = f"{core.name} is a {core.type} card, so it must be attached to a core card."
            yield Breach(reason, "card")
        for type, most in SLOTS.items():
            if sum(it.card.type == type for it in self.attached) > most:
                reason = f"A core card may carry at most {counted(most, f'{type} card')}."
                yield Breach(reason, "attached")
        kinds = [design.kind for it in self.purchases for design in it.card.designs]
        for place, it in enumerate(self.attached):
            yield from (Breach(why, "attached", place) for why in self._misfits(it, kinds))
        for place, it in enumerate(self.purchases):
            if it.given_to > len(kinds):
                reason = f"'given_to' can be at most {len(kinds)}, the size of the squadron."
                yield Breach(reason, *(("attached", place - 1) if place else ()), "given_to")

    def _misfits(self, attached: Purchase, kinds: list[str]) -> Iterator[str]:
        core, card = self.card, attached.card
        if card.type == "core":
            yield f"{card.name} is a core card, so it forms a squadron of its own."
        elif card.family and plain(card.family) != plain(core.family):
            yield f"{card.name} can join only a {card.family} core card."
        if card.sole and any(kinds.count(it.unit.kind) > it.count for it in card.mecha):
            yield f"{card.name} cannot join a squadron that already has one."
        for name in (name for name in card.prices if name in core.prices):
            if (name in self.bought) != (name in attached.bought):
                yield f"{core.name} and {card.name} must both take {name}, or neither."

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
            if it.card.grants and it.given_to <= len(designs):
                designs[it.given_to - 1] = it.card.grants.fitted_to(designs[it.given_to - 1])
        return designs


class Force(Content):
    """`limit` is the size of game that it is built for. A table checks it against its own."""

    name: Name
    summary: str = ""
    faction: Annotated[Faction, Bundled("factions")]
    limit: int = Field(STANDARD_GAME, ge=1, le=2000)
    squadrons: tuple[Roster, ...] = Field(max_length=20)

    @model_validator(mode="after")
    def _fits_on_a_table(self) -> Self:
        if len(self.kinds) > MOST_MECHA:
            raise ValueError(f"An army can have at most {MOST_MECHA} mecha here.")
        return self

    @property
    def kinds(self) -> list[str]:
        """The model of each of its mecha."""
        cards = (it.card for squadron in self.squadrons for it in squadron.purchases)
        return [design.kind for card in cards for design in card.designs]

    @property
    def cost(self) -> int:
        return sum(squadron.full_cost for squadron in self.squadrons)

    def breaches(self) -> Iterator[Breach]:
        own = self.faction.name
        for place, squadron in enumerate(self.squadrons):
            for slot, card in enumerate(it.card for it in squadron.purchases):
                if plain(card.faction.name) != plain(own):
                    reason = f"{card.name} is a {card.faction.name} card, not {own}."
                    at = ("attached", slot - 1) if slot else ("card",)
                    yield Breach(reason, "squadrons", place, *at)
        for kind, most in self.faction.rationed.items():
            if sum(plain(it) == plain(kind) for it in self.kinds) > most:
                reason = f"An army may hold at most {most} {kind}, variants included."
                yield Breach(reason, "squadrons")
        yield from self.breaches_of_size(self.limit)

    def breaches_of_size(self, limit: int, *, round_up: bool = False) -> Iterator[Breach]:
        if self.cost > limit:
            reason = f"{self.name} costs {self.cost} points, over the limit of {limit}."
            yield Breach(reason, "limit")
        needed = cores_needed(self.cost, limit, round_up=round_up)
        if len(self.squadrons) < needed:
            spent = f" for {self.cost} points" if needed > cores_needed(0, limit) else ""
            yield Breach(
                f"{self.name} needs {counted(needed, 'core card')}{spent} in a "
                f"{limit}-point game, and has {len(self.squadrons)}.",
                "squadrons",
            )
