"""Entering a hex, willingly or not: falls, pushes, Sideslips, Lava and Mines."""

from dataclasses import replace

from mechtable.engine.companion.facts import Said
from mechtable.engine.companion.hearsay import of
from mechtable.engine.question import Option
from mechtable.engine.sums import Part
from mechtable.games.metallurgent.arithmetic import halve
from mechtable.games.metallurgent.events import Moved, Revealed
from mechtable.games.metallurgent.hexes import AFT, COMPASS, neighbours, opposite, sides_toward
from mechtable.games.metallurgent.rules.bid import Volley, arcs_struck
from mechtable.games.metallurgent.rules.costs import gain_heat
from mechtable.games.metallurgent.rules.damage import (
    SPECIAL,
    Hit,
    arriving,
    is_forewarned,
    kind_against,
    spread,
    weathered,
)
from mechtable.games.metallurgent.rules.desk import decide, murmur, reveal, roll_die, say, who
from mechtable.games.metallurgent.rules.harm import deal, hurt, locate, raze
from mechtable.games.metallurgent.rules.reactions import apply_riders, defend
from mechtable.games.metallurgent.rules.stats import gross_weight, is_airborne, living_parts
from mechtable.games.metallurgent.rules.terrain import bears, floods, floor_for, gait_of, stride_to
from mechtable.games.metallurgent.rules.witness import put_thing, told_of_shove
from mechtable.games.metallurgent.rules.zones import is_hideout
from mechtable.games.metallurgent.schemas.frame import BASE
from mechtable.games.metallurgent.schemas.gear import Payload
from mechtable.games.metallurgent.state import Play, Sortie
from mechtable.games.metallurgent.unit import Effect, Unit
from mechtable.space import Point

LAVA_HEAT = 5
SKIMMED_LAVA_HEAT = 2
COLLISION = 2
"""Landing on a unit counts as so many more Levels fallen."""


def is_taken(table: Play, unit: Unit, place: Point) -> bool:
    """Whether another unit is there. Running into a Hidden one reveals it."""
    other = table.state.occupant(place, but=unit)
    if other:
        reveal(table, other, f"{unit.name} runs into it")
    return other is not None


def trace(table: Play, unit: Unit, to: Point, verb: str, rule: str, cost: int = 0) -> None:
    """Logs a step, as part of the same move if nothing has happened since the last."""
    last = table.events[-1] if table.events else None
    if cost and isinstance(last, Moved) and (last.unit, last.verb) == (unit.id, verb):
        table.events[-1] = replace(last, path=(*last.path, to), cost=last.cost + cost)
    else:
        table.note(Moved(*who(unit), verb, rule, (unit.at, to), cost))


async def arrive(
    table: Play, unit: Unit, place: Point, *, cushioned: bool = False, lands: bool = False
) -> None:
    """`lands` is for a drop or a leap that may come down on another unit."""
    state = table.state
    ground, gait = state.field.hexes[place], gait_of(state, unit)
    floor = floor_for(gait.on_foot, ground)
    drop, victim = unit.level - floor, state.occupant(place, but=unit) if lands else None
    if place != unit.at:
        unit.heading = sides_toward(unit.at, place)[0]
    unit.at, unit.level, unit.hanging = place, floor, False
    if gait.flies:
        return
    fall(
        table, unit, max(0, drop - gait.height) + COLLISION * bool(victim), cushioned and not victim
    )
    if victim:
        await _crush(table, unit, victim)
    if "lava" in ground.types and not ground.structure:
        _cross_lava(table, unit)
    if state.things:
        await _trip_mines(table, unit)


async def land_as_told(table: Play, unit: Unit, said: Said) -> None:
    assert table.state.hearsay
    table.state.hearsay.put(of("ground", unit.id), said["ground"])
    if not (gait := gait_of(table.state, unit)).flies:
        fall(table, unit, max(0, said.number("drop") - gait.height))
        for _ in range(said.number("lava")):
            _cross_lava(table, unit)
        if said.get("mine", "none") != "none":
            put_thing(table.state, said.number("mine"), unit.at)
            await _trip_mines(table, unit)


def _cross_lava(table: Play, unit: Unit) -> None:
    heat = SKIMMED_LAVA_HEAT if gait_of(table.state, unit).cushion else LAVA_HEAT
    gain_heat(table, unit, heat)
    murmur(table, unit, "terrain.lava", "{unit} crosses Lava: {0} Heat.", heat)


def fall(table: Play, unit: Unit, levels: int, cushioned: bool = False) -> None:
    if levels:
        full = levels * table.state.rules.fall_damage
        say(
            table,
            unit,
            "reverse-joint.soft-landing" if cushioned else "fall.damage",
            "{unit} lands hard.",
            callout="Falls",
        )
        for part in living_parts(unit):
            hurt(
                table,
                unit,
                part,
                halve(full, cushioned + (part != unit.frame.equivalent(BASE))),
                "fall.damage",
                "Fall",
            )


