"""Mecha Squad, as the engine sees it."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from pydantic import JsonValue

from mechtable.engine.events import Names
from mechtable.engine.game import Foresight, Game, Verdict
from mechtable.engine.orders import StandingOrder
from mechtable.engine.question import Question
from mechtable.engine.screen.offer import Offer, Preview
from mechtable.engine.screen.view import View
from mechtable.engine.seats import Team, Viewer
from mechtable.engine.table import Table
from mechtable.games.mechasquad import veteran
from mechtable.games.mechasquad.events.turn import ENDINGS
from mechtable.games.mechasquad.rules.naming import sign
from mechtable.games.mechasquad.rules.setup import set_up
from mechtable.games.mechasquad.rules.turn import play_phase
from mechtable.games.mechasquad.screen.offer import offer_for
from mechtable.games.mechasquad.screen.page import Page
from mechtable.games.mechasquad.screen.preview import preview_of
from mechtable.games.mechasquad.screen.view import view_of
from mechtable.games.mechasquad.settings import Settings
from mechtable.games.mechasquad.stage import Mission
from mechtable.games.mechasquad.state import MONSTER, State
from mechtable.games.mechasquad.umpire import SquadUmpire
from mechtable.games.mechasquad.veteran.standing import evaluate


class MechaSquad(Game[State, Mission, Settings]):
    id = "mechasquad"
    title = "Mecha Squad: Pilot Academy"
    blurb = "Share your dice with a monster, steer it through the city, and strike back as a squad."
    credit = "A roll-and-write from a BoardGameGeek design contest; our copy names no author."
    folder = Path(__file__).parent
    state_type = State
    scenario_type = Mission
    rules_type = Settings
    own_type = Page
    concede_rule = "end.no-score"
    luck_measure = "points of damage"
    foresight = Foresight(playouts=32, trusted=("fate", "pool"))
    umpire = SquadUmpire()
    standing_orders = (
        StandingOrder("trail", "Drawing the trail", ("trail",)),
        StandingOrder("part", "Which part takes a hit", ("part",)),
        StandingOrder("pool", "Colours of the attack dice", ("pool",)),
    )

    def set_up(self, scenario: Mission, rules: Settings) -> State:
        return set_up(scenario, rules)

    def teams(self, state: State) -> tuple[Team, ...]:
        return (Team("Squad", tuple(pilot.seat for pilot in state.pilots)),)

    async def step(self, table: Table[State]) -> None:
        await play_phase(table)

    def verdict(self, state: State) -> Verdict | None:
        if state.ending is None:
            return None
        winners = self.teams(state)[0].seats if state.ending == "victory" else ()
        return Verdict(winners, ENDINGS[state.ending])

    def round(self, state: State) -> int:
        return state.round

    def names(self, state: State) -> Names:
        return {pilot.seat: pilot.alias for pilot in state.pilots} | {MONSTER: state.stage.monster}

    def obey(self, table: Table[State], seat: str, command: Mapping[str, JsonValue]) -> None:
        if command.get("do") != "sign":
            super().obey(table, seat, command)
        sign(table, seat, command)

    def view(self, known: State, viewer: Viewer) -> View:
        return view_of(known)

    def offer(self, known: State, question: Question) -> Offer:
        return offer_for(known, question)

    def preview(self, known: State, question: Question, value: object) -> Preview:
        return preview_of(known, question, value)

    def score_options(self, known: State, question: Question) -> Sequence[float]:
        return veteran.score_options(known, question)

    def evaluate(self, known: State, seat: str) -> float:
        return evaluate(known, seat)

    def acting(self, state: State) -> str:
        return str(state.turn.number)


GAME = MechaSquad()
