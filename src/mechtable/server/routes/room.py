"""Links, seats, the lobby and talk."""

from fastapi import APIRouter

from mechtable.engine.log import since_last_choice
from mechtable.engine.seats import GAME_MASTER, WATCHER
from mechtable.errors import MechtableError, no_such
from mechtable.server import lobby, talk
from mechtable.server.access import Forbidden, hashed, new_key
from mechtable.server.hall import Hall
from mechtable.server.library import Reader
from mechtable.server.messages import PERSON
from mechtable.server.messages.room import (
    Holder,
    Link,
    LobbyChoice,
    News,
    Ping,
    Remark,
    Said,
    SeatChange,
)
from mechtable.server.players import choose_players
from mechtable.server.routes.callers import HOST_ONLY, TheCaller, TheHall

router = APIRouter(prefix="/tables/{table}")


@router.post("/links", status_code=201, dependencies=HOST_ONLY)
def make_link(table: str, sent: Holder, hall: TheHall) -> Link:
    """The holder's old link stops working."""
    key = new_key()
    _replace_link(hall, table, sent.holder, hashed(key))
    return Link(key=key)


@router.delete("/links", status_code=204, dependencies=HOST_ONLY)
def revoke_link(table: str, holder: str, hall: TheHall) -> None:
    _replace_link(hall, table, holder, None)


def _replace_link(hall: Hall, table: str, holder: str, hashed_key: str | None) -> None:
    with hall.open(table) as sitting:
        room = sitting.room
        if holder not in (*room.players, GAME_MASTER.name, WATCHER.name):
            raise MechtableError(no_such("seat", holder, room.players))
        others = {each: kept for each, kept in room.links.items() if each != holder}
        room.links = others | ({holder: hashed_key} if hashed_key else {})
        if holder == GAME_MASTER.name and room.game_master != "host":
            room.game_master = "guest" if hashed_key else "none"
        sitting.commit_room(hall.store)
    hall.gallery.tell(table, None, lambda caller: caller.holder == holder)


@router.post("/seats", status_code=204)
def change_seat(table: str, change: SeatChange, hall: TheHall, caller: TheCaller) -> None:
    """A seat's holder, the host or the game master can hand it to a bot and take it back."""
    with hall.open(table) as sitting:
        room, seat = sitting.room, change.seat
        choose_players(list(room.players), {seat: change.player or PERSON})
        if not (caller.is_host or caller.is_game_master(room) or seat in caller.seats(room)):
            raise Forbidden(f"{seat} is not your seat.")
        if change.player == PERSON:
            caller.check_host()
        if change.away is not None or change.real_dice is not None:
            caller.check_hands(room, seat)
        if seat in room.people():
            room.left_at[seat] = since_last_choice(sitting.position, seat).checkpoint
        room.players = room.players | {seat: change.player or room.players[seat]}
        room.away = _with(room.away, seat, change.away)
        dice = _with(room.real_dice, seat, change.real_dice)
        sitting.use_real_dice([each for each in dice if each in room.people()])
        room.motion = None if change.player else room.motion
        if lobby.start_if_ready(sitting):
            sitting.commit(hall.store)
        else:
            sitting.commit_room(hall.store)


def _with(seats: list[str], seat: str, wanted: bool | None) -> list[str]:
    return (
        seats if wanted is None else [*(each for each in seats if each != seat), *[seat] * wanted]
    )


@router.post("/lobby", status_code=204)
def choose_in_lobby(table: str, choice: LobbyChoice, hall: TheHall, caller: TheCaller) -> None:
    with hall.open(table) as sitting:
        caller.check_hands(sitting.room, choice.seat)
        lobby.choose(sitting, choice, Reader(hall.store.library if caller.is_host else None))
        sitting.commit(hall.store)


@router.get("/talk")
def listen(table: str, hall: TheHall, caller: TheCaller, seat: str | None = None) -> list[Said]:
    with hall.open(table) as sitting:
        caller.check_eyes(sitting.room, seat or None)
        viewer = sitting.viewer(seat or None)
    heard = hall.store.talk(table)
    return [said for said in heard if viewer.sees_all or said.team in (None, viewer.name)]


@router.post("/talk", status_code=204)
def say(table: str, remark: Remark, hall: TheHall, caller: TheCaller) -> None:
    hall.rates.remarks.spend((table, caller.holder))
    with hall.open(table) as sitting:
        by = talk.speaker(sitting, caller, remark.seat)
        team = talk.team_of(sitting, caller, remark.seat) if remark.team_only else None
        hall.store.add_talk(table, talk.said_from(remark, by, team))
        hall.gallery.tell(table, News(kind="said"), talk.hearers(sitting, team))


@router.post("/pings", status_code=204)
def ping(table: str, sent: Ping, hall: TheHall, caller: TheCaller) -> None:
    hall.rates.remarks.spend((table, caller.holder))
    with hall.open(table) as sitting:
        news = News(kind="ping", by=talk.speaker(sitting, caller, sent.seat), spot=sent.spot)
        team = talk.team_of(sitting, caller, sent.seat) if sent.team_only else None
        hall.gallery.tell(table, news, talk.hearers(sitting, team))
