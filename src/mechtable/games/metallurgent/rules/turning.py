"""Changing Facing."""

from collections.abc import Iterable
from functools import cache

from mechtable.engine.question import Option
from mechtable.games.metallurgent.hexes import (
    AFT,
    ARC_NAMES,
    COMPASS,
    SIDES,
    arcs_of,
    sides_apart,
    sides_toward,
)
from mechtable.games.metallurgent.rules.bid import (
    BID_PARTS,
    Volley,
    arc_penalty,
    arcs_struck,
    can_bid,
)
from mechtable.games.metallurgent.rules.costs import may_manoeuvre, pay_with, ways_to_pay
from mechtable.games.metallurgent.rules.desk import Action, decide, rest, say
from mechtable.games.metallurgent.rules.halting import halt, roll_for_footing
from mechtable.games.metallurgent.rules.stats import can, equipment_of
from mechtable.games.metallurgent.rules.terrain import can_move, speed_in_hand, spend_speed
from mechtable.games.metallurgent.state import Play, Sortie
from mechtable.games.metallurgent.unit import Unit
from mechtable.space import Point


def can_turn(unit: Unit) -> bool:
    return can_move(unit) and not unit.has("no-turning") and may_manoeuvre(unit)


def ways_to_turn(state: Sortie, unit: Unit, *, own_turn: bool) -> list[Option[str]]:
    """The cheapest first. Outside its Turn only an Anvil may, unless it is ordered to."""
    if not can_turn(unit):
        return []
    found = (
        [Option("agile", "Free", "agile")]
        if can(unit, "agile") and "agile" not in unit.used
        else []
    )
    if own_turn and speed_in_hand(unit):
        found.append(Option("speed", "1 MS", "speed"))
    return found + ways_to_pay(state, unit)


def facings_open(unit: Unit) -> list[int]:
    return [
        side
        for side in SIDES
        if 0 < sides_apart(side, unit.facing) <= (1 if unit.has("slow") else 3)
    ]


def facing_toward(
    place: Point, target: Point, among: Iterable[int] = SIDES, current: int = 0
) -> int:
    return _nearest_side(sides_toward(place, target), tuple(among), current)


@cache
def _nearest_side(wanted: tuple[int, ...], among: tuple[int, ...], current: int) -> int:
    return min(
        among, key=lambda side: (min(sides_apart(side, it) for it in wanted), side != current)
    )


def turn_option(
    state: Sortie, unit: Unit, side: int, price: str, *, token: str = "", tool: str = ""
) -> Option[Action]:
    own = state.active == unit.id
    action = Action(
        "facing.paid-turn" if own else "facing.out-of-turn", change_facing, unit, side, price
    )
    return Option(f"turn:{side}", f"Face {_way(state, unit, side)}", action, token=token, tool=tool)


def _way(state: Sortie, unit: Unit, side: int) -> str:
    """A posed unit's north is not the table's."""
    return f"its {ARC_NAMES[(side - unit.facing) % 6]} Arc" if state.hearsay else COMPASS[side]


async def change_facing(table: Play, unit: Unit, side: int) -> None:
    await _turn(table, unit, side, own=table.state.active == unit.id)


async def _turn(table: Play, unit: Unit, side: int, *, own: bool) -> None:
    way = await decide(
        table,
        unit,
        "pay",
        f"How does {unit.name} pay to turn?",
        ways_to_turn(table.state, unit, own_turn=own),
    )
    if way == "agile":
        unit.used += ("agile",)
    elif way == "speed":
        spend_speed(unit, 1)
    else:
        pay_with(table, unit, way)
    unit.facing = side
    rule = "biped.agile" if way == "agile" else "facing.paid-turn" if own else "facing.out-of-turn"
    words = "{unit} turns." if table.state.hearsay else "{unit} turns to face {0}."
    say(table, unit, rule, words, COMPASS[side])
    if own and "flanked" in unit.used:
        await roll_for_footing(table, unit)
        if way == "speed" and not unit.flank:
            await halt(table, unit, abrupt=True)


async def face_the_attack(table: Play, unit: Unit, volley: Volley) -> None:
    """Offered only where a new Facing would improve the Arc.

    An Anvil surprised in its own Turn pays as it would in another's.
    """
    state = table.state
    if not unit.frame.is_anvil or volley.top_attack:
        return
    armed = any(can_bid(unit, kind, melee=volley.melee) for kind in BID_PARTS)

    def exposure(facing: int) -> int:
        arcs = arcs_of(unit.at, facing, volley.origin)
        return armed * arc_penalty(unit, arcs) + (
            arcs == (AFT,) and bool(equipment_of(unit, "shield"))
        )

    now = exposure(unit.facing)
    better = [side for side in facings_open(unit) if exposure(side) < now] if now else []
    if not better or not (ways := ways_to_turn(state, unit, own_turn=False)):
        return
    best = facing_toward(unit.at, volley.origin, better)
    options = [
        turn_option(state, unit, side, ways[0].label)
        for side in sorted(better, key=lambda side: side != best)
    ]
    options.insert(
        int(ways[0].value != "fuel"),
        Option("none", "Keep its Facing", Action("facing.out-of-turn", rest, unit)),
    )
    arc = ARC_NAMES[arcs_struck(unit, volley)[0]]
    action = await decide(
        table,
        unit,
        "face",
        f"{volley.name} is aimed at {unit.name}'s {arc} Arc. Turn to meet it?",
        options,
    )
    if action.do is not rest:
        await _turn(table, unit, action.about, own=False)
