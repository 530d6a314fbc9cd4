"""A pilot's record: who they were, and what they have learned."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from mechtable.content import Breach, Bundled, Content, Name, Sourced
from mechtable.games.metallurgent.schemas.skills import Skills, Spec, breaches_in_holding

Attribute = Literal[
    "athletics",
    "endurance",
    "finesse",
    "calculation",
    "composure",
    "investigation",
    "intuition",
    "guile",
    "grace",
]
Knowledge = Literal[
    "engineering",
    "mathematics",
    "meteorology",
    "aesthetics",
    "language",
    "politics",
    "gastronomy",
    "geography",
    "medicine",
]
ATTRIBUTES: dict[str, dict[Attribute, str]] = {
    "Physical": {"athletics": "ATH", "endurance": "END", "finesse": "FIN"},
    "Mental": {"calculation": "CAL", "composure": "COM", "investigation": "INV"},
    "Social": {"intuition": "INT", "guile": "GUL", "grace": "GRC"},
}
KNOWLEDGES: dict[str, dict[Knowledge, str]] = {
    "Scientific": {"engineering": "ENG", "mathematics": "MTH", "meteorology": "MET"},
    "Dramatic": {"aesthetics": "AST", "language": "LAN", "politics": "POL"},
    "Realistic": {"gastronomy": "GAS", "geography": "GEO", "medicine": "MED"},
}
PROFICIENCIES: dict[Knowledge, tuple[str, str, str]] = {
    "engineering": ("chemical", "electrical", "mechanical"),
    "mathematics": ("geometry", "logic", "statistics"),
    "meteorology": ("atmospheric", "celestial", "terrestrial"),
    "aesthetics": ("artistic", "rhythmic", "somatic"),
    "language": ("ancient", "classical", "modern"),
    "politics": ("cultural", "global", "historical"),
    "gastronomy": ("ablutionary", "confectionary", "culinary"),
    "geography": ("constructed", "natural", "navigational"),
    "medicine": ("emotional", "mental", "physical"),
}
KNOWLEDGE_OF = {name: knowledge for knowledge, names in PROFICIENCIES.items() for name in names}
Proficiency = Literal[
    "chemical", "electrical", "mechanical", "geometry", "logic", "statistics",
    "atmospheric", "celestial", "terrestrial", "artistic", "rhythmic", "somatic",
    "ancient", "classical", "modern", "cultural", "global", "historical",
    "ablutionary", "confectionary", "culinary", "constructed", "natural", "navigational",
    "emotional", "mental", "physical",
]  # fmt: skip

DEVELOPMENTS = 3
BEST_ATTRIBUTE = 3
MOST_INCREASES = 3
HIGHEST_MARA = 499
PRIMES = tuple(n for n in range(2, HIGHEST_MARA + 1) if all(n % d for d in range(2, min(n, 23))))

Experience = Annotated[int, Field(ge=0, le=HIGHEST_MARA)]


class Lifepath(Sourced):
    """An upbringing: +1 to two Attributes, -1 to a third, and a Knowledge."""

    name: Name
    raises: tuple[Attribute, Attribute]
    lowers: Attribute
    knowledge: Knowledge

    def breaches(self) -> Iterator[Breach]:
        if len({*self.raises, self.lowers}) < 3:
            yield Breach("A Lifepath changes three different Attributes.", "raises")


class Profession(Sourced):
    """A trade: +1 to an Attribute, and a Knowledge."""

    name: Name
    raises: Attribute
    knowledge: Knowledge
    proficiency: Proficiency | None = Field(
        None, description="What it gives instead if the Lifepath has the same Knowledge."
    )

    def breaches(self) -> Iterator[Breach]:
        if self.proficiency and KNOWLEDGE_OF[self.proficiency] != self.knowledge:
            reason = f"{self.proficiency.title()} is no Proficiency of {self.knowledge.title()}."
            yield Breach(reason, "proficiency")


class Development(Content):
    """+1 to an Attribute, or one increase in a Proficiency."""

    attribute: Attribute | None = None
    proficiency: Proficiency | None = None

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if (self.attribute is None) == (self.proficiency is None):
            raise ValueError("A Development names either an attribute or a proficiency.")
        return self


class Pilot(Content):
    """All of it but the name is optional."""

    name: Name
    lifepath: Annotated[Lifepath, Bundled("lifepaths")] | None = None
    profession: Annotated[Profession, Bundled("professions")] | None = None
    developments: tuple[Development, ...] = Field((), max_length=DEVELOPMENTS)
    xp: Experience = Field(0, title="XP", description="Its total is the MARA score.")
    spec: Spec | None = Field(None, title="Specialisation")
    skills: Skills = ()
    wasted: int = Field(0, ge=0, le=99, description="Skill Points lost to unlearned markups.")
    sorties: int = Field(0, ge=0, le=9999, description="How many have been flown.")
    shaken: int = Field(0, ge=0, le=20, description="Mettle lost for the next Sortie.")

    @property
    def attributes(self) -> Counter[Attribute]:
        found = Counter(it.attribute for it in self.developments if it.attribute)
        if self.lifepath:
            found.update(self.lifepath.raises)
            found[self.lifepath.lowers] -= 1
        if self.profession:
            found[self.profession.raises] += 1
        return found

    @property
    def knowledges(self) -> list[Knowledge]:
        return list(dict.fromkeys(it.knowledge for it in (self.lifepath, self.profession) if it))

    @property
    def proficiencies(self) -> Counter[str]:
        """The ranks in each."""
        found = Counter[str](it.proficiency for it in self.developments if it.proficiency)
        trade = self.profession
        if trade and self.lifepath and trade.knowledge == self.lifepath.knowledge:
            found[trade.proficiency or PROFICIENCIES[trade.knowledge][0]] += 1
        return found

    @property
    def skill_points(self) -> int:
        """Those not spent."""
        spent = sum(skill.price_for(self.spec) for skill in self.skills)
        return skill_points_at(self.xp) - spent - self.wasted

    def breaches(self) -> Iterator[Breach]:
        for attribute, value in self.attributes.items():
            if value > BEST_ATTRIBUTE:
                reason = f"{attribute.title()} would be {value:+}; the most is {BEST_ATTRIBUTE:+}."
                yield Breach(reason, "developments")
        increases = Counter(KNOWLEDGE_OF[name] for name in self.proficiencies.elements())
        for knowledge, count in increases.items():
            if knowledge not in self.knowledges:
                reason = f"A Proficiency in {knowledge.title()} needs that Knowledge."
                yield Breach(reason, "developments")
            elif count > MOST_INCREASES:
                reason = f"{knowledge.title()} takes {MOST_INCREASES} increases at most."
                yield Breach(reason, "developments")
        yield from breaches_in_holding(self.skills)
        if self.skills and not self.spec:
            yield Breach("A pilot needs a Spec before any Skill.", "spec")
        elif self.skill_points < 0:
            reason = f"These Skills cost {-self.skill_points} SP more than {self.xp} XP earns."
            yield Breach(reason, "skills")


def skill_points_at(xp: int) -> int:
    """One for each prime reached.

    >>> skill_points_at(4), skill_points_at(5)
    (2, 3)
    """
    return bisect_right(PRIMES, xp)
