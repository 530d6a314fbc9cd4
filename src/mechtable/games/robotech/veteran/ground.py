"""Where to stand, and in which mode."""

from dataclasses import replace

from mechtable.games.robotech.mecha import INCH, Mecha
from mechtable.games.robotech.rules import gunnery
from mechtable.games.robotech.rules.marches import March, planned
from mechtable.games.robotech.rules.targeting import Sights
from mechtable.games.robotech.schemas.mecha import Mode
from mechtable.games.robotech.state import State

SAMPLE = 4
"""A big squadron's march is judged by this many of its mecha."""
ENEMIES_WEIGHED = 4
SECOND_ATTACK = 0.4
CAUTION = 0.2
LURE_OF_AN_INCH = 40


def march_value(state: State, march: March, price: float) -> float:
    """For each mover: its best attacks from there, less the return fire, and nearer if idle."""
    sample = march.movers[:: -(-len(march.movers) // SAMPLE)]
    moves, after = planned(state, replace(march, movers=sample))
    sights, value = Sights(after), -price * sum(move.fee for move in moves)
    for mecha in (after.mecha[id] for id in sample):
        enemies = gunnery.nearest_first(sights, mecha)[:ENEMIES_WEIGHED]
        best = {
            attack.name: hoped for hoped, attack in gunnery.ranked(sights, mecha, enemies)[::-1]
        }
        first, second, *_ = [*sorted(best.values(), reverse=True), 0, 0]
        threats = (gunnery.ranked(sights, enemy, [mecha]) for enemy in enemies[:2])
        value += first + SECOND_ATTACK * second - CAUTION * sum(it[0][0] for it in threats if it)
        value -= LURE_OF_AN_INCH * (1 if first else 4) * sights.survey.gap(mecha, enemies[0]) / INCH
    return value / len(sample)


def mode_value(state: State, mecha: Mecha, mode: Mode) -> float:
    """Guns that would reach after a move, then staying alive, then speed."""
    space = state.field.space
    gap = min((space.gap(mecha.base, it.base) for it in state.enemies_of(mecha)), default=99 * INCH)
    if gap < INCH // 2 and mecha.fighting:
        return mode.pil + len(mode.hand_to_hand)
    bearing = [
        weapon.md * (1.3 if weapon.volley != 1 else 1)
        for weapon in mode.weapons
        if mecha.ammo.get(weapon.name) != 0 and (weapon.range + mode.spd) * INCH >= gap + INCH
    ]
    first, second, *_ = [*sorted(bearing, reverse=True), 0, 0]
    fire = (first + SECOND_ATTACK * second) * min(5, 1 + mode.gn) / 6
    return fire + mode.df + 0.6 * mode.pil + mode.spd * (0.03 if first else 0.3)
