"""Robotech RPG Tactics, as the engine sees it."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from mechtable.engine.abilities.held import Bearer
from mechtable.engine.events import Names
from mechtable.engine.game import Foresight, Game, Verdict
from mechtable.engine.question import Question
from mechtable.engine.screen.offer import Offer, Preview
from mechtable.engine.screen.view import View
from mechtable.engine.seats import Team, Viewer
from mechtable.games.robotech.charts import Charts
from mechtable.games.robotech.orders import STANDING_ORDERS
from mechtable.games.robotech.rules import muster, turn, victory
from mechtable.games.robotech.schemas.scenarios import Battle
from mechtable.games.robotech.screen import offers, previews, roll_call, view
from mechtable.games.robotech.settings import Settings
from mechtable.games.robotech.state import Play, State
from mechtable.games.robotech.umpire import GameMaster
from mechtable.games.robotech.veteran import choices, standing


class Robotech(Game[State, Battle, Settings]):
    id = "robotech"
    title = "Robotech RPG Tactics"
    blurb = "Transforming fighters against swarms of battlepods, on one pool of Command Points."
    credit = "Robotech RPG Tactics, pre-release rules overview, Palladium Books"
    folder = Path(__file__).parent
    state_type, scenario_type, rules_type = State, Battle, Settings
    own_type = roll_call.RollCall
    concede_rule = "house.victory"
    luck_measure = "hits"
    foresight = Foresight(activations=2, mid_step=False)
    standing_orders = STANDING_ORDERS
    umpire = GameMaster()
    cartographer = Charts()

    def set_up(self, scenario: Battle, rules: Settings) -> State:
        return muster.set_up(scenario, rules)

    def teams(self, state: State) -> tuple[Team, ...]:
        return state.teams

    async def step(self, table: Play) -> None:
        await turn.step(table)

    def verdict(self, state: State) -> Verdict | None:
        return victory.verdict(state)

    def round(self, state: State) -> int:
        return state.turn

    def names(self, state: State) -> Names:
        squadrons = {id: f"{it.team} {it.name}" for id, it in state.squadrons.items()}
        return squadrons | {id: f"{it.team} {it.name}" for id, it in state.mecha.items()}

    def bearers(self, state: State) -> Iterable[Bearer]:
        return state.mecha.values()

    def view(self, known: State, viewer: Viewer) -> View:
        return view.view(known)

    def offer(self, known: State, question: Question) -> Offer:
        return offers.offer(known, question)

    def preview(self, known: State, question: Question, value: object) -> Preview:
        return previews.preview(known, question, value)

    def score_options(self, known: State, question: Question) -> Sequence[float]:
        return choices.score_options(known, question)

    def evaluate(self, known: State, seat: str) -> float:
        return standing.evaluate(known, seat)

    def acting(self, state: State) -> str:
        return f"{state.turn}/{state.activation.squadron}" if state.activation else ""


GAME = Robotech()
