"""The Command Phase: pools, initiative and pre-action effects."""

from mechtable.engine.deeds import Did
from mechtable.engine.question import Option
from mechtable.engine.sums import Part, total
from mechtable.games.robotech.events.deeds import Deed
from mechtable.games.robotech.events.turn import Refilled, RolledOff, TurnBegan
from mechtable.games.robotech.rules.abilities import use_at
from mechtable.games.robotech.schemas.abilities import COMMAND
from mechtable.games.robotech.schemas.mecha import Design
from mechtable.games.robotech.state import Play, State


async def command_phase(table: Play) -> None:
    state = table.state
    state.turn += 1
    table.note(TurnBegan(state.turn))
    for mecha in state.mecha.values():
        mecha.grabbed = mecha.jammed = False
    for squadron in state.squadrons.values():
        squadron.activated = False
    for team in state.teams:
        _refill(table, team.name)
    winner = await _initiative(table)
    seat, rival = state.captain(winner), state.rival(winner)
    options = [Option("us", "We go first", winner), Option("them", f"{rival} goes first", rival)]
    state.go = await table.ask(seat, "initiative", "You have the initiative.", options)
    table.note(Did(Deed.GOES_FIRST if state.go == winner else Deed.GOES_SECOND, seat, what=rival))
    await use_at(table, COMMAND, state.fighting())
    state.phase = "action"


def pool_of(army: list[Design]) -> tuple[Part, ...]:
    return (
        Part("Mecha", len(army), "command.refill"),
        Part("Leadership", sum(it.leadership for it in army), "stat.leadership"),
    )


def _refill(table: Play, team: str) -> None:
    state = table.state
    parts = pool_of([mecha.design for mecha in state.army(team)])
    table.note(Refilled(team, state.captain(team), parts, lost=state.pools[team]))
    state.pools[team] = state.full_pools[team] = total(parts)


async def roll_off(table: Play, prize: str, rule: str) -> str | None:
    """The team with the higher 2D6, if there is one."""
    rolls = {
        team.name: await table.roll(2, 6, seat=team.seats[0], label=prize)
        for team in table.state.teams
    }
    table.note(RolledOff(prize, rule, tuple(rolls.items())))
    return _higher({team: sum(faces) for team, faces in rolls.items()})


def _higher(figures: dict[str, int]) -> str | None:
    first, second = figures.values()
    return None if first == second else max(figures, key=lambda team: figures[team])


def _best_leadership(state: State, team: str) -> int:
    return max(mecha.design.leadership for mecha in state.army(team))


async def _initiative(table: Play) -> str:
    state = table.state
    while (winner := await roll_off(table, "initiative", "initiative.roll")) is None:
        best = {team.name: _best_leadership(state, team.name) for team in state.teams}
        if winner := _higher(best):
            table.note(Did(Deed.TIE_TO_LEADERSHIP, state.captain(winner), what=best[winner]))
            return winner
        if last := state.last_to_activate:
            table.note(Did(Deed.TIE_TO_THE_OTHER, state.captain(state.rival(last)), what=last))
            return state.rival(last)
        table.note(Did(Deed.TIE_STANDS, ""))
    return winner
