"""What turns a wargame into its companion."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from mechtable.engine.companion.facts import Said
from mechtable.engine.companion.reports import REPORT, Report, Statement
from mechtable.engine.game import Game
from mechtable.engine.orders import ASK, DEPLOYMENT, LET_THE_BOT, StandingOrder
from mechtable.engine.question import Question
from mechtable.engine.screen.offer import Offer, Preview, Tool
from mechtable.engine.screen.view import View
from mechtable.engine.umpire import Tracked, Umpire


class Intent(NamedTuple):
    """The value of an option that opens a report. `hint` goes on its button."""

    do: str
    unit: str = ""
    hint: str = ""


class Note(NamedTuple):
    """The `about` of a companion's own menu."""

    text: str = ""


class Corrector(Umpire[Any]):
    """A game's umpire, without what needs a spot on the board."""

    can = ("remove",)

    def __init__(self, umpire: Umpire[Any]) -> None:
        self._umpire = umpire

    def tracked(self, state: Any) -> Iterable[Tracked]:
        return self._umpire.tracked(state)

    def remove(self, state: Any, unit: str) -> None:
        self._umpire.remove(state, unit)


class Companion(Game[Any, Any, Any]):
    """The same game with no board. A subclass sets its state's `hearsay`, and supplies `step`."""

    is_companion = True

    def __init__(self, game: Game[Any, Any, Any]) -> None:
        self.game = game
        for name in _SHARED:
            setattr(self, name, getattr(game, name))
        self.umpire = Corrector(game.umpire)
        self.standing_orders = tuple(
            _for_people(order) for order in game.standing_orders if order.id != DEPLOYMENT
        )

    def teams(self, state: Any) -> Any:
        return self.game.teams(state)

    def verdict(self, state: Any) -> Any:
        return self.game.verdict(state)

    def round(self, state: Any) -> int:
        return self.game.round(state)

    def names(self, state: Any) -> Any:
        return self.game.names(state)

    def evaluate(self, known: Any, seat: str) -> float:
        return self.game.evaluate(known, seat)

    def view(self, known: Any, viewer: Any) -> View:
        view = self.game.view(known, viewer)
        tokens = view.scene.tokens if view.scene else ()
        acting = tuple(token.id for token in tokens if token.active)
        acted = tuple(token.id for token in tokens if token.acted and not token.active)
        return view.model_copy(update={"scene": None, "acting": acting, "acted": acted})

    def offer(self, known: Any, question: Question) -> Offer:
        match question.about:
            case Report(facts, verb):
                fields = tuple(fact.shown() for fact in facts)
                return Offer(tools=(Tool(do=REPORT, label=verb, input="form", fields=fields),))
            case Note(text):
                return Offer(note=text)
        return self.game.offer(known, question)

    def preview(self, known: Any, question: Question, value: object) -> Preview:
        if isinstance(value, Intent):
            return Preview(summary=value.hint)
        if isinstance(value, Statement):
            known, value = value.state, value.value
        if isinstance(value, Said):
            return Preview()
        shown = self.foresee(known, question, value)
        return shown.model_copy(update={"ghosts": (), "sights": (), "area": None})

    def foresee(self, known: Any, question: Question, value: object) -> Preview:
        return self.game.preview(known, question, value)

    def score_options(self, known: Any, question: Question) -> Sequence[float]:
        """No bot can see the table, so it takes the default."""
        return [float(option.id == question.default) for option in question.options]


_SHARED = (
    "id", "title", "blurb", "credit", "folder", "library", "state_type", "state_schema",
    "scenario_type", "rules_type", "own_type", "concede_rule", "luck_measure", "has_secrets",
    "scenario_type_for", "rules_type_for", "bearers", "ignored_abilities", "known", "resample",
    "obey",
)  # fmt: skip


def _for_people(order: StandingOrder[Any]) -> StandingOrder[Any]:
    return replace(order, default=ASK) if order.default == LET_THE_BOT else order
