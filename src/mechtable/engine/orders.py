"""Standing orders: how a player has repeated questions answered for them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from mechtable.engine.question import Question

S = TypeVar("S")

ASK = "ask"
LET_THE_BOT = "bot"
DEPLOYMENT = "deployment"
"""The id of the order that set-up's "deploy for me" hands to the bot."""


@dataclass(frozen=True)
class Policy(Generic[S]):
    """`answer` gets the known state, and gives an option's id or None to ask the player."""

    id: str
    label: str
    answer: Callable[[S, Question], str | None]


@dataclass(frozen=True, eq=False)
class StandingOrder(Generic[S]):
    """Covers questions of these kinds. Every order also has the policies "ask" and "bot".

    `reaction` marks questions that come while another team is acting, even at a step's start.
    """

    id: str
    label: str
    kinds: tuple[str, ...]
    policies: tuple[Policy[S], ...] = ()
    default: str = ASK
    reaction: bool = False


def take_default(known: object, question: Question) -> str:
    return question.default
