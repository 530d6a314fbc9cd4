"""The signs of how the squad is doing."""

from math import log
from pathlib import Path

from mechtable.bots.evaluation import Scales, Standing
from mechtable.games.mechasquad.rules.city import free_squares, head_of_trail, zones_under
from mechtable.games.mechasquad.state import State
from mechtable.games.mechasquad.veteran import worth
from mechtable.games.mechasquad.veteran.trail import largest_room, rim

SCALES = Scales(Path(__file__).with_suffix(".json"))
LIMBS = ("head", "arms", "legs")


def evaluate(state: State, seat: str) -> float:
    if state.ending:
        return float(state.ending == "victory")
    return SCALES.chances(standing_of(state, seat))


def standing_of(state: State, seat: str) -> Standing:
    pilots = [it for it in state.pilots if it.standing]
    squad, life = max(1, len(pilots)), max(state.life / 4, state.life - 0.8 * _in_hand(state))
    needed = life / worth.DAMAGE_A_TURN + 0.5
    free, head = free_squares(state), head_of_trail(state)
    fragile = sum(state.stage.city.plan.zones[it] for it in zones_under(state, free))
    room = largest_room(head, free)
    squares = 3 + room.bit_count()
    turns_left = state.rules.reactor_turns - state.reactor_marks
    signs = {
        "base": 1,
        "turns needed": log(needed),
        "room": log(squares),
        "safe room": log(3 + largest_room(head, free & ~fragile).bit_count()),
        "ragged": rim(room) / squares,
        "short of room": max(0, log(needed * worth.SQUARES_A_TURN / squares)),
        "pilots": log(squad),
        "cores": log(1 + sum(it.boxes["core"] for it in pilots)),
        "meltdown": ("reactor" in state.damaged) * min(2, needed / max(1, turns_left)),
        "power plant": "power-plant" in state.damaged,
    }
    for part in LIMBS:
        signs[part] = sum(1 - 0.5 ** it.boxes[part] for it in pilots) / squad
    return Standing(signs, 1 - life / max(1, state.stage.life(len(state.pilots))))


def _in_hand(state: State) -> float:
    """The damage that bonuses, abilities and lines begun stand for, at the veteran's prices.

    Given weights of their own, they came out dear enough for the ace to hoard them.
    """
    lines, time_left = state.stage.sheet.grid.lines, min(1, worth.own_turns_needed(state) / 6)
    damage = sum(worth.BONUS[it] for it in (*state.bonuses, *state.turn.bonuses))
    for pilot in (it for it in state.pilots if it.standing):
        for name, line in lines.items():
            if name in pilot.abilities:
                damage += worth.USE[line.ability.effect] * len(pilot.abilities[name])
            else:
                missing = len(line.boxes.difference(pilot.crossed))
                damage += time_left * worth.of_ability(line.ability) * 0.5 ** (missing + 1)
    return damage
