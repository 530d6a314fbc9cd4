"""What a team may not know: Hidden units, Mines and Bombs, and Hidden Objectives."""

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
    return stand_in(state, units=state.units | masked, things=things, camps=camps)


def _without_secret_goals(camp: Camp) -> Camp:
    if not camp.goals[-1].secret:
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
