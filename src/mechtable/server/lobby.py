"""Opening a table, and choosing forces while its guests arrive."""

from mechtable.engine.dice import DiceStream
from mechtable.engine.orders import DEPLOYMENT, LET_THE_BOT
from mechtable.engine.position import Position
from mechtable.engine.savefile import Save
from mechtable.engine.saving import resume
from mechtable.engine.seats import GAME_MASTER, WATCHER, seats_of
from mechtable.errors import MechtableError, Refused
from mechtable.games import saved_game
from mechtable.hangar.kinds import FORCES
from mechtable.scenarios import fresh_seed
from mechtable.server.library import Reader
from mechtable.server.messages import GUEST, PERSON
from mechtable.server.messages.room import LobbyChoice
from mechtable.server.messages.tables import NewTable
from mechtable.server.plans import find_planned, settled_part, sides_of
from mechtable.server.players import choose_players
from mechtable.server.room import Lobby, Room
from mechtable.server.sitting import Sitting


def begin(plan: NewTable) -> Sitting:
    found = find_planned(plan)
    position = found.open(fresh_seed() if plan.seed is None else plan.seed, plan.options)
    seats = seats_of(position.setup.teams)
    if {GAME_MASTER.name, WATCHER.name} & {*seats, *(team.name for team in position.setup.teams)}:
        raise MechtableError(f"No seat or team may be unnamed, or named {GAME_MASTER.name}.")
    room = Room(players=_players(position, plan.players), game_master=plan.game_master)
    if plan.deploy_for_me:
        room.orders = {seat: {DEPLOYMENT: LET_THE_BOT} for seat in room.people()}
    if GUEST in room.players.values():
        room.lobby = Lobby(plan=plan, forces=[side.force.name for side in sides_of(found)])
    return Sitting(position, room)


def begin_from(save: Save, players: dict[str, str]) -> Sitting:
    """A saved game at a new table. Nobody has a link to it yet, so guests' seats are the host's."""
    position, notice = resume(saved_game(save.opening), save)
    here = {seat: PERSON if player == GUEST else player for seat, player in players.items()}
    players = _players(position, here)
    return Sitting(position, Room(players=players), notice=notice)


def _players(position: Position, wanted: dict[str, str]) -> dict[str, str]:
    seats = seats_of(position.setup.teams)
    if not position.game.is_companion:
        return choose_players(seats, wanted)
    players = choose_players(seats, dict.fromkeys(seats, PERSON) | wanted)
    if not set(players.values()) <= {PERSON, GUEST}:
        raise MechtableError("A bot cannot see a real table, so people take a companion's seats.")
    return players


def choose(sitting: Sitting, choice: LobbyChoice, reader: Reader) -> None:
    """A new force has everyone think again about being ready."""
    lobby = sitting.room.lobby
    if lobby is None:
        raise Refused("The game has already started.")
    if choice.force is not None:
        teams = sitting.position.setup.teams
        side = next(place for place, team in enumerate(teams) if choice.seat in team.seats)
        force = settled_part(sitting.position.game, FORCES, choice.force, reader)
        plan = lobby.plan.model_copy(update={"forces": lobby.plan.forces | {side: force}})
        found = find_planned(plan)
        position = found.open(sitting.position.dice.seed, plan.options)
        if position.setup.teams != teams:
            raise Refused("That force would change who plays at this table.")
        sitting.position, sitting.stored = position, 0
        sitting.use_real_dice(sitting.room.real_dice)
        sitting.forget_the_future()
        lobby.plan, lobby.ready = plan, []
        lobby.forces = [each.force.name for each in sides_of(found)]
    if choice.ready is not None:
        lobby.ready = [seat for seat in lobby.ready if seat != choice.seat]
        lobby.ready += [choice.seat] * choice.ready
    start_if_ready(sitting)


def start_if_ready(sitting: Sitting) -> bool:
    """Did it start? Opening rolls were made with the table, so real dice make them again."""
    room, position = sitting.room, sitting.position
    if not room.lobby or not set(room.people()) <= set(room.lobby.ready):
        return False
    if room.real_dice:
        plan, seed = room.lobby.plan, position.dice.seed
        first = find_planned(plan).open(seed, plan.options).checkpoint.since(-1)[0]
        sitting.position, sitting.stored = Position(position.setup, first, DiceStream(seed)), 0
        sitting.forget_the_future()
    room.lobby = None
    return True
