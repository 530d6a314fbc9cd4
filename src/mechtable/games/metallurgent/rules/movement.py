"""Cruising and Flanking."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial

from mechtable.engine.answers import SpotAnswer
from mechtable.engine.battlefield import point_of
from mechtable.engine.question import Option, Vetter, accepts
from mechtable.errors import Refused
from mechtable.games.metallurgent.hexes import COMPASS, distance, sides_toward
from mechtable.games.metallurgent.rules.afflictions import afflict
from mechtable.games.metallurgent.rules.ambush import spring_ambushes
from mechtable.games.metallurgent.rules.costs import gain_heat, pay_manoeuvre
from mechtable.games.metallurgent.rules.desk import Action, Actions, murmur
from mechtable.games.metallurgent.rules.footing import arrive, is_taken, trace
from mechtable.games.metallurgent.rules.halting import halt, roll_for_footing
from mechtable.games.metallurgent.rules.holds import hold_between_hexes
from mechtable.games.metallurgent.rules.objectives import destination_of
from mechtable.games.metallurgent.rules.routes import (
    Leg,
    Move,
    Reach,
    best_move,
    drawn_move,
    why_not_flank,
)
from mechtable.games.metallurgent.rules.settle import settle
from mechtable.games.metallurgent.rules.terrain import (
    Gait,
    can_move,
    flank_speed,
    gait_of,
    speed_in_hand,
    spend_speed,
    strides_on,
)
from mechtable.games.metallurgent.schemas.maps import Layout
from mechtable.games.metallurgent.state import Play, Sortie
from mechtable.games.metallurgent.unit import Effect, Unit
from mechtable.space import Point

CANDIDATES = 7


async def buy_flank(table: Play, unit: Unit, about: object = None) -> None:
    speed = flank_speed(table.state, unit)
    unit.used += ("flank",)
    await pay_manoeuvre(table, unit)
    unit.flank += speed
    murmur(
        table,
        unit,
        "move.minimum" if unit.cruise else "move.flank",
        "{unit} gains {0} Flanking Speed.",
        speed,
    )
    if table.state.rules.flanking_on_purchase:
        begin_flanking(table, unit)


def begin_flanking(table: Play, unit: Unit) -> None:
    if not unit.has("flanking"):
        afflict(table, unit, "flanking", Effect("upkeep", source=unit.id))


async def travel(table: Play, unit: Unit, move: Move) -> None:
    """It stops early for anything that the player could not foresee."""
    state, legs = table.state, list(move.legs)
    gait, shared = (
        gait_of(state, unit),
        {other.at for other in state.visible(unit.team) if other is not unit},
    )
    while legs:
        # It never stops while sharing a hex, so a run through others is taken whole or not at all.
        length = (
            next((place for place, leg in enumerate(legs) if leg.to not in shared), len(legs) - 1)
            + 1
        )
        run, legs = legs[:length], legs[length:]
        if run[-1].to not in shared and is_taken(table, unit, run[-1].to):
            return
        if sum(leg.cost for leg in run) > speed_in_hand(unit):
            if why_not_flank(state, unit):
                return
            await buy_flank(table, unit)
        for leg in run:
            await _take_leg(table, unit, leg, lands=leg is run[-1])
        await settle(table)
        if await spring_ambushes(table, unit) or not can_move(unit):
            return
        if legs and await hold_between_hexes(table, unit):
            return
        if (unit.at, unit.facing, gait_of(state, unit)) != (run[-1].to, run[-1].facing, gait):
            break
    await halt_if_spent(table, unit)


async def halt_if_spent(table: Play, unit: Unit) -> None:
    if "flanked" in unit.used and not unit.flank:
        await halt(table, unit, abrupt=True)


def pay_for_leg(table: Play, unit: Unit, cost: int, *, travels: bool) -> int:
    """Returns the Flanking Speed used."""
    cruising = unit.cruise > 0
    flanked = spend_speed(unit, cost)
    for pool, spent in ("cruise", cruising), ("flank", flanked):
        if spent and unit.has("hot-legs") and f"hot:{pool}" not in unit.used:
            unit.used += (f"hot:{pool}",)
            gain_heat(table, unit, 1)
    if flanked and travels and "flanked" not in unit.used:
        unit.used += ("flanked",)
        begin_flanking(table, unit)
    return flanked


async def _take_leg(table: Play, unit: Unit, leg: Leg, *, lands: bool) -> None:
    turns = leg.facing != unit.facing
    flanked = pay_for_leg(table, unit, leg.cost, travels=leg.to != unit.at)
    trace(
        table,
        unit,
        leg.to,
        "Flanks" if flanked else "Cruises",
        "move.flank" if flanked else "move.cruise",
        leg.cost,
    )
    unit.facing = leg.facing
    if leg.to != unit.at:
        unit.under_way = True
        await arrive(table, unit, leg.to, lands=lands)
    if turns and lands and "flanked" in unit.used:
        await roll_for_footing(table, unit)


def threat_point(state: Sortie, unit: Unit) -> Point:
    """What it would rather face: the nearest enemy, or else where it is going."""
    enemies = state.enemies_of(unit)
    return enemies[0].at if enemies else destination_of(state, unit)


def move_action(move: Move) -> Action:
    return Action("move.hex-cost", travel, move.reach.unit, move)


def move_options(
    state: Sortie, reach: Reach, allowed: Callable[[Point], bool] = lambda place: True
) -> Actions:
    """A few good places to go: toward the goal and the enemy, into Cover, up high, and
    all round.
    """
    unit, hexes = reach.unit, state.field.hexes
    safe = [
        place
        for place in reach.costs
        if place != unit.at and place not in reach.perilous and allowed(place)
    ]
    if not safe:
        return
    threat, remaining = (
        threat_point(state, unit),
        way_lengths(state, unit, destination_of(state, unit)),
    )
    near = [place for place in safe if reach.costs[place] <= unit.cruise] or safe
    picks = [min(places, key=lambda place: remaining.get(place, 999)) for places in (near, safe)]
    closest = sorted(near, key=partial(distance, threat))
    picks += closest[0], closest[-1], max(closest, key=lambda place: hexes[place].floor)
    picks += [place for place in closest if hexes[place].density][:2]
    picks += closest[1 : len(closest) // 2 : max(1, len(closest) // (2 * CANDIDATES))][:CANDIDATES]
    for place in dict.fromkeys(picks):
        move = best_move(reach, place, threat)
        way, tile = COMPASS[sides_toward(unit.at, place)[0]], hexes[place].tile
        label = f"Move {distance(unit.at, place)} {way}" + (f", to {tile.name}" if tile else "")
        yield Option(f"move:{place.x},{place.y}", label, move_action(move), tool="move")


def moving_answer(
    state: Sortie, reach: Reach, allowed: Callable[[Point], bool] = lambda place: True
) -> Vetter[Action]:
    def vet(answer: SpotAnswer) -> Action:
        move = drawn_move(state, reach, answer, threat_point(state, reach.unit))
        if not allowed(move.to):
            raise Refused("It must end within Reliable Range of the LCA.")
        return move_action(move)

    return accepts(SpotAnswer, vet)


def spot_answer(state: Sortie, found: Mapping[Point, Option[Action]]) -> Vetter[Action]:
    def vet(answer: SpotAnswer) -> Action:
        place = point_of(state.field.board.space, answer.to)
        if place not in found:
            raise Refused("Pick one of the lit hexes.")
        return found[place].value

    return accepts(SpotAnswer, vet)


def way_lengths(state: Sortie, unit: Unit, goal: Point) -> dict[Point, int]:
    """Roughly the MS from each hex to a goal, round cliffs and deep Water."""
    return _lengths(state.field.map.layout, gait_of(state, unit)._replace(surcharge=0), goal)


@lru_cache(maxsize=192)
def _lengths(layout: Layout, gait: Gait, goal: Point) -> dict[Point, int]:
    strides, lengths = strides_on(layout, (), gait), dict[Point, int]()
    rings: list[list[Point]] = [[goal], *([] for _ in range(8))]
    for length, ring in enumerate(rings):
        for place in ring:
            if place in lengths:
                continue
            lengths[place] = length
            rings += [[] for _ in range(length + 10 - len(rings))]
            for stride in strides[place]:
                if stride.to not in lengths and (place == goal or not stride.harmful):
                    rings[
                        length + min(stride.cost + 4 * (stride.roof and not stride.wet), 9)
                    ].append(stride.to)
    return lengths
