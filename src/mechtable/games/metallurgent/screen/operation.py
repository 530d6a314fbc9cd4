"""All that one team is shown between Sorties."""

from collections.abc import Iterator

from mechtable.engine.question import Question
from mechtable.engine.screen.offer import Offer, Tool
from mechtable.engine.screen.parts import Shown, Stat, percent
from mechtable.engine.screen.view import Sheet, Side, View
from mechtable.engine.seats import Viewer
from mechtable.engine.sums import total
from mechtable.games.metallurgent.muster import open_field
from mechtable.games.metallurgent.operation.briefing import defeat_is_final, with_stand_ins
from mechtable.games.metallurgent.operation.flow import RETRY, ready_label
from mechtable.games.metallurgent.operation.launch import rules_for
from mechtable.games.metallurgent.operation.leads import FollowLead, attempt_at
from mechtable.games.metallurgent.operation.opening import company_of
from mechtable.games.metallurgent.operation.state import Berth, Finding, Operation, Report
from mechtable.games.metallurgent.screen.bay import Act, Rig, ShownPiece, act, rig_of, stores_of
from mechtable.games.metallurgent.screen.desk import Desk, desk_of
from mechtable.games.metallurgent.screen.dossier import Dossier, Syllabus, dossier_of, syllabus_of
from mechtable.games.metallurgent.screen.insight import explained
from mechtable.games.metallurgent.screen.scene import scene_of
from mechtable.games.metallurgent.screen.view import Briefing, shown_intel, view_for


class ShownLead(Shown):
    """`tries` has each pilot's go at it, by seat."""

    title: str
    text: str
    test: str
    tries: dict[str, Act]
    finding: Finding | None


class Member(Shown):
    seat: str
    actions: int
    pilot: Dossier
    rig: Rig


class Depot(Shown):
    """`ready_labels` says what being ready would mean, for each seat.

    `company` is the team's record as a file's text, once there is no Sortie left.
    """

    title: str
    background: str
    type: str
    team: str
    next: str | None
    stakes: str
    planned: int
    reports: tuple[Report, ...]
    leads: tuple[ShownLead, ...]
    members: tuple[Member, ...]
    stores: tuple[ShownPiece, ...]
    syllabus: Syllabus
    ready: tuple[str, ...]
    ready_labels: dict[str, str]
    desk: Desk | None
    company: str | None


class Own(Briefing):
    """`depot` is there between the Sorties of an Operation."""

    depot: Depot | None = None


def operation_view(state: Operation, viewer: Viewer) -> View:
    if state.sortie:
        return view_for(state.sortie, viewer, in_operation=True)
    stage, number = state.outline, len(state.reports) + 1
    field = stage and open_field(with_stand_ins(state, stage), rules_for(state, stage))
    own = Own(intel=shown_intel(state.intel), depot=_depot(state, viewer))
    assert own.depot is not None
    return View(
        clock=f"Sortie {number} of {state.planned}" if stage else "After Action",
        phase=f"Planning {stage.title}" if stage else "",
        sides=tuple(Side(team=team, stats=_score(state, team)) for team in state.teams),
        scene=scene_of(field, viewer) if field else None,
        sheets=tuple(_sheet(state, it) for it in own.depot.members),
        warnings=tuple(it.text for it in state.cautions),
        own=own,
    )


def _score(state: Operation, team: str) -> tuple[Stat, ...]:
    result = "won" if team == state.teams[0] else "lost"
    won = sum(report.result == result for report in state.reports)
    return (Stat(label="Sorties won", value=str(won)),) if state.reports else ()


def _sheet(state: Operation, member: Member) -> Sheet:
    rig = member.rig
    return Sheet(
        id=state.berth(member.seat).unit,
        name=rig.name,
        team=state.teams[0],
        seat=member.seat,
        kind=f"Anvil · {member.pilot.name}",
        art=rig.art,
        origin="house",
        status="Cannot deploy" if rig.grounded else "In the bay",
        gauges=rig.gauges,
        stats=rig.stats,
    )


def _depot(state: Operation, viewer: Viewer) -> Depot:
    stores, ours = stores_of(state), viewer.knows(state.pilots[0])
    saved = ours and (state.verdict or not state.outline)
    return Depot(
        title=state.title,
        background=state.background,
        type="Single Sortie" if state.type == "single-sortie" else "Tactical Operation",
        team=state.teams[0],
        next=state.outline.title if state.outline else None,
        stakes=_stakes(state),
        planned=state.planned,
        reports=state.reports,
        leads=tuple(_leads(state)),
        members=tuple(_member(state, berth, stores, acts=ours) for berth in state.berths),
        stores=tuple(stores),
        syllabus=syllabus_of(state),
        ready=state.ready,
        ready_labels={
            seat: ready_label(state, seat)
            for seat in (*state.coordinators, *state.pilots)
            if not state.verdict
        },
        desk=desk_of(state) if viewer.knows(state.coordinators[0]) else None,
        company=company_of(state).model_dump_json(exclude_defaults=True) if saved else None,
    )


def _stakes(state: Operation) -> str:
    if not (stage := state.outline):
        return ""
    sequel = "ends there" if defeat_is_final(state) else "goes on"
    return (
        f"This Sortie must be won by the end of Round {rules_for(state, stage).round_limit}. "
        f"If not, {'it may be tried again, or else ' * bool(stage.retry)}the Operation {sequel}."
    )


def _member(state: Operation, berth: Berth, stores: list[ShownPiece], *, acts: bool) -> Member:
    return Member(
        seat=berth.seat,
        actions=berth.actions,
        pilot=dossier_of(state, berth, acts=acts),
        rig=rig_of(state, berth, stores, acts=acts),
    )


def _leads(state: Operation) -> Iterator[ShownLead]:
    for place, lead in enumerate(state.outline.leads if state.outline else ()):
        tries = {}
        for berth in state.berths:
            attempt = attempt_at(state.rules, berth.pilot, lead)
            pool = f"{total(attempt.dice)} dice at {total(attempt.criterion)}+"
            label = f"{pool}: {percent(attempt.chance)}"
            tries[berth.seat] = act(state, berth.seat, label, FollowLead(lead=place))
        subject = " ".join(filter(None, (lead.proficiency, lead.subject))).title()
        needs = lead.attribute.title(), subject, f"Target Number {lead.target_number}"
        yield ShownLead(
            title=lead.title,
            text=lead.text,
            test=" · ".join(filter(None, needs)),
            tries=tries,
            finding=next((it for it in state.findings if it.lead == place), None),
        )


def planning_offer(question: Question) -> Offer:
    return Offer(
        tools=tuple(Tool(do=do, label=do.title(), input="own") for do in question.free),
        note=explained("intel.retry") if question.kind == RETRY else "",
    )
