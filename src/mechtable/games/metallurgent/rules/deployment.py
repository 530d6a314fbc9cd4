"""Readying each unit and putting it on the map."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from mechtable.engine.answers import SpotAnswer
from mechtable.engine.battlefield import point_of
from mechtable.engine.copier import copy_state
from mechtable.engine.question import Option, accepts
from mechtable.errors import Refused
from mechtable.games.metallurgent.hexes import NOWHERE, distance, side_at
from mechtable.games.metallurgent.rules.ambush import AMBUSHES
from mechtable.games.metallurgent.rules.desk import Action, agrees, decide, murmur, rest, say
from mechtable.games.metallurgent.rules.equipment import switch_options
from mechtable.games.metallurgent.rules.objectives import destination_of
from mechtable.games.metallurgent.rules.orders import Menu
from mechtable.games.metallurgent.rules.stats import capacity_of
from mechtable.games.metallurgent.rules.turning import facing_toward
from mechtable.games.metallurgent.rules.zones import hiding_places, put_down, starting_hexes
from mechtable.games.metallurgent.state import Play, Sortie
from mechtable.games.metallurgent.unit import Unit
from mechtable.space import Point


class Placing(NamedTuple):
    at: Point
    facing: int
    hidden: bool = False


async def deploy_next(table: Play) -> None:
    state = table.state
    unit = state.units[state.waiting[0]]
    await make_ready(table, unit)
    open_hexes = starting_hexes(state, unit)
    hideouts = [it for it in hiding_places(state, unit) if it in open_hexes]
    places = {"deploy": open_hexes, "hide": hideouts} if hideouts else {"deploy": open_hexes}
    free = {
        tool: accepts(SpotAnswer, partial(_vet, state, unit, tool, hexes))
        for tool, hexes in places.items()
    }
    options = [
        _option(state, unit, tool, place)
        for tool, hexes in places.items()
        for place in _candidates(state, unit, hexes)
    ]
    action = await table.ask(
        unit.seat,
        "deploy",
        f"Place {unit.name}.",
        options,
        free=free,
        token=unit.id,
        about=Menu(unit, places=places),
    )
    await action.carry_out(table)
    state.waiting = state.waiting[1:]


async def make_ready(table: Play, unit: Unit) -> None:
    full = unit.frame.charge
    if (
        unit.fuel
        and unit.charge < full
        and await agrees(
            table,
            unit,
            "charge",
            f"Does {unit.name} fill its Charge, for Manoeuvres?",
            f"Spend 1 of {unit.fuel} Fuel for {full} Charge",
            "Keep the Fuel",
        )
    ):
        unit.fuel, unit.charge = unit.fuel - 1, full
        murmur(table, unit, "fuel.charge-up", "{unit} spends 1 Fuel to fill its Charge.")
    while options := list(switch_options(unit)):
        listed = [
            Option("none", "Start as it is", Action("gear.start-state", rest, unit)),
            *(replace(it, token="") for it in options),
        ]
        action = await decide(table, unit, "prepare", f"How does {unit.name}'s Gear start?", listed)
        if action.do is rest:
            break
        await action.carry_out(table)
    unit.energy = capacity_of(unit)


def _candidates(state: Sortie, unit: Unit, places: Sequence[Point]) -> list[Point]:
    """Forward and toward the middle first, but not on top of its friends."""
    goal, friends = (
        destination_of(state, unit),
        [other.at for other in state.visible(unit.team) if other.team == unit.team],
    )
    enemies, hexes = [enemy.at for enemy in state.enemies_of(unit)], state.field.hexes

    def remoteness(place: Point) -> int:
        crowded = any(distance(place, it) < 2 for it in friends) + 4 * any(
            distance(place, it) < 12 for it in enemies
        )
        return (
            distance(place, goal)
            + 3 * crowded
            + 6 * hexes[place].structure * (not unit.frame.on_foot)
        )

    ranked = sorted(places, key=lambda place: (remoteness(place), abs(place.x - goal.x)))
    return list(dict.fromkeys(ranked[:2] + ranked[: len(ranked) // 2 : max(1, len(ranked) // 8)]))


def _facing(state: Sortie, unit: Unit, place: Point) -> int:
    across = Point(
        state.field.map.width // 2,
        0 if state.camp(unit.team).edge == "bottom" else state.field.map.height - 1,
    )
    return facing_toward(place, across)


def _option(state: Sortie, unit: Unit, tool: str, place: Point) -> Option[Action]:
    action = Action(
        "deploy.zones",
        _place,
        unit,
        Placing(place, _facing(state, unit, place), tool == "hide"),
    )
    where = ("on the left", "in the middle", "on the right")[3 * place.x // state.field.map.width]
    return Option(f"{tool}:{place.x},{place.y}", f"{tool.title()} {where}", action, tool=tool)


def _vet(
    state: Sortie, unit: Unit, tool: str, places: Sequence[Point], answer: SpotAnswer
) -> Action:
    place = point_of(state.field.board.space, answer.to)
    if place not in places:
        initiative = state.platoons[unit.platoon].initiative
        need = (
            "a free hex with Cover in its own zones"
            if tool == "hide"
            else "a free hex that it can stand on, in a zone"
        )
        raise Refused(f"{unit.name} needs {need} that Initiative {initiative} allows.")
    facing = _facing(state, unit, place) if answer.facing is None else side_at(answer.facing)
    return Action("deploy.zones", _place, unit, Placing(place, facing, tool == "hide"))


async def _place(table: Play, unit: Unit, placing: Placing) -> None:
    if placing.hidden:
        say(table, unit, "hidden.setup", "{unit} deploys Hidden.")
        hide(table.state, unit)
    put_down(table.state, unit, placing.at, placing.facing)
    murmur(table, unit, "deploy.zones", "{unit} deploys at {0},{1}.", *placing.at)
    if placing.hidden:
        await _set_trigger(table, "ambush", unit.name, [unit])


async def brief_the_hidden(table: Play) -> None:
    """Those that the Sortie itself hid were not asked as they deployed."""
    state = table.state
    for platoon in state.platoons.values():
        units = (state.units[name] for name in platoon.units)
        if hidden := [unit for unit in units if unit.hidden and unit.hides_anywhere]:
            await _set_trigger(table, "trigger", platoon.name, hidden)


async def _set_trigger(table: Play, kind: str, name: str, units: Sequence[Unit]) -> None:
    options = [Option(it, label, it) for it, label in AMBUSHES.items()]
    prompt = f"What does {name} do until its first Turn?"
    trigger = await table.ask(units[0].seat, kind, prompt, options, token=units[0].id)
    for unit in units:
        unit.ambush = trigger


def hide(state: Sortie, unit: Unit) -> None:
    unit.hidden, unit.status = True, "fielded"
    state.masks[unit.id] = replace(copy_state(unit), at=NOWHERE, facing=0, heading=0, level=0)
