"""Making a pilot, and spending what they earn."""

from itertools import count

from pydantic import Field

from mechtable.content import Name
from mechtable.content.legality import breaches_in
from mechtable.content.spelling import meant
from mechtable.engine.sums import counted
from mechtable.errors import Refused, no_such
from mechtable.games.metallurgent.operation.order import Order
from mechtable.games.metallurgent.operation.state import Berth, Depot, Operation, note
from mechtable.games.metallurgent.schemas.pilots import (
    DEVELOPMENTS,
    HIGHEST_MARA,
    Development,
    Lifepath,
    Pilot,
    Profession,
)
from mechtable.games.metallurgent.schemas.skills import Skill, Spec, spec_title

_CALLSIGNS = (
    "Cinder",
    "Rivet",
    "Tallow",
    "Burr",
    "Solder",
    "Flux",
    "Dross",
    "Shim",
    "Kiln",
    "Sprue",
)


def new_pilot(state: Operation) -> Pilot:
    taken = [berth.pilot.name for berth in state.berths]
    taken += [award.pilot for report in state.reports for award in report.awards]
    names = (f"{name} {n}" if n > 1 else name for n in count(1) for name in _CALLSIGNS)
    return Pilot(name=next(name for name in names if name not in taken), xp=state.starting_xp)


def amend_pilot(berth: Berth, **changes: object) -> None:
    berth.pilot = berth.pilot.model_copy(update=changes)


def gain_xp(table: Depot, berth: Berth, xp: int) -> int:
    """Returns the Skill Points that it earns."""
    before = berth.pilot
    amend_pilot(berth, xp=min(HIGHEST_MARA, before.xp + xp))
    earned = (berth.pilot.skill_points - before.skill_points) * table.state.rules.skills
    if earned:
        words, points = "{0} reaches MARA {1}, and earns {2}.", counted(earned, "Skill Point")
        values = before.name, berth.pilot.xp, points
        note(table, "pilot.skill-points", words, *values, seat=berth.seat)
    return earned


def check_name(state: Operation, berth: Berth, name: str) -> None:
    if any(it.pilot.name == name for it in state.berths if it is not berth):
        raise Refused(f"Another pilot is called {name}.")
    for report in state.reports:
        if any((it.pilot, it.fate) == (name, "killed") for it in report.awards):
            raise Refused(f"{name} was killed in {report.title}.")


def why_settled(state: Operation, pilot: Pilot) -> str:
    """Why character generation is over for them, if it is."""
    if pilot.sorties or any(it.with_past and it.pilot == pilot.name for it in state.findings):
        return f"{pilot.name}'s past is settled, now that it has been put to the test."
    return ""


class MakePilot(Order):
    """Character generation. It can be done again until the pilot has been put to the test."""

    do = "pilot"
    name: Name
    lifepath: Lifepath | None = None
    profession: Profession | None = None
    developments: tuple[Development, ...] = Field((), max_length=DEVELOPMENTS)

    def obey(self, table: Depot, seat: str) -> None:
        state = table.state
        berth = state.berth(seat)
        if reason := why_settled(state, berth.pilot):
            raise Refused(reason)
        check_name(state, berth, self.name)
        amend_pilot(berth, **dict(self))
        if faults := [it.reason for it in breaches_in(berth.pilot)]:
            raise Refused(" ".join(faults))


def _trainee(state: Operation, seat: str) -> Berth:
    if not state.rules.skills:
        raise Refused("This game is played without Specs and Skills.")
    return state.berth(seat)


class ChooseSpec(Order):
    do = "spec"
    spec: Spec

    def obey(self, table: Depot, seat: str) -> None:
        berth = _trainee(table.state, seat)
        pilot = berth.pilot
        if pilot.spec:
            raise Refused(f"{pilot.name} is a {spec_title(pilot.spec)}, and that is for life.")
        if not (pilot.sorties or table.state.starting_xp or berth.outset.pilot.xp):
            raise Refused("A Spec is chosen after the pilot's first Sortie.")
        amend_pilot(berth, spec=self.spec)
        words = "{0} becomes a {1}."
        note(table, "pilot.spec-choice", words, pilot.name, spec_title(self.spec), seat=seat)


def _named(skills: tuple[Skill, ...], name: str, what: str) -> Skill:
    by_name = {skill.name: skill for skill in skills}
    if not (found := meant(name, by_name)):
        raise Refused(no_such(what, name, by_name))
    return by_name[found]


class Learn(Order):
    do = "learn"
    skill: Name

    def obey(self, table: Depot, seat: str) -> None:
        berth = _trainee(table.state, seat)
        pilot, skill = berth.pilot, _named(table.state.skills, self.skill, "Skill")
        held, price = [it.name for it in pilot.skills], skill.price_for(pilot.spec)
        branches = [(it.spec, it.branch) for it in pilot.skills]
        if not pilot.spec:
            raise Refused("A pilot needs a Spec before any Skill.")
        if skill.name in held:
            raise Refused(f"{pilot.name} has already learned {skill.name}.")
        if skill.parent and skill.parent not in held:
            raise Refused(f"It is a Subskill, and needs {skill.parent}.")
        if skill.last and skill.spec != pilot.spec and (skill.spec, skill.branch) not in branches:
            raise Refused(f"Outside your Spec, it needs another {skill.branch} Skill first.")
        if price > pilot.skill_points:
            raise Refused(f"It costs {price} SP, and {pilot.name} has {pilot.skill_points}.")
        amend_pilot(berth, skills=(*pilot.skills, skill))
        words = "{0} learns {1} for {2} SP."
        note(table, "pilot.skill-price", words, pilot.name, skill.name, price, seat=seat)


class Unlearn(Order):
    do = "unlearn"
    skill: Name

    def obey(self, table: Depot, seat: str) -> None:
        berth = _trainee(table.state, seat)
        pilot = berth.pilot
        dropped = [_named(pilot.skills, self.skill, "learned Skill")]
        for parent in dropped:
            dropped += [it for it in pilot.skills if it.parent == parent.name and it not in dropped]
        refund = sum(it.price for it in dropped)
        markup = sum(it.price_for(pilot.spec) for it in dropped) - refund
        kept = tuple(it for it in pilot.skills if it not in dropped)
        amend_pilot(berth, skills=kept, wasted=pilot.wasted + markup)
        words, names = "{0} unlearns {1}, and gets back {2} SP.", [it.name for it in dropped]
        note(table, "pilot.unlearn", words, pilot.name, " and ".join(names), refund, seat=seat)
