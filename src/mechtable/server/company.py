"""Who is at a table, as the screen lists them."""

from collections.abc import Sequence

from mechtable.engine.seats import WATCHER
from mechtable.server.access import Caller
from mechtable.server.messages.room import RoomInfo, SeatInfo
from mechtable.server.sitting import Sitting


def room_info(sitting: Sitting, caller: Caller, present: Sequence[Caller]) -> RoomInfo:
    room, lobby = sitting.room, sitting.room.lobby
    mine = caller.seats(room)
    connected = {seat for each in (caller, *present) for seat in each.seats(room)}
    seats = [
        SeatInfo(
            seat=seat,
            player=room.players[seat],
            connected=seat in connected,
            ready=not lobby or seat in lobby.ready or seat not in room.people(),
            real_dice=seat in room.real_dice,
            away=seat in room.away and seat in mine,
            force=lobby.forces[side] if lobby and lobby.forces else None,
        )
        for side, team in enumerate(sitting.position.setup.teams)
        for seat in team.seats
    ]
    return RoomInfo(
        is_host=caller.is_host,
        is_game_master=caller.is_game_master(room),
        has_game_master=room.game_master != "none",
        game_master_connected=any(each.is_game_master(room) for each in present),
        mine=mine,
        seats=seats,
        watchers=sum(each.holder == WATCHER.name for each in present),
        links=list(room.links) if caller.is_host else (),
        proposal=room.motion.proposal if room.motion else None,
        fault=room.fault,
    )
