"""The signs of how the squad is doing."""

from math import log
from pathlib import Path

from mechtable.bots.evaluation import Scales, Standing
from mechtable.games.mechasquad.rules.city import free_squares, head_of_trail, zones_under
from mechtable.games.mechasquad.rules.monster import mood_of
from mechtable.games.mechasquad.state import State
from mechtable.games.mechasquad.veteran import worth
from mechtable.games.mechasquad.veteran.trail import largest_room, rim
from mechtable.games.mechasquad.words import Part

SCALES = Scales(Path(__file__).with_suffix(".json"))
LIMBS: tuple[Part, ...] = ("head", "arms", "legs")


def evaluate(state: State, seat: str) -> float:
    if state.ending:
        return float(state.ending == "victory")
    return SCALES.chances(standing_of(state, seat))


def standing_of(state: State, seat: str) -> Standing:
    bonuses = {*state.bonuses, *state.turn.bonuses}
    life = max(state.life / 4, state.life - 0.8 * _in_hand(state))
    needed = life / worth.DAMAGE_A_TURN + 0.5
    signs = {
        "base": 1,
        "turns needed": log(needed),
        "spared": bool(bonuses & {"stun", "no-city"}),
        "last stand": mood_of(state) == "execute",
        "heads": state.heads,
    }
    signs |= _city(state, needed) | _squad(state, needed)
    return Standing(signs, 1 - life / max(1, state.stage.life(len(state.pilots))))


def _city(state: State, needed: float) -> dict[str, float]:
    """A zone under the open outline is as good as lost: the next figure fills it."""
    free, head, zones = free_squares(state), head_of_trail(state), state.stage.city.plan.zones
    lost = {*state.damaged, *zones_under(state, head)}
    fragile = sum(bits for zone, bits in zones.items() if zone not in lost)
    room = largest_room(head, free)
    squares = 3 + room.bit_count()
    turns_left = state.rules.reactor_turns - state.reactor_marks + ("reactor" not in state.damaged)
    return {
        "room": log(squares),
        "safe room": log(3 + largest_room(head, free & ~fragile).bit_count()),
        "ragged": rim(room) / squares,
        "short of room": max(0, log(needed * worth.SQUARES_A_TURN / squares)),
        "meltdown": ("reactor" in lost) * min(2, needed / max(1, turns_left)),
        "power plant": "power-plant" in lost,
        "power cut": ("power-plant" in state.damaged) * log(needed),
        "lab": "lab" in lost,
        "lab missed": ("lab" in lost) * log(needed),
    }


def _squad(state: State, needed: float) -> dict[str, float]:
    pilots = [it for it in state.pilots if it.standing]
    squad, cores = max(1, len(pilots)), log(1 + sum(it.boxes["core"] for it in pilots))

    def peril(part: Part, wear: float) -> float:
        spare = wear * needed / squad + 0.25
        return sum(0.5 ** (it.boxes[part] / spare) for it in pilots) / squad

    signs = {
        "pilots": log(squad),
        "cores": cores,
        "lone core": (squad == 1) * cores,
        "lone peril": (squad == 1) * peril("core", 0.45),
        "lone task": (squad == 1) * log(needed),
    }
    for part in LIMBS:
        signs[f"{part} lost"] = sum(not it.boxes[part] for it in pilots) / squad
        signs[f"{part} peril"] = peril(part, 0.18)
    return signs


def _in_hand(state: State) -> float:
    """The damage that bonuses, abilities and lines begun stand for, at the veteran's prices.

    Given weights of their own, they come out dear enough for the ace to hoard them.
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
