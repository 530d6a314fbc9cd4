"""Loaded Chipsets: Support, Control and Interference."""

from collections.abc import Sequence

from mechtable.engine.question import Option
from mechtable.games.metallurgent.hexes import distance
from mechtable.games.metallurgent.muster import bring_on, enlist
from mechtable.games.metallurgent.rules.afflictions import afflict
from mechtable.games.metallurgent.rules.command_net import (
    Loaded,
    arrays_of,
    burn_chipset,
    in_net,
    listeners,
    loaded_chipsets,
    spend_orders,
)
from mechtable.games.metallurgent.rules.desk import Action, Actions, agrees, decide, say
from mechtable.games.metallurgent.rules.orders import hurry, orders_price
from mechtable.games.metallurgent.rules.settle import dismiss_support
from mechtable.games.metallurgent.rules.sight import sees
from mechtable.games.metallurgent.rules.stats import living_parts
from mechtable.games.metallurgent.schemas.frame import ARMS
from mechtable.games.metallurgent.schemas.scenarios import Formation
from mechtable.games.metallurgent.state import Barrage, Platoon, Play, Sortie
from mechtable.games.metallurgent.unit import Effect, Unit
from mechtable.space import Point


def chipset_options(state: Sortie, unit: Unit) -> Actions:
    for loaded in loaded_chipsets(unit):
        chipset, name = loaded.chipset, f"chipset:{loaded.item.place}.{loaded.slot}"
        price = orders_price(chipset.orders)
        if chipset.kind == "support":
            yield Option(
                name,
                f"Call in {chipset.name}",
                Action("chipset.support", _summon, unit, loaded, price),
                token=unit.id,
            )
        elif chipset.effect == "breach" and listeners(state, unit, loaded.array, chipset.name):
            yield Option(
                name,
                chipset.name,
                Action("chipset.into-the-breach", _breach, unit, loaded, price),
                token=unit.id,
            )
        elif chipset.effect in ("infuriate", "error"):
            reach = loaded.array.reliable if unit.has("jammed") else loaded.array.range
            for enemy in state.enemies_of(unit):
                if (
                    in_net(unit, enemy, reach)
                    and f"chipset:{chipset.name}" not in enemy.used
                    and (not chipset.error or sees(state, unit, enemy))
                ):
                    action = Action(
                        f"chipset.{chipset.kind}", _harass, unit, (loaded, enemy), price
                    )
                    yield Option(
                        f"{name}:{enemy.id}",
                        f"{chipset.name}: {enemy.name}",
                        action,
                        token=enemy.id,
                    )


async def _harass(table: Play, unit: Unit, about: tuple[Loaded, Unit]) -> None:
    loaded, enemy = about
    code = loaded.chipset.error
    burn_chipset(table, unit, loaded, f"chipset.{loaded.chipset.kind}", [enemy])
    if code is None:
        afflict(table, enemy, "infuriated", Effect("upkeep", source=unit.id))
        return
    names = [location.name for location in enemy.frame.locations]
    options = [Option("any", "", Effect())]
    if code == "act" and enemy.frame.is_anvil:
        options = [Option(str(arm), names[arm], Effect(part=arm)) for arm in ARMS]
    elif code == "off":
        options = [
            Option(
                f"gear:{it.place}",
                enemy.fitting(it).gear.name,
                Effect(part=enemy.fitting(it).part, item=it.place),
            )
            for it in enemy.items
            if not it.lost
        ]
        options += [
            Option(str(part), names[part], Effect(part=part)) for part in living_parts(enemy)
        ]
    afflict(
        table,
        enemy,
        code,
        await decide(
            table, unit, "sabotage", f"What does the Error strike on {enemy.name}?", options
        ),
    )


async def _breach(table: Play, unit: Unit, loaded: Loaded) -> None:
    allies = listeners(table.state, unit, loaded.array, loaded.chipset.name)
    burn_chipset(table, unit, loaded, "chipset.into-the-breach", allies)
    for ally in allies:
        if ally.in_play:
            await hurry(
                table,
                ally,
                halved=True,
                allowed=lambda place: distance(unit.at, place) <= loaded.array.reliable,
            )


async def _summon(table: Play, unit: Unit, loaded: Loaded) -> None:
    state, chipset = table.state, loaded.chipset
    burn_chipset(table, unit, loaded, "chipset.support")
    if chipset.weapon:
        state.barrages += (Barrage(unit.id, chipset.weapon),)
        return
    seats = sorted(state.camp(unit.team).seats, key=lambda seat: seat != unit.seat)
    seat = await decide(
        table,
        unit,
        "handover",
        f"Who controls the {chipset.name}?",
        [Option(it, it, it) for it in seats],
    )
    platoon = enlist(
        state, unit.team, seat, Formation.model_construct(name=chipset.name, units=chipset.units)
    )
    platoon.summoner = unit.id
    edge = state.field.map.height - 1 if state.camp(unit.team).edge == "bottom" else 0
    for name in platoon.units:
        bring_on(table, state.units[name], Point(unit.at.x, edge), "chipset.support-control")
        state.units[name].used += ("ordered",)
    state.order = (*state.order[: state.next_up], platoon.id, *state.order[state.next_up :])


def dismissal_options(state: Sortie, unit: Unit) -> Actions:
    summoned = any(state.platoons[it.platoon].summoner == unit.id for it in state.fielded())
    if summoned or any(it.summoner == unit.id for it in state.barrages):
        yield Option(
            "dismiss",
            "Dismiss its support",
            Action("chipset.support", _dismiss, unit),
            token=unit.id,
        )


async def _dismiss(table: Play, unit: Unit, about: object) -> None:
    say(table, unit, "chipset.support", "{unit} dismisses its support.")
    dismiss_support(table, unit)


async def order_support(table: Play, platoon: Platoon, units: Sequence[Unit]) -> None:
    """Summoned units stand idle unless their summoner spends an Order on them."""
    summoner = table.state.units[platoon.summoner]
    if any("ordered" in unit.used for unit in units):
        return
    able = summoner.orders and arrays_of(summoner)
    if able and await agrees(
        table,
        summoner,
        "support",
        f"Does {summoner.name} keep the {platoon.name} in action?",
        "Spend 1 Order",
        "Let them wait",
    ):
        spend_orders(table, summoner, platoon.name, 1, "chipset.support-upkeep", ())
        return
    for unit in units:
        afflict(table, unit, "idle", Effect("turn"))
