"""Every squadron at a glance, for the client's own panel."""

from mechtable.engine.screen.parts import Shown
from mechtable.games.robotech.state import State


class Muster(Shown):
    """`members` are sheets' ids."""

    id: str
    name: str
    team: str
    cost: int
    status: str
    members: tuple[str, ...]


class RollCall(Shown):
    squadrons: tuple[Muster, ...]


def roll_call(state: State) -> RollCall:
    return RollCall(
        squadrons=tuple(
            Muster(
                id=id,
                name=it.name,
                team=it.team,
                cost=it.cost,
                status=_status(state, id),
                members=tuple(mecha.id for mecha in state.mecha.values() if mecha.squadron == id),
            )
            for id, it in state.squadrons.items()
        )
    )


def _status(state: State, squadron: str) -> str:
    if not state.members(squadron):
        return "Destroyed"
    if state.activation and state.active.squadron == squadron:
        return "Acting"
    return "Done" if state.squadrons[squadron].activated else "Ready"
