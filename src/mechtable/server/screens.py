"""Draws up a table as one seat may see it."""

from collections.abc import Sequence
from typing import Literal

from pydantic import JsonValue

from mechtable.bots import make_bot
from mechtable.engine.draft import try_draft
from mechtable.engine.log import bookmark, read_log
from mechtable.engine.match import Match
from mechtable.engine.position import Position
from mechtable.engine.question import Option
from mechtable.engine.screen.offer import Choice, Preview
from mechtable.engine.screen.view import View
from mechtable.engine.undo import can_undo
from mechtable.errors import Refused
from mechtable.server.ending import ending_of
from mechtable.server.messages import Frame, Hint, Judgement, Order, Prompt, Screen, ShownOption
from mechtable.server.players import DEFAULT_BOT, order_for, policy_labels
from mechtable.server.sitting import Sitting


class Camera:
    """Films a position for a seat: a frame for each answer that adds to its log."""

    def __init__(self, position: Position, seat: str | None) -> None:
        self.frames: list[Frame] = []
        self._position = position
        self._seat = seat
        self._bookmark = bookmark(position)

    def shoot(self) -> None:
        position = self._position
        lines = read_log(position, position.viewer(self._seat), self._bookmark)
        self._bookmark = bookmark(position)
        if lines:
            self.frames.append(Frame(lines=lines, view=view_of(position, self._seat)))


def view_of(position: Position, seat: str | None) -> View:
    return position.game.view(position.known(seat), position.viewer(seat))


def screen_of(sitting: Sitting, seat: str | None, camera: Camera | None = None) -> Screen:
    """With a camera, its frames stand in for the whole log."""
    position = sitting.position
    awaited = _awaited(sitting, seat)
    return Screen(
        table=sitting.info(),
        revision=sitting.revision,
        seat=seat,
        teams=position.setup.teams,
        has_secrets=position.game.has_secrets,
        next=awaited,
        view=view_of(position, seat),
        log=None if camera else read_log(position, position.viewer(seat)),
        frames=camera.frames if camera else (),
        prompt=prompt_of(position) if awaited == "answer" else None,
        can_undo=seat is not None and can_undo(position, seat),
        orders=_orders(sitting, seat) if seat else (),
        guide=position.setup.guide,
        ending=ending_of(position, seat),
        notice=sitting.notice,
    )


def prompt_of(position: Position) -> Prompt:
    game, question = position.game, position.pending()
    known = position.known(question.seat)
    options = [
        _shown(option, None if option.tool else game.preview(known, question, option.value))
        for option in question.options
    ]
    order = order_for(game, question)
    return Prompt(
        seat=question.seat,
        kind=question.kind,
        text=question.prompt,
        token=question.token,
        default=question.default,
        options=options,
        offer=game.offer(known, question),
        order=order.id if order else None,
    )


def hint_for(position: Position) -> Hint:
    question = position.pending()
    chosen = make_bot(DEFAULT_BOT, 0).choose(Match(position))
    option = next(option for option in question.options if option.id == chosen)
    preview = position.game.preview(position.known(question.seat), question, option.value)
    return Hint(option=_shown(option, preview))


def _shown(option: Option[object], preview: Preview | None) -> ShownOption:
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
    preview = position.game.preview(position.known(question.seat), question, value)
    return Judgement(preview=preview, refusal=None)


def _awaited(sitting: Sitting, seat: str | None) -> Literal["answer", "bot", "person", "over"]:
    question = sitting.position.question
    if question is None:
        return "over"
    if not sitting.players.needs_a_person(sitting.position):
        return "bot"
    return "answer" if question.seat == seat else "person"


def _orders(sitting: Sitting, seat: str) -> list[Order]:
    return [
        Order(
            id=order.id,
            label=order.label,
            policy=sitting.players.policy(seat, order),
            policies=[Choice(id=key, label=label) for key, label in policy_labels(order).items()],
        )
        for order in sitting.position.game.standing_orders
    ]
