"""What a team may not know: Hidden units, Mines and Bombs, Hidden Objectives, Unknown Intel."""

from dataclasses import fields, replace
from random import Random

from mechtable.engine.copier import copy_state, stand_in
from mechtable.engine.seats import Viewer
from mechtable.games.metallurgent.hexes import NOWHERE, SIDES, around
from mechtable.games.metallurgent.rules.ambush import AMBUSHES
from mechtable.games.metallurgent.rules.zones import hiding_places, home_hexes, put_down
from mechtable.games.metallurgent.state import Camp, Goal, Sortie
from mechtable.games.metallurgent.unit import Unit
from mechtable.space import Point


def _is_kept_from(state: Sortie, viewer: Viewer, team: str) -> bool:
    return not viewer.knows(state.camp(team).seats[0])


def known_to(state: Sortie, viewer: Viewer) -> Sortie:
    masked = {
        name: mask for name, mask in state.masks.items() if _is_kept_from(state, viewer, mask.team)
    }
    things = tuple(
        replace(it, at=NOWHERE) if it.hidden and _is_kept_from(state, viewer, it.team) else it
        for it in state.things
    )
    camps = [camp if viewer.sees_all else _without_secret_goals(camp) for camp in state.camps]
    known = stand_in(state, units=state.units | masked, things=things, camps=camps)
    _withhold_intel(known, viewer)
    return known


def _withhold_intel(state: Sortie, viewer: Viewer) -> None:
    """Rebinds the state's own fields, and changes nothing that they hold."""
    unknown, (ours, theirs) = state.unknown, state.camps
    if not unknown or viewer.knows(theirs.seats[0]):
        return
    if "attrition-limit" in unknown:
        theirs = replace(theirs, attrition_limit=0)
    if "field-control" in unknown:
        ours, theirs = (replace(camp, field_control=False) for camp in (ours, theirs))
    state.camps = [ours, theirs]
    if "reserve-platoons" in unknown or "reserve-units" in unknown:
        state.platoons = {
            id: it
            for id, it in state.platoons.items()
            if it.team == ours.name
            or it.arrives <= 1
            or state.units[it.units[0]].status != "waiting"
        }
        state.units = {id: it for id, it in state.units.items() if it.platoon in state.platoons}


def _without_secret_goals(camp: Camp) -> Camp:
    if not any(goal.secret for goal in camp.goals):
        return camp
    return replace(
        camp,
        goals=[Goal(goal.rank, None, secret=True) if goal.secret else goal for goal in camp.goals],
    )


def deal_secrets(state: Sortie, viewer: Viewer, chance: Random) -> None:
    taken: list[Point] = []
    for name, mask in state.masks.items():
        if _is_kept_from(state, viewer, mask.team):
            # The rule under way may hold this very unit, so it is refilled and not replaced.
            unit, fresh = state.units[name], copy_state(mask)
            for each in fields(Unit):
                setattr(unit, each.name, getattr(fresh, each.name))
            places = hiding_places(state, unit) or home_hexes(state, unit)
            taken.append(chance.choice([it for it in places if it not in taken] or places))
            put_down(state, unit, taken[-1], chance.choice(SIDES))
            unit.ambush = chance.choice(list(AMBUSHES))
    state.things = tuple(
        replace(
            it,
            at=chance.choice(
                [place for place in around(it.origin, it.size)[1:] if place in state.field.hexes]
            ),
        )
        if it.hidden and _is_kept_from(state, viewer, it.team)
        else it
        for it in state.things
    )
    for camp in state.camps:
        camp.goals = _without_secret_goals(camp).goals
    _withhold_intel(state, viewer)
