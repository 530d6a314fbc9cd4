"""Forces, and the rules for building one."""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from mechtable.content import Breach, Bundled, Content, Name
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

    def breaches(self) -> Iterator[Breach]:
        crew, taken = CREWS[self.tier], sum(trait.level for trait in self.traits)
        if taken > crew.trait_levels:
            yield Breach(
                f"{crew.name} crews have {crew.trait_levels} levels of traits, not {taken}.",
                "traits",
            )

    @property
    def vp(self) -> int:
        return self.unit.vp + CREWS[self.tier].vp


class Force(Content):
    """If no unit is marked as the Commander, the first one is."""

    name: Name
    summary: str = ""
    budget: int | None = Field(None, ge=1)
    units: tuple[Member, ...] = Field(max_length=MOST_UNITS)

    @property
    def vp(self) -> int:
        return sum(member.vp for member in self.units)

    def breaches(self) -> Iterator[Breach]:
        if not self.units:
            yield Breach("A force needs at least one unit.", "units")
        commanders = [place for place, member in enumerate(self.units) if member.commander]
        if len(commanders) > 1:
            reason = f"A force has one Commander, not {len(commanders)}."
            yield Breach(reason, "units", commanders[1], "commander")
        if self.budget is not None and self.vp > self.budget:
            reason = f"{self.name} costs {self.vp} VP, over its budget of {self.budget}."
            yield Breach(reason, "budget")
