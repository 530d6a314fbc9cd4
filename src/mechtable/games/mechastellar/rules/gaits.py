"""The ways that a unit may move, and what each costs."""

from dataclasses import dataclass, replace
from functools import lru_cache

from mechtable.games.mechastellar.rules.engagement import engagers, flies
from mechtable.games.mechastellar.rules.momentum import can_pay
from mechtable.games.mechastellar.rules.situation import Price
from mechtable.games.mechastellar.state import State
from mechtable.games.mechastellar.unit import Unit

DISENGAGE = 4
ARRIVAL_MOVE = 4


@dataclass(frozen=True, slots=True)
class Gait:
    """`distance` is in the book's figures. A gait that `breaks_off` must end unengaged."""

    id: str
    label: str
    verb: str
    rule: str
    distance: int
    price: Price
    breaks_off: bool = False

    @property
    def accelerations(self) -> int:
        return self.price.actions + self.price.points


FEINT = Gait("feint", "Slip away", "slips away", "elite.feint", DISENGAGE, Price(), breaks_off=True)


def move_value(unit: Unit) -> int:
    if unit.just_arrived:
        return ARRIVAL_MOVE
    return max(1, unit.profile.move + unit.haste + (unit.mode.move if unit.mode else 0))


def thrust_points(unit: Unit) -> int:
    """Boost and Power buy an Accelerate; Havoc does not."""
    return 0 if unit.profile.havoc else unit.points


def boost_gait(state: State, unit: Unit) -> Gait:
    label, distance = f"Accelerate by {unit.profile.points_name}", state.rules.accelerate_distance
    return Gait("boost", label, "boosts", "points.accelerate", distance, Price(points=1))


def gaits(state: State, *, may_accelerate: bool = True) -> list[Gait]:
    """All that the active unit can pay for, the plainest first."""
    unit, turn, found = state.active, state.current, []
    if turn.moves:
        found.append(Gait("move", "Move", "moves", "move.distance", move_value(unit), Price(1)))
        foes = len(engagers(state, unit))
        if foes and can_pay(state, unit, foes, routine=True):
            price = Price(moves=1, momentum=foes)
            found.append(
                Gait(
                    "disengage",
                    "Disengage",
                    "disengages",
                    "engage.disengage",
                    DISENGAGE,
                    price,
                    True,
                )
            )
    if turn.actions and may_accelerate:
        distance, price = state.rules.accelerate_distance, Price(actions=1)
        found.append(
            Gait("accelerate", "Accelerate", "accelerates", "move.accelerate", distance, price)
        )
    if thrust_points(unit):
        found.append(boost_gait(state, unit))
    return found


def climbs(state: State, *, may_accelerate: bool = True) -> tuple[Gait, ...]:
    """Ever more of the unit's moves pooled into one climb, the cheapest first."""
    unit, turn = state.active, state.current
    thrusts = [Price(points=1)] * thrust_points(unit)
    thrusts += [Price(actions=1)] * (turn.actions if may_accelerate else 0)
    steps = [Price(moves=1)] * turn.moves
    if state.rules.climb_needs_fly and not flies(state, unit):
        steps = [thrusts[0], *steps, *thrusts[1:]] if thrusts else []
    else:
        steps += thrusts
    return _pooled(tuple(steps), move_value(unit), state.rules.accelerate_distance)


@lru_cache(maxsize=256)
def _pooled(steps: tuple[Price, ...], move: int, thrust: int) -> tuple[Gait, ...]:
    pooled, gait = [], Gait("climb", "Climb", "climbs", "height.climb", 0, Price())
    for step in steps:
        price = Price(*(a + b for a, b in zip(gait.price, step, strict=True)))
        gait = replace(gait, distance=gait.distance + (move if step.moves else thrust), price=price)
        pooled.append(gait)
    return tuple(pooled)
