"""Chat, free rolls and pings, for the whole table or for one team."""

from collections.abc import Callable

from mechtable.chance import Dice
from mechtable.engine.dice import DiceStream
from mechtable.engine.screen.parts import Die, Pool
from mechtable.engine.seats import Team
from mechtable.errors import Refused
from mechtable.scenarios import fresh_seed
from mechtable.server.access import Caller, title_of
from mechtable.server.messages.room import Remark, Said
from mechtable.server.sitting import Sitting


def speaker(sitting: Sitting, caller: Caller, seat: str | None) -> str:
    """A game master who looks through a seat's eyes still speaks as the game master."""
    caller.check_eyes(sitting.room, seat)
    if seat in caller.seats(sitting.room):
        return str(seat)
    return title_of("*" if caller.is_game_master(sitting.room) else caller.holder)


def team_of(sitting: Sitting, caller: Caller, seat: str | None) -> Team:
    for team in sitting.position.setup.teams:
        if seat in team.seats and seat in caller.seats(sitting.room):
            return team
    raise Refused("Only a player has a team to talk to.")


def hearers(sitting: Sitting, team: Team | None) -> Callable[[Caller], bool]:
    room = sitting.room
    return lambda caller: (
        team is None or caller.is_game_master(room) or bool({*caller.seats(room)} & {*team.seats})
    )


def said_from(remark: Remark, by: str, team: Team | None) -> Said:
    heard_by = team.name if team else None
    if remark.dice is None:
        if not remark.text:
            raise Refused("There is nothing to say.")
        return Said(by=by, text=remark.text, team=heard_by)
    dice = Dice.parse(remark.dice)
    faces = DiceStream(fresh_seed()).roll(dice.count, dice.sides)
    shown = [Die(face=face, sides=dice.sides) for face in faces]
    pool = Pool(label=f"{dice} = {sum(faces) + dice.bonus}", dice=shown)
    return Said(by=by, text=remark.text, team=heard_by, pool=pool)
