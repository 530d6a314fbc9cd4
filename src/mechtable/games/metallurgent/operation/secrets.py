"""What the pilots may not know: the Sorties ahead, and the Unknown parts of the next."""

from dataclasses import replace
from random import Random

from mechtable.engine.seats import Viewer
from mechtable.games.metallurgent.operation.state import Operation
from mechtable.games.metallurgent.schemas.operations import Stage
from mechtable.games.metallurgent.secrets import deal_secrets, known_to


def _stages_for(state: Operation, viewer: Viewer) -> tuple[Stage, ...]:
    if viewer.knows(state.coordinators[0]):
        return state.stages
    return (state.outline,) if state.outline else ()


def operation_known_to(state: Operation, viewer: Viewer) -> Operation:
    sortie = state.sortie and known_to(state.sortie, viewer)
    return replace(state, stages=_stages_for(state, viewer), sortie=sortie)


def deal_operation_secrets(state: Operation, viewer: Viewer, chance: Random) -> None:
    state.stages = _stages_for(state, viewer)
    if state.sortie:
        deal_secrets(state.sortie, viewer, chance)
