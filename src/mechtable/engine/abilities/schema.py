"""An ability as it is written in a file."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from pydantic import (
    BeforeValidator,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from mechtable.content import Breach, Content, Name

MOST_ABILITIES = 12
ATTACKING, DEFENDING, ACTIVATING = "attacking", "defending", "activating"
IN_AN_ATTACK = ATTACKING, DEFENDING
ENEMY = "enemy-"


@dataclass(frozen=True, eq=False)
class OneOf:
    """`Annotated[str, OneOf(words)]` takes one of the words, each of which has a description."""

    words: Mapping[str, str]

    def __get_pydantic_core_schema__(
        self, annotation: object, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        def tidy(word: object) -> object:
            if not isinstance(word, str):
                return word
            return "-".join(word.lower().replace("_", " ").split())

        words = core_schema.literal_schema(list(self.words))
        return core_schema.no_info_before_validator_function(tidy, words)

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return handler(schema) | {"enumDescriptions": list(self.words.values())}


ONE_OR_MORE = BeforeValidator(lambda given: (given,) if isinstance(given, str) else given)


def about_itself(states: Mapping[str, str]) -> dict[str, str]:
    return {word: f"This unit {state}." for word, state in states.items()}


def about_the_enemy(states: Mapping[str, str]) -> dict[str, str]:
    return {ENEMY + word: f"The other unit {state}." for word, state in states.items()}


def figure(title: str, help: str, *moments: str, most: int = 10) -> Any:
    """A field of a game's modifier: what is added to that number, at any of these moments."""
    extra: dict[str, Any] = {"moments": list(moments)}
    return Field(0, title=title, description=help, ge=-most, le=most, json_schema_extra=extra)


def price(title: str, help: str, most: int = 20) -> Any:
    """A field of a game's cost."""
    return Field(0, title=title, description=help, ge=0, le=most)


class Amounts(Content):
    @cached_property
    def given(self) -> dict[str, int]:
        """Those that are not 0."""
        return {name: amount for name in type(self).model_fields if (amount := getattr(self, name))}

    def titled(self) -> Iterator[tuple[str, int]]:
        for name, amount in self.given.items():
            yield type(self).model_fields[name].title or name, amount


def described(field: str, default: object = ()) -> Any:
    """One of the fields whose type each game narrows."""
    inherited = Ability.model_fields[field]
    return Field(default, title=inherited.title, description=inherited.description)


class Ability(Content):
    """It works at its moment if its conditions hold. With a cost or uses, the player is asked."""

    attack_moments: ClassVar[tuple[str, ...]] = IN_AN_ATTACK
    attack_conditions: ClassVar[Mapping[str, str]] = {}
    length: ClassVar[str] = "in"

    name: Name | None = Field(None, description="By default, the name of what carries it.")
    moment: str = Field(title="Moment", description="When it works.")
    condition: tuple[str, ...] = Field((), title="Only if", description="All of these must hold.")
    unless: tuple[str, ...] = Field((), title="Unless", description="None of these may hold.")
    within: int | None = Field(
        None, ge=1, le=999, description="Only if the enemy is this near, or nearer."
    )
    beyond: int | None = Field(
        None, ge=1, le=999, description="Only if the enemy is farther off than this."
    )
    modifier: Amounts = Field(
        Amounts.model_construct(),
        title="Modifier",
        description="What it adds to each figure, or takes off.",
    )
    cost: Amounts = Field(
        Amounts.model_construct(), title="Cost", description="What each use costs."
    )
    uses: int | None = Field(None, ge=1, le=20, description="How often it can be used.")
    per: Literal["game", "round"] = Field("game", description="When its uses come back.")
    text: Annotated[str, Field(max_length=500, coerce_numbers_to_str=True)] = Field(
        "",
        description="Whatever the other fields cannot say. It is printed, and shown at its "
        "moment, for the players to apply; bots and odds ignore it.",
    )

    @cached_property
    def is_choice(self) -> bool:
        return bool(self.cost.given or self.uses)

    @property
    def asked_at(self) -> str:
        """The moment at which it is chosen and paid for."""
        return self.moment

    def breaches(self) -> Iterator[Breach]:
        """Whatever is written and could never have an effect."""
        if not (self.modifier.given or self.text.strip()):
            yield Breach("It does nothing yet: give it a modifier, a text or both.")
        now = self.moment.replace("-", " ")
        for name in self.modifier.given:
            field = type(self.modifier).model_fields[name]
            extra: Any = field.json_schema_extra
            if self.moment not in extra["moments"]:
                moments = " or ".join(extra["moments"]).replace("-", " ")
                reason = f"{field.title} needs the moment {moments}, not {now}."
                yield Breach(reason, "modifier", name)
        if self.moment not in self.attack_moments:
            words = [(key, it) for key in ("condition", "unless") for it in getattr(self, key)]
            words = [(key, it) for key, it in words if it in self.attack_conditions]
            for key, word in words + [(it, it) for it in ("within", "beyond") if getattr(self, it)]:
                subject = word.replace("-", " ").capitalize()
                yield Breach(f"{subject} is about an attack, and the moment {now} has none.", key)
        for word in self.condition:
            if word in self.unless:
                yield Breach(f"It cannot both need {word} and rule it out.", "unless")
        if self.within and self.beyond and self.within <= self.beyond:
            reason = f"Nothing is both within {self.within} and beyond {self.beyond}."
            yield Breach(reason, "beyond")
        if self.per == "round" and not self.uses:
            yield Breach("Say how many uses it has in each round.", "uses")

    @classmethod
    def __get_pydantic_json_schema__(
        cls, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        """So that a form offers what is about an attack only at a moment that has one."""
        found = handler(schema)
        fields = handler.resolve_ref_schema(found)["properties"]
        for key in ("within", "beyond"):
            fields[key]["moments"] = list(cls.attack_moments)
        for key in ("condition", "unless"):
            fields[key]["enumMoments"] = dict.fromkeys(
                cls.attack_conditions, fields["within"]["moments"]
            )
        return found

    @property
    def effect(self) -> str:
        return ", ".join(f"{title} {amount:+}" for title, amount in self.modifier.titled())

    @property
    def price(self) -> str:
        return " and ".join(f"{amount} {title}" for title, amount in self.cost.titled())

    @property
    def wording(self) -> str:
        """All of it in words, for a sheet or a card."""
        tests = [*self.condition, *(f"not {word}" for word in self.unless)]
        tests += [
            f"{word} {reach} {self.length}"
            for word, reach in (("within", self.within), ("beyond", self.beyond))
            if reach
        ]
        when = self.moment.capitalize() + (f" ({', '.join(tests)})" if tests else "")
        times = {1: "Once", 2: "Twice"}.get(self.uses or 0, f"{self.uses} times")
        sentences = (
            self.effect and f"{self.effect}.",
            self.text.strip(),
            self.price and f"Costs {self.price}.",
            self.uses and f"{times} a {self.per}.",
        )
        return f"{when.replace('-', ' ')}: {' '.join(it for it in sentences if it)}"


def abilities_field() -> Any:
    return Field(
        (),
        max_length=MOST_ABILITIES,
        title="Abilities",
        description="Special rules of your own: a moment, conditions, a modifier, a cost and uses.",
    )
