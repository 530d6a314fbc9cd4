"""The companion's order of play: a Sortie's, but for deploying, acting and holding ground."""

from mechtable.engine.companion.facts import Fact, number, switch
from mechtable.engine.companion.game import Companion
from mechtable.engine.companion.hearsay import Hearsay
from mechtable.engine.companion.reports import report
from mechtable.engine.question import Question
from mechtable.engine.screen.offer import Preview
from mechtable.errors import MechtableError
from mechtable.games.metallurgent.companion.actions import take_action
from mechtable.games.metallurgent.field import Battlefield
from mechtable.games.metallurgent.game import GAME
from mechtable.games.metallurgent.muster import muster
from mechtable.games.metallurgent.rules import deployment
from mechtable.games.metallurgent.rules.desk import Action
from mechtable.games.metallurgent.rules.flow import play_step
from mechtable.games.metallurgent.rules.objectives import open_objectives, progress_key
from mechtable.games.metallurgent.rules.turning import change_facing
from mechtable.games.metallurgent.rules.witness import clear_the_stage
from mechtable.games.metallurgent.schemas.maps import LARGEST_MAP, Battlemap
from mechtable.games.metallurgent.schemas.scenarios import Mission
from mechtable.games.metallurgent.settings import SortieRules
from mechtable.games.metallurgent.state import Play, Sortie

_STAGE = Battlemap(name="A real table", rows=("." * LARGEST_MAP,) * LARGEST_MAP)


class MetallurgentCompanion(Companion):
    def set_up(self, scenario: object, rules: SortieRules) -> Sortie:
        if not isinstance(scenario, Mission):
            raise MechtableError("The companion keeps the books for one Sortie, not an Operation.")
        sides = tuple(side.model_copy(update={"hiding": {}}) for side in scenario.sides)
        state = muster(scenario.model_copy(update={"sides": sides}), rules)
        state.field, state.hearsay = Battlefield(_STAGE), Hearsay()
        return state

    async def step(self, table: Play) -> None:
        state = table.state
        clear_the_stage(state)
        if not state.round and state.waiting:
            await _deploy(table)
        elif state.active and not state.holding:
            await take_action(table)
        else:
            if _is_round_over(state):
                await _ask_after_objectives(table)
            await play_step(table)

    def foresee(self, known: Sortie, question: Question, value: object) -> Preview:
        if isinstance(value, Action) and value.do is change_facing:
            return Preview(summary=value.price)
        return super().foresee(known, question, value)


async def _deploy(table: Play) -> None:
    state = table.state
    units = [state.units[id] for id in state.waiting]
    for unit in units:
        await deployment.make_ready(table, unit)
    prompt = f"Deploy in this order: {', '.join(unit.name for unit in units)}."
    await report(table, units[0].seat, "deploy", prompt)
    for unit in units:
        unit.status = "fielded"
    state.waiting = ()
    clear_the_stage(state)


def _is_round_over(state: Sortie) -> bool:
    to_act = any(state.units[id].in_play and id not in state.acted for id in state.waiting)
    return bool(state.round) and state.next_up >= len(state.order) and not (to_act or state.holding)


async def _ask_after_objectives(table: Play) -> None:
    for camp in table.state.camps:
        facts: list[Fact] = []
        for objective in open_objectives(camp):
            key = progress_key(camp.name, objective)
            if objective.kind == "hold":
                facts.append(switch(key, "It alone stands on the marked ground").kept(key))
            elif objective.kind == "destroy" and objective.hexes:
                facts.append(number(key, "Marked Structures down", len(objective.hexes)).kept(key))
        if facts:
            prompt = f"The Round ends. How does {camp.name} stand?"
            await report(table, camp.seats[0], "objectives", prompt, facts)


COMPANION = MetallurgentCompanion(GAME)
