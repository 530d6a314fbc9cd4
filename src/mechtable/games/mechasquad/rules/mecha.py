"""Damage to the active pilot's mecha."""

from mechtable.engine.question import Option
from mechtable.engine.table import Table
from mechtable.games.mechasquad.events.harm import DamageLost, PartDamaged, PartDestroyed
from mechtable.games.mechasquad.rules.monster import end_game
from mechtable.games.mechasquad.stage import Blow
from mechtable.games.mechasquad.state import State


def targets_of(state: State, blow: Blow) -> Blow:
    """The parts that can still take the blow, each with what it would take."""
    standing = {part: points for part, points in blow.items() if state.pilot.boxes[part]}
    if not standing and state.rules.lost_damage_hits_core and state.pilot.standing:
        return {"core": min(blow.values())}
    return standing


async def take_blow(table: Table[State], blow: Blow, *, by: str) -> None:
    state, pilot = table.state, table.state.pilot
    if not (targets := targets_of(state, blow)):
        table.note(DamageLost(pilot.seat))
        return
    options = [Option(part, f"{part.title()} −{points}", part) for part, points in targets.items()]
    prompt = "Which part of your mecha takes the damage?"
    part = await table.ask(pilot.seat, "part", prompt, options, about=targets)
    crossed = min(targets[part], pilot.boxes[part])
    pilot.boxes[part] -= crossed
    table.note(PartDamaged(pilot.seat, by, part, targets[part], crossed, pilot.boxes[part]))
    if not pilot.boxes[part]:
        table.note(PartDestroyed(pilot.seat, part))
    if not any(each.standing for each in state.pilots):
        end_game(table, "all-eliminated")
