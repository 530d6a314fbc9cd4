"""Who is locked in melee with whom."""

from mechtable.games.mechastellar.rules.sight import sees
from mechtable.games.mechastellar.state import State
from mechtable.games.mechastellar.unit import Unit

TOWERING = 2
"""The Size that reaches High Ground, and the difference in Size that shrugs off engagement."""
OVERWHELMING = 3


def flies(state: State, unit: Unit) -> bool:
    turn = state.turn
    return (
        "fly" in unit.profile.tags
        or (unit.mode is not None and unit.mode.fly)
        or (turn is not None and turn.unit == unit.id and turn.accelerations > 0)
    )


def can_reach(state: State, a: Unit, b: Unit) -> bool:
    """Whether height, water and flight let the two fight hand to hand."""
    lower = a if a.level < b.level else b
    if a.submerged != b.submerged or (a.level != b.level and lower.profile.size < TOWERING):
        return False
    airborne = any(unit.is_craft and flies(state, unit) for unit in (a, b))
    return not airborne or (flies(state, a) and flies(state, b))


def melee_foes(state: State, unit: Unit) -> list[Unit]:
    space = state.space
    reach = space.length(state.rules.engagement_range)
    return [
        enemy
        for enemy in state.enemies(unit)
        if (
            state.distance(unit, enemy) <= reach
            if state.hearsay
            else space.within(unit.at, enemy.at, reach)
        )
        and can_reach(state, unit, enemy)
        and sees(state, unit, enemy)
    ]


def towers_over(unit: Unit, enemy: Unit) -> bool:
    return unit.profile.size >= enemy.profile.size + TOWERING


def engagers(state: State, unit: Unit) -> list[Unit]:
    """The enemies that hold a unit engaged: none, if it towers over them all."""
    foes = melee_foes(state, unit)
    return [] if all(towers_over(unit, foe) for foe in foes) else foes


def overwhelms(state: State, attacker: Unit, target: Unit) -> bool:
    """Whether the attacker's side has three to one in the melee that links the two."""
    melee = {attacker.id: attacker}
    unvisited = [attacker]
    while unvisited:
        for foe in melee_foes(state, unvisited.pop()):
            if foe.id not in melee:
                melee[foe.id] = foe
                unvisited.append(foe)
    friends = sum(unit.side == attacker.side for unit in melee.values())
    return target.id in melee and friends >= OVERWHELMING * (len(melee) - friends)
