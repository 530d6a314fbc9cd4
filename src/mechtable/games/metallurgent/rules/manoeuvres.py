"""What a chassis can do besides walking and driving."""

from collections.abc import Iterator
from typing import NamedTuple

from mechtable.engine.question import Option
from mechtable.games.metallurgent.arithmetic import halve
from mechtable.games.metallurgent.hexes import neighbours, opposite
from mechtable.games.metallurgent.rules.costs import manoeuvre_price, may_manoeuvre, pay_manoeuvre
from mechtable.games.metallurgent.rules.desk import Action, Actions, say
from mechtable.games.metallurgent.rules.footing import arrive, is_taken, trace
from mechtable.games.metallurgent.rules.halting import halt
from mechtable.games.metallurgent.rules.movement import begin_flanking
from mechtable.games.metallurgent.rules.objectives import is_exit
from mechtable.games.metallurgent.rules.routes import why_not_flank
from mechtable.games.metallurgent.rules.settle import remove, settle
from mechtable.games.metallurgent.rules.stats import can, is_airborne, is_working, top_of
from mechtable.games.metallurgent.rules.terrain import (
    can_move,
    entry_cost,
    flank_speed,
    gait_of,
    speed_in_hand,
    spend_speed,
    stride_to,
)
from mechtable.games.metallurgent.rules.zones import zone_hexes
from mechtable.games.metallurgent.schemas.frame import ALTITUDES
from mechtable.games.metallurgent.state import Play, Sortie
from mechtable.games.metallurgent.unit import Unit
from mechtable.space import Point


def altitude_options(state: Sortie, unit: Unit) -> Actions:
    if (
        is_airborne(unit)
        and "altitude" not in unit.used
        and can_move(unit)
        and (price := manoeuvre_price(state, unit))
    ):
        for zone in (unit.altitude - 1, unit.altitude + 1):
            if 0 <= zone <= unit.frame.ceiling:
                yield Option(
                    f"altitude:{zone}",
                    f"Fly at {ALTITUDES[zone]}",
                    Action("altitude.zones", _change_zone, unit, zone, price),
                    token=unit.id,
                )


async def _change_zone(table: Play, unit: Unit, zone: int) -> None:
    await pay_manoeuvre(table, unit)
    unit.altitude, unit.used = zone, (*unit.used, "altitude")
    say(table, unit, "altitude.zones", "{unit} now flies at {0}.", ALTITUDES[zone])


def landing_places(state: Sortie, unit: Unit) -> list[Point]:
    """Where a jump can end, which may be on another unit."""
    if not can(unit, "jump") or not can_move(unit) or why_not_flank(state, unit):
        return []
    speed, hexes, found = flank_speed(state, unit), state.field.hexes, []
    tops = {other.at: top_of(other) for other in state.visible(unit.team) if not other.altitude}
    for side in unit.facing, opposite(unit.facing):
        stride, place = stride_to(state, unit, side), unit.at
        if unit.cruise and stride and stride.cost <= unit.cruise:
            continue
        for _ in range(speed):
            place = neighbours(place)[side]
            if (
                place not in hexes
                or max(hexes[place].floor, tops.get(place, -99)) > unit.level + speed
            ):
                break
            found.append(place)
            if hexes[place].crown > unit.level + speed:
                break
    flyers = {other.at for other in state.visible() if other.altitude}
    return [place for place in found if place not in flyers]


def jump_options(state: Sortie, unit: Unit) -> Actions:
    for place in landing_places(state, unit):
        action = Action("reverse-joint.jump", _jump, unit, place, manoeuvre_price(state, unit))
        yield Option(
            f"jump:{place.x},{place.y}", f"Jump to {place.x},{place.y}", action, tool="jump"
        )


async def _jump(table: Play, unit: Unit, place: Point) -> None:
    unit.used += ("flank",)
    await pay_manoeuvre(table, unit)
    unit.cruise = 0
    if table.state.rules.jump_is_flanking:
        begin_flanking(table, unit)
    trace(table, unit, place, "jumps", "reverse-joint.jump")
    await arrive(table, unit, place, cushioned=True, lands=True)
    unit.under_way = True
    await settle(table)
    await halt(table, unit, abrupt=True)


