"""Who answers for each seat: a person, their standing orders, or a bot."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from mechtable.bots import BOTS, make_bot
from mechtable.engine.dice import derive_seed
from mechtable.engine.game import AnyGame
from mechtable.engine.match import Match
from mechtable.engine.orders import ASK, LET_THE_BOT, StandingOrder
from mechtable.engine.position import Position
from mechtable.engine.question import Question
from mechtable.errors import MechtableError, no_such
from mechtable.server.messages import PERSON

DEFAULT_BOT = "veteran"


@dataclass
class Players:
    """`seats` gives each seat "person" or a bot's name; `orders` each person's policies."""

    seats: dict[str, str]
    orders: dict[str, dict[str, str]]

    @classmethod
    def choose(cls, seats: list[str], wanted: Mapping[str, str]) -> "Players":
        for seat, player in wanted.items():
            if seat not in seats:
                raise MechtableError(no_such("seat", seat, seats))
            if player not in (PERSON, *BOTS):
                raise MechtableError(no_such("player", player, (PERSON, *BOTS)))
        return cls({**dict.fromkeys(seats, DEFAULT_BOT), seats[0]: PERSON, **wanted}, {})

    def people(self) -> list[str]:
        return [seat for seat, player in self.seats.items() if player == PERSON]

    def policy(self, seat: str, order: StandingOrder[Any]) -> str:
        chosen = self.orders.get(seat, {}).get(order.id, order.default)
        return chosen if chosen in policy_labels(order) else order.default

    def give_orders(self, game: AnyGame, seat: str, policies: Mapping[str, str]) -> None:
        orders = {order.id: order for order in game.standing_orders}
        for order_id, policy in policies.items():
            if order_id not in orders:
                raise MechtableError(no_such("standing order", order_id, orders))
            if policy not in policy_labels(orders[order_id]):
                raise MechtableError(no_such("policy", policy, policy_labels(orders[order_id])))
        self.orders.setdefault(seat, {}).update(policies)

    def needs_a_person(self, position: Position) -> bool:
        return self._bot_for(position) is None and self._ordered(position) is None

    def answer_unaided(self, position: Position) -> None:
        """Has a bot or a standing order answer a question that needs no person."""
        seat = position.pending().seat
        answer = self._ordered(position)
        if answer is None:
            # Seeded by the moment, so that a restart does not change what a bot does.
            moment = f"{seat}/{position.checkpoint.number}/{len(position.entries)}"
            name = self._bot_for(position) or DEFAULT_BOT
            answer = make_bot(name, derive_seed(position.dice.seed, moment)).choose(Match(position))
        position.answer(answer, by="order" if self.seats[seat] == PERSON else "seat")

    def _bot_for(self, position: Position) -> str | None:
        question = position.pending()
        if self.seats[question.seat] != PERSON:
            return self.seats[question.seat]
        order = order_for(position.game, question)
        return DEFAULT_BOT if order and self.policy(question.seat, order) == LET_THE_BOT else None

    def _ordered(self, position: Position) -> str | None:
        question = position.pending()
        order = order_for(position.game, question)
        if order is None or self.seats[question.seat] != PERSON:
            return None
        for policy in order.policies:
            if policy.id == self.policy(question.seat, order):
                return policy.answer(position.known(question.seat), question)
        return None


def order_for(game: AnyGame, question: Question) -> StandingOrder[Any] | None:
    return next((order for order in game.standing_orders if question.kind in order.kinds), None)


def policy_labels(order: StandingOrder[Any]) -> dict[str, str]:
    own = {policy.id: policy.label for policy in order.policies}
    return {ASK: "Ask me every time", **own, LET_THE_BOT: "Let the bot decide"}
