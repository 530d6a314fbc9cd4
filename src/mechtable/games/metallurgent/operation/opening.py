"""From a file to an Operation, and a company in and out of one."""

from base64 import b64decode
from typing import TypeVar

from mechtable.content import ContentError, Document, Name, text_of
from mechtable.errors import BreaksRules, MechtableError, Refused
from mechtable.games.metallurgent.catalogue import CATALOGUE
from mechtable.games.metallurgent.operation.briefing import brief
from mechtable.games.metallurgent.operation.careers import amend_pilot, check_name, new_pilot
from mechtable.games.metallurgent.operation.launch import check_playable
from mechtable.games.metallurgent.operation.order import Order
from mechtable.games.metallurgent.operation.state import Berth, Depot, Operation, Outset, note
from mechtable.games.metallurgent.schemas.anvils import Anvil
from mechtable.games.metallurgent.schemas.chipsets import Chipset
from mechtable.games.metallurgent.schemas.operations import Campaign
from mechtable.games.metallurgent.schemas.pilots import Pilot
from mechtable.games.metallurgent.schemas.skills import BRANCHES_IN_A_SPEC, SPECS, Skill, spec_title
from mechtable.games.metallurgent.schemas.stores import Company, Crew, pieces_of
from mechtable.games.metallurgent.settings import OperationRules

T = TypeVar("T")


def bundled(folder: str, model: type[T]) -> tuple[T, ...]:
    return tuple(CATALOGUE.get(folder, id, model) for id in CATALOGUE.ids(folder))


def open_operation(campaign: Campaign, rules: OperationRules) -> Operation:
    single = campaign.type == "single-sortie"
    state = Operation(
        rules,
        campaign.title,
        campaign.background,
        "single-sortie" if single else "tactical",
        campaign.teams,
        ("Coordinator", "Coordinator 2")[: rules.coordinators],
        campaign.anvils,
        campaign.starting_xp,
        _skills_of(campaign) if rules.skills else (),
        bundled("chipsets", Chipset) if single else (),
        campaign.sorties,
        [],
    )
    for _ in range(rules.pilots):
        add_berth(state)
    state.take_in(campaign.stores + campaign.stores_each * rules.pilots)
    if campaign.company:
        seat_company(state, campaign.company)
    state.newest_from = state.last_id
    check_playable(state)
    brief(state)
    return state


def _skills_of(campaign: Campaign) -> tuple[Skill, ...]:
    """A Skill of the file's own replaces a bundled one of its name."""
    skills = {it.name: it for it in (*bundled("skills", Skill), *campaign.skills)}
    for skill in skills.values():
        if skill.parent and skill.parent not in skills:
            raise BreaksRules(f"{skill.name} is a Subskill of {skill.parent}, which is missing.")
    for spec in SPECS:
        if len({it.branch for it in skills.values() if it.spec == spec}) > BRANCHES_IN_A_SPEC:
            raise BreaksRules(f"{spec_title(spec)} has more than {BRANCHES_IN_A_SPEC} branches.")
    return tuple(skills.values())


def add_berth(state: Operation, anvil: Anvil | None = None) -> Berth:
    number = len(state.berths) + 1
    anvil = anvil or state.issue[(number - 1) % len(state.issue)]
    taken = any(berth.anvil == anvil.name for berth in state.berths)
    name = f"{anvil.name[:70]} {number}" if taken else anvil.name
    pilot, fitted = new_pilot(state), state.numbered(pieces_of(anvil))
    seat, unit = f"Pilot {number}", f"m{number}"
    state.berths.append(Berth(seat, unit, pilot, name, fitted, Outset(pilot, fitted)))
    return state.berths[-1]


def seat_company(state: Operation, company: Company) -> None:
    """A Tactical Operation supplies its own inventory, so only the pilots come to one."""
    for berth, crew in zip(state.berths, company.crews, strict=False):
        berth.sign_on(crew.pilot)
        if crew.anvil and state.type == "single-sortie":
            berth.anvil, berth.fitted = crew.anvil, state.numbered(crew.fitted)
    for berth in state.berths[len(company.crews) :]:
        if any(crew.pilot.name == berth.pilot.name for crew in company.crews):
            amend_pilot(berth, name=new_pilot(state).name)
    state.bench = company.crews[len(state.berths) :]
    if state.type == "single-sortie":
        state.stores = ()
        state.take_in(company.stores)
        state.begin_planning()


def company_of(state: Operation) -> Company:
    crews = (
        Crew.model_construct(
            pilot=it.pilot, anvil=it.anvil, fitted=tuple(piece.but(id=0) for piece in it.fitted)
        )
        for it in state.berths
    )
    stores = tuple(piece.but(id=0) for piece in state.stores)
    return Company.model_construct(version=1, crews=(*crews, *state.bench), stores=stores)


class WithFile(Order):
    """A file's name, and its bytes in base64."""

    name: Name
    content: str

    def document(self) -> Document:
        try:
            raw = b64decode(self.content, validate=True)
        except ValueError:
            raise Refused(f"{self.name} was not sent in base64.") from None
        try:
            return Document.from_text(text_of(raw, self.name), self.name)
        except MechtableError as error:
            raise Refused(str(error)) from None


def read_as(document: Document, model: type[T]) -> T:
    try:
        return document.parse(model, CATALOGUE)
    except ContentError as error:
        raise Refused(str(error)) from None


class LoadRecords(WithFile):
    """A saved company for the whole team, or one pilot for this seat."""

    do = "load"

    def obey(self, table: Depot, seat: str) -> None:
        state, document = table.state, self.document()
        berth = state.berth(seat)
        if isinstance(document.data, dict) and "crews" in document.data:
            if state.reports or state.findings:
                raise Refused("A company is loaded before anything else has happened.")
            seat_company(state, read_as(document, Company))
            state.newest_from, state.ready = state.last_id, ()
            note(
                table,
                "operation.single-sortie",
                "{0} loads a company.",
                seat,
                seat=seat,
                reveals=True,
            )
            brief(state)
        elif berth.pilot.sorties and state.reports:
            raise Refused(f"{berth.pilot.name} has flown in this Operation, and stays in it.")
        else:
            pilot = read_as(document, Pilot)
            check_name(state, berth, pilot.name)
            berth.sign_on(pilot)
            note(table, "pilot.generation", "{0} signs on.", berth.pilot.name, seat=seat)
