"""Pilots, and what they could become."""

from functools import cache

from pydantic import JsonValue

from mechtable.engine.screen.parts import Shown
from mechtable.games.metallurgent.operation import careers
from mechtable.games.metallurgent.operation.opening import bundled
from mechtable.games.metallurgent.operation.state import Berth, Operation
from mechtable.games.metallurgent.schemas.pilots import (
    ATTRIBUTES,
    DEVELOPMENTS,
    KNOWLEDGES,
    PRIMES,
    PROFICIENCIES,
    Lifepath,
    Profession,
)
from mechtable.games.metallurgent.schemas.skills import SPECS, Skill, spec_title
from mechtable.games.metallurgent.screen.bay import Act, act


class Focus(Shown):
    """An Attribute or a Knowledge, in its Field."""

    id: str
    field: str
    mark: str
    proficiencies: tuple[str, ...] = ()


class ShownSkill(Shown):
    name: str
    branch: str
    category: str
    price: int
    is_subskill: bool
    is_last: bool
    summary: str
    effect: str


class ShownSpec(Shown):
    id: str
    name: str
    theme: str
    skills: tuple[ShownSkill, ...]


class Syllabus(Shown):
    """What is the same for every pilot."""

    attributes: tuple[Focus, ...]
    knowledges: tuple[Focus, ...]
    lifepaths: tuple[Lifepath, ...]
    professions: tuple[Profession, ...]
    developments: int
    specs: tuple[ShownSpec, ...]


class Dossier(Shown):
    """`making` is the command that made the pilot, while that can still be changed.

    `training` has a way to learn or unlearn each Skill, by its name.
    """

    name: str
    past: str
    mettle: int
    shaken: int
    sorties: int
    mara: int
    next_point_at: int | None
    skill_points: int
    attributes: dict[str, int]
    knowledges: tuple[str, ...]
    proficiencies: dict[str, int]
    making: dict[str, JsonValue] | None
    spec: str | None
    skills: tuple[str, ...]
    specs: tuple[Act, ...]
    training: dict[str, Act]


def syllabus_of(state: Operation) -> Syllabus:
    specs = tuple(
        ShownSpec(
            id=spec,
            name=spec_title(spec),
            theme=theme,
            skills=tuple(_skill(it) for it in state.skills if it.spec == spec),
        )
        for spec, theme in SPECS.items()
        if state.rules.skills
    )
    return _generation().model_copy(update={"specs": specs})


@cache
def _generation() -> Syllabus:
    return Syllabus(
        attributes=tuple(
            Focus(id=id, field=field, mark=mark)
            for field, marks in ATTRIBUTES.items()
            for id, mark in marks.items()
        ),
        knowledges=tuple(
            Focus(id=id, field=field, mark=mark, proficiencies=PROFICIENCIES[id])
            for field, marks in KNOWLEDGES.items()
            for id, mark in marks.items()
        ),
        lifepaths=bundled("lifepaths", Lifepath),
        professions=bundled("professions", Profession),
        developments=DEVELOPMENTS,
        specs=(),
    )


def _skill(skill: Skill) -> ShownSkill:
    return ShownSkill(
        name=skill.name,
        branch=skill.branch,
        category=skill.category,
        price=skill.price,
        is_subskill=bool(skill.parent),
        is_last=skill.last,
        summary=skill.summary,
        effect=" ".join(it.wording for it in skill.abilities),
    )


def dossier_of(state: Operation, berth: Berth, *, acts: bool) -> Dossier:
    pilot, seat = berth.pilot, berth.seat
    making = pilot.model_dump(mode="json", include=set(careers.MakePilot.model_fields))
    return Dossier(
        name=pilot.name,
        past=", then ".join(it.name for it in (pilot.lifepath, pilot.profession) if it),
        mettle=state.rules.mettle,
        shaken=pilot.shaken,
        sorties=pilot.sorties,
        mara=pilot.xp,
        next_point_at=next((it for it in PRIMES if it > pilot.xp), None),
        skill_points=pilot.skill_points,
        attributes=dict(pilot.attributes.items()),
        knowledges=tuple(pilot.knowledges),
        proficiencies=dict(pilot.proficiencies),
        making=None if careers.why_settled(state, pilot) else making,
        spec=pilot.spec,
        skills=tuple(it.name for it in pilot.skills),
        specs=tuple(
            act(state, seat, f"Become a {spec_title(spec)}", careers.ChooseSpec(spec=spec), spec)
            for spec in SPECS
            if acts and not pilot.spec
        ),
        training={it.name: _training(state, berth, it) for it in state.skills if acts},
    )


def _training(state: Operation, berth: Berth, skill: Skill) -> Act:
    if any(it.name == skill.name for it in berth.pilot.skills):
        label = f"Unlearn for {skill.price} SP"
        return act(state, berth.seat, label, careers.Unlearn(skill=skill.name))
    label = f"Learn for {skill.price_for(berth.pilot.spec or skill.spec)} SP"
    return act(state, berth.seat, label, careers.Learn(skill=skill.name))
