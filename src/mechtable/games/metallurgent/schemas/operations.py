"""An Operation as it is written in a file."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from mechtable.content import Breach, Bundled, Content, Name
from mechtable.engine.scenario import Scenario
from mechtable.errors import no_such
from mechtable.games.metallurgent.schemas.anvils import Anvil
from mechtable.games.metallurgent.schemas.gear import Small
from mechtable.games.metallurgent.schemas.intel import IntelItem, Prose
from mechtable.games.metallurgent.schemas.pilots import (
    KNOWLEDGE_OF,
    Attribute,
    Experience,
    Knowledge,
    Proficiency,
)
from mechtable.games.metallurgent.schemas.scenarios import Army, Force, Mission
from mechtable.games.metallurgent.schemas.skills import Skills
from mechtable.games.metallurgent.schemas.stores import Company, Piece, Pieces

MOST_SORTIES = 12
NEXT, END = "next", "end"
TARGETS = {"easy": 2, "normal": 4, "hard": 6}


class Reward(Content):
    """`xp` goes to each pilot who is alive, and `actions` to each one's Downtime."""

    text: Prose = ""
    xp: Small = Field(0, title="XP")
    parts: tuple[Piece, ...] = Field((), max_length=20)
    actions: int = Field(0, ge=0, le=9)


class Outcome(Reward):
    then: Name = Field(NEXT, description="The id of a later Sortie, or next, or end.")


class Setback(Outcome):
    then: Name = Field(END, description="The id of a later Sortie, or next, or end.")


class Lead(Content):
    """Something that one pilot may try before a Sortie, with an Attribute test."""

    title: Name
    text: Prose = ""
    attribute: Attribute
    knowledge: Knowledge | None = None
    proficiency: Proficiency | None = None
    target: Literal["easy", "normal", "hard"] | Annotated[int, Field(ge=1, le=20)] = "normal"
    reveals: tuple[IntelItem, ...] = Field((), description="Unknown Intel that a pass uncovers.")
    on_pass: Reward = Reward()
    on_fail: Prose = ""

    @property
    def target_number(self) -> int:
        return self.target if isinstance(self.target, int) else TARGETS[self.target]

    @property
    def subject(self) -> Knowledge | None:
        return KNOWLEDGE_OF[self.proficiency] if self.proficiency else self.knowledge

    def breaches(self) -> Iterator[Breach]:
        if self.knowledge and self.subject != self.knowledge:
            yield Breach(f"That is no Proficiency of {self.knowledge.title()}.", "proficiency")


class PilotsSide(Army):
    """Its force matters only for the allies in it, which are those that are not Anvils."""

    name: Name = "Pilots"
    force: Annotated[Force, Bundled("forces")] = Field("apprentice", validate_default=True)


class Opposition(Army):
    name: Name = "Opposition"


class Stage(Mission):
    """One Sortie of an Operation. The pilots' Anvils replace those of its first side."""

    game: str = "metallurgent"
    sides: tuple[PilotsSide, Opposition]
    asymmetric: bool = True
    id: Name | None = Field(None, description="What `then` calls it; by default its title.")
    attrition_each: Small = Field(0, description="Added to the pilots' limit for each Anvil.")
    leads: tuple[Lead, ...] = Field((), max_length=4)
    on_victory: Outcome = Outcome()
    on_defeat: Setback = Setback()
    on_bonus: Reward = Reward()
    on_hidden: Reward = Reward()

    @property
    def key(self) -> str:
        return self.id or self.title

    def breaches(self) -> Iterator[Breach]:
        yield from super().breaches()
        for name in ("briefing", "terrain"):
            if not getattr(self, name).strip():
                yield Breach(f"A Sortie of an Operation needs its {name}.", name)
        if not any(it.from_pilots == 1 >= it.arrives for it in self.sides[1].force.platoons):
            reason = "The opposition needs a Platoon that is there from the start, for one pilot."
            yield Breach(reason, "sides", 1, "force")


class Campaign(Scenario):
    """Sorties between which pilots, Anvils and stores carry over."""

    type: Literal["single-sortie", "tactical", "strategic"] = "tactical"
    background: Prose = ""
    teams: tuple[Name, Name] = Field(("Blue", "Red"), description="The pilots', then the enemy's.")
    anvils: tuple[Annotated[Anvil, Bundled("units")], ...] = Field(
        min_length=1, max_length=10, description="Issued to the pilots in this order."
    )
    stores: Pieces = ()
    stores_each: Pieces = Field((), description="More stores, for each pilot.")
    starting_xp: Experience = Field(0, title="Starting XP")
    skills: Skills = Field((), description="Skills of your own, beside the bundled ones.")
    company: Company | None = Field(None, description="As saved at the end of another game.")
    sorties: tuple[Annotated[Stage, Bundled("scenarios")], ...] = Field(
        min_length=1, max_length=MOST_SORTIES
    )

    @model_validator(mode="after")
    def _has_two_teams(self) -> Self:
        if self.teams[0] == self.teams[1]:
            raise ValueError("Each team needs a name of its own.")
        return self

    def breaches(self) -> Iterator[Breach]:
        if self.type == "strategic":
            yield Breach(
                "A Strategic Operation cannot be played, as the book has no rules for its layer. "
                "Write a tactical one that branches with 'then'.",
                "type",
            )
        if self.type == "single-sortie" and len(self.sorties) > 1:
            yield Breach("A Single Sortie has one Sortie. Make the type tactical.", "type")
        yield from (it.inside("sorties") for it in breaches_in_route(self.sorties))


def breaches_in_route(stages: Sequence[Stage]) -> Iterator[Breach]:
    keys = [stage.key for stage in stages]
    for place, stage in enumerate(stages):
        if stage.key in (*keys[:place], NEXT, END):
            yield Breach(f"This Sortie needs an id of its own, not {stage.key!r}.", place)
        onward = [NEXT, END, *keys[place + 1 :]]
        for name, outcome in ("on_victory", stage.on_victory), ("on_defeat", stage.on_defeat):
            if outcome.then not in onward:
                yield Breach(no_such("later Sortie", outcome.then, onward), place, name, "then")
