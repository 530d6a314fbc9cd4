"""Objectives, attrition and the end of a Sortie."""

from dataclasses import replace

from mechtable.engine.companion.hearsay import of
from mechtable.engine.game import Verdict
from mechtable.games.metallurgent.events import Revealed
from mechtable.games.metallurgent.hexes import distance
from mechtable.games.metallurgent.rules.desk import announce
from mechtable.games.metallurgent.rules.zones import hiding_places
from mechtable.games.metallurgent.schemas.scenarios import NEUTRAL, Objective
from mechtable.games.metallurgent.state import Camp, Goal, Play, Sortie
from mechtable.games.metallurgent.unit import Unit
from mechtable.space import Point


def key_units(state: Sortie, team: str) -> list[Unit]:
    """Those that objectives are about."""
    units = [
        unit
        for unit in state.units.values()
        if unit.team == team and not state.platoons[unit.platoon].summoner
    ]
    return [unit for unit in units if state.platoons[unit.platoon].key] or units


def _is_out(unit: Unit) -> bool:
    return unit.status in ("disabled", "destroyed")


def is_wiped_out(state: Sortie, team: str) -> bool:
    return not any(
        unit.team == team and unit.status in ("waiting", "fielded") for unit in state.units.values()
    )


def attrition_of(state: Sortie, team: str) -> int:
    """A Hidden unit's Steps count once it is revealed."""
    return sum(
        unit.steps_taken for unit in state.units.values() if unit.team == team and not unit.hidden
    )


def open_objectives(camp: Camp) -> list[Objective]:
    return [
        goal.objective for goal in camp.goals if goal.objective and not (goal.done or goal.secret)
    ]


def goal_structures(state: Sortie, team: str) -> list[Point]:
    places = (
        Point(*it)
        for goal in open_objectives(state.camp(team))
        if goal.kind == "destroy"
        for it in goal.hexes
    )
    return [place for place in places if state.field.hexes[place].density]


def is_exit(state: Sortie, unit: Unit) -> bool:
    return any(
        goal.kind == "exit" and (state.hearsay or unit.at in goal.hexes)
        for goal in open_objectives(state.camp(unit.team))
    )


def objective_point(state: Sortie, unit: Unit) -> Point | None:
    """The hex that its team's Main Objective, or stopping the enemy's, calls it to."""
    ours, theirs = (
        camp.goals[0].objective for camp in (state.camp(unit.team), state.rival(unit.team))
    )
    places: list[Point] = []
    if ours and (
        ours.kind == "hold"
        or (ours.kind == "exit" and any(it.id == unit.id for it in key_units(state, unit.team)))
    ):
        places = [Point(*it) for it in ours.hexes]
    elif ours and ours.kind == "destroy":
        places = goal_structures(state, unit.team)
    if not places and theirs and theirs.kind == "hold":
        places = [Point(*it) for it in theirs.hexes]
    taken = [other.at for other in state.visible(unit.team) if other.id != unit.id]
    return min(places, key=lambda it: (it in taken, distance(unit.at, it)), default=None)


