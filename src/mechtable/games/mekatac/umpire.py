"""What a game master may change."""

from collections.abc import Iterator
from functools import partial
from typing import TypeVar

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
from mechtable.games.mekatac.mech import Mech
from mechtable.games.mekatac.rules.occasions import new_mech
from mechtable.games.mekatac.state import State

T = TypeVar("T")

_MOST_REPEATS = 10
_SWITCHES = {
    "reactor_damaged": "Reactor damaged",
    "shocked": "System Shock",
    "stood_still": "Stood still",
    "jumped": "Jumped or flew",
}
_GROUNDING = {"toppled": "Toppled", "leg_destroyed": "Leg destroyed", "lift_lost": "Lift lost"}
_COUNTS = {"leg_damage": "Leg damage", "computer_hits": "Computer hits", "fires": "Fires"}


class MekaUmpire(Umpire[State]):
    can = ("move", "add", "remove", "hide", "reveal")

    def tracked(self, state: State) -> Iterator[Tracked]:
        for mech in state.fighting():
            yield from _of_mech(state, mech)
            yield from _of_arms(mech)
            yield from track_fiat(
                mech.id,
                mech,
                modifier="Modifier to hit",
                any_range="Ignores range",
                any_sight="Ignores arcs and cover",
                no_cost="Needs no ammunition or recharging",
            )

    def move(self, state: State, unit: str, to: SpotAnswer) -> None:
        mech = state.mechs[unit]
        _place(state, mech, to)
        mech.hits = mech.hits or mech.design.hits
        mech.pilot_hits %= state.rules.pilot_hits

    def add(self, state: State, like: str, to: SpotAnswer) -> str:
        model, number = state.mechs[like], len(state.mechs) + 1
        name = f"{model.design.name} {number}"
        mech = new_mech(f"c{number}", name, model.team, model.seat, model.design)
        mech.facing = model.facing
        _place(state, mech, to)
        state.mechs[mech.id] = mech
        return mech.id

    def remove(self, state: State, unit: str) -> None:
        mech = state.mechs[unit]
        if not mech.fighting:
            raise Refused(f"{mech.name} is not on the table.")
        mech.status = "removed"
        if state.activation and state.active.mech == unit:
            state.activation = None

    def conceal(self, state: State, unit: str, *, hidden: bool) -> None:
        mech = state.mechs[unit]
        is_hidden = mech.status == "hidden"
        check_concealment(mech.name, hiding=hidden, is_hidden=is_hidden, is_fielded=mech.fighting)
        if not hidden:
            _place(state, mech, where_it_stood(state.field.space, mech.at))
        elif not state.turn:
            raise Refused("Wait until both sides have deployed.")
        elif len(state.fighting()) == len(state.enemies_of(mech)) + 1:
            raise Refused(f"{mech.team} would lose: {mech.name} is its last mech on the table.")
        else:
            self.remove(state, unit)
            mech.status = "hidden"


def _place(state: State, mech: Mech, to: SpotAnswer) -> None:
    if not state.turn:
        raise Refused("Wait until both sides have deployed.")
    at = point_of(state.field.space, to.to)
    if not state.has_room(mech, at):
        raise Refused("There is no room to stand there.")
    mech.status, mech.at, mech.airborne = "fighting", at, False
    mech.facing = facing_of(state.field.space, to, mech.facing)
    if mech.id not in state.order:
        state.order.append(mech.id)


def _of_mech(state: State, mech: Mech) -> Iterator[Tracked]:
    yield track(mech.id, "Hits", mech, "hits", mech.design.hits, least=1)
    yield track(mech.id, "Pilot hits", mech, "pilot_hits", state.rules.pilot_hits - 1)
    for name, label in _SWITCHES.items():
        yield track(mech.id, label, mech, name)
    for name, label in _COUNTS.items():
        yield track(mech.id, label, mech, name, _MOST_REPEATS)
    for name, label in _GROUNDING.items():
        yield Tracked(mech.id, label, getattr(mech, name), partial(_ground, mech, name))
    if mech.burns:
        yield Tracked(mech.id, "Burning", True, lambda on: None if on else mech.burns.clear())
    if state.phase == "action":
        waits = partial(_include, state.waiting, mech.id)
        yield Tracked(mech.id, "Still to activate", mech.id in state.waiting, waits)


def _of_arms(mech: Mech) -> Iterator[Tracked]:
    for place, arm in enumerate(mech.arms):
        name = f"{arm.name} ({place + 1})"
        if arm.shots:
            yield track(mech.id, f"{name}: shots fired", mech.shots_fired, place, arm.shots)
        if arm.family != "limb":
            wreck = partial(_include, mech.wrecked, place)
            yield Tracked(mech.id, f"{name}: destroyed", place in mech.wrecked, wreck)


def _ground(mech: Mech, name: str, on: bool) -> None:
    if on and mech.airborne:
        raise Refused(f"{mech.name} is in the air: move it to the ground first.")
    if name == "toppled" and mech.leg_destroyed and not on:
        raise Refused(f"{mech.name} cannot stand with a leg destroyed.")
    setattr(mech, name, on)
    mech.toppled |= mech.leg_destroyed


def _include(items: list[T], item: T, on: bool) -> None:
    if on and item not in items:
        items.append(item)
    elif item in items and not on:
        items.remove(item)
