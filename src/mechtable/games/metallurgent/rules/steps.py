"""Rolling Damage Steps."""

from mechtable.games.metallurgent.rules.damage import LAST_STEP
from mechtable.games.metallurgent.rules.desk import murmur, roll_die, say
from mechtable.games.metallurgent.rules.mishaps import Step, briefly
from mechtable.games.metallurgent.rules.stats import capacity_of, steps_of, tolerance_of
from mechtable.games.metallurgent.rules.tables import TABLES
from mechtable.games.metallurgent.rules.terrain import cruise_speed
from mechtable.games.metallurgent.schemas.frame import BASE
from mechtable.games.metallurgent.state import Play
from mechtable.games.metallurgent.unit import Unit
from mechtable.space import Point

STAGES = ("intact", "damaged", "degraded", "disabled")


async def advance_step(table: Play, unit: Unit, part: int, source: Point | None = None) -> None:
    state, wear, limit = table.state, unit.parts[part], unit.frame.step_limit
    if wear.disabled or (limit and steps_of(unit) >= limit):
        return
    energy = capacity_of(unit) + tolerance_of(state.climate, unit)
    step = Step(
        table, unit, part, source, cruise_speed(state, unit), energy, _roll_result, advance_step
    )
    wear.step += 1
    unit.steps_taken += 1
    stage = (
        wear.step if not limit else LAST_STEP if steps_of(unit) >= limit else min(steps_of(unit), 2)
    )
    wear.disabled = stage == LAST_STEP
    if wear.disabled and part == BASE and unit.frame.is_anvil:
        unit.cruise = unit.flank = 0
    unit.hanging = False
    await _roll_result(step, STAGES[stage], 0)


async def _roll_result(step: Step, stage: str, given: int) -> None:
    table, unit = step.table, step.unit
    location = unit.frame.locations[step.part]
    name = f"{location.table}-{stage}"
    number = given or await roll_die(table, unit, f"{location.name} Damage Step")
    result = TABLES[name][number - 1]
    rule = "destruction.conventional-tables" if location.table == "conventional" else f"step.{name}"
    if step.stage:
        murmur(
            table,
            unit,
            rule,
            "{unit}'s {0}: {1}.",
            location.name,
            result.words,
            faces=() if given else (number,),
        )
    else:
        say(
            table,
            unit,
            rule,
            "{unit}'s {0} is {1}: {2}.",
            location.name,
            stage.title(),
            result.words,
            faces=(number,),
            callout=f"{location.name} {stage.title()}",
        )
    shaken = len(unit.effects.get("mettle", ()))
    for mishap in result.mishaps:
        await mishap(step._replace(stage=stage))
    # A smashed piece of Gear rattles the pilot once, whether or not face 2 stood in for it.
    if (name, number) == ("core-degraded", 3) and len(unit.effects.get("mettle", ())) == shaken:
        await briefly("mettle", -1)(step)
