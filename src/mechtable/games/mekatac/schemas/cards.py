"""Action cards."""

from typing import Annotated, Literal

from pydantic import Field

from mechtable.content import Bundled, Content, Name, Sourced

Effect = Literal[
    "seize",
    "static",
    "repair",
    "overdrive",
    "recovery",
    "double-tap",
    "lock-on",
    "evade",
    "second-chance",
    "weak-spot",
    "glancing",
    "redundant",
]


class Card(Content):
    """`effect` fixes when it is played and what it does; `amount` is how much, where it counts."""

    name: Name
    text: str = Field(max_length=300)
    effect: Effect
    amount: int = Field(0, ge=0, le=50)
    copies: int = Field(3, ge=1, le=20)

    @property
    def rule(self) -> str:
        return f"house.card-{self.effect}"


class Deck(Sourced):
    name: Name = "Deck"
    cards: dict[Name, Annotated[Card, Bundled("cards")]] = Field(max_length=60)
