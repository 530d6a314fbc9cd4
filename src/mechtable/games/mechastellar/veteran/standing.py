"""The signs of who is winning, as shares of an army's Victory Points."""

from pathlib import Path

from mechtable.bots.evaluation import Scales, Standing, lead
from mechtable.games.mechastellar.rules.scoring import is_crippled, verdict
from mechtable.games.mechastellar.state import State
from mechtable.games.mechastellar.unit import Unit
from mechtable.games.mechastellar.veteran.ground import Ground

SCALES = Scales(Path(__file__).with_suffix(".json"))


def evaluate(state: State, seat: str) -> float:
    ending = verdict(state)
    return ending.worth_to(seat) if ending else SCALES.chances(standing_of(state, seat))


def standing_of(state: State, seat: str) -> Standing:
    side = int(seat in state.sides[1].seats)
    army = sum(unit.vp for unit in state.units.values()) / 2 or 1
    grounds = [Ground(state, unit) for unit in state.units.values() if unit.on_table]
    ours, theirs = (
        _forces(state, it, army) | _position(state, it, army, grounds) for it in (side, 1 - side)
    )
    done = sum(not _is_ready(state, it.unit) for it in grounds) / max(1, len(grounds))
    return Standing(lead(ours, theirs), max(0, state.round - 1 + done) / state.rules.rounds)


def _is_ready(state: State, unit: Unit) -> bool:
    turn = state.turn
    return not unit.activated or bool(turn and turn.unit == unit.id and turn.actions)


def _health(unit: Unit) -> float:
    return max(0, unit.hp) / unit.profile.hp


def _forces(state: State, side: int, army: float) -> dict[str, float]:
    units = [it for it in state.units.values() if it.side == side and it.where != "destroyed"]
    momentum = max(0, state.sides[side].momentum) / state.rules.most_momentum
    return {
        "scored": state.sides[side].vp / army,
        "strength": sum(it.vp * (1 + _health(it)) / 2 for it in units) / army,
        "crippled": sum(it.vp for it in units if is_crippled(it)) / army,
        "commander": sum(_health(it) for it in units if it.commander),
        "momentum": momentum,
        "points": sum(it.vp * it.points / max(1, it.most_points) for it in units) / army,
        "battle damage": sum(it.vp * (len(it.lost) + it.stun) for it in units) / army,
        "control": sum(it.owner == side for it in state.points) / max(1, len(state.points)),
    }


def _position(state: State, side: int, army: float, grounds: list[Ground]) -> dict[str, float]:
    ours = [it for it in grounds if it.unit.side == side]
    targets = [it for it in grounds if it.unit.side != side]
    ready, later = [0.0], [0.0]
    for unit in (it.unit for it in ours):
        threat = max((it.threat(unit, it.unit) for it in targets), default=0) / army
        (ready if _is_ready(state, unit) else later).append(threat)
    to_play = state.active.side if state.turn and state.turn.actions else state.go
    return {
        "ready": sum(it.unit.vp for it in ours if _is_ready(state, it.unit)) / army,
        "to play": to_play == side,
        "next blow": max(ready) * (to_play == side),
        "threats": sum(ready),
        "later threats": sum(later),
        "range": sum(it.approach(it.unit) for it in ours) / army,
        "objectives": sum(it.objectives(it.unit) for it in ours) / army,
    }
