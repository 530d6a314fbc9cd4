"""What happens next in an Operation."""

from collections.abc import Iterator, Mapping
from functools import partial

from pydantic import JsonValue

from mechtable.engine.events import Event
from mechtable.engine.game import Verdict
from mechtable.engine.question import Option, Vetter, accepts
from mechtable.engine.table import Table
from mechtable.errors import Refused, no_such
from mechtable.games.metallurgent.operation import careers, desk, downtime, refit
from mechtable.games.metallurgent.operation.aftermath import debrief, result_of
from mechtable.games.metallurgent.operation.briefing import defeat_is_final
from mechtable.games.metallurgent.operation.chief import LeaveItToTheChief
from mechtable.games.metallurgent.operation.launch import launch
from mechtable.games.metallurgent.operation.leads import FollowLead, roll_for_lead
from mechtable.games.metallurgent.operation.opening import LoadRecords
from mechtable.games.metallurgent.operation.order import Errand, Order
from mechtable.games.metallurgent.operation.state import Berth, Depot, Operation, note
from mechtable.games.metallurgent.rules.flow import play_step
from mechtable.games.metallurgent.rules.holds import obey_hold
from mechtable.games.metallurgent.schemas.skills import SPECS, spec_title
from mechtable.games.metallurgent.state import Sortie

PLANNING, RETRY, KEEP_PLAN, ACCEPT = "planning", "retry", "keep-plan", "accept"


class Ready(Order):
    """The next Sortie starts, or the Operation ends, once everyone is."""

    do = "ready"
    ready: bool = True

    def obey(self, table: Depot, seat: str) -> None:
        state = table.state
        state.ready = (*(it for it in state.ready if it != seat), *[seat] * self.ready)


_PILOTS_ORDERS: tuple[type[Order], ...] = (
    Ready,
    careers.MakePilot,
    careers.ChooseSpec,
    careers.Learn,
    careers.Unlearn,
    refit.Fit,
    refit.Remove,
    refit.LoadPayloads,
    refit.LoadChipset,
    refit.UnloadChipset,
    LeaveItToTheChief,
    downtime.Patch,
    downtime.Repair,
    downtime.Resupply,
    FollowLead,
    LoadRecords,
)
_COORDINATORS_ORDERS: tuple[type[Order], ...] = (
    Ready,
    desk.Amend,
    desk.AddPlatoon,
    desk.DropPlatoon,
    desk.AddSortie,
    desk.UploadSortie,
    desk.MoveSortie,
    desk.GrantPart,
    desk.GrantXp,
    desk.Admit,
)


class _Field(Table[Sortie]):
    """The Sortie's table, which notes everything on the Operation's."""

    __slots__ = ("_depot",)

    def __init__(self, depot: Depot, sortie: Sortie) -> None:
        super().__init__(sortie)
        self._depot, self.events = depot, depot.events

    def note(self, event: Event) -> None:
        self._depot.note(event)


async def operation_step(table: Depot) -> None:
    state = table.state
    waiting = [seat for seat in (*state.coordinators, *state.pilots) if seat not in state.ready]
    if state.sortie and not state.sortie.verdict:
        await play_step(_Field(table, state.sortie))
    elif state.sortie:
        await _conclude(table, state.sortie)
    elif state.following:
        await roll_for_lead(table, *state.following)
    elif waiting:
        await _plan(table, waiting[0])
    elif not state.outline:
        last = state.reports[-1]
        winners = state.pilots if last.result == "won" else state.coordinators
        state.verdict = Verdict(winners, f"{state.title} ends with {last.title} {last.result}.")
    elif all(refit.why_grounded(state, berth) for berth in state.berths):
        state.verdict = Verdict(state.coordinators, f"{state.teams[0]} has no Anvil to deploy.")
    else:
        launch(table)


async def _conclude(table: Depot, sortie: Sortie) -> None:
    state = table.state
    assert state.outline is not None
    assert sortie.verdict is not None
    choice = ACCEPT
    if state.outline.retry and result_of(state, sortie) != "won":
        labels = {
            RETRY: "Try again from the start of planning",
            KEEP_PLAN: "Try again, keeping our refits",
            ACCEPT: "Let it stand" + ", and end the Operation" * defeat_is_final(state),
        }
        options = [Option(id, label, id) for id, label in labels.items()]
        choice = await table.ask(state.pilots[0], RETRY, sortie.verdict.reason, options)
    if choice == ACCEPT:
        debrief(table, sortie)
        return
    state.sortie, state.retries = None, state.retries + 1
    words = "{0} will be tried again. Nothing that happened in it counts."
    note(table, "intel.retry", words, state.outline.title, weight="heading", reveals=True)
    if choice == RETRY:
        state.undo_planning()
        words = "Refits, Downtime actions and Skills are as they were when planning began."
        note(table, "intel.retry", words)


