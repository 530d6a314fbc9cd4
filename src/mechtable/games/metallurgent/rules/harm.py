"""Dealing damage to units and wearing down Cover. Damage Steps are left owed, for `settle`."""

from collections.abc import Iterable, Mapping
from typing import Literal

from mechtable.engine.question import Option
from mechtable.engine.sums import Part, total
from mechtable.games.metallurgent.events import Wounded
from mechtable.games.metallurgent.rules.damage import SPECIAL, Hit, shields_for, take_hit
from mechtable.games.metallurgent.rules.desk import announce, decide, reveal, roll_die, say, who
from mechtable.games.metallurgent.rules.stats import fuel_capacity, living_parts
from mechtable.games.metallurgent.schemas.gear import Payload
from mechtable.games.metallurgent.state import Play, Thing
from mechtable.games.metallurgent.unit import ANY, Item, Unit
from mechtable.space import Point


async def roll_location(table: Play, unit: Unit) -> int:
    """The face of a die that lands on a Component which can still be hit."""
    if len(unit.parts) == 1:
        return 1
    while True:
        face = await roll_die(table, unit, "Hit Location")
        if not unit.parts[unit.frame.location_at(face)].disabled or not living_parts(unit):
            return face


async def locate(table: Play, unit: Unit) -> int:
    return unit.frame.location_at(await roll_location(table, unit))


async def deal(
    table: Play, unit: Unit, hits: Iterable[Hit], by: str, rule: str = "attack.resolution"
) -> int:
    """Returns the Component AP that the main Hits cost."""
    lost = 0
    for hit in hits:
        if len(shields := shields_for(unit, hit)) > 1:
            options = [
                Option(str(item.place), f"{gear.name} ({item.left[0]} AP)", item.place)
                for item, gear in shields
            ]
            hit = hit._replace(
                shield=await decide(table, unit, "shield", "Which Shield takes the Hit?", options)
            )
        lost += _inflict(table, unit, hit, by, rule) * hit.main
    return lost


def hurt(table: Play, unit: Unit, part: int, amount: int, rule: str, label: str) -> None:
    """Special damage that is no attack."""
    if amount > 0:
        hit = Hit(part, (Part(label, amount, rule),), SPECIAL, main=False, is_attack=False)
        _inflict(table, unit, hit, "", rule)


def _inflict(table: Play, unit: Unit, hit: Hit, by: str, rule: str) -> int:
    lost, owed = 0, unit.parts[hit.part].owed
    for part, item, parts in take_hit(unit, hit):
        name = (
            unit.frame.locations[part].name if item == ANY else unit.frame.fittings[item].gear.name
        )
        table.note(Wounded(*who(unit), by, name, hit.kind, parts, rule, hit.main))
        if item == ANY:
            lost += total(parts)
        elif unit.items[item].lost:
            say(table, unit, "shield.destroyed", "{unit}'s {0} breaks and falls away.", name)
    attacker = table.state.units.get(by)
    if attacker and attacker.team != unit.team and unit.parts[hit.part].owed > owed:
        unit.last_hurt_by = by
    return lost


def wear_cover(table: Play, met: Mapping[Point, int], payload: Payload, hits: int = 1) -> None:
    """A Robust Structure loses AP to each Hit, and other Cover wears once."""
    state = table.state
    if state.hearsay and met:
        words = "The Cover is struck for {0}: wear it down if that reaches its Density."
        announce(table, "cover.degrade", words, max(met.values()))
    for place, damage in met.items():
        ground = state.field.hexes[place]
        if ground.tile is None or not ground.density:
            continue
        if ground.tile.robust:
            lost = hits * max(0, damage * (1 + payload.demolition) - ground.tile.resistance)
        elif damage < ground.density:
            lost = 0
        else:
            lost = ground.density if payload.demolition or payload.exothermic else 1
        if lost >= ground.density:
            raze(table, place)
        elif lost:
            state.field = state.field.worn_to(place, ground.density - lost)
            rule, stat = (
                ("structure.robust", "AP") if ground.tile.robust else ("cover.degrade", "Density")
            )
            announce(
                table,
                rule,
                "{0} at {1},{2}: {3} falls to {4}.",
                ground.tile.name,
                *place,
                stat,
                ground.density - lost,
                weight="detail",
            )


def raze(table: Play, place: Point) -> None:
    state = table.state
    ground = state.field.hexes[place]
    assert ground.tile is not None
    state.field = state.field.worn_to(place, 0)
    announce(
        table,
        "cover.destroyed",
        "{0} at {1},{2}: now Rough ground.",
        ground.tile.name,
        *place,
        weight="detail",
    )
    if ground.structure:
        building = state.field.map.layout.building_at(place)
        standing = [it for it in building if state.field.hexes[it].density]
        if standing and 2 * len(standing) < len(building):
            announce(
                table, "structure.multi-hex", "The rest of the {0} comes down.", ground.tile.name
            )
            for it in standing:
                state.field = state.field.worn_to(it, 0)


def lose_gear(table: Play, unit: Unit, item: Item, how: Literal["destroyed", "jettisoned"]) -> None:
    item.lost, item.on = how, False
    unit.drop("off", lambda effect: effect.item == item.place)
    unit.fuel = min(unit.fuel, fuel_capacity(unit))
    name = unit.fitting(item).gear.name
    if how == "destroyed":
        say(table, unit, "gear.destroyed", "{unit}'s {0} is Destroyed.", name)
    else:
        reveal(table, unit, "Gear falls from it")
        table.state.things += (Thing("gear", name, unit.at, unit.id, unit.team),)
        say(table, unit, "gear.jettison", "{unit} jettisons its {0}.", name)
