"""Draws up a table as one seat may see it."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import Any, Literal

from pydantic import JsonValue

from mechtable.engine.dice import Roll
from mechtable.engine.draft import try_draft
from mechtable.engine.log import Bookmark, bookmark, read_log, since_last_choice
from mechtable.engine.orders import StandingOrder
from mechtable.engine.position import Position
from mechtable.engine.question import Option
from mechtable.engine.screen.line import Line
from mechtable.engine.screen.offer import Choice, Offer, Preview
from mechtable.engine.screen.view import View
from mechtable.engine.seats import GAME_MASTER
from mechtable.engine.undo import can_undo
from mechtable.errors import Refused
from mechtable.server.access import Caller
from mechtable.server.company import room_info
from mechtable.server.ending import ending_of
from mechtable.server.live import Gallery
from mechtable.server.messages.play import (
    Frame,
    Judgement,
    Order,
    Prompt,
    RealDice,
    Screen,
    ShownOption,
)
from mechtable.server.players import (
    AS_THE_REST,
    needs_a_person,
    order_for,
    own_order,
    policy_labels,
    policy_of,
    units_of,
)
from mechtable.server.sitting import Sitting

Awaited = Literal["answer", "bot", "person", "elsewhere", "lobby", "paused", "over"]


class Camera:
    """Films a table for a seat: a frame for each answer that adds to its log."""

    def __init__(self, sitting: Sitting, seat: str | None, start: Bookmark | None = None) -> None:
        self._shots: list[tuple[list[Line], View]] = []
        self._sitting = sitting
        self._viewer = sitting.viewer(seat)
        self._bookmark = start or bookmark(sitting.position)

    @classmethod
    def since(cls, sitting: Sitting, seat: str | None, revision: int | None) -> "Camera | None":
        """One frame of all that followed a revision, if the log has only grown since."""
        if revision == sitting.revision:
            return cls(sitting, seat)
        if revision is None or revision not in sitting.bookmarks:
            return None
        camera = cls(sitting, seat, sitting.bookmarks[revision])
        camera.shoot()
        return camera

    def shoot(self) -> None:
        position = self._sitting.position
        lines = read_log(position, self._viewer, self._bookmark)
        self._bookmark = bookmark(position)
        if lines:
            self._shots.append((lines, self._sitting.view(self._viewer)))

    def frames(self, ending_on: View) -> list[Frame]:
        return [
            Frame(lines=lines, view=None if view is ending_on else view)
            for lines, view in self._shots
        ]


def view_of(position: Position, seat: str | None) -> View:
    return position.game.view(position.known(seat), position.viewer(seat))


def usual_seat(sitting: Sitting, caller: Caller) -> str | None:
    """The caller's seat that is being asked, else their first, else the game master's eyes."""
    seats, question = caller.seats(sitting.room), sitting.position.question
    if question and question.seat in seats:
        return question.seat
    return next(iter(seats), GAME_MASTER.name if caller.is_game_master(sitting.room) else None)


def screen_of(
    sitting: Sitting,
    gallery: Gallery,
    caller: Caller,
    seat: str | None,
    camera: Camera | None = None,
) -> Screen:
    """With a camera, its frames stand in for the whole log."""
    position, room, viewer = sitting.position, sitting.room, sitting.viewer(seat)
    own = seat if seat in caller.seats(room) and seat in room.people() else None
    awaited, view = _awaited(sitting, caller, seat), sitting.view(viewer)
    unseen = _unseen(sitting, seat) if seat and seat in caller.seats(room) and not camera else 0
    return Screen(
        table=sitting.info(),
        revision=sitting.revision,
        version=sitting.version,
        seat=seat,
        teams=position.setup.teams,
        has_secrets=position.game.has_secrets,
        next=awaited,
        view=view,
        log=None if camera else read_log(position, viewer),
        frames=camera.frames(view) if camera else (),
        prompt=prompt_of(position) if awaited == "answer" else None,
        unseen=unseen,
        can_undo=own is not None and can_undo(position, own),
        can_ask_to_undo=own is not None and can_undo(position, own, past=room.people()),
        orders=_orders(sitting, own) if own else (),
        guide=position.setup.guide,
        ending=ending_of(position, viewer),
        notice=sitting.notice,
        room=room_info(sitting, caller, gallery.callers(sitting.id)),
    )


def prompt_of(position: Position) -> Prompt:
    game, question = position.game, position.pending()
    known, order = position.known(question.seat), order_for(game, question)
    roll = question.about if isinstance(question.about, Roll) else None
    return Prompt(
        seat=question.seat,
        kind=question.kind,
        text=question.prompt,
        token=question.token,
        default=question.default,
        options=[
            shown_option(option, None if option.tool else preview_of(position, known, option.value))
            for option in question.options
        ],
        offer=Offer() if roll else game.offer(known, question),
        order=order.id if order else None,
        dice=RealDice(count=roll.count, sides=roll.sides) if roll else None,
    )


def preview_of(position: Position, known: object, value: object) -> Preview:
    question = position.pending()
    is_roll = isinstance(question.about, Roll)
    return Preview() if is_roll else position.game.preview(known, question, value)


def shown_option(option: Option[object], preview: Preview | None) -> ShownOption:
    return ShownOption(
        id=option.id,
        label=option.label,
        token=option.token,
        card=option.card,
        tool=option.tool,
        preview=preview,
    )


def judge(position: Position, answers: Sequence[JsonValue]) -> Judgement:
    *earlier, last = answers
    try:
        if earlier:
            position, taken, stopped = try_draft(position, earlier)
            if stopped:
                raise Refused(f"What follows answer {taken} cannot be known in advance.")
        question = position.pending()
        value = question.read(last)
    except Refused as refusal:
        return Judgement(preview=None, refusal=str(refusal))
    preview = preview_of(position, position.known(question.seat), value)
    return Judgement(preview=preview, refusal=None)


def _unseen(sitting: Sitting, seat: str) -> int:
    position, room = sitting.position, sitting.room
    if seat in room.people():
        since = since_last_choice(position, seat)
    else:
        since = Bookmark(room.left_at.get(seat, 0))
    return len(read_log(position, sitting.viewer(seat), since))


def _awaited(sitting: Sitting, caller: Caller, seat: str | None) -> Awaited:
    question, room = sitting.position.question, sitting.room
    if room.lobby or room.fault:
        return "lobby" if room.lobby else "paused"
    if question is None:
        return "over"
    if not needs_a_person(room, sitting.position):
        return "bot"
    if question.seat not in caller.seats(room):
        return "elsewhere"
    return "answer" if question.seat == seat else "person"


def _orders(sitting: Sitting, seat: str) -> list[Order]:
    orders = sitting.position.game.standing_orders
    usual = [_order(order, policy_of(sitting.room, seat, order)) for order in orders]
    return [*usual, *_units_orders(sitting, seat)]


def _units_orders(sitting: Sitting, seat: str) -> Iterator[Order]:
    """Those that were given, and the one for a reaction that is being asked of one of several."""
    position, given = sitting.position, sitting.room.orders.get(seat, {})
    question, units = position.question, units_of(position, seat)
    asked = order_for(position.game, question) if question and question.seat == seat else None
    offered = own_order(asked, question.token) if question and asked and asked.reaction else ""
    for order, (unit, name) in product(position.game.standing_orders, units.items()):
        key = own_order(order, unit)
        if key in given or (key == offered and len(units) > 1):
            policies = (Choice(id=AS_THE_REST, label="As the rest"), *_order(order, "").policies)
            label = f"{order.label}: {name}"
            yield Order(id=key, label=label, policy=given.get(key, AS_THE_REST), policies=policies)


@cache
def _order(order: StandingOrder[Any], policy: str) -> Order:
    policies = [Choice(id=key, label=label) for key, label in policy_labels(order).items()]
    return Order(id=order.id, label=order.label, policy=policy, policies=policies)
