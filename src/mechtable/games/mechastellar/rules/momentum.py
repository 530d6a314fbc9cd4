"""Each side's pool of Momentum: how it starts, shifts and is spent."""

from collections.abc import Callable

from mechtable.engine.deeds import Did
from mechtable.engine.question import Option
from mechtable.games.mechastellar.events.battle import MomentumChanged, Mustered
from mechtable.games.mechastellar.events.deeds import Deed
from mechtable.games.mechastellar.rules.engagement import engagers
from mechtable.games.mechastellar.state import Play, State
from mechtable.games.mechastellar.unit import Unit

LOWEST_START = 4
BALANCE = 5
"""Above this a side loses Momentum by retreating, and below it gains by advancing."""
ADVANCE = 4
ADVANCE_GAIN = 2
RETREAT_LOSS = 1
HAIR = 0.05
"""Too fine for a tape measure. Without it, Move 4 would hardly ever close a full 4."""


def elite_level(state: State, side: int) -> int:
    halves = sum(unit.crew.halves for unit in state.units.values() if unit.side == side)
    return (halves + 1) // 2


def set_starting_momentum(table: Play) -> None:
    state = table.state
    levels = [elite_level(state, side) for side in (0, 1)]
    for side, level in zip(state.sides, levels, strict=True):
        side.momentum = max(LOWEST_START, state.rules.most_momentum - (level - min(levels)))
        table.note(Mustered(side.seat, side.name, level, side.momentum))


def change_momentum(table: Play, side: int, by: int, reason: str, rule: str) -> None:
    pool = table.state.sides[side]
    now = max(0, min(table.state.rules.most_momentum, pool.momentum + by))
    if now != pool.momentum:
        table.note(MomentumChanged(pool.seat, pool.name, now - pool.momentum, now, reason, rule))
        pool.momentum = now


# Paying


def ship_with_orders(state: State, side: int) -> Unit | None:
    ships = (unit for unit in state.army(side) if unit.is_warship)
    return next((ship for ship in ships if ship.orders_given < ship.crew.level), None)


def can_pay(state: State, unit: Unit, cost: int, *, routine: bool = False) -> bool:
    """A `routine` cost is one that a captain's Operations Support can cut."""
    if unit.fiat.no_cost:
        return True
    shortfall = cost - state.sides[unit.side].momentum
    if shortfall == 1 and routine:
        return unit.has_support_order or ship_with_orders(state, unit.side) is not None
    return shortfall <= 0


def order_support(table: Play, ship: Unit, unit: Unit) -> None:
    ship.orders_given += 1
    unit.has_support_order = True
    table.note(Did(Deed.ORDERS_SUPPORT, ship.seat, ship.id, unit.id))


async def pay(
    table: Play,
    unit: Unit,
    cost: int,
    reason: str,
    rule: str,
    *,
    routine: bool = False,
    still_due: int = 0,
) -> None:
    """`still_due` is the price of what else was bought with it."""
    if unit.fiat.no_cost:
        return
    if cost and routine and await _is_supported(table, unit, cost, reason, still_due):
        unit.has_support_order = False
        cost -= 1
        table.note(Did(Deed.USES_SUPPORT, unit.seat, unit.id))
    change_momentum(table, unit.side, -cost, reason, rule)


async def _is_supported(table: Play, unit: Unit, cost: int, reason: str, still_due: int) -> bool:
    ship = ship_with_orders(table.state, unit.side)
    if ship and not unit.has_support_order:
        options = [Option("order", "Order Operations Support", True)]
        if can_pay(table.state, unit, cost + still_due):
            options.append(Option("pay", f"Pay all {cost} Momentum", False))
        prompt = f"Should {ship.name}'s captain make {unit.name}'s {reason} cheaper by 1?"
        if await table.ask(ship.seat, "order", prompt, options, token=ship.id):
            order_support(table, ship, unit)
    return unit.has_support_order


# Shifts


def may_shift(state: State, unit: Unit) -> bool:
    turn = state.turn
    if turn is None or turn.unit != unit.id or turn.has_shifted:
        return False
    return not (state.rules.one_last_shift and state.sides[unit.side].had_last_shift)


def shift_for_move(state: State, before: Unit, after: Unit, momentum: int) -> int:
    """What a move does to a pool that holds `momentum` once the move is paid for."""
    nearest = state.nearest_enemy(before)
    if nearest is None or not may_shift(state, before):
        return 0
    closer = state.distance(before, nearest) - state.distance(after, nearest)
    closer += state.space.length(HAIR)

    def engages() -> bool:
        old_foes = [foe.id for foe in engagers(state, before)]
        return any(foe.id not in old_foes for foe in engagers(state, after))

    return shift_for(state, momentum, closer, engages)


def shift_for(state: State, momentum: int, closer: int, engages: Callable[[], bool]) -> int:
    if momentum >= BALANCE:
        return -RETREAT_LOSS if momentum > BALANCE and closer < 0 else 0
    return ADVANCE_GAIN if closer >= state.space.length(ADVANCE) or engages() else 0


def shift(table: Play, unit: Unit, by: int, reason: str, rule: str) -> None:
    state = table.state
    state.current.has_shifted = True
    if not state.ready(1 - unit.side):
        state.sides[unit.side].had_last_shift = True
    change_momentum(table, unit.side, by, reason, rule)
