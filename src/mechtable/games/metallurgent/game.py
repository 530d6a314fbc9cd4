"""METALLURGENT, as the engine sees it."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from random import Random

from pydantic import JsonValue

from mechtable.engine.abilities.held import Bearer
from mechtable.engine.events import Names
from mechtable.engine.game import Game, Verdict
from mechtable.engine.question import Question
from mechtable.engine.screen.offer import Offer, Preview
from mechtable.engine.screen.view import View
from mechtable.engine.seats import Team, Viewer
from mechtable.errors import Refused, no_such
from mechtable.games.metallurgent.charts import Charts
from mechtable.games.metallurgent.muster import muster
from mechtable.games.metallurgent.rules.flow import obey_hold, play_step
from mechtable.games.metallurgent.schemas.scenarios import Mission
from mechtable.games.metallurgent.screen.offers import offer_for
from mechtable.games.metallurgent.screen.previews import preview_of
from mechtable.games.metallurgent.screen.standing_orders import STANDING_ORDERS
from mechtable.games.metallurgent.screen.view import Briefing, view_for
from mechtable.games.metallurgent.secrets import deal_secrets, known_to
from mechtable.games.metallurgent.settings import SortieRules
from mechtable.games.metallurgent.state import Play, Sortie
from mechtable.games.metallurgent.umpire import SortieUmpire
from mechtable.games.metallurgent.veteran.scores import scores_for
from mechtable.games.metallurgent.veteran.worth import standing_of


class Metallurgent(Game[Sortie, Mission, SortieRules]):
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
    state_type = Sortie
    scenario_type = Mission
    rules_type = SortieRules
    own_type = Briefing
    concede_rule = "intel.last-unit"
    luck_measure = "successes"
    has_secrets = True
    umpire = SortieUmpire()
    cartographer = Charts()
    standing_orders = STANDING_ORDERS

    def set_up(self, scenario: Mission, rules: SortieRules) -> Sortie:
        return muster(scenario, rules)

    def teams(self, state: Sortie) -> tuple[Team, ...]:
        return tuple(Team(camp.name, camp.seats) for camp in state.camps)

    async def step(self, table: Play) -> None:
        await play_step(table)

    def verdict(self, state: Sortie) -> Verdict | None:
        return state.verdict

    def round(self, state: Sortie) -> int:
        return state.round

    def names(self, state: Sortie) -> Names:
        return {unit.id: unit.name for unit in state.units.values()}

    def bearers(self, state: Sortie) -> Iterable[Bearer]:
        return state.units.values()

    def known(self, state: Sortie, viewer: Viewer) -> Sortie:
        return known_to(state, viewer)

    def resample(self, state: Sortie, viewer: Viewer, chance: Random) -> None:
        deal_secrets(state, viewer, chance)

    def obey(self, table: Play, seat: str, command: Mapping[str, JsonValue]) -> None:
        if command.get("do") != "hold":
            raise Refused(no_such("command", command.get("do"), ["concede", "hold"]))
        obey_hold(table.state, seat, command.get("when", "once"))

    def view(self, known: Sortie, viewer: Viewer) -> View:
        return view_for(known, viewer)

    def offer(self, known: Sortie, question: Question) -> Offer:
        return offer_for(known, question)

    def preview(self, known: Sortie, question: Question, value: object) -> Preview:
        return preview_of(known, question, value)

    def score_options(self, known: Sortie, question: Question) -> Sequence[float]:
        return scores_for(known, question)

    def evaluate(self, known: Sortie, seat: str) -> float:
        return standing_of(known, seat)


GAME = Metallurgent()