async def _plan(table: Depot, seat: str) -> None:
    state = table.state
    options = [
        Option(":".join(map(str, it.order.command().values())), it.label, it.order)
        for it in errands(state, seat)
    ]
    prompt = "Read the briefing and refit." if state.outline else "Put your affairs in order."
    if seat in state.coordinators:
        prompt = (
            "Look over the next Sortie." if state.outline else "Add a Sortie, or call it a day."
        )
    order = await table.ask(seat, PLANNING, prompt, options, free=_vetters(state, seat))
    _carry_out(table, seat, order)


def ready_label(state: Operation, seat: str) -> str:
    if not state.outline:
        return "End the Operation"
    if seat in state.coordinators:
        return "Approve the Sortie"
    return "Sit this Sortie out" if refit.why_grounded(state, state.berth(seat)) else "Launch"


def errands(state: Operation, seat: str) -> Iterator[Errand]:
    """The listed options. Any other order is a free answer."""
    yield Errand(ready_label(state, seat), Ready())
    if seat in state.pilots:
        found = _chores(state, state.berth(seat))
        yield from (it for it in found if not it.order.why_not(state, seat))


def _chores(state: Operation, berth: Berth) -> Iterator[Errand]:
    yield Errand("Leave the refit to the crew chief", LeaveItToTheChief())
    yield Errand(f"Patch {berth.anvil}", downtime.Patch())
    yield Errand(f"Resupply {berth.anvil}", downtime.Resupply())
    for piece in berth.fitted:
        yield Errand(f"Repair the {piece.name}", downtime.Repair(piece=piece.id))
    for spec in () if berth.pilot.spec else SPECS:
        yield Errand(f"Become a {spec_title(spec)}", careers.ChooseSpec(spec=spec))
    for skill in state.skills if berth.pilot.skill_points else ():
        yield Errand(f"Learn {skill.name}", careers.Learn(skill=skill.name))
    for place, lead in enumerate(state.outline.leads if state.outline else ()):
        yield Errand(lead.title, FollowLead(lead=place))


def _vetters(state: Operation, seat: str) -> dict[str, Vetter[Order]]:
    orders = _COORDINATORS_ORDERS if seat in state.coordinators else _PILOTS_ORDERS
    return {order.do: accepts(order, partial(_vet, state, seat)) for order in orders}


def _vet(state: Operation, seat: str, order: Order) -> Order:
    if reason := order.why_not(state, seat):
        raise Refused(reason)
    return order


def _carry_out(table: Depot, seat: str, order: Order) -> None:
    """Whoever changes anything is no longer ready."""
    Ready(ready=False).obey(table, seat)
    order.obey(table, seat)


def obey_in_operation(table: Depot, seat: str, command: Mapping[str, JsonValue]) -> None:
    state, do = table.state, command.get("do")
    if state.sortie:
        _obey_in_sortie(table, state.sortie, seat, command)
        return
    vetters = _vetters(state, seat)
    if not isinstance(do, str) or do not in vetters:
        raise Refused(no_such(f"command for {seat} between Sorties called", do, vetters))
    if state.following:
        raise Refused("Wait for the dice.")
    fields = {key: value for key, value in command.items() if key != "do"}
    _carry_out(table, seat, vetters[do](fields))


def _obey_in_sortie(
    table: Depot, sortie: Sortie, seat: str, command: Mapping[str, JsonValue]
) -> None:
    state, do = table.state, command.get("do")
    if do not in ("hold", "give-up"):
        raise Refused(no_such("command during a Sortie called", do, ["concede", "hold", "give-up"]))
    if sortie.verdict:
        raise Refused("The Sortie is over.")
    if do == "hold":
        obey_hold(sortie, seat, command.get("when", "once"))
        return
    ours, theirs = sortie.camps if seat in state.pilots else sortie.camps[::-1]
    sortie.verdict = Verdict(theirs.seats, f"{ours.name} gave up the Sortie.")
    note(table, "operation.give-up", "{0} gives up the Sortie.", seat, seat=seat)
