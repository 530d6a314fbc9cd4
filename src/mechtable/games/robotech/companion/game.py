"""The companion's order of play: the board game's, but for deploying, moving and declaring."""

from mechtable.engine.companion.game import Companion
from mechtable.engine.companion.hearsay import Hearsay
from mechtable.engine.companion.reports import report
from mechtable.engine.question import Question
from mechtable.engine.screen.offer import Preview
from mechtable.games.robotech.companion.combat import Plan, combat_step
from mechtable.games.robotech.companion.movement import movement_step
from mechtable.games.robotech.game import GAME
from mechtable.games.robotech.rules import deployment, muster, turn
from mechtable.games.robotech.schemas.scenarios import Battle
from mechtable.games.robotech.screen.attack_previews import of_attack
from mechtable.games.robotech.settings import Settings
from mechtable.games.robotech.state import Play, State


class RobotechCompanion(Companion):
    def set_up(self, scenario: Battle, rules: Settings) -> State:
        state = muster.set_up(scenario, rules)
        state.hearsay = Hearsay()
        return state

    async def step(self, table: Play) -> None:
        state = table.state
        if state.phase == "deployment":
            await _deploy(table)
        elif state.activation and state.waiting():
            await (movement_step if state.active.step == "movement" else combat_step)(table)
        else:
            await turn.step(table)

    def foresee(self, known: State, question: Question, value: object) -> Preview:
        if isinstance(value, Plan):
            return of_attack(known, known.mecha[question.token], value.attack, value.declared)
        shown = super().foresee(known, question, value)
        return Preview(summary=shown.summary) if question.kind == "march" else shown


async def _deploy(table: Play) -> None:
    state = table.state
    prompt = (
        f"Take turns to place a squadron within {state.rules.zone_depth} in of your own edge. "
        f"{state.go} starts."
    )
    await report(table, state.captain(state.go), "deploy", prompt)
    for mecha in state.mecha.values():
        mecha.status = "fighting"
    for squadron in state.squadrons.values():
        able = [it for it in state.members(squadron.id) if it.design.modes[1:]]
        await deployment.choose_modes(table, squadron, able)
    state.phase = "command"


COMPANION = RobotechCompanion(GAME)