def destination_of(state: Sortie, unit: Unit) -> Point:
    """Where to head for. It is coarse when far off, so that the ways to it can be remembered."""
    if (place := objective_point(state, unit)) is not None:
        return place
    board = state.field.map
    if not state.round:
        return Point(board.width // 2, board.height // 2)
    enemies = state.enemies_of(unit)
    hunted = [it for it in enemies if state.platoons[it.platoon].key] or enemies
    if hunted:
        at = hunted[0].at
        rough = Point(
            min(board.width - 1, at.x // 4 * 4 + 2), min(board.height - 1, at.y // 4 * 4 + 2)
        )
        return (
            rough
            if state.field.hexes[rough].floor == state.field.hexes[at].floor
            and not state.field.hexes[rough].depth
            else at
        )
    lairs = [
        it
        for other in state.masks.values()
        if other.team != unit.team
        for it in hiding_places(state, other)
    ]
    return (
        lairs[state.round // 3 * 7 % len(lairs)]
        if lairs
        else Point(board.width // 2, board.height // 2)
    )


def progress_key(team: str, objective: Objective) -> str:
    """Under which players with no map say how it stands."""
    return of(objective.kind, team, *(f"{x},{y}" for x, y in objective.hexes))


def _razed(state: Sortie, team: str, objective: Objective) -> int:
    if state.hearsay:
        return state.hearsay.number(progress_key(team, objective))
    return sum(not state.field.hexes[Point(*it)].density for it in objective.hexes)


def _holds(state: Sortie, team: str, objective: Objective) -> bool:
    if state.hearsay:
        return state.hearsay.holds(progress_key(team, objective))
    present = {
        unit.team for unit in state.visible() if unit.at in objective.hexes and not unit.altitude
    }
    return present - {NEUTRAL} == {team}


def _is_met(state: Sortie, camp: Camp, goal: Goal, objective: Objective, rounds_done: int) -> bool:
    rival, kind = state.rival(camp.name).name, objective.kind
    if kind == "rout":
        return is_wiped_out(state, rival) and not _has_escaped(state, state.camp(rival))
    if kind == "hold":
        return goal.held >= objective.rounds
    if kind == "survive":
        return rounds_done >= objective.rounds and not is_wiped_out(state, camp.name)
    if kind == "destroy" and objective.hexes:
        return _razed(state, camp.name, objective) >= (objective.count or len(objective.hexes))
    units = key_units(state, rival if kind == "destroy" else camp.name)
    needed = min(objective.count or len(units), len(units))
    if kind == "destroy":
        return sum(map(_is_out, units)) >= needed
    if kind == "exit":
        return sum(unit.id in camp.escaped for unit in units) >= needed
    return rounds_done >= objective.rounds and sum(not _is_out(unit) for unit in units) >= needed


def _has_escaped(state: Sortie, camp: Camp) -> bool:
    main = camp.goals[0]
    objective = main.objective
    return bool(objective and objective.kind == "exit" and _is_met(state, camp, main, objective, 0))


def review_goals(table: Play, *, round_over: bool) -> None:
    state = table.state
    for camp in state.camps:
        for place, goal in enumerate(camp.goals):
            if goal.done or goal.objective is None:
                continue
            objective = goal.objective
            if round_over and objective.kind == "hold" and _holds(state, camp.name, objective):
                goal = replace(goal, held=goal.held + 1)
                if not goal.secret:
                    announce(
                        table,
                        "intel.objective-kinds",
                        "{0} holds its ground: {1} of {2} Rounds.",
                        camp.name,
                        goal.held,
                        objective.rounds,
                    )
            done = _is_met(state, camp, goal, objective, state.round - (not round_over))
            if goal.secret and (done or 0 < objective.revealed_in <= state.round):
                table.note(
                    Revealed(
                        "",
                        "",
                        False,
                        "intel.hidden-objective",
                        "{0}'s {1} Objective: {2}",
                        (camp.name, goal.rank.title(), aim_of(objective)),
                    )
                )
                goal = replace(goal, secret=False)
            if done:
                announce(
                    table,
                    f"intel.{goal.rank}-objective",
                    "{0} completes its {1} Objective. {2}",
                    camp.name,
                    goal.rank.title(),
                    objective.reward or aim_of(objective),
                )
            camp.goals[place] = replace(goal, done=True) if done else goal


def aim_of(objective: Objective) -> str:
    some = f"{objective.count} of the" if objective.count else "the"
    return {
        "rout": "Remove every enemy.",
        "destroy": f"Destroy {some} marked Structures."
        if objective.hexes
        else f"Knock out {some} enemy's key units.",
        "hold": f"Hold the marked ground at the end of {objective.rounds} Rounds.",
        "exit": f"Get {some} key units out by the exit.",
        "protect": f"Keep {some} key units alive through Round {objective.rounds}.",
        "survive": f"Survive through Round {objective.rounds}.",
    }[objective.kind]


def _why_beaten(state: Sortie, camp: Camp) -> str:
    if 0 < camp.attrition_limit <= attrition_of(state, camp.name):
        return f"{camp.name} reached its Attrition Limit of {camp.attrition_limit} Damage Steps."
    return f"{camp.name} has no units left." if is_wiped_out(state, camp.name) else ""


def verdict_of(state: Sortie, *, round_over: bool) -> Verdict | None:
    won = [camp for camp in state.camps if camp.goals[0].done]
    beaten = [(camp, why) for camp in state.camps if (why := _why_beaten(state, camp))]
    if len(won) == 1 and (objective := won[0].goals[0].objective):
        return Verdict(
            won[0].seats, f"{won[0].name} completed its Main Objective. {aim_of(objective)}"
        )
    if won or len(beaten) == 2:
        return Verdict((), "Both teams won or lost at the same moment.", draw=True)
    if beaten:
        return Verdict(state.rival(beaten[0][0].name).seats, beaten[0][1])
    if round_over and state.round >= state.rules.round_limit:
        reason = f"Neither team had won by the end of Round {state.round}."
        return Verdict((), reason, draw=True, timed_out=True)
    return None


def salvager(state: Sortie) -> str | None:
    """The team that holds the field afterwards, if any."""
    winners = state.verdict.winners if state.verdict else ()
    return next(
        (camp.name for camp in state.camps if camp.field_control and camp.seats == winners), None
    )
