"""The routes under /api. A change is stored before it is acknowledged."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from mechtable.engine.draft import commit_draft
from mechtable.engine.reference import Rule
from mechtable.errors import Refused
from mechtable.games import find_game
from mechtable.server.catalogue import list_games, prospect_of
from mechtable.server.hall import Hall
from mechtable.server.messages import (
    Command,
    Draft,
    GameInfo,
    Hint,
    Judgement,
    NewOrders,
    NewTable,
    Plan,
    Problem,
    Prospect,
    Screen,
    TableInfo,
    Turn,
)
from mechtable.server.screens import Camera, hint_for, judge, screen_of
from mechtable.server.sitting import Sitting

router = APIRouter(prefix="/api", responses={"4XX": {"model": Problem}})


async def _hall(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


TheHall = Annotated[Hall, Depends(_hall)]


@router.get("/health")
async def health() -> dict[str, str]:
    return {"status": "ok"}


@router.get("/games")
def games() -> list[GameInfo]:
    return list_games()


@router.get("/games/{game}/rules")
def rules(game: str) -> list[Rule]:
    return list(find_game(game).reference.values())


@router.post("/prospects")
def prospect(plan: Plan) -> Prospect:
    return prospect_of(plan)


@router.get("/tables")
def tables(hall: TheHall) -> list[TableInfo]:
    return hall.store.tables()


@router.post("/tables", status_code=201)
def begin_table(plan: NewTable, hall: TheHall) -> TableInfo:
    sitting = Sitting.begin(plan)
    sitting.commit(hall.store)
    return sitting.info()


@router.get("/tables/{table}")
def look(table: str, hall: TheHall, seat: str | None = None) -> Screen:
    with hall.open(table) as sitting:
        sitting.check_seat(seat or None)
        return screen_of(sitting, seat or sitting.usual_seat())


@router.delete("/tables/{table}", status_code=204)
def delete_table(table: str, hall: TheHall) -> None:
    hall.delete(table)


@router.get("/tables/{table}/save")
def download(table: str, hall: TheHall) -> Response:
    standing, save = hall.store.read(table)
    name = f"{standing.info.game}-{standing.info.id}.json"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(save.to_json(), media_type="application/json", headers=headers)


@router.post("/tables/{table}/previews")
def preview(table: str, draft: Draft, hall: TheHall) -> Judgement:
    with hall.open(table) as sitting:
        sitting.check_turn(draft)
        sitting.check_asked(draft.seat)
        return judge(sitting.position, draft.answers)


@router.post("/tables/{table}/hints")
def hint(table: str, turn: Turn, hall: TheHall) -> Hint:
    with hall.open(table) as sitting:
        sitting.check_turn(turn)
        sitting.check_asked(turn.seat)
        return hint_for(sitting.position)


@router.post("/tables/{table}/answers")
def answer(table: str, draft: Draft, hall: TheHall) -> Screen:
    with hall.open(table) as sitting:
        sitting.check_turn(draft)
        sitting.check_asked(draft.seat)
        camera = Camera(sitting.position, draft.seat)
        commit_draft(sitting.position, draft.answers)
        camera.shoot()
        sitting.play_unaided(camera.shoot, bots=False)
        sitting.commit(hall.store)
        return screen_of(sitting, draft.seat, camera)


@router.post("/tables/{table}/advance")
def advance(table: str, turn: Turn, hall: TheHall) -> Screen:
    with hall.open(table) as sitting:
        sitting.check_turn(turn)
        camera = Camera(sitting.position, turn.seat)
        if sitting.play_unaided(camera.shoot, bots=True):
            sitting.commit(hall.store)
        return screen_of(sitting, turn.seat, camera)


@router.post("/tables/{table}/undo")
def undo(table: str, turn: Turn, hall: TheHall) -> Screen:
    with hall.open(table) as sitting:
        sitting.check_turn(turn)
        sitting.undo(_seat(turn))
        sitting.commit(hall.store)
        return screen_of(sitting, turn.seat)


@router.post("/tables/{table}/commands")
def command(table: str, sent: Command, hall: TheHall) -> Screen:
    with hall.open(table) as sitting:
        sitting.check_turn(sent)
        sitting.position.command(_seat(sent), sent.command)
        sitting.commit(hall.store)
        return screen_of(sitting, sent.seat)


@router.post("/tables/{table}/orders")
def give_orders(table: str, sent: NewOrders, hall: TheHall) -> Screen:
    with hall.open(table) as sitting:
        sitting.check_turn(sent)
        sitting.players.give_orders(sitting.position.game, _seat(sent), sent.orders)
        sitting.commit(hall.store)
        return screen_of(sitting, sent.seat, Camera(sitting.position, sent.seat))


def _seat(turn: Turn) -> str:
    if turn.seat is None:
        raise Refused("A watcher cannot do that.")
    return turn.seat
