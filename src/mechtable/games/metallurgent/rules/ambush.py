"""Surprise attacks. A Hidden unit's trigger is set in advance, so that no pause gives it away."""

from collections.abc import Sequence
from dataclasses import replace

from mechtable.engine.question import Option
from mechtable.games.metallurgent.hexes import AFT, arcs_of, distance
from mechtable.games.metallurgent.rules.attack import attack
from mechtable.games.metallurgent.rules.desk import Action, decide, reveal
from mechtable.games.metallurgent.rules.sensors import sweep_sensors
from mechtable.games.metallurgent.rules.situation import Shot
from mechtable.games.metallurgent.rules.targets import every_means, shot_option, shots_at_units
from mechtable.games.metallurgent.state import Play, Sortie
from mechtable.games.metallurgent.unit import Unit

AMBUSHES = {
    "range": "Stay Hidden, and fire on the first enemy in Range",
    "near": "Stay Hidden, and fire on an enemy within 3 hexes",
    "aft": "Stay Hidden, and fire on an enemy that shows its Aft Arc",
    "never": "Stay Hidden, and hold fire",
}
NEAR = 3


def surprise_options(state: Sortie, unit: Unit, targets: Sequence[Unit]) -> list[Option[Action]]:
    if unit.has("shutdown"):
        return []
    arsenal = [means for means in every_means(state, unit) if means.payload.damage]
    shots = [
        shot._replace(surprise=True)
        for shot in shots_at_units(state, unit, arsenal, targets)
        if shot.target
    ]
    options = [shot_option(state, shot) for shot in shots]
    return [replace(option, value=option.value._replace(do=surprise)) for option in options]


async def surprise(table: Play, unit: Unit, shot: Shot) -> None:
    table.state.acted += (unit.id,)
    await attack(table, unit, shot)


def _springs_on(unit: Unit, enemy: Unit) -> bool:
    if unit.ambush == "near":
        return distance(unit.at, enemy.at) <= NEAR
    if unit.ambush == "aft":
        return AFT in arcs_of(enemy.at, enemy.facing, unit.at)
    return unit.ambush == "range"


async def spring_ambushes(table: Play, enemy: Unit) -> bool:
    """Whether any was sprung on a unit where it now stands.

    A seat that Holds at every hex chooses its own moment, so its triggers rest.
    """
    state, sprung = table.state, False
    for name in list(state.masks):
        unit = state.units[name]
        if not (
            unit.hidden
            and unit.seat not in state.watching
            and enemy.in_play
            and not enemy.hidden
            and unit.team != enemy.team
            and _springs_on(unit, enemy)
        ):
            continue
        if any(
            not option.value.about.indirect for option in surprise_options(state, unit, [enemy])
        ):
            options = surprise_options(state, unit, [enemy])
            reveal(table, unit, "it springs its ambush")
            sweep_sensors(table)
            action = await decide(
                table, unit, "surprise", f"{unit.name} has {enemy.name} in its sights.", options
            )
            await action.carry_out(table)
            sprung = True
    return sprung
