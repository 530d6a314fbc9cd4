"""The companion's order of play: the board game's, but for choosing a unit's actions."""

from dataclasses import replace

from mechtable.engine.companion.game import Companion
from mechtable.engine.companion.hearsay import Hearsay
from mechtable.games.mechastellar.companion.actions import act
from mechtable.games.mechastellar.field import Piece
from mechtable.games.mechastellar.game import GAME
from mechtable.games.mechastellar.rules import rounds, setup
from mechtable.games.mechastellar.schemas.scenarios import Battle, TerrainKind
from mechtable.games.mechastellar.settings import Settings
from mechtable.games.mechastellar.state import Play, State
from mechtable.space import Circle, Shape

_FRAIL = TerrainKind(name="Terrain", look="building", cover=True, destructible=True)


class MechaStellarCompanion(Companion):
    def set_up(self, scenario: Battle, rules: Settings) -> State:
        state = setup.set_up(scenario, rules)
        # Units never leave the origin, so in the far corner this piece is in nobody's way.
        corner = Shape(circle=Circle(state.space.size, 1))
        stand_in = Piece("terrain", "The terrain", _FRAIL, corner)
        state.field, state.hearsay = replace(state.field, pieces=(stand_in,)), Hearsay()
        return state

    async def step(self, table: Play) -> None:
        state = table.state
        if state.phase == "face":
            state.phase, state.to_face = "new-round", []
        elif state.phase == "act":
            await act(table)
            rounds.end_if_wiped_out(table)
        else:
            await rounds.step(table)


COMPANION = MechaStellarCompanion(GAME)
