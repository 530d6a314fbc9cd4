"""What a game master may change."""

from collections.abc import Iterator

from mechtable.engine.answers import SpotAnswer
from mechtable.engine.battlefield import facing_of, point_of
from mechtable.engine.umpire import (
    Tracked,
    Umpire,
    check_concealment,
    track,
    track_fiat,
    where_it_stood,
)
from mechtable.errors import Refused
from mechtable.games.robotech.mecha import Mecha
from mechtable.games.robotech.rules.muster import recruit
from mechtable.games.robotech.schemas.forces import MOST_MECHA
from mechtable.games.robotech.state import State

LARGEST_POOL = 999


class GameMaster(Umpire[State]):
    can = ("move", "add", "remove", "hide", "reveal")

    def tracked(self, state: State) -> Iterator[Tracked]:
        for team in state.pools:
            yield track(team, "Command Points", state.pools, team, LARGEST_POOL)
        for it in state.squadrons.values():
            yield track(it.team, f"{it.id} {it.name} has activated", it, "activated")
        for mecha in state.fighting():
            id, design = mecha.id, mecha.design
            yield track(id, "MDC", mecha, "mdc", design.mdc, least=1)
            for name in mecha.ammo:
                yield track(id, f"Ammo: {name}", mecha.ammo, name, design.systems[name].ammo or 0)
            if design.modes[1:]:
                key = ", ".join(f"{place} {mode.name}" for place, mode in enumerate(design.modes))
                yield track(id, f"Mode ({key})", mecha, "mode", len(design.modes) - 1)
            yield track(id, "Grabbed", mecha, "grabbed")
            yield track(id, "Jammed", mecha, "jammed")
            yield from track_fiat(
                id,
                mecha,
                modifier="Strike modifier",
                any_range="Ignores range",
                any_sight="Ignores sight and arcs",
                no_cost="Spends no Command Points",
            )

    def move(self, state: State, unit: str, to: SpotAnswer) -> None:
        _set_down(state, state.mecha[unit], to)

    def add(self, state: State, like: str, to: SpotAnswer) -> str:
        model = state.mecha[like]
        army = [mecha for mecha in state.mecha.values() if mecha.team == model.team]
        if len(army) >= 2 * MOST_MECHA:
            raise Refused(f"A side can have at most {2 * MOST_MECHA} mecha.")
        number = 1 + sum(mecha.design.name == model.design.name for mecha in army)
        id, name = f"{model.id[0]}{len(army) + 1}", f"{model.design.name} {number}"
        mecha = recruit(id, name, state.squadrons[model.squadron], model.design)
        mecha.mode, mecha.facing = model.mode, model.facing
        _set_down(state, mecha, to)
        state.mecha[id] = mecha
        return id

    def remove(self, state: State, unit: str) -> None:
        """It counts as destroyed."""
        state.mecha[unit].status, state.mecha[unit].mdc = "destroyed", 0

    def conceal(self, state: State, unit: str, *, hidden: bool) -> None:
        it = state.mecha[unit]
        is_hidden = it.status == "hidden"
        check_concealment(it.name, hiding=hidden, is_hidden=is_hidden, is_fielded=it.fighting)
        if not hidden:
            _set_down(state, it, where_it_stood(state.field.space, it.at))
        elif not state.turn:
            raise Refused("Wait until both sides have deployed.")
        elif len(state.army(it.team)) == 1:
            raise Refused(f"{it.team} would lose: {it.name} is its last mecha on the table.")
        else:
            it.status = "hidden"


def _set_down(state: State, mecha: Mecha, to: SpotAnswer) -> None:
    at = point_of(state.field.space, to.to)
    if not state.has_room(mecha, at):
        raise Refused(f"There is no room for {mecha.name} there.")
    state.put(mecha, at)
    mecha.facing = facing_of(state.field.space, to, mecha.facing)
    mecha.status, mecha.mdc = "fighting", mecha.mdc or mecha.design.mdc
