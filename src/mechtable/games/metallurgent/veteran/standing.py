"""The signs of who is winning a Sortie. Most are shares of a team's AP."""

from collections.abc import Callable
from math import log
from pathlib import Path

from mechtable.bots.evaluation import Scales, Standing, lead
from mechtable.games.metallurgent.hexes import distance
from mechtable.games.metallurgent.rules.means import Means
from mechtable.games.metallurgent.rules.objectives import attrition_of, objective_point
from mechtable.games.metallurgent.rules.stats import capacity_of, steps_of
from mechtable.games.metallurgent.state import Camp, Sortie
from mechtable.games.metallurgent.unit import Unit
from mechtable.games.metallurgent.veteran.worth import (
    arsenal_of,
    heat_to_spare,
)

SCALES = Scales(Path(__file__).with_suffix(".json"))


def evaluate(state: Sortie, seat: str) -> float:
    ending = state.verdict
    return ending.worth_to(seat) if ending else SCALES.chances(standing_of(state, seat))


def standing_of(state: Sortie, seat: str) -> Standing:
    force = sum(map(_bulk, state.units.values())) / 2 or 1
    camps = sorted(state.camps, key=lambda camp: seat not in camp.seats)
    ours, theirs = (_signs(state, camp, force) for camp in camps)
    return Standing(lead(ours, theirs), max(ours["attrition"], theirs["attrition"]))


def _bulk(unit: Unit) -> int:
    return sum(it.armour.ap for it in unit.frame.locations)


def _most_steps(unit: Unit) -> int:
    return unit.frame.step_limit or 2 * len(unit.parts)


def _signs(state: Sortie, camp: Camp, force: float) -> dict[str, float]:
    team = [it for it in state.units.values() if it.team == camp.name]
    units = [it for it in team if it.status in ("waiting", "fielded")]
    limit, main = camp.attrition_limit or sum(map(_most_steps, team)) or 1, camp.goals[0]

    def share(amount: Callable[[Unit], float]) -> float:
        return sum(_bulk(unit) * amount(unit) for unit in units) / force

    armour = sum(part.ap for unit in units for part in unit.parts if not part.disabled)
    return {
        "attrition": min(1, attrition_of(state, camp.name) / limit),
        "reserves": log(0.1 + share(lambda it: max(0.1, 1 - steps_of(it) / _most_steps(it)))),
        "armour": armour / force,
        "energy": share(lambda it: it.energy / max(1, capacity_of(it))),
        "cooling": share(lambda it: max(-10, min(10, heat_to_spare(state, it))) / 10),
        "ammunition": share(lambda it: _ammunition(arsenal_of(state, it))),
        "held": main.held / max(1, main.objective.rounds) if main.objective else 0,
        "escaped": len(camp.escaped),
        "astray": share(lambda it: _way_to_go(state, it) / 10),
    }


def _ammunition(arsenal: list[Means]) -> float:
    rounds = (it.item.left[it.feed] if it.item and it.item.left else 9 for it in arsenal)
    return sum(min(9, it) for it in rounds) / 27


def _way_to_go(state: Sortie, unit: Unit) -> int:
    goal = objective_point(state, unit) if unit.in_play else None
    return 0 if goal is None else distance(unit.at, goal)
