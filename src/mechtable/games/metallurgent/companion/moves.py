"""Moving, and what the map does to sensors, as the players state them."""

from collections.abc import Iterator

from mechtable.engine.companion.facts import Fact, Said, number, switch
from mechtable.engine.companion.hearsay import of
from mechtable.engine.companion.reports import declare
from mechtable.games.metallurgent.rules.afflictions import afflict
from mechtable.games.metallurgent.rules.desk import Action, say
from mechtable.games.metallurgent.rules.footing import land_as_told
from mechtable.games.metallurgent.rules.movement import buy_flank, halt_if_spent, pay_for_leg
from mechtable.games.metallurgent.rules.routes import speed_to_be_had
from mechtable.games.metallurgent.rules.settle import settle
from mechtable.games.metallurgent.rules.stats import equipment_of
from mechtable.games.metallurgent.rules.terrain import speed_in_hand
from mechtable.games.metallurgent.rules.witness import landing_facts
from mechtable.games.metallurgent.state import Play, Sortie
from mechtable.games.metallurgent.unit import Effect, Unit

_MARKS = ("painted", "locked")


async def declare_move(table: Play, unit: Unit) -> Action | None:
    state, in_hand = table.state, speed_in_hand(unit)
    most = speed_to_be_had(state, unit)
    facts = [number("speed", "Move Speed spent, turns included", most, in_hand, least=1)]
    prompt = f"Move {unit.name}." + f" Over {in_hand} MS, it pays to Flank." * (most > in_hand)
    return await declare(
        table,
        unit.seat,
        "move",
        prompt,
        [*facts, *landing_facts(state, unit)],
        lambda _, said: Action("move.hex-cost", _move, unit, said),
        verb="Moved",
        token=unit.id,
    )


async def _move(table: Play, unit: Unit, said: Said) -> None:
    cost = said.number("speed")
    if cost > speed_in_hand(unit):
        await buy_flank(table, unit)
    flanked = pay_for_leg(table, unit, cost, travels=True)
    verb, rule = ("Flanks", "move.flank") if flanked else ("Cruises", "move.cruise")
    say(table, unit, rule, "{unit} {0} for {1} MS.", verb, cost)
    unit.under_way = True
    await land_as_told(table, unit, said)
    await settle(table)
    await halt_if_spent(table, unit)


def sensor_facts(state: Sortie) -> Iterator[Fact]:
    """Only those that something on the table could cause."""
    units = state.fielded()
    for unit in units:
        if any(equipment_of(it, "jammer") for it in units) or unit.has("jammed"):
            yield switch(f"jammed:{unit.id}", unit.name, group="Jammed").kept(of("jammed", unit.id))
        if any(it.kind == "smoke" for it in state.things) or unit.has("obscured"):
            fact = switch(f"obscured:{unit.id}", unit.name, group="In smoke")
            yield fact.kept(of("obscured", unit.id))
        for kind in _MARKS:
            if unit.has(kind) or (kind == "locked" and _tracker_of(state, unit)):
                yield switch(f"{kind}:{unit.id}", unit.name, unit.has(kind), kind.title())


def _tracker_of(state: Sortie, unit: Unit) -> Unit | None:
    for enemy in state.enemies_of(unit):
        if any(radar.targeting == "tracking" for _, radar in equipment_of(enemy, "radar")):
            return enemy
    return None


async def declare_sensors(table: Play, unit: Unit) -> Action | None:
    prompt = "Who is in reach of Jammers, Radars and smoke? A mark ends out of range or sight."
    return await declare(
        table,
        unit.seat,
        "sensors",
        prompt,
        sensor_facts(table.state),
        lambda _, said: Action("los.line", _mark_up, unit, said),
        token=unit.id,
    )


async def _mark_up(table: Play, actor: Unit, said: Said) -> None:
    for unit in table.state.fielded():
        for kind in _MARKS:
            if not said.yes(f"{kind}:{unit.id}"):
                unit.drop(kind)
            elif not unit.has(kind) and (tracker := _tracker_of(table.state, unit)):
                afflict(table, unit, kind, Effect("field", source=tracker.id))
