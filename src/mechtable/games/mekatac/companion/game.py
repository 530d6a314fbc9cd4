"""The companion's order of play: the board game's, but for deploying and choosing actions."""

from mechtable.engine.companion.game import Companion
from mechtable.engine.companion.hearsay import Hearsay
from mechtable.engine.companion.reports import report
from mechtable.games.mekatac.companion.actions import act
from mechtable.games.mekatac.game import GAME
from mechtable.games.mekatac.rules import setup, turn
from mechtable.games.mekatac.schemas.scenarios import Battle
from mechtable.games.mekatac.settings import Settings
from mechtable.games.mekatac.state import Play, State


class MekaTacCompanion(Companion):
    def set_up(self, scenario: Battle, rules: Settings) -> State:
        state = setup.set_up(scenario, rules)
        state.hearsay = Hearsay()
        return state

    async def step(self, table: Play) -> None:
        state = table.state
        if state.phase == "deployment" and state.waiting:
            await _deploy(table)
        elif state.activation:
            await act(table)
        else:
            await turn.step(table)


async def _deploy(table: Play) -> None:
    state, first = table.state, table.state.teams[table.state.first]
    prompt = (
        f"Take turns to place one mech within {state.rules.home_depth} in of your own edge. "
        f"{first.name} starts."
    )
    await report(table, first.seats[0], "deploy", prompt)
    for mech in state.mechs.values():
        mech.status = "fighting"
    state.waiting = []


COMPANION = MekaTacCompanion(GAME)
