"""Specialisations, and the Skills in their branches."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from pydantic import Field

from mechtable.content import Breach, Bundled, Name, Sourced
from mechtable.games.metallurgent.arithmetic import halve
from mechtable.games.metallurgent.schemas.abilities import Abilities

Spec = Literal[
    "battlemaster",
    "guardian",
    "heavy-gunner",
    "marksmech",
    "pugilist",
    "professional",
    "roughrider",
    "scout",
    "stuntmech",
    "technician",
]
SPECS: dict[Spec, str] = {
    "battlemaster": "Mobility",
    "guardian": "Durability",
    "heavy-gunner": "Indirect fire",
    "marksmech": "Ranged accuracy",
    "pugilist": "Melee",
    "professional": "Efficiency",
    "roughrider": "Fighting on while damaged",
    "scout": "Terrain, and guiding allies",
    "stuntmech": "Odd uses of Gear",
    "technician": "Electronics",
}
MOST_SKILLS = 120
SKILL_RULE = "pilot.skill-categories"
BRANCHES_IN_A_SPEC = 3


class Skill(Sourced):
    """Something that a pilot learns. What it does in a Sortie is written as abilities."""

    name: Name
    spec: Spec = Field(title="Specialisation")
    branch: Name
    price: int = Field(ge=1, le=20, description="In Skill Points, within its own Spec.")
    last: bool = Field(False, description="It ends its branch.")
    parent: Name | None = Field(None, description="For a Subskill, the name of its Skill.")
    summary: str = Field("", max_length=300, description="A line of colour.")
    abilities: Abilities = ()

    @property
    def category(self) -> Literal["Passive", "Active", "Sustained"]:
        if any(it.sustained for it in self.abilities):
            return "Sustained"
        return "Active" if any(it.is_choice for it in self.abilities) else "Passive"

    def price_for(self, spec: Spec | None) -> int:
        return self.price + (0 if spec == self.spec else halve(self.price))

    def breaches(self) -> Iterator[Breach]:
        if not self.abilities:
            yield Breach("A Skill needs at least one ability.", "abilities")


Skills = Annotated[tuple[Annotated[Skill, Bundled("skills")], ...], Field(max_length=MOST_SKILLS)]


def breaches_in_holding(skills: Iterable[Skill]) -> Iterator[Breach]:
    held = list(skills)
    names = [skill.name for skill in held]
    for place, skill in enumerate(held):
        if skill.name in names[:place]:
            yield Breach(f"{skill.name} is listed twice.", "skills", place)
        if skill.parent and skill.parent not in names:
            yield Breach(f"{skill.name} is a Subskill, and needs {skill.parent}.", "skills", place)


def spec_title(spec: str) -> str:
    return spec.replace("-", " ").title()
