"""What the players are asked in place of reading the map, where there is none.

The rules then run on an empty map, on which the units concerned are posed as the players say.
"""

from collections.abc import Sequence
from dataclasses import replace

from mechtable.engine.companion.facts import Fact, Said, number, pick, switch
from mechtable.engine.companion.hearsay import of
from mechtable.engine.companion.reports import report
from mechtable.games.metallurgent.hexes import ARC_NAMES, COMPASS, arcs_of, distance, sides_toward
from mechtable.games.metallurgent.schemas.maps import LARGEST_MAP
from mechtable.games.metallurgent.state import Play, Sortie
from mechtable.games.metallurgent.unit import Unit
from mechtable.space import Point

DENSEST = 60
WINGS = LARGEST_MAP - 8
"""The row from which units wait, out of everything's reach."""
OFFSTAGE = Point(40, 25)
"""Where Mines, Bombs and balloons lie until they are said to matter."""
ARCS = {str(arc): name for arc, name in enumerate(ARC_NAMES)}
_GROUNDS = ("pavement", "mud", "sand", "ice", "snow", "water", "lava", "rough", "woods")
_WAYS = {"Sideslips": "the way it was going", "is pushed": "away from the blow, or else backwards"}


def clear_the_stage(state: Sortie) -> None:
    for place, unit in enumerate(state.fielded()):
        row, column = divmod(2 * place, LARGEST_MAP)
        unit.at = Point(column, WINGS + 2 * row % (LARGEST_MAP - WINGS))
    state.things = tuple(replace(it, at=OFFSTAGE) for it in state.things)


def put_thing(state: Sortie, place: int, at: Point) -> None:
    state.things = (
        *state.things[:place],
        replace(state.things[place], at=at),
        *state.things[place + 1 :],
    )


def pose(unit: Unit, at: Point, other: Point, arc: int) -> None:
    """With the other hex in that Arc."""
    unit.at, unit.facing = at, (sides_toward(at, other)[0] - arc) % 6


def landing_facts(state: Sortie, unit: Unit) -> list[Fact]:
    assert state.hearsay
    grounds = {"flatland": "Flatland"} | {kind: kind.title() for kind in _GROUNDS}
    mines = {
        str(place): f"{state.units[it.owner].name}'s Mine"
        for place, it in enumerate(state.things)
        if it.kind == "mine"
    }
    return [
        pick("ground", "It stands on", grounds, state.hearsay.word(of("ground", unit.id))),
        number("drop", "Levels dropped in one step", 20).rare(),
        number("lava", "Lava hexes entered", 6).rare(),
        *[pick("mine", "It sets off", {"none": "Nothing"} | mines).rare()] * bool(mines),
    ]


async def told_of_shove(table: Play, unit: Unit, side: int, verb: str) -> Said:
    way = _WAYS.get(verb, f"to the {COMPASS[side]}")
    facts = [switch("stopped", "A unit, a climb or the edge stops it")]
    facts += (fact.only_if("stopped", ["no"]) for fact in landing_facts(table.state, unit))
    return await report(
        table, unit.seat, "shove", f"{unit.name} {verb} one hex {way}.", facts, unit.id
    )


async def told_of_burst(
    table: Play, name: str, origin: Point, hexes: Sequence[Point], units: Sequence[Unit]
) -> list[Unit]:
    """Those in the area, each now posed in it."""
    state = table.state
    rings = {distance(origin, place): place for place in hexes} or {0: origin}
    facts = []
    for unit in units:
        is_in = unit.at in hexes and (unit.at == origin or unit.at.y < WINGS)
        facts.append(switch(unit.id, unit.name, is_in, "It reaches"))
    for unit in units:
        away, arc = distance(origin, unit.at), arcs_of(unit.at, unit.facing, origin)[0]
        own = (
            number(f"away:{unit.id}", f"{unit.name}: hexes away", max(rings), away, min(rings)),
            pick(f"arc:{unit.id}", f"{unit.name}: Arc struck", ARCS, str(arc)),
            number(f"cover:{unit.id}", f"{unit.name}: Density of Cover", DENSEST).rare(),
        )
        facts += (fact.only_if(unit.id) for fact in own)
    seat = state.units[state.active or units[0].id].seat
    prompt = f"{name} goes off. Who is in its area and in sight of its origin?"
    said = await report(table, seat, "burst", prompt, facts)
    caught = [unit for unit in units if said.yes(unit.id)]
    assert state.hearsay
    for unit in caught:
        away = said.number(f"away:{unit.id}")
        stays = unit.at in hexes and distance(origin, unit.at) == away
        pose(
            unit,
            unit.at if stays else rings.get(away, origin),
            origin,
            said.number(f"arc:{unit.id}"),
        )
        state.hearsay.put(of("burst-cover", unit.id), said.number(f"cover:{unit.id}"))
    return caught
