"""The things that a Damage Step result can do. Each is awaited with the Step it belongs to."""

from collections.abc import Awaitable, Callable
from typing import Literal, NamedTuple

from mechtable.engine.question import Option
from mechtable.games.metallurgent.hexes import opposite, sides_toward
from mechtable.games.metallurgent.rules.afflictions import afflict
from mechtable.games.metallurgent.rules.area import detonate
from mechtable.games.metallurgent.rules.costs import gain_heat
from mechtable.games.metallurgent.rules.desk import decide, reveal, roll_die, say
from mechtable.games.metallurgent.rules.footing import shove, spin
from mechtable.games.metallurgent.rules.harm import hurt, lose_gear
from mechtable.games.metallurgent.rules.stats import is_offline, living_parts
from mechtable.games.metallurgent.schemas.frame import CORE, GENERATOR
from mechtable.games.metallurgent.schemas.gear import Payload, Weapon
from mechtable.games.metallurgent.state import Play, Thing
from mechtable.games.metallurgent.unit import ANY, Effect, Item, Lasting, Unit
from mechtable.space import Point

FRAGMENTS = Payload(damage=10, blast=1)


class Step(NamedTuple):
    """A Damage Step being rolled. `source` is where the damage came from, if anywhere."""

    table: Play
    unit: Unit
    part: int
    source: Point | None
    cruise: int
    energy: int
    again: Callable[["Step", str, int], Awaitable[None]]
    """Rolls on the Component's table for a stage, or takes a given face of it."""
    advance: Callable[[Play, Unit, int, Point | None], Awaitable[None]]
    stage: str = ""


Mishap = Callable[[Step], Awaitable[None]]


def gets(kind: str, amount: int = 0, lasts: Lasting = "cleared", word: str = "") -> Mishap:
    async def mishap(step: Step) -> None:
        effect = Effect(lasts, amount, step.part, step=step.unit.parts[step.part].step, word=word)
        afflict(step.table, step.unit, kind, effect)

    return mishap


def forever(kind: str, amount: int = 0) -> Mishap:
    return gets(kind, amount, "permanent")


def briefly(kind: str, amount: int = 0) -> Mishap:
    return gets(kind, amount, "turn")


def loses(ability: str) -> Mishap:
    return gets("lost", lasts="permanent", word=ability)


def advances(part: int) -> Mishap:
    async def mishap(step: Step) -> None:
        await step.advance(step.table, step.unit, part, step.source)

    return mishap


def drains(*, fuel: int = 0, charge: int = 0, heat: int = 0) -> Mishap:
    async def mishap(step: Step) -> None:
        unit = step.unit
        unit.fuel, unit.charge = max(0, unit.fuel - fuel), max(0, unit.charge - charge)
        gain_heat(step.table, unit, heat)

    return mishap


def gear_is(
    fate: Literal["off", "destroyed", "jettisoned"], *, on: int = ANY, otherwise: int | None = None
) -> Mishap:
    """With no such Gear, the face `otherwise` applies instead; 0 is a fresh roll."""

    async def mishap(step: Step) -> None:
        table, unit, part = step.table, step.unit, step.part if on == ANY else on
        items = [
            it
            for it in _gear_on(unit, part)
            if fate != "off" or not is_offline(unit, part, it.place)
        ]
        if not unit.frame.is_anvil:
            items = [it for it in items if isinstance(unit.fitting(it).gear, Weapon)]
        if not items:
            if otherwise is not None:
                await step.again(step, step.stage, otherwise)
            return
        items.sort(
            key=lambda it: (
                any(it.left) or not it.left,
                isinstance(unit.fitting(it).gear, Weapon),
                unit.fitting(it).gear.load,
            )
        )
        options = [Option(str(it.place), unit.fitting(it).gear.name, it) for it in items]
        item = await decide(
            table,
            unit,
            "lose-gear",
            f"Which of {unit.name}'s Gear is {'knocked Offline' if fate == 'off' else fate}?",
            options,
        )
        if fate == "off":
            afflict(table, unit, "off", Effect(part=part, item=item.place))
        else:
            lose_gear(table, unit, item, fate)

    return mishap


def _gear_on(unit: Unit, part: int) -> list[Item]:
    return [item for item in unit.items if not item.lost and unit.fitting(item).part == part]


async def as_damaged(step: Step) -> None:
    await step.again(step, "damaged", 0)


async def wrecked(step: Step) -> None:
    step.unit.parts[step.part].lost = "destroyed"
    for item in _gear_on(step.unit, step.part):
        lose_gear(step.table, step.unit, item, "destroyed")


async def blown_off(step: Step) -> None:
    table, unit = step.table, step.unit
    wear = unit.parts[step.part]
    wear.lost, wear.disabled = "blown off", True
    reveal(table, unit, "its Arm is blown off")
    table.state.things += (
        Thing("gear", unit.frame.locations[step.part].name, unit.at, unit.id, unit.team),
    )
    for item in _gear_on(unit, step.part):
        lose_gear(table, unit, item, "jettisoned")


async def pushed(step: Step) -> None:
    unit, source = step.unit, step.source
    away = opposite(
        unit.facing if source in (None, unit.at) else sides_toward(unit.at, source or unit.at)[0]
    )
    await shove(step.table, unit, away, "is pushed", "step.pushed")


async def reversed_facing(step: Step) -> None:
    step.unit.facing = opposite(step.unit.facing)


async def spun(step: Step) -> None:
    await spin(step.table, step.unit, "step.random-facing")


async def careers(step: Step) -> None:
    side = await roll_die(step.table, step.unit, "Direction") - 1
    for _ in range(step.cruise):
        if not await shove(step.table, step.unit, side, "careers", "step.hover-disabled"):
            break


async def spreads(step: Step) -> None:
    if (part := await locate_any(step)) != step.part:
        await step.advance(step.table, step.unit, part, step.source)


async def deactivates(step: Step) -> None:
    unit = step.unit
    if (part := await locate_any(step)) != step.part:
        unit.parts[part].disabled = True
        say(
            step.table,
            unit,
            "step.electronics-disabled",
            "{unit}'s {0} shuts off for good.",
            unit.frame.locations[part].name,
        )
        if part in (CORE, GENERATOR):
            await forever("dead")(step)


async def locate_any(step: Step) -> int:
    """A Hit Location that may be the Step's own Component."""
    while True:
        part = await roll_die(step.table, step.unit, "Hit Location") - 1
        if part == step.part or not step.unit.parts[part].disabled:
            return part


async def fragments(step: Step) -> None:
    reveal(step.table, step.unit, "its Arm explodes")
    await detonate(step.table, step.unit.at, FRAGMENTS, "The shattered Arm", "")


async def meltdown(step: Step) -> None:
    reveal(step.table, step.unit, "its Generator explodes")
    payload = Payload.model_construct(damage=step.energy, type="TE", blast=3)
    await detonate(
        step.table, step.unit.at, payload, "The exploding Generator", "", helpless=step.unit.id
    )


async def discharge(step: Step) -> None:
    table, unit = step.table, step.unit
    carried = [item for item in unit.items if not (item.lost or unit.fitting(item).built_in)]
    for item in carried:
        lose_gear(table, unit, item, "jettisoned")
    for part in living_parts(unit):
        hurt(table, unit, part, len(carried), "step.generator-disabled", "Discharge")


async def jams_the_team(step: Step) -> None:
    reveal(step.table, step.unit, "it floods the air with static")
    for unit in step.table.state.fielded():
        if unit.team == step.unit.team:
            afflict(step.table, unit, "jamming", Effect("sortie"))
