"""Who answers for each seat: a person, their standing orders, or a bot."""

from collections.abc import Mapping
from typing import Any

from mechtable.bots import BOTS, make_bot
from mechtable.engine.dice import derive_seed
from mechtable.engine.game import AnyGame
from mechtable.engine.match import Match
from mechtable.engine.orders import ASK, LET_THE_BOT, StandingOrder
from mechtable.engine.position import Position
from mechtable.engine.question import Question
from mechtable.errors import MechtableError, no_such
from mechtable.server.messages import GUEST, PERSON
from mechtable.server.room import Room

DEFAULT_BOT = "veteran"
AS_THE_REST = ""
"""The policy that takes away a unit's own."""


def choose_players(seats: list[str], wanted: Mapping[str, str]) -> dict[str, str]:
    for seat, player in wanted.items():
        if seat not in seats:
            raise MechtableError(no_such("seat", seat, seats))
        if player not in (PERSON, GUEST, *BOTS):
            raise MechtableError(no_such("player", player, (PERSON, GUEST, *BOTS)))
    return {**dict.fromkeys(seats, DEFAULT_BOT), seats[0]: PERSON, **wanted}


def own_order(order: StandingOrder[Any], unit: str) -> str:
    """The id under which one unit has a policy of its own."""
    return f"{order.id}/{unit}"


def policy_of(room: Room, seat: str, order: StandingOrder[Any], unit: str = "") -> str:
    given = room.orders.get(seat, {})
    chosen = given.get(own_order(order, unit)) or given.get(order.id, order.default)
    return chosen if chosen in policy_labels(order) else order.default


def policy_labels(order: StandingOrder[Any]) -> dict[str, str]:
    own = {policy.id: policy.label for policy in order.policies}
    return {ASK: "Ask me every time", **own, LET_THE_BOT: "Let the bot decide"}


def order_for(game: AnyGame, question: Question) -> StandingOrder[Any] | None:
    return next((order for order in game.standing_orders if question.kind in order.kinds), None)


def units_of(position: Position, seat: str) -> dict[str, str]:
    """Their names, by id."""
    bearers = position.game.bearers(position.checkpoint.state)
    return {it.id: it.name for it in bearers if it.seat == seat}


def give_orders(room: Room, position: Position, seat: str, policies: Mapping[str, str]) -> None:
    orders = {order.id: order for order in position.game.standing_orders}
    units = units_of(position, seat)
    for key, policy in policies.items():
        order_id, slash, unit = key.partition("/")
        if order_id not in orders:
            raise MechtableError(no_such("standing order", order_id, orders))
        if slash and unit not in units:
            raise MechtableError(no_such(f"unit of {seat}", unit, units))
        if policy not in policy_labels(orders[order_id]) and not (slash and policy == AS_THE_REST):
            raise MechtableError(no_such("policy", policy, policy_labels(orders[order_id])))
    given = room.orders.get(seat, {}) | dict(policies)
    room.orders[seat] = {key: policy for key, policy in given.items() if policy != AS_THE_REST}


def drop_orders_of_the_departed(room: Room, position: Position) -> None:
    """In a campaign, the id of a unit that has left the game may be given to another."""
    for given in room.orders.values():
        for key in [key for key in given if "/" in key]:
            if key.partition("/")[2] not in position.game.names(position.checkpoint.state):
                del given[key]


def bots_answer_for_people(room: Room) -> bool:
    return bool(room.away) or any(LET_THE_BOT in it.values() for it in room.orders.values())


def needs_a_person(room: Room, position: Position) -> bool:
    return _bot_for(room, position) is None and _ordered(room, position) is None


def answer_unaided(room: Room, position: Position) -> None:
    """Has a bot or a standing order answer a question that needs no person."""
    seat = position.pending().seat
    answer = _ordered(room, position)
    if answer is None:
        # Seeded by the moment, so that a restart does not change what a bot does.
        moment = f"{seat}/{position.checkpoint.number}/{len(position.entries)}"
        name = _bot_for(room, position) or DEFAULT_BOT
        answer = make_bot(name, derive_seed(position.dice.seed, moment)).choose(Match(position))
    position.answer(answer, by="order" if seat in room.people() else "seat")


def _bot_for(room: Room, position: Position) -> str | None:
    question = position.pending()
    seat, order = question.seat, order_for(position.game, question)
    if seat not in room.people():
        return room.players[seat]
    if order and policy_of(room, seat, order, question.token) == LET_THE_BOT:
        return DEFAULT_BOT
    return DEFAULT_BOT if seat in room.away and _is_a_reaction(position, order) else None


def _is_a_reaction(position: Position, order: StandingOrder[Any] | None) -> bool:
    """Anything asked in the middle of a step that another team began is one."""
    began = next((entry.seat for entry in position.entries if entry.by in ("seat", "order")), None)
    ours = position.viewer(position.pending().seat)
    return bool(order and order.reaction) or (began is not None and not ours.knows(began))


def _ordered(room: Room, position: Position) -> str | None:
    question = position.pending()
    order = order_for(position.game, question)
    if order is None or question.seat not in room.people():
        return None
    for policy in order.policies:
        if policy.id == policy_of(room, question.seat, order, question.token):
            return policy.answer(position.known(question.seat), question)
    return None
