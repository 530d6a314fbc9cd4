"""The catalogue; starting, listing and deleting games; saves and replays."""

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from mechtable.content import text_of
from mechtable.engine.companion.reports import COMPANION_RULE
from mechtable.engine.overrides import OVERRIDE_RULE
from mechtable.engine.reference import Rule
from mechtable.engine.replays import branch, replay_for, with_the_game_masters_view
from mechtable.engine.savefile import Save
from mechtable.engine.seats import GAME_MASTER, WATCHER, Viewer, viewer_for
from mechtable.games import find_game, saved_game
from mechtable.scenarios import fresh_seed, set_piece_of
from mechtable.server import lobby
from mechtable.server.access import Caller, Forbidden
from mechtable.server.catalogue import list_games, prospect_of
from mechtable.server.hall import Hall
from mechtable.server.messages.tables import (
    Branch,
    GameInfo,
    NewTable,
    Plan,
    Prospect,
    Replay,
    ReplayStep,
    TableInfo,
    Visitor,
)
from mechtable.server.plans import settled
from mechtable.server.room import Room
from mechtable.server.routes.callers import ANYONE, HOST_ONLY, TheCaller, TheHall, TheReader, key_of
from mechtable.server.routes.downloads import attachment

router = APIRouter()


@router.get("/health")
async def health() -> dict[str, str]:
    return {"status": "ok"}


@router.get("/visitor", dependencies=ANYONE)
async def visitor(request: Request, hall: TheHall) -> Visitor:
    return Visitor(is_host=hall.door.is_host(key_of(request)), address=hall.door.address)


@router.get("/games", dependencies=ANYONE)
def games() -> list[GameInfo]:
    return list_games()


@router.get("/games/{game}/rules", dependencies=ANYONE)
def rules(game: str) -> list[Rule]:
    return [*find_game(game).reference.values(), OVERRIDE_RULE, COMPANION_RULE]


@router.post("/prospects", dependencies=HOST_ONLY)
def prospect(plan: Plan, reader: TheReader) -> Prospect:
    return prospect_of(settled(plan, reader))


@router.get("/tables", dependencies=HOST_ONLY)
def tables(hall: TheHall) -> list[TableInfo]:
    return hall.store.tables()


@router.post("/tables", status_code=201, dependencies=HOST_ONLY)
def begin_table(plan: NewTable, hall: TheHall, reader: TheReader) -> TableInfo:
    return hall.add(lobby.begin(settled(plan, reader)))


@router.post("/imports", status_code=201, dependencies=HOST_ONLY)
async def import_save(request: Request, hall: TheHall) -> TableInfo:
    """The body is a save, as it lies on the disk."""
    return await run_in_threadpool(_import, hall, await request.body())


def _import(hall: Hall, raw: bytes) -> TableInfo:
    return hall.add(lobby.begin_from(Save.from_text(text_of(raw, "The file"), "The file"), {}))


@router.delete("/tables/{table}", status_code=204, dependencies=HOST_ONLY)
def delete_table(table: str, hall: TheHall) -> None:
    hall.delete(table)


@router.post("/tables/{table}/branches", status_code=201, dependencies=HOST_ONLY)
def play_on(table: str, wanted: Branch, hall: TheHall) -> TableInfo:
    standing, save = hall.store.read(table)
    fork = branch(saved_game(save.opening), save, wanted.step, fresh_seed())
    return hall.add(lobby.begin_from(fork, standing.room.players))


@router.get("/tables/{table}/save")
def download(table: str, hall: TheHall, caller: TheCaller) -> Response:
    """Until the game is over, all but the host get only their own replay."""
    standing, save = hall.store.read(table)
    if not caller.is_host and not save.latest.verdict:
        save = replay_for(save, _viewer(save, standing.room, caller, None))
    return attachment(save.to_json(), f"{standing.info.game}-{table}.json")


@router.get("/tables/{table}/scenario")
def download_position(table: str, hall: TheHall, caller: TheCaller) -> Response:
    with hall.open(table) as sitting:
        position, trusted = sitting.position, caller.is_host or caller.is_game_master(sitting.room)
        if position.game.has_secrets and not trusted:
            raise Forbidden(
                "This position holds secrets, so only the host or a game master gets it."
            )
        text = set_piece_of(position).model_dump_json(exclude_defaults=True)
        return attachment(text, f"{position.game.id}-position.json")


@router.get("/tables/{table}/replay")
def replay(table: str, hall: TheHall, caller: TheCaller, seat: str | None = None) -> Replay:
    standing, whole = hall.store.read(table)
    viewer, game = (
        _viewer(whole, standing.room, caller, seat or None),
        saved_game(whole.opening),
    )
    if viewer == GAME_MASTER and game.has_secrets:
        whole = with_the_game_masters_view(game, whole)
    save = replay_for(whole, viewer)
    steps = [
        ReplayStep(
            lines=[told.line for told in step.lines],
            patch=[[path[2:], *value] for path, *value in step.patch],
        )
        for step in save.steps
    ]
    return Replay(
        table=standing.info,
        teams=save.teams,
        start=save.opening.start["views"][WATCHER.name],
        steps=steps,
        verdict=save.latest.verdict,
        can_branch=caller.is_host,
    )


def _viewer(save: Save, room: Room, caller: Caller, seat: str | None) -> Viewer:
    caller.check_eyes(room, seat)
    if seat == GAME_MASTER.name or (seat is None and caller.is_game_master(room)):
        return GAME_MASTER
    return viewer_for(save.teams, seat or next(iter(caller.seats(room)), None))