async def _crush(table: Play, unit: Unit, victim: Unit) -> None:
    state = table.state
    reveal(table, victim, f"{unit.name} lands on it")
    say(table, unit, "fall.onto-unit-victim", "{unit} comes down on {other}.", other=victim.id)
    volley = Volley(
        unit.id, unit.name, neighbours(unit.at)[opposite(unit.heading)], Payload(), melee=True
    )
    weight = (Part("Half the faller's weight", halve(gross_weight(unit)), "fall.onto-unit-victim"),)
    hits = spread(
        victim,
        Hit(
            await locate(table, victim),
            weight,
            SPECIAL,
            from_aft=arcs_struck(victim, volley) == (AFT,),
        ),
    )
    volley.reacted.append(unit.id)
    await deal(
        table,
        victim,
        await defend(table, victim, volley, hits, area=True),
        unit.id,
        "fall.onto-unit-victim",
    )
    aside = [(unit.heading + turn) % 6 for turn in (-1, 1)] if state.rules.push_sideways else []
    sides = (
        [unit.heading]
        if _has_room(table, victim, unit.heading)
        else [it for it in aside if _has_room(table, victim, it)]
    )
    if sides:
        options = [Option(str(side), f"To the {COMPASS[side]}", side) for side in sides]
        await shove(
            table,
            victim,
            await decide(table, victim, "pushed", f"Where is {victim.name} pushed?", options),
            "is pushed",
            "fall.push",
        )
    else:
        say(
            table,
            unit,
            "fall.push",
            "{unit} and {other} are hopelessly entangled.",
            other=victim.id,
        )
        unit.add("dead", Effect("sortie"))
        victim.add("dead", Effect("sortie"))


def _has_room(table: Play, unit: Unit, side: int) -> bool:
    stride = stride_to(table.state, unit, side)
    return stride is not None and not is_taken(table, unit, stride.to)


async def shove(table: Play, unit: Unit, side: int, verb: str, rule: str) -> bool:
    """Moves a unit one hex for nothing, unless that hex is off the map, occupied or a climb."""
    if table.state.hearsay:
        said = await told_of_shove(table, unit, side, verb)
        if moves := not said.yes("stopped"):
            await land_as_told(table, unit, said)
        return moves
    if not _has_room(table, unit, side):
        return False
    reveal(table, unit, "it is knocked out of its hiding place")
    place = neighbours(unit.at)[side]
    trace(table, unit, place, verb, rule)
    await arrive(table, unit, place)
    return True


async def spin(table: Play, unit: Unit, rule: str) -> None:
    face = await roll_die(table, unit, "New Facing")
    unit.facing = face - 1
    murmur(table, unit, rule, "{unit} ends up facing {0}.", COMPASS[unit.facing], faces=(face,))


async def _trip_mines(table: Play, unit: Unit) -> None:
    state = table.state
    while mine := next((it for it in state.things if it.kind == "mine" and it.at == unit.at), None):
        assert mine.payload is not None
        state.things = tuple(it for it in state.things if it is not mine)
        table.note(
            Revealed(
                *who(unit),
                "gear.mines-bombs",
                "{unit} sets off a {0}.",
                (mine.name,),
                callout="Mine",
            )
        )
        blow = weathered(
            state.climate,
            (Part(mine.name, mine.payload.damage, "gear.mines-bombs"),),
            kind_against(mine.payload, unit),
        )
        if is_forewarned(state.rules, unit, 0):
            blow = blow.halved("EWACS warning", "fcs.ewacs")
        base = unit.frame.equivalent(BASE)
        part = await locate(table, unit) if unit.parts[base].disabled else base
        hit = Hit(part, arriving(blow, ()), blow.kind, mine.payload.penetration)
        hits = await defend(
            table, unit, Volley(mine.owner, mine.name, unit.at, mine.payload), (hit,)
        )
        apply_riders(
            table,
            unit,
            mine.payload,
            len(hits),
            await deal(table, unit, hits, mine.owner, "gear.mines-bombs"),
        )


async def keep_footing(table: Play, unit: Unit) -> bool:
    """Roofs that give way, lost handholds and deep Water. Whether the unit fell."""
    state = table.state
    ground = state.field.hexes[unit.at]
    if unit.hidden and not is_hideout(ground, unit):
        reveal(table, unit, "its Cover is gone")
    if is_airborne(unit):
        unit.level = ground.floor
        return False
    if ground.structure and unit.level == ground.floor and not bears(ground, gross_weight(unit)):
        say(table, unit, "structure.roof-load", "The roof gives way under {unit}.")
        raze(table, unit.at)
        ground = state.field.hexes[unit.at]
    if (
        ground.depth
        and not unit.hanging
        and not unit.has("dead")
        and floods(gait_of(state, unit), ground)
    ):
        say(table, unit, "depth.flooding", "{unit} floods and Powers Down.")
        unit.add("dead", Effect("sortie"))
    if unit.level <= floor_for(unit.frame.on_foot, ground) or (
        unit.hanging and _has_hold(state, unit)
    ):
        return False
    say(table, unit, "biped.hanging" if unit.hanging else "structure.roof-load", "{unit} falls.")
    await arrive(table, unit, unit.at)
    return True


def _has_hold(state: Sortie, unit: Unit) -> bool:
    wall = state.field.hexes.get(neighbours(unit.at)[unit.facing])
    return wall is not None and wall.floor >= unit.level and not unit.has("staggered")
