"""Step 2: the monster hits the mecha."""

from mechtable.engine.table import Table
from mechtable.games.mechasquad.events.harm import AbilitiesLocked, Spared, Struck
from mechtable.games.mechasquad.rules.city import draw_extra_figure, spared_by
from mechtable.games.mechasquad.rules.mecha import take_blow
from mechtable.games.mechasquad.rules.monster import HIT_MODIFIERS
from mechtable.games.mechasquad.stage import Hit
from mechtable.games.mechasquad.state import MONSTER, State, Turn

LAST_ROW = 5
_NOTHING = Hit(name="No effect")


def modifiers(turn: Turn) -> tuple[int, int]:
    """From the monster's state, and from a bonus."""
    return HIT_MODIFIERS.get(turn.mood, 0), -turn.bonuses.count("minus-one")


def hit_row(turn: Turn, red: int, white: int) -> int:
    return min(max(abs(red - white) + sum(modifiers(turn)), 0), LAST_ROW)


def hit_suffered(state: State, red: int, white: int) -> Hit:
    """The row for these enemy dice, less whatever last turn's bonus cancels."""
    bonuses = state.turn.bonuses
    if "stun" in bonuses or ("no-mecha" in bonuses and state.rules.no_mecha_skips_row):
        return _NOTHING
    hit = state.stage.hits[hit_row(state.turn, red, white)]
    if "no-mecha" in bonuses:
        hit = hit.model_copy(update={"blows": ()})
    return hit.model_copy(update={"extra_figure": False}) if spared_by(state.turn) else hit


async def take_the_hit(table: Table[State]) -> None:
    state, turn, seat = table.state, table.state.turn, table.state.pilot.seat
    if "stun" in turn.bonuses:
        table.note(Spared("stun"))
        return
    red, white = turn.enemy["red"], turn.enemy["white"]
    row = hit_row(turn, red, white)
    table.note(Struck(seat, red, white, turn.mood, modifiers(turn), row, state.stage.hits[row]))
    if "no-mecha" in turn.bonuses:
        table.note(Spared("no-mecha"))
    hit = hit_suffered(state, red, white)
    for blow in hit.blows:
        if state.pilot.standing:
            await take_blow(table, blow, by=MONSTER)
    if hit.locks_abilities and state.pilot.standing:
        turn.abilities_locked = True
        table.note(AbilitiesLocked(seat))
    if hit.extra_figure and not state.ending:
        await draw_extra_figure(table)
