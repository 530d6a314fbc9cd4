"""Standing orders."""

from collections.abc import Callable
from typing import cast

from mechtable.engine.abilities.screen import ABILITY_ORDERS
from mechtable.engine.orders import DEPLOYMENT, Policy, StandingOrder, take_default
from mechtable.engine.question import Question
from mechtable.games.robotech.rules.defence import DODGE, ROLL, TAKE, Hit
from mechtable.games.robotech.state import State


def _only_to_save(known: State, question: Question) -> str | None:
    hit = cast("Hit", question.about)
    return TAKE if hit.md < known.mecha[hit.target].mdc else None


def _preferring(*wanted: str) -> Callable[[State, Question], str]:
    def answer(known: State, question: Question) -> str:
        offered = [option.id for option in question.options]
        return next((id for id in wanted if id in offered), TAKE)

    return answer


STANDING_ORDERS: tuple[StandingOrder[State], ...] = (
    StandingOrder(DEPLOYMENT, "Deployment", ("edge", "enter", "deploy", "modes")),
    StandingOrder(
        "defence",
        "Dodging and rolling with the impact",
        ("defend", "impact"),
        (
            Policy("save", "Ask only if the hit would destroy it", _only_to_save),
            Policy("dodge", "Always dodge, then roll with it", _preferring(DODGE, ROLL)),
            Policy("roll", "Always roll with it, or else dodge", _preferring(ROLL, DODGE)),
            Policy("never", "Never spend CP on it", _preferring()),
        ),
        reaction=True,
    ),
    StandingOrder(
        "initiative",
        "Winning the initiative",
        ("initiative",),
        (Policy("first", "Always go first", take_default),),
    ),
    StandingOrder(
        "steal", "Stealing a go", ("steal",), (Policy("never", "Never try", take_default),)
    ),
    StandingOrder(
        "block",
        "Blocking a steal",
        ("block",),
        (Policy("never", "Never try", take_default),),
        reaction=True,
    ),
    *ABILITY_ORDERS,
)
