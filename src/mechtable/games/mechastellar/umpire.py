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
from mechtable.games.mechastellar.rules.occasions import abilities_of
from mechtable.games.mechastellar.rules.warships import passengers
from mechtable.games.mechastellar.state import State
from mechtable.games.mechastellar.unit import Unit, Whereabouts
from mechtable.space import Disc

_MOST_VP = 10_000
_MOST_STUN = 10
_MOST_ACTIONS = 5


class StellarUmpire(Umpire[State]):
    can = ("move", "add", "remove", "hide", "reveal")

    def tracked(self, state: State) -> Iterator[Tracked]:
        for side in state.sides:
            yield track(side.name, "Momentum", side, "momentum", state.rules.most_momentum)
            yield track(side.name, "VP", side, "vp", _MOST_VP)
        for unit in state.units.values():
            if unit.where != "destroyed":
                yield from _of_unit(state, unit)

    def move(self, state: State, unit: str, to: SpotAnswer) -> None:
        moved = state.units[unit]
        _place(state, moved, to)
        moved.hp = moved.hp or moved.profile.hp

    def add(self, state: State, like: str, to: SpotAnswer) -> str:
        model, number = state.units[like], len(state.units) + 1
        weapons = len(model.profile.weapons)
        unit = Unit(
            id=f"c{number}",
            name=f"{model.profile.name} {number}",
            side=model.side,
            seat=model.seat,
            profile=model.profile,
            hp=model.profile.hp,
            radius=model.radius,
            tier=model.tier,
            traits=model.traits,
            abilities=abilities_of(model.profile, model.traits),
            facing=model.facing,
            fired=[0] * weapons,
            shot_down=[0] * weapons,
        )
        unit.points = unit.most_points
        _place(state, unit, to)
        state.units[unit.id] = unit
        return unit.id

    def remove(self, state: State, unit: str) -> None:
        """It scores nothing, and nobody mourns it."""
        removed = state.units[unit]
        _check_deployed(state)
        if removed.where == "destroyed":
            raise Refused(f"{removed.name} is already gone.")
        _take_off(state, removed, "destroyed")

    def conceal(self, state: State, unit: str, *, hidden: bool) -> None:
        it = state.units[unit]
        _check_deployed(state)
        is_hidden = it.where == "hidden"
        check_concealment(it.name, hiding=hidden, is_hidden=is_hidden, is_fielded=it.on_table)
        if hidden:
            _take_off(state, it, "hidden")
        else:
            _place(state, it, where_it_stood(state.space, it.at))


def _take_off(state: State, unit: Unit, to: Whereabouts) -> None:
    if passengers(state, unit):
        raise Refused(f"Move or remove the units aboard {unit.name} first.")
    unit.where = to
    state.challenges = [each for each in state.challenges if unit.id not in each.units]
    if state.phase == "act" and state.active is unit:
        state.phase = "end-turn"


def _check_deployed(state: State) -> None:
    if not state.round:
        raise Refused("Wait until both sides have deployed.")


def _place(state: State, unit: Unit, to: SpotAnswer) -> None:
    _check_deployed(state)
    base = Disc(point_of(state.space, to.to), unit.radius)
    others = (other.base for other in state.others(unit))
    if not (state.field.has_room(base) and state.space.is_free(base, others)):
        raise Refused("There is no room to stand there.")
    unit.where, unit.carrier, unit.at, unit.submerged = "table", "", base.centre, False
    unit.level = state.field.level_at(unit.at)
    unit.facing = facing_of(state.space, to, unit.facing)


def _of_unit(state: State, unit: Unit) -> Iterator[Tracked]:
    yield track(unit.id, "HP", unit, "hp", unit.profile.hp, least=1)
    yield track(unit.id, "Stun", unit, "stun", _MOST_STUN)
    if unit.most_points:
        yield track(unit.id, "Boost, Power or Havoc", unit, "points", unit.most_points)
    if state.phase == "act" and state.active is unit:
        yield track(unit.id, "Moves left", state.current, "moves", _MOST_ACTIONS)
        yield track(unit.id, "Combat Actions left", state.current, "actions", _MOST_ACTIONS)
    else:
        yield track(unit.id, "Has had its turn", unit, "activated")
    for slot, weapon in enumerate(unit.profile.weapons):
        if weapon.uses:
            yield track(unit.id, f"{weapon.name} ({slot + 1}): used", unit.fired, slot, weapon.uses)
    if unit.lost:
        yield Tracked(
            unit.id, "Has Battle Damage", True, lambda on: None if on else unit.lost.clear()
        )
    yield from track_fiat(
        unit.id,
        unit,
        modifier="Extra Hits",
        any_range="Ignores range",
        any_sight="Ignores sight and arcs",
        no_cost="Pays no Momentum",
    )
