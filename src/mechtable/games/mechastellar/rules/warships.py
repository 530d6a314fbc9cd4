"""Warships as carriers: launching, boarding, repairs and orders."""

from mechtable.engine.deeds import Did
from mechtable.engine.question import Option
from mechtable.games.mechastellar.events.deeds import Deed
from mechtable.games.mechastellar.rules.challenges import choice_of
from mechtable.games.mechastellar.rules.engagement import engagers
from mechtable.games.mechastellar.rules.momentum import order_support
from mechtable.games.mechastellar.rules.placing import Placement, place, site_around
from mechtable.games.mechastellar.state import Play, State
from mechtable.games.mechastellar.unit import Unit

DECK_RANGE = 8


def passengers(state: State, ship: Unit) -> list[Unit]:
    return [unit for unit in state.army(ship.side, "aboard") if unit.carrier == ship.id]


def ships_with_room(state: State, unit: Unit) -> list[Unit]:
    return [
        ship
        for ship in state.army(unit.side)
        if ship.profile.hangar
        and len(passengers(state, ship)) < ship.profile.hangar.capacity
        and not unit.is_warship
    ]


def embark(unit: Unit, ship: Unit) -> None:
    unit.where, unit.carrier, unit.submerged = "aboard", ship.id, False


async def offer_boarding(table: Play, unit: Unit) -> None:
    state = table.state
    ships = [
        it
        for it in ships_with_room(state, unit)
        if state.hearsay or state.near(unit, it, DECK_RANGE)
    ]
    if not ships or engagers(state, unit):
        return
    options = [Option("no", "Stay on the field", None), *choice_of(ships)]
    where = f" within {DECK_RANGE} {state.field.measure}" if state.hearsay else ""
    prompt = f"Does {unit.name} board a ship{where}?"
    if ship := await table.ask(unit.seat, "board", prompt, options, token=unit.id, about=unit):
        embark(unit, ship)
        table.note(Did(Deed.BOARDS, unit.seat, unit.id, ship.id))
        await repair(table, ship)


async def repair(table: Play, ship: Unit) -> None:
    """Repairs are free, so they are made as soon as a bay and a damaged unit meet."""
    hangar = ship.profile.hangar
    while hangar and hangar.repair and ship.repairs_made < hangar.repair_bays:
        waiting = [
            Option(unit.id, unit.name, unit)
            for unit in passengers(table.state, ship)
            if unit.hp < unit.profile.hp and not unit.repaired
        ]
        if not waiting:
            return
        if len(waiting) <= hangar.repair_bays - ship.repairs_made:
            del waiting[1:]
        prompt = f"Which unit does {ship.name} repair?"
        unit = await table.ask(ship.seat, "repair", prompt, waiting, token=ship.id)
        mended = min(hangar.repair, unit.profile.hp - unit.hp)
        unit.hp += mended
        unit.repaired = True
        ship.repairs_made += 1
        table.note(Did(Deed.REPAIRS, ship.seat, ship.id, unit.id, mended))


async def launch(table: Play, side: int) -> None:
    state = table.state
    for ship in state.army(side):
        await repair(table, ship)
        distance = max(DECK_RANGE, ship.profile.hangar.catapult if ship.profile.hangar else 0)
        for unit in passengers(state, ship):
            where = f"within {distance} {state.field.measure} of {ship.name}"
            site = site_around(state, unit, ship.at, distance, where)
            stay = [Option("stay", "Stay aboard", False)]
            choice = await place(table, site, "launch", f"Launch {unit.name} {where}?", stay)
            if isinstance(choice, Placement):
                table.note(Did(Deed.LAUNCHES, unit.seat, unit.id, ship.id))


def awaiting_orders(state: State, ship: Unit) -> list[Unit]:
    if not ship.is_warship or ship.orders_given >= ship.crew.level:
        return []
    return [unit for unit in state.army(ship.side) if not unit.has_support_order]


async def give_order(table: Play, ship: Unit) -> None:
    options = [Option(it.id, it.name, it, token=it.id) for it in awaiting_orders(table.state, ship)]
    prompt = "Whose next Focus, Counter, Disengage, drop or reaction costs 1 less?"
    order_support(table, ship, await table.ask(ship.seat, "order-for", prompt, options))
