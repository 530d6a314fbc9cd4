"""Forces, and the rules for building one."""

from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from mechtable.content import Bundled, Content, Name
from mechtable.errors import BreaksRules
from mechtable.games.mechastellar.schemas.units import Profile, Trait

MOST_UNITS = 30

Tier = Literal["basic", "battle-tested", "skilled", "ace"]


class Crew(NamedTuple):
    """What a tier brings. `halves` is its share of the army's Elite level, doubled."""

    name: str
    level: int
    morale: int
    trait_levels: int
    halves: int
    vp: int


CREWS: dict[Tier, Crew] = {
    "basic": Crew("Basic", level=0, morale=7, trait_levels=0, halves=0, vp=0),
    "battle-tested": Crew("Battle-Tested", level=1, morale=7, trait_levels=0, halves=1, vp=5),
    "skilled": Crew("Skilled", level=2, morale=6, trait_levels=1, halves=2, vp=10),
    "ace": Crew("Ace", level=3, morale=5, trait_levels=2, halves=4, vp=20),
}


class Member(Content):
    """One unit and its crew. Where players share the side, `seat` says whose it is."""

    unit: Annotated[Profile, Bundled("units")]
    name: Name | None = None
    tier: Tier = "basic"
    traits: tuple[Annotated[Trait, Bundled("traits")], ...] = Field((), max_length=2)
    commander: bool = False
    seat: Name | None = None

    @model_validator(mode="after")
    def _traits_suit_the_tier(self) -> Self:
        crew, taken = CREWS[self.tier], sum(trait.level for trait in self.traits)
        if taken > crew.trait_levels:
            raise BreaksRules(
                f"{crew.name} crews have {crew.trait_levels} levels of traits, not {taken}."
            )
        return self

    @property
    def vp(self) -> int:
        return self.unit.vp + CREWS[self.tier].vp


class Force(Content):
    """If no unit is marked as the Commander, the first one is."""

    name: Name
    summary: str = ""
    budget: int | None = Field(None, ge=1)
    units: tuple[Member, ...] = Field(min_length=1, max_length=MOST_UNITS)

    @model_validator(mode="after")
    def _is_legal(self) -> Self:
        if (commanders := sum(member.commander for member in self.units)) > 1:
            raise BreaksRules(f"A force has one Commander, not {commanders}.")
        cost = sum(member.vp for member in self.units)
        if self.budget is not None and cost > self.budget:
            raise BreaksRules(f"{self.name} costs {cost} VP, over its budget of {self.budget}.")
        return self
