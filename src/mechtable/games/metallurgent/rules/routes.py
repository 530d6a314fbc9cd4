"""Every way that a unit can move now, Facing included. A set of Facings is six bits."""

from functools import cache, partial
from typing import NamedTuple

from mechtable.engine.answers import SpotAnswer
from mechtable.engine.battlefield import point_of
from mechtable.errors import Refused
from mechtable.games.metallurgent.arithmetic import halve
from mechtable.games.metallurgent.hexes import (
    COMPASS,
    SIDES,
    neighbours,
    opposite,
    side_at,
    sides_apart,
)
from mechtable.games.metallurgent.rules.costs import may_manoeuvre, ways_to_pay
from mechtable.games.metallurgent.rules.stats import (
    can,
    gross_weight,
    height_of,
    improved,
    is_airborne,
    on_fumes,
)
from mechtable.games.metallurgent.rules.terrain import (
    bears,
    can_move,
    flank_speed,
    speed_in_hand,
    strides_of,
)
from mechtable.games.metallurgent.rules.turning import can_turn, facing_toward
from mechtable.games.metallurgent.state import Sortie, are_allies
from mechtable.games.metallurgent.unit import Unit
from mechtable.space import Point

_ALL = 0b111111


class Leg(NamedTuple):
    """A step into the hex `to`, or a turn in place, that leaves the unit with `facing`."""

    to: Point
    facing: int
    cost: int


def _widen(facings: int) -> int:
    return (facings | facings << 1 | facings >> 1 | facings << 5 | facings >> 5) & _ALL


@cache
def _onward(strafes: bool, steers: bool) -> tuple[tuple[int, ...], ...]:
    """For some Facings and a side, the Facings that a step that way can end with."""

    def after(facings: int, side: int) -> int:
        able = facings if strafes else facings & (1 << side | 1 << opposite(side))
        return _widen(able) if steers else able

    return tuple(tuple(after(facings, side) for side in SIDES) for facings in range(_ALL + 1))


def why_not_flank(state: Sortie, unit: Unit) -> str:
    if unit.used.count("flank") >= improved(unit, "flanks", 1):
        return "It has already Flanked this Round."
    if on_fumes(unit):
        return "It is Running on Fumes."
    if unit.has("low") or unit.has("stuck"):
        return "It is Low or Stuck."
    if not may_manoeuvre(unit) or not flank_speed(state, unit):
        return "It can no longer Flank."
    return "" if ways_to_pay(state, unit) else "It cannot pay the Manoeuvre Cost."


def speed_to_be_had(state: Sortie, unit: Unit) -> int:
    """Counting Flanking Speed not yet bought, without a Grip that depends on where it is bought."""
    if not can_move(unit):
        return 0
    unbought = 0 if why_not_flank(state, unit) else flank_speed(state, unit, grip=not unit.cruise)
    return speed_in_hand(unit) + unbought


def obstructs(mover: Unit, other: Unit) -> bool:
    return not (
        are_allies(mover, other) or other.frame.gives_way or mover.altitude or other.altitude
    )


