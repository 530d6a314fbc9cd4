"""The game master's routes, which the players may use by consent."""

from fastapi import APIRouter

from mechtable.engine.seats import GAME_MASTER
from mechtable.errors import Refused
from mechtable.server.messages.overrides import Controls, Overrule, Vote
from mechtable.server.messages.play import Screen
from mechtable.server.overruling import controls_for, overrule, vote
from mechtable.server.routes.callers import TheCaller, TheHall
from mechtable.server.screens import screen_of

router = APIRouter(prefix="/tables/{table}")


@router.get("/overrides")
def controls(table: str, hall: TheHall, caller: TheCaller, seat: str) -> Controls:
    with hall.open(table, with_past=True) as sitting:
        caller.check_eyes(sitting.room, seat)
        is_master = caller.is_game_master(sitting.room)
        return controls_for(sitting, GAME_MASTER if is_master else sitting.viewer(seat))


@router.post("/overrides")
def override(table: str, sent: Overrule, hall: TheHall, caller: TheCaller) -> Screen:
    with hall.open(table, with_past=True) as sitting:
        caller.check_eyes(sitting.room, sent.seat)
        sitting.check_revision(sent.revision)
        if sitting.room.lobby:
            raise Refused("The game has not started.")
        overrule(sitting, hall.store, caller, sent.seat, sent.override)
        return screen_of(sitting, hall.gallery, caller, sent.seat)


@router.post("/votes")
def consent(table: str, sent: Vote, hall: TheHall, caller: TheCaller) -> Screen:
    with hall.open(table, with_past=True) as sitting:
        caller.check_hands(sitting.room, sent.seat)
        sitting.check_revision(sent.revision)
        vote(sitting, hall.store, caller.seats(sitting.room), agree=sent.agree)
        return screen_of(sitting, hall.gallery, caller, sent.seat)
