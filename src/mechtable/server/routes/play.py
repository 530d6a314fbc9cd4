"""Looking at a table, and playing on it."""

from collections.abc import Callable

from fastapi import APIRouter, Request, Response
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool

from mechtable.engine.draft import commit_draft
from mechtable.engine.undo import undo
from mechtable.server.access import Caller
from mechtable.server.hall import Hall
from mechtable.server.hints import hint_for
from mechtable.server.messages.play import (
    Command,
    Draft,
    Hint,
    Judgement,
    NewOrders,
    Review,
    Screen,
    Turn,
    Wondering,
)
from mechtable.server.players import give_orders
from mechtable.server.review import review_of
from mechtable.server.routes.callers import TheCaller, TheHall, hall_of
from mechtable.server.screens import Camera, judge, screen_of, usual_seat
from mechtable.server.sitting import Sitting

router = APIRouter(prefix="/tables/{table}")


@router.get("", response_model=Screen)
async def look(
    table: str,
    request: Request,
    caller: TheCaller,
    seat: str | None = None,
    since: int | None = None,
) -> Response:
    """With the revision that a screen has, frames may stand in for the whole log."""

    def draw(hall: Hall) -> Screen:
        with hall.open(table) as sitting:
            caller.check_eyes(sitting.room, seat or None)
            eyes = seat or usual_seat(sitting, caller)
            camera = Camera.since(sitting, eyes, since)
            return screen_of(sitting, hall.gallery, caller, eyes, camera)

    return await _promptly(request, table, draw)


@router.post("/previews")
def preview(table: str, draft: Draft, hall: TheHall, caller: TheCaller) -> Judgement:
    with hall.open(table) as sitting:
        sitting.check_asked(check_turn(sitting, caller, draft))
        return judge(sitting.position, draft.answers)


@router.post("/hints")
def hint(table: str, turn: Wondering, hall: TheHall, caller: TheCaller) -> Hint:
    with hall.open(table) as sitting:
        sitting.check_asked(check_turn(sitting, caller, turn))
        return hint_for(sitting.position, deeply=turn.deeply)


@router.get("/review")
def review(table: str, hall: TheHall, caller: TheCaller, seat: str | None = None) -> Review:
    """It takes some seconds, so it works on a copy and holds up nobody."""
    sitting = Sitting.resume(*hall.store.read(table))
    caller.check_eyes(sitting.room, seat or None)
    return review_of(sitting.position, seat or usual_seat(sitting, caller))


@router.post("/answers", response_model=Screen)
async def answer(table: str, request: Request, draft: Draft, caller: TheCaller) -> Response:
    def play(hall: Hall) -> Screen:
        with hall.play(table) as sitting:
            sitting.check_asked(check_turn(sitting, caller, draft))
            camera = Camera(sitting, draft.seat)
            commit_draft(sitting.position, draft.answers)
            camera.shoot()
            sitting.play_unaided(camera.shoot, bots=False)
            sitting.commit(hall.store)
            return screen_of(sitting, hall.gallery, caller, draft.seat, camera)

    return await _promptly(request, table, play)


@router.post("/advance")
def advance(table: str, turn: Turn, hall: TheHall, caller: TheCaller) -> Screen:
    """Bots play only while someone is looking, and anyone who is may ask them to.

    Whoever asks second is shown what they have missed.
    """
    with hall.play(table) as sitting:
        caller.check_eyes(sitting.room, turn.seat)
        sitting.check_under_way()
        camera = Camera.since(sitting, turn.seat, turn.revision)
        is_first = turn.revision == sitting.revision
        if camera and is_first and sitting.play_unaided(camera.shoot, bots=True):
            sitting.commit(hall.store)
        return screen_of(sitting, hall.gallery, caller, turn.seat, camera)


@router.post("/undo")
def take_back(table: str, turn: Turn, hall: TheHall, caller: TheCaller) -> Screen:
    with hall.play(table) as sitting:
        undo(sitting.position, check_turn(sitting, caller, turn))
        sitting.forget_the_future()
        sitting.commit(hall.store)
        return screen_of(sitting, hall.gallery, caller, turn.seat)


@router.post("/commands")
def command(table: str, sent: Command, hall: TheHall, caller: TheCaller) -> Screen:
    """It may come at any time, so it is taken even from a screen that is out of date."""
    with hall.play(table) as sitting:
        seat = caller.check_hands(sitting.room, sent.seat)
        sitting.check_under_way()
        sitting.position.command(seat, sent.command)
        sitting.forget_the_future()
        sitting.commit(hall.store)
        return screen_of(sitting, hall.gallery, caller, sent.seat)


@router.post("/orders")
def order(table: str, sent: NewOrders, hall: TheHall, caller: TheCaller) -> Screen:
    with hall.open(table) as sitting:
        seat = caller.check_hands(sitting.room, sent.seat)
        give_orders(sitting.room, sitting.position, seat, sent.orders)
        sitting.commit_room(hall.store)
        camera = Camera.since(sitting, seat, sent.revision)
        return screen_of(sitting, hall.gallery, caller, seat, camera)


@router.post("/resume")
def try_again(table: str, turn: Turn, hall: TheHall, caller: TheCaller) -> Screen:
    """Ends a pause."""
    with hall.open(table) as sitting:
        caller.check_eyes(sitting.room, turn.seat)
        if not (caller.is_host or caller.is_game_master(sitting.room)):
            caller.check_hands(sitting.room, turn.seat)
        sitting.room.fault = None
        sitting.commit_room(hall.store)
        return screen_of(sitting, hall.gallery, caller, turn.seat)


def check_turn(sitting: Sitting, caller: Caller, turn: Turn) -> str:
    seat = caller.check_hands(sitting.room, turn.seat)
    sitting.check_revision(turn.revision)
    sitting.check_under_way()
    return seat


async def _promptly(request: Request, table: str, work: Callable[[Hall], Screen]) -> Response:
    """For the two commonest requests, where a thread's hand-overs would be a fifth of the cost."""
    hall = hall_of(request)
    async with hall.turn():
        with hall.at_hand(table) as is_at_hand:
            screen = work(hall) if is_at_hand else None
    screen = screen or await run_in_threadpool(work, hall)
    return Response(to_json(screen), media_type="application/json")
