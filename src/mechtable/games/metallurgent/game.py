"""METALLURGENT, as the engine sees it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Annotated, Any

from pydantic import Discriminator, JsonValue, Tag, TypeAdapter

from mechtable.content.spelling import meant
from mechtable.engine.abilities.held import Bearer
from mechtable.engine.events import Names
from mechtable.engine.game import Foresight, Game, Verdict
from mechtable.engine.question import Question
from mechtable.engine.screen.offer import Offer, Preview
from mechtable.engine.screen.view import View
from mechtable.engine.seats import Team, Viewer
from mechtable.engine.table import Table
from mechtable.errors import Refused, no_such
from mechtable.games.metallurgent.charts import Charts
from mechtable.games.metallurgent.muster import muster
from mechtable.games.metallurgent.operation.flow import obey_in_operation, operation_step
from mechtable.games.metallurgent.operation.opening import open_operation
from mechtable.games.metallurgent.operation.secrets import (
    deal_operation_secrets,
    operation_known_to,
)
from mechtable.games.metallurgent.operation.state import Operation, sortie_in
from mechtable.games.metallurgent.operation.umpire import EitherUmpire
from mechtable.games.metallurgent.rules.flow import play_step
from mechtable.games.metallurgent.rules.holds import obey_hold
from mechtable.games.metallurgent.schemas.operations import Campaign
from mechtable.games.metallurgent.schemas.scenarios import Mission
from mechtable.games.metallurgent.screen.offers import offer_for
from mechtable.games.metallurgent.screen.operation import Own, operation_view, planning_offer
from mechtable.games.metallurgent.screen.previews import preview_of
from mechtable.games.metallurgent.screen.standing_orders import STANDING_ORDERS
from mechtable.games.metallurgent.screen.view import view_for
from mechtable.games.metallurgent.secrets import deal_secrets, known_to
from mechtable.games.metallurgent.settings import OperationRules, SortieRules
from mechtable.games.metallurgent.state import Sortie
from mechtable.games.metallurgent.unit import Unit
from mechtable.games.metallurgent.veteran.planning import planning_scores, standing_between_sorties
from mechtable.games.metallurgent.veteran.scores import scores_for
from mechtable.games.metallurgent.veteran.standing import evaluate

State = Sortie | Operation


def _tag_of(state: object) -> str:
    is_operation = isinstance(state, Operation) or (isinstance(state, dict) and "berths" in state)
    return "operation" if is_operation else "sortie"


def _in_play(state: State) -> Sortie | None:
    """The Sortie, unless an Operation's question is its own."""
    sortie = sortie_in(state)
    return None if sortie is None or (sortie.verdict and sortie is not state) else sortie


def _units(state: State) -> Iterable[Unit]:
    return sortie.units.values() if (sortie := sortie_in(state)) else ()


class Metallurgent(Game[State, Mission | Campaign, SortieRules]):
    id = "metallurgent"
    title = "METALLURGENT"
    blurb = (
        "Modular mecha on a hex map. Budget Energy and Heat, "
        "and fight on as your Anvil comes apart."
    )
    credit = (
        "METALLURGENT, beta 0.1.9a, from Proving Grounds Publishing. "
        "The parts and units are house-made."
    )
    folder = Path(__file__).parent
    scenario_folders = ("scenarios", "operations")
    state_type = Sortie
    scenario_type = Mission
    rules_type = SortieRules
    own_type = Own
    concede_rule = "intel.last-unit"
    luck_measure = "successes"
    foresight = Foresight(playouts=14)
    has_secrets = True
    admits_latecomers = True
    lasting_commands = ("hold",)
    umpire = EitherUmpire()
    cartographer = Charts()
    standing_orders = STANDING_ORDERS

    @cached_property
    def state_schema(self) -> TypeAdapter[State]:
        tagged = Annotated[Sortie, Tag("sortie")] | Annotated[Operation, Tag("operation")]
        return TypeAdapter(Annotated[tagged, Discriminator(_tag_of)])

    def scenario_type_for(self, data: object) -> type[Mission | Campaign]:
        is_operation = isinstance(data, dict) and meant("sorties", map(str, data))
        return Campaign if is_operation else Mission

    def rules_type_for(self, scenario: Mission | Campaign) -> type[SortieRules]:
        return OperationRules if isinstance(scenario, Campaign) else SortieRules

    def set_up(self, scenario: Mission | Campaign, rules: SortieRules) -> State:
        if isinstance(scenario, Mission):
            return muster(scenario, rules)
        return open_operation(scenario, OperationRules.with_options(dict(rules)))

    def teams(self, state: State) -> tuple[Team, ...]:
        if isinstance(state, Operation):
            return Team(state.teams[0], state.pilots), Team(state.teams[1], state.coordinators)
        return tuple(Team(camp.name, camp.seats) for camp in state.camps)

    async def step(self, table: Table[Any]) -> None:
        await (operation_step if isinstance(table.state, Operation) else play_step)(table)

    def verdict(self, state: State) -> Verdict | None:
        return state.verdict

    def round(self, state: State) -> int:
        """An Operation's Rounds are added up."""
        sortie = sortie_in(state)
        return (sortie.round if sortie else 0) + (
            state.rounds if isinstance(state, Operation) else 0
        )

    def names(self, state: State) -> Names:
        berths = state.berths if isinstance(state, Operation) else ()
        return {it.unit: it.anvil for it in berths} | {it.id: it.name for it in _units(state)}

    def bearers(self, state: State) -> Iterable[Bearer]:
        return [unit for unit in _units(state) if not unit.is_neutral]

    def known(self, state: State, viewer: Viewer) -> State:
        if isinstance(state, Operation):
            return operation_known_to(state, viewer)
        return known_to(state, viewer)

    def resample(self, state: State, viewer: Viewer, chance: Random) -> None:
        if isinstance(state, Operation):
            deal_operation_secrets(state, viewer, chance)
        else:
            deal_secrets(state, viewer, chance)

    def obey(self, table: Table[Any], seat: str, command: Mapping[str, JsonValue]) -> None:
        if isinstance(table.state, Operation):
            obey_in_operation(table, seat, command)
        elif command.get("do") == "hold":
            obey_hold(table.state, seat, command.get("when", "once"))
        else:
            raise Refused(no_such("command", command.get("do"), ["concede", "hold"]))

    def view(self, known: State, viewer: Viewer) -> View:
        if isinstance(known, Operation):
            return operation_view(known, viewer)
        return view_for(known, viewer)

    def offer(self, known: State, question: Question) -> Offer:
        sortie = _in_play(known)
        return offer_for(sortie, question) if sortie else planning_offer(question)

    def preview(self, known: State, question: Question, value: object) -> Preview:
        return preview_of(sortie, question, value) if (sortie := _in_play(known)) else Preview()

    def score_options(self, known: State, question: Question) -> Sequence[float]:
        if sortie := _in_play(known):
            return scores_for(sortie, question)
        assert isinstance(known, Operation)
        return planning_scores(known, question)

    def evaluate(self, known: State, seat: str) -> float:
        if sortie := sortie_in(known):
            return evaluate(sortie, seat)
        assert isinstance(known, Operation)
        return standing_between_sorties(known, seat)

    def acting(self, state: State) -> str:
        sortie = _in_play(state)
        return f"{sortie.round}/{sortie.active}" if sortie and sortie.active else ""


GAME = Metallurgent()
