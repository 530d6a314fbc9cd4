"""Stun Tokens and Shutdown."""

from mechtable.engine.deeds import Did
from mechtable.engine.question import Option
from mechtable.engine.sums import counted
from mechtable.games.mechastellar.events.combat import Tested
from mechtable.games.mechastellar.events.deeds import Deed
from mechtable.games.mechastellar.events.dice import SIDES, Throw
from mechtable.games.mechastellar.rules.situation import MOST_TOKENS, is_shut_down
from mechtable.games.mechastellar.state import Play
from mechtable.games.mechastellar.unit import Unit

RECOVERS_ON = 5


async def stun(table: Play, unit: Unit, tokens: int) -> None:
    was_down = is_shut_down(table.state.rules, unit)
    unit.stun = min(MOST_TOKENS, unit.stun + tokens)
    table.note(Did(Deed.STUNNED, unit.seat, unit.id, what=unit.stun))
    if is_shut_down(table.state.rules, unit) and not was_down:
        table.note(Did(Deed.SHUTS_DOWN, unit.seat, unit.id))
    await shake_off(table, unit)


async def shake_off(table: Play, unit: Unit) -> None:
    if not unit.stun:
        return
    name = unit.profile.points_name
    options = [Option("0", f"Keep the {name}", 0)] + [
        Option(str(count), f"Spend {count} {name}", count)
        for count in range(1, min(unit.stun, unit.points) + 1)
    ]
    prompt = f"{unit.name} has {counted(unit.stun, 'Stun Token')}. Each {name} removes one."
    for _ in range(await table.ask(unit.seat, "shake-off", prompt, options, token=unit.id)):
        unit.points -= 1
        unit.stun -= 1
        table.note(Did(Deed.SHAKES_OFF, unit.seat, unit.id, what=name))


async def lose_actions(table: Play, unit: Unit) -> None:
    await shake_off(table, unit)
    turn = table.state.current
    if not unit.stun:
        return
    lost = min(unit.stun, turn.moves + turn.actions)
    splits = [(moves, lost - moves) for moves in range(min(lost, turn.moves), -1, -1)]
    options = [
        Option(f"moves:{moves}", f"Lose {_in_words(moves, actions)}", (moves, actions))
        for moves, actions in splits
        if actions <= turn.actions
    ]
    prompt = f"Which actions does {unit.name} lose to Stun?"
    moves, actions = await table.ask(unit.seat, "stunned", prompt, options, token=unit.id)
    turn.moves -= moves
    turn.actions -= actions
    turn.stun_owed, turn.may_zeal = unit.stun - lost, True
    table.note(Did(Deed.LOSES_ACTIONS, unit.seat, unit.id, what=_in_words(moves, actions)))


def _in_words(moves: int, actions: int) -> str:
    kinds = (("Move Action", moves), ("Combat Action", actions))
    return " and ".join(counted(number, kind) for kind, number in kinds if number)


async def recover(table: Play, unit: Unit) -> None:
    if unit.stun:
        faces = await table.roll(unit.stun, SIDES, seat=unit.seat, label=f"{unit.name} recovers")
        throw = Throw(faces, RECOVERS_ON)
        unit.stun -= throw.successes
        table.note(Tested(unit.seat, unit.id, "Stun recovery roll", "stun.recovery", throw))