class Climb(NamedTuple):
    """It ends in the hex `to` at `level`, facing the wall."""

    to: Point
    level: int
    facing: int
    cost: int


def climbs_of(state: Sortie, unit: Unit) -> Iterator[Climb]:
    hexes, gait = state.field.hexes, gait_of(state, unit)
    taken, here = {other.at for other in state.visible(unit.team)}, hexes[unit.at]
    for side in (unit.facing,) if unit.hanging else (unit.facing, opposite(unit.facing)):
        place = neighbours(unit.at)[side]
        there = hexes.get(place)
        if there is None or (
            not unit.hanging and abs(there.floor - here.floor) <= halve(gait.height)
        ):
            continue
        if there.floor < here.floor and place not in taken:
            for level in range(there.floor, here.floor):
                yield Climb(
                    place, level, opposite(side), entry_cost(gait, here) + here.floor - level
                )
        elif there.floor > here.floor and side == unit.facing:
            if place not in taken:
                yield Climb(
                    place, there.floor, side, entry_cost(gait, there) + there.floor - unit.level
                )
            yield from (
                Climb(unit.at, level, side, abs(level - unit.level))
                for level in range(here.floor, there.floor + 1)
                if level != unit.level
            )


def climb_options(state: Sortie, unit: Unit) -> Actions:
    if (
        not can(unit, "climb")
        or unit.has("low")
        or not may_manoeuvre(unit)
        or not speed_in_hand(unit)
    ):
        return
    if not any(
        it.table == "standard-arm" and is_working(unit, arm)
        for arm, it in enumerate(unit.frame.locations)
    ):
        return
    for climb in climbs_of(state, unit):
        if climb.cost <= speed_in_hand(unit) and (price := manoeuvre_price(state, unit)):
            lands = climb.level == state.field.hexes[climb.to].floor
            label = f"Climb to Level {climb.level}" + ("" if lands else " and hang there")
            action = Action("biped.climb", _climb, unit, climb, f"{price}, {climb.cost} MS")
            yield Option(
                f"climb:{climb.to.x},{climb.to.y}:{climb.level}",
                label,
                action,
                token="" if lands else unit.id,
            )


async def _climb(table: Play, unit: Unit, climb: Climb) -> None:
    if climb.to != unit.at and is_taken(table, unit, climb.to):
        return
    await pay_manoeuvre(table, unit)
    spend_speed(unit, climb.cost)
    say(table, unit, "biped.climb", "{unit} climbs to Level {0}.", climb.level)
    unit.facing, unit.level = climb.facing, climb.level
    if climb.level == table.state.field.hexes[climb.to].floor:
        await arrive(table, unit, climb.to)
    else:
        unit.at, unit.hanging = climb.to, True


def exit_options(state: Sortie, unit: Unit) -> Actions:
    if (
        can_move(unit)
        and speed_in_hand(unit)
        and (is_exit(state, unit) or may_withdraw(state, unit))
    ):
        label = "Leave by the exit" if is_exit(state, unit) else "Withdraw from the Sortie"
        yield Option(
            "withdraw",
            label,
            Action("intel.withdraw", _withdraw, unit, None, "1 MS"),
            token="" if is_exit(state, unit) else unit.id,
        )


def may_withdraw(state: Sortie, unit: Unit) -> bool:
    camp = state.camp(unit.team)
    if state.hearsay:
        return camp.may_withdraw
    return (
        camp.may_withdraw
        and state.field.is_edge(unit.at)
        and any(unit.at in zone for zone in zone_hexes(state, camp).values())
    )


async def _withdraw(table: Play, unit: Unit, about: object) -> None:
    if is_exit(table.state, unit):
        table.state.camp(unit.team).escaped += (unit.id,)
    remove(table, unit, "withdrawn", "intel.withdraw")
