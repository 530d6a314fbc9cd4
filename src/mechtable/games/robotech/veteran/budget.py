"""What a Command Point is worth just now."""

from math import sqrt

from mechtable.games.robotech.mecha import INCH, Mecha
from mechtable.games.robotech.rules.gunnery import WHOLE
from mechtable.games.robotech.state import State

USUAL_PRICE = 2 * WHOLE
"""What a point buys when a pool is just big enough, in thousandths of an army point."""
HITS_FROM_EACH = 0.9
EXTRAS_FOR_EACH = 0.7


def _yet_to_attack(state: State, team: str) -> list[Mecha]:
    """Those of a team that may still reach an enemy this turn."""
    waiting = state.active.waiting if state.activation else []
    enemies = [enemy.at for enemy in state.army(state.rival(team))]
    found = []
    for mecha in state.army(team):
        if mecha.id in waiting or not state.squadrons[mecha.squadron].activated:
            reach = (max((it.range for it in mecha.loaded), default=0) + mecha.profile.spd) * INCH
            if any(state.field.space.within(mecha.at, enemy, reach) for enemy in enemies):
                found.append(mecha)
    return found


def price(state: State, team: str) -> float:
    """Dear while more hits and extra attacks are to come than points; free at the turn's end."""
    hits = HITS_FROM_EACH * len(_yet_to_attack(state, state.rival(team)))
    extras = EXTRAS_FOR_EACH * sum(bool(it.loaded[1:]) for it in _yet_to_attack(state, team))
    scarcity = min(2, (hits + extras) / max(1, state.pools[team]))
    return 1 + USUAL_PRICE * scarcity * sqrt(scarcity)
