"""Meka Tac, as the engine sees it."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random

from mechtable.engine.abilities.held import Bearer, Ignored
from mechtable.engine.abilities.screen import ABILITY_ORDERS
from mechtable.engine.events import Names
from mechtable.engine.game import Game, Verdict
from mechtable.engine.orders import DEPLOYMENT, Policy, StandingOrder, take_default
from mechtable.engine.question import Question
from mechtable.engine.screen.offer import Offer, Preview
from mechtable.engine.screen.view import View
from mechtable.engine.seats import Team, Viewer
from mechtable.games.mekatac.charts import Charts
from mechtable.games.mekatac.rules import cards, hands, setup, turn, victory
from mechtable.games.mekatac.schemas.scenarios import Battle
from mechtable.games.mekatac.screen import offers, previews, tables, view
from mechtable.games.mekatac.settings import Settings
from mechtable.games.mekatac.state import Play, State
from mechtable.games.mekatac.umpire import MekaUmpire
from mechtable.games.mekatac.veteran import choices, standing
from mechtable.games.mekatac.veteran.foresight import FORESIGHT


def _if_no_choice(known: State, question: Question) -> str | None:
    return question.default if len(question.options) == 1 else None


def _keep(known: State, question: Question) -> str | None:
    return "keep" if question.default == "keep" else _if_no_choice(known, question)


class MekaTac(Game[State, Battle, Settings]):
    id = "mekatac"
    title = "Meka Tac"
    blurb = "Giant stompy robots, a hand of dirty tricks, and reactors that go critical."
    credit = "Meka Tac, 2015, rivetsandsteam.com"
    folder = Path(__file__).parent
    state_type, scenario_type, rules_type = State, Battle, Settings
    own_type = tables.Tables
    concede_rule = "house.victory"
    luck_measure = "hits"
    has_secrets = True
    foresight = FORESIGHT
    umpire = MekaUmpire()
    cartographer = Charts()
    standing_orders = (
        StandingOrder(DEPLOYMENT, "Deployment", ("edge", "deploy")),
        StandingOrder(
            "cards",
            "Playing cards",
            (cards.WINDOW,),
            (
                Policy("playable", "Ask only if I can play one", _if_no_choice),
                Policy("never", "Never play one", take_default),
            ),
            default="playable",
            reaction=True,
        ),
        StandingOrder(
            "discards", "Discarding", ("discard",), (Policy("keep", "Keep all I may", _keep),)
        ),
        StandingOrder(
            "still",
            "Attacking before moving",
            ("still",),
            (
                Policy("hold", "Always hold still", take_default),
                Policy("free", "Always stay free to move", lambda known, question: "free"),
            ),
        ),
        StandingOrder(
            "targeter",
            "The targeter",
            ("targeter",),
            (Policy("first", "Use it on the first shot", take_default),),
        ),
        *ABILITY_ORDERS,
    )

    def set_up(self, scenario: Battle, rules: Settings) -> State:
        return setup.set_up(scenario, rules)

    def teams(self, state: State) -> tuple[Team, ...]:
        return state.teams

    async def step(self, table: Play) -> None:
        await turn.step(table)

    def verdict(self, state: State) -> Verdict | None:
        return victory.verdict(state)

    def round(self, state: State) -> int:
        return state.turn

    def names(self, state: State) -> Names:
        return {mech.id: f"{mech.team} {mech.name}" for mech in state.mechs.values()}

    def known(self, state: State, viewer: Viewer) -> State:
        return hands.known(state, viewer)

    def resample(self, state: State, viewer: Viewer, chance: Random) -> None:
        hands.resample(state, viewer, chance)

    def bearers(self, state: State) -> Iterable[Bearer]:
        return state.mechs.values()

    def ignored_abilities(self, state: State) -> list[Ignored]:
        deck = state.deck.cards.values() if state.rules.cards else ()
        written = [(card.name, it.text) for card in deck for it in card.abilities if it.text]
        return super().ignored_abilities(state) + [Ignored("The deck", *it) for it in written]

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
        return f"{state.turn}/{state.activation.mech}" if state.activation else ""


GAME = MekaTac()