class Reach:
    """`costs` is the least MS to each hex where it can stop. It knows only what the team knows.

    A step that does harm, such as a long drop, can end a move but is never passed through.
    """

    def __init__(self, state: Sortie, unit: Unit, budget: int, start: Leg | None = None) -> None:
        self.unit, self.budget = unit, budget
        self.start = start or Leg(unit.at, unit.facing, 0)
        others = [other for other in state.visible(unit.team) if other.id != unit.id]
        self._shared = {other.at for other in others}
        self._closed = {other.at for other in others if obstructs(unit, other)}
        self._mined = {
            it.at
            for it in state.things
            if it.kind == "mine"
            and (it.team == unit.team or not it.hidden)
            and not is_airborne(unit)
        }
        self._hexes, self._strides = state.field.hexes, strides_of(state, unit)
        self._onward = _onward(can(unit, "strafe"), not unit.has("no-turning"))
        self._turns, self._slow = can_turn(unit), unit.has("slow")
        self._settled: list[dict[Point, int]] = [{} for _ in range(budget + 1)]
        self._brinks: list[dict[Point, int]] = [{} for _ in range(budget + 1)]
        self.costs: dict[Point, int] = {}
        self._search()
        self.perilous = {
            place for layer in self._brinks for place in layer if place not in self.costs
        }
        for cost, layer in enumerate(self._brinks):
            for place in layer:
                self.costs.setdefault(place, cost)
        for place in self._shared:
            if place not in self.perilous:
                self.costs.pop(place, None)

    def _search(self) -> None:
        budget, dry, weight = self.budget, self.unit.cruise, gross_weight(self.unit)
        ahead: list[dict[Point, int]] = [{} for _ in range(budget + 2)]
        ahead[self.start.cost][self.start.to] = 1 << self.start.facing
        seen: dict[Point, int] = {}
        shared, mined, hexes = self._shared, self._mined, self._hexes
        for cost in range(self.start.cost, budget + 1):
            for place, facings in ahead[cost].items():
                if not (new := facings & ~seen.get(place, 0)):
                    continue
                seen[place] = seen.get(place, 0) | new
                self._settled[cost][place] = new
                self.costs.setdefault(place, cost)
                if self._turns and place not in shared:
                    ahead[cost + 1][place] = ahead[cost + 1].get(place, 0) | (
                        _widen(new) if self._slow else _ALL
                    )
                onward = self._onward[new]
                for side, to, price, wet, harmful, roof in self._strides[place]:
                    after = onward[side]
                    if not after or cost + price > (dry if wet else budget) or seen.get(to) == _ALL:
                        continue
                    perilous = harmful or to in mined or (roof and not bears(hexes[to], weight))
                    layer = (
                        self._layer_for(place, to, perilous, ahead)
                        if perilous or to in shared
                        else ahead
                    )
                    if layer is not None:
                        layer[cost + price][to] = layer[cost + price].get(to, 0) | after

    def _layer_for(
        self, place: Point, to: Point, perilous: bool, ahead: list[dict[Point, int]]
    ) -> list[dict[Point, int]] | None:
        if to not in self._shared:
            return self._brinks
        if not perilous and to not in self._closed:
            return ahead
        drop = self._hexes[place].floor - self._hexes[to].floor
        return (
            self._brinks
            if drop > halve(height_of(self.unit))
            and not is_airborne(self.unit)
            and place not in self._shared
            else None
        )

    def facings_at(self, place: Point) -> dict[int, int]:
        """The least cost of ending there with each Facing that is possible."""
        found: dict[int, int] = {}
        for cost, layer in enumerate(self._brinks if place in self.perilous else self._settled):
            for side in SIDES if place in layer else ():
                if layer[place] >> side & 1:
                    found.setdefault(side, cost)
        return found

    def legs_to(self, place: Point, facing: int) -> tuple[Leg, ...]:
        cost, legs = self.facings_at(place)[facing], list[Leg]()
        while cost > self.start.cost:
            before = self._step_back(place, facing, cost, last=not legs) or self._turn_back(
                place, facing, cost
            )
            legs.append(Leg(place, facing, cost - before.cost))
            place, facing, cost = before
        return tuple(reversed(legs))

    def _step_back(self, place: Point, facing: int, cost: int, *, last: bool) -> Leg | None:
        """Going forward and straight is preferred."""
        found = []
        for side, before in enumerate(neighbours(place)):
            for stride in self._strides[before] if before in self._hexes else ():
                spent = cost - stride.cost
                allowed = (not stride.harmful or (last and place in self.perilous)) and not (
                    stride.wet and cost > self.unit.cruise
                )
                if stride.to == place and spent >= 0 and allowed:
                    held = self._settled[spent].get(before, 0)
                    found += [
                        (sides_apart(it, opposite(side)), it != facing, Leg(before, it, spent))
                        for it in SIDES
                        if held >> it & 1 and self._onward[1 << it][stride.side] >> facing & 1
                    ]
        return min(found)[2] if found else None

    def _turn_back(self, place: Point, facing: int, cost: int) -> Leg:
        held = self._settled[cost - 1][place]
        return Leg(
            place,
            min((it for it in SIDES if held >> it & 1), key=partial(sides_apart, facing)),
            cost - 1,
        )


class Move(NamedTuple):
    """A move that the rules allow. Its last stretch is traced only when needed."""

    reach: Reach
    to: Point
    facing: int
    cost: int
    earlier: tuple[Leg, ...] = ()

    @property
    def legs(self) -> tuple[Leg, ...]:
        return self.earlier + self.reach.legs_to(self.to, self.facing)


def best_move(reach: Reach, place: Point, threat: Point) -> Move:
    """It ends facing the threat, if that takes no Flanking Speed that the move does not."""
    costs, unit = reach.facings_at(place), reach.unit
    least = reach.costs[place]
    within = max(unit.cruise, least) if least <= unit.cruise else reach.budget
    among = sorted((side for side, cost in costs.items() if cost <= within), key=costs.__getitem__)
    facing = facing_toward(place, threat, among, among[0])
    return Move(reach, place, facing, costs[facing])


def drawn_move(state: Sortie, reach: Reach, answer: SpotAnswer, threat: Point) -> Move:
    """Raises Refused, saying what is wrong."""
    unit, earlier = reach.unit, tuple[Leg, ...]()
    *via, end = (point_of(state.field.board.space, spot) for spot in (*answer.via, answer.to))
    for place, following in zip(via, (*via[1:], end), strict=False):
        _must_reach(state, reach, place)
        if place in reach.perilous:
            raise Refused("A move ends at a hex that does harm; go on from there afterwards.")
        cheapest = [
            side for side, cost in reach.facings_at(place).items() if cost == reach.costs[place]
        ]
        facing = facing_toward(place, following, cheapest)
        earlier += reach.legs_to(place, facing)
        reach = Reach(state, unit, reach.budget, Leg(place, facing, reach.costs[place]))
    _must_reach(state, reach, end)
    move = best_move(reach, end, threat)
    if answer.facing is not None:
        facing, costs = side_at(answer.facing), reach.facings_at(end)
        if facing not in costs:
            raise Refused(f"{unit.name} has no Move Speed left to face {COMPASS[facing]} there.")
        move = Move(reach, end, facing, costs[facing])
    if not move.cost:
        raise Refused(f"{unit.name} is already there.")
    return move._replace(earlier=earlier)


def _must_reach(state: Sortie, reach: Reach, place: Point) -> None:
    if place in reach.costs:
        return
    if other := next((it for it in state.visible(reach.unit.team) if it.at == place), None):
        raise Refused(f"{other.name} is there.")
    raise Refused(f"{reach.unit.name} cannot get there with {reach.budget} Move Speed.")
