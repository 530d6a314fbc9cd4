"""Action cards."""

from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from mechtable.content import Bundled, Content, Name, Sourced
from mechtable.engine.abilities.held import RULE, Held
from mechtable.engine.abilities.schema import OneOf
from mechtable.games.mekatac.schemas.abilities import INITIATIVE, Ability

EFFECTS = {
    "repair": "As your mech activates, it regains 1d10 hits or puts out its fires.",
    "recovery": "As your toppled mech activates, it stands up for free.",
    "double-tap": "Fire a ranged weapon again, unless it is plasma.",
    "second-chance": "After you miss, roll again.",
    "glancing": "After damage is rolled on your mech, halve it.",
    "redundant": "After a critical is rolled on your mech, cancel it.",
}
_IN_THE_REFERENCE = {
    "Seize the Moment": "seize",
    "Comms Static": "static",
    "Overdrive": "overdrive",
    "Lock-On": "lock-on",
    "Evade": "evade",
    "Weak Spot": "weak-spot",
}


class Card(Content):
    """It has one ability, which says when it is played and what it adds, or else an effect."""

    name: Name
    text: str = Field("", max_length=300, description="Its face. By default, what it does.")
    abilities: tuple[Ability, ...] = Field((), max_length=1, title="Ability")
    effect: Annotated[str, OneOf(EFFECTS)] | None = Field(
        None, description="Something that no modifier can do."
    )
    played_on: Literal["own", "enemy"] = Field(
        "own", description="Whose mech an initiative card is played on."
    )
    copies: int = Field(3, ge=1, le=20)

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if bool(self.abilities) == bool(self.effect):
            raise ValueError("A card has either one ability or an effect.")
        if any(ability.is_choice for ability in self.abilities):
            raise ValueError("A card's ability has no cost or uses: the card is its cost.")
        if self.played_on == "enemy" and self.timing != INITIATIVE:
            raise ValueError("Only a card for the moment initiative is played on an enemy.")
        return self

    @cached_property
    def timing(self) -> str:
        """Its effect, or its ability's moment."""
        return self.effect or self.ability.moment

    @property
    def ability(self) -> Ability:
        return self.abilities[0]

    @property
    def held(self) -> Held[Ability]:
        return Held(self.ability, self.name, "card", rule=self.rule)

    @property
    def face(self) -> str:
        return self.text or (EFFECTS[self.effect] if self.effect else self.ability.wording)

    @property
    def rule(self) -> str:
        slug = self.effect or _IN_THE_REFERENCE.get(self.name)
        return f"house.card-{slug}" if slug else RULE


class Deck(Sourced):
    name: Name = "Deck"
    cards: dict[Name, Annotated[Card, Bundled("cards")]] = Field(max_length=60)
