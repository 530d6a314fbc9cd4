"""MechaStellar, as the engine sees it."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from mechtable.engine.abilities.held import Bearer
from mechtable.engine.events import Names
from mechtable.engine.game import Foresight, Game, Verdict
from mechtable.engine.question import Question
from mechtable.engine.screen.offer import Offer, Preview
from mechtable.engine.screen.view import View
from mechtable.engine.seats import Team, Viewer
from mechtable.games.mechastellar.charts import Charts
from mechtable.games.mechastellar.orders import STANDING_ORDERS
from mechtable.games.mechastellar.rules import rounds, scoring, setup
from mechtable.games.mechastellar.schemas.scenarios import Battle
from mechtable.games.mechastellar.screen.offers import offer_for
from mechtable.games.mechastellar.screen.previews import preview_of
from mechtable.games.mechastellar.screen.view import view_of
from mechtable.games.mechastellar.settings import Settings
from mechtable.games.mechastellar.state import Play, State
from mechtable.games.mechastellar.umpire import StellarUmpire
from mechtable.games.mechastellar.veteran.choices import score_options
from mechtable.games.mechastellar.veteran.standing import evaluate


class MechaStellar(Game[State, Battle, Settings]):
    id = "mechastellar"
    title = "MechaStellar"
    blurb = "Mech suits, super robots, kaiju and warships trade fistfuls of d10 and ride Momentum."
    credit = "MechaStellar, version 10, mechastellar.com"
    folder = Path(__file__).parent
    state_type = State
    scenario_type = Battle
    rules_type = Settings
    concede_rule = "score.game-end"
    luck_measure = "successes"
    foresight = Foresight(playouts=14)
    standing_orders = STANDING_ORDERS
    umpire = StellarUmpire()
    cartographer = Charts()

    def set_up(self, scenario: Battle, rules: Settings) -> State:
        return setup.set_up(scenario, rules)

    def teams(self, state: State) -> tuple[Team, ...]:
        return tuple(Team(side.name, side.seats) for side in state.sides)

    async def step(self, table: Play) -> None:
        await rounds.step(table)

    def verdict(self, state: State) -> Verdict | None:
        return scoring.verdict(state)

    def round(self, state: State) -> int:
        return state.round

    def names(self, state: State) -> Names:
        units = {unit.id: unit.name for unit in state.units.values()}
        return units | {piece.id: piece.name for piece in state.field.pieces}

    def bearers(self, state: State) -> Iterable[Bearer]:
        return state.units.values()

    def view(self, known: State, viewer: Viewer) -> View:
        return view_of(known)

    def offer(self, known: State, question: Question) -> Offer:
        return offer_for(known, question)

    def preview(self, known: State, question: Question, value: object) -> Preview:
        return preview_of(known, question, value)

    def score_options(self, known: State, question: Question) -> Sequence[float]:
        return score_options(known, question)

    def evaluate(self, known: State, seat: str) -> float:
        return evaluate(known, seat)

    def acting(self, state: State) -> str:
        return f"{state.round}/{state.turn.unit}" if state.turn else ""


GAME = MechaStellar()
