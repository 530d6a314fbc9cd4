"""Losing HP, and all that a unit's destruction sets off."""

from dataclasses import replace

from mechtable.engine.battlefield import drawn_radius
from mechtable.engine.deeds import Did
from mechtable.engine.sums import Part, total
from mechtable.games.mechastellar.events.combat import Damaged, Destroyed, Tested
from mechtable.games.mechastellar.events.deeds import Deed
from mechtable.games.mechastellar.events.dice import SIDES, Throw
from mechtable.games.mechastellar.field import Piece
from mechtable.games.mechastellar.rules import battle_damage
from mechtable.games.mechastellar.rules.challenges import offer_revenge
from mechtable.games.mechastellar.rules.morale import mourn, offer_rout
from mechtable.games.mechastellar.rules.placing import place, site_around
from mechtable.games.mechastellar.rules.scoring import bounty, score
from mechtable.games.mechastellar.rules.warships import DECK_RANGE, passengers
from mechtable.games.mechastellar.schemas.scenarios import TerrainKind
from mechtable.games.mechastellar.state import Play
from mechtable.games.mechastellar.unit import Unit
from mechtable.space import Circle, Shape

WRECK = TerrainKind(name="Wreck", look="wreck", cover=True, blocks_sight=True)
ACCIDENT_SAVES = 3
ACCIDENT_PEN = 5


async def hurt(table: Play, unit: Unit, by: Unit | None, *parts: Part) -> None:
    parts = tuple(part for part in parts if part.value)
    if not total(parts) or unit.where == "destroyed":
        return
    unit.hp = max(0, unit.hp - total(parts))
    table.note(Damaged((by or unit).seat, unit.id, by.id if by else "", parts, unit.hp))
    if not unit.hp:
        await destroy(table, unit, by)


async def destroy(table: Play, unit: Unit, killer: Unit | None) -> None:
    was_on_table, unit.where = unit.on_table, "destroyed"
    table.note(Destroyed(unit.seat, unit.id))
    score(table, unit, *bounty(table.state, unit, killer))
    if unit.is_warship and was_on_table:
        _leave_wreck(table, unit)
        await _abandon_ship(table, unit, killer)
    await mourn(table, unit)
    if killer:
        await offer_revenge(table, unit, killer)
    await offer_rout(table, unit, killer)


async def accident(table: Play, unit: Unit, by: Unit | None, rule: str) -> None:
    """The Armor Saves of a ship that hits terrain, or of a unit aboard one that is lost."""
    label = f"{unit.name}'s Armor Saves"
    faces = await table.roll(ACCIDENT_SAVES, SIDES, seat=unit.seat, label=label)
    throw = Throw(faces, ACCIDENT_PEN - unit.profile.armor)
    table.note(Tested(unit.seat, unit.id, "Armor Save", rule, throw))
    saves = [Part("Failed Armor Save", table.state.rules.failed_save_damage, rule)] * throw.failures
    await hurt(table, unit, by, *await battle_damage.trade(table, unit, saves))


def _leave_wreck(table: Play, ship: Unit) -> None:
    field = table.state.field
    hull = Shape(circle=Circle(field.space.spot(ship.at), drawn_radius(field.space, ship.base)))
    wreck = Piece(f"wreck-{ship.id}", f"{ship.name}'s wreck", WRECK, hull, ship.profile.size)
    if not table.state.hearsay:
        table.state.field = replace(field, pieces=(*field.pieces, wreck))
    table.note(Did(Deed.LEAVES_WRECK, ship.seat, ship.id))


async def _abandon_ship(table: Play, ship: Unit, killer: Unit | None) -> None:
    state = table.state
    for unit in passengers(state, ship):
        unit.at = ship.at
        await accident(table, unit, killer, "warship.abandon")
        if unit.where == "aboard":
            where = f"within {DECK_RANGE} {state.field.measure} of the wreck"
            site = site_around(state, unit, ship.at, DECK_RANGE, where)
            if not await place(table, site, "escape", f"Place {unit.name} {where}."):
                unit.where, unit.carrier = "reserve", ""
            table.note(Did(Deed.ESCAPES, unit.seat, unit.id, ship.id))
