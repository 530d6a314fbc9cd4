"""How repeated questions can be answered for a player."""

from typing import Any

from mechtable.engine.abilities.screen import ABILITY_ORDERS
from mechtable.engine.orders import DEPLOYMENT, Policy, StandingOrder, take_default
from mechtable.engine.question import Question
from mechtable.games.metallurgent.glossary import ERRORS
from mechtable.games.metallurgent.operation.state import Operation, sortie_in
from mechtable.games.metallurgent.rules.bid import Reaction
from mechtable.games.metallurgent.rules.desk import Action
from mechtable.games.metallurgent.rules.reactions import Threat
from mechtable.games.metallurgent.state import Sortie
from mechtable.games.metallurgent.veteran.worth import is_hopeless


def _if_it_saves_a_step(known: object, question: Question) -> str | None:
    threat = question.about
    if not isinstance(threat, Threat):
        return question.default
    saves = any(
        isinstance(it.value, Reaction) and it.value.toll.steps < threat.toll.steps
        for it in question.options
    )
    return None if saves else "none"


def _if_in_trouble(state: Sortie | Operation, question: Question) -> str | None:
    known = sortie_in(state)
    assert known is not None
    unit = known.units[question.token]
    troubled = unit.has("overheated") or sum(map(unit.has, ERRORS)) > 1 or is_hopeless(known, unit)
    return None if troubled and not unit.has("shutdown") else question.default


def _if_free(known: object, question: Question) -> str:
    action = question.options[0].value
    return question.default if isinstance(action, Action) and action.price == "Free" else "none"


def _if_caught(known: object, question: Question) -> str | None:
    return None if len(question.options) > 1 else question.default


_BEST: Policy[Any] = Policy("best", "Take the suggestion", take_default)
_NEVER: Policy[Any] = Policy("never", "Never", lambda known, question: "none")
_STEP: Policy[Any] = Policy(
    "step", "Ask only if it would prevent a Damage Step", _if_it_saves_a_step
)

STANDING_ORDERS: tuple[StandingOrder[Any], ...] = (
    StandingOrder(DEPLOYMENT, "Deployment", ("charge", "prepare", "deploy", "ambush")),
    StandingOrder(
        "react", "Block, Intercept and Dodge", ("react",), (_STEP, _BEST, _NEVER), reaction=True
    ),
    StandingOrder(
        "guard",
        "Defending an ally",
        ("guard",),
        (_STEP, _BEST, _NEVER),
        default="step",
        reaction=True,
    ),
    StandingOrder(
        "face",
        "Turning to face an attack",
        ("face",),
        (_BEST, Policy("free", "Only when it is free", _if_free), _NEVER),
        reaction=True,
    ),
    StandingOrder(
        "pay",
        "Paying for a Manoeuvre",
        ("pay",),
        (Policy("cheapest", "The cheapest way", take_default),),
        default="cheapest",
    ),
    StandingOrder(
        "power",
        "Powering Down",
        ("power",),
        (Policy("trouble", "Ask only when the Anvil is in trouble", _if_in_trouble),),
        default="trouble",
    ),
    StandingOrder(
        "purge",
        "Purging Errors",
        ("purge",),
        (Policy("always", "Whenever there is EN", take_default), _NEVER),
    ),
    StandingOrder(
        "platoon",
        "Order within a Platoon",
        ("next-unit",),
        (Policy("listed", "As listed", take_default),),
    ),
    StandingOrder(
        "lie-low",
        "Blasts near a Hidden unit",
        ("lie-low",),
        (Policy("caught", "Ask only if it can react", _if_caught), _NEVER),
        default="caught",
        reaction=True,
    ),
    StandingOrder(
        "sudden",
        "Other choices in the enemy's Turn",
        ("lose-gear", "pushed", "surprise", "warn"),
        (_BEST,),
        reaction=True,
    ),
    StandingOrder(
        "details",
        "Ties, Shields and other fine points",
        ("tie", "block-hits", "shield", "side", "sequence", "flares", "handover"),
        (_BEST,),
        default="best",
    ),
    *ABILITY_ORDERS,
)
