"""The signs of who is winning, as shares of an army's points."""

from math import log
from pathlib import Path

from mechtable.bots.evaluation import Scales, Standing, lead
from mechtable.games.robotech.mecha import INCH, Mecha
from mechtable.games.robotech.rules import gunnery
from mechtable.games.robotech.rules.targeting import Sights
from mechtable.games.robotech.rules.victory import score, verdict
from mechtable.games.robotech.state import State

SCALES = Scales(Path(__file__).with_suffix(".json"))
TARGETS_WEIGHED = 2


def evaluate(state: State, seat: str) -> float:
    ending = verdict(state)
    return ending.worth_to(seat) if ending else SCALES.chances(standing_of(state, seat))


def standing_of(state: State, seat: str) -> Standing:
    team = next(team.name for team in state.teams if seat in team.seats)
    army, sights = sum(it.cost for it in state.squadrons.values()) / 2 or 1, Sights(state)
    ours, theirs = (
        _forces(state, it, army) | _position(sights, it, army) for it in (team, state.rival(team))
    )
    done = sum(it.activated for it in state.squadrons.values()) / len(state.squadrons)
    return Standing(lead(ours, theirs), max(0, state.turn - 1 + done) / state.rules.turns)


def _forces(state: State, team: str, army: float) -> dict[str, float]:
    mecha = [it for it in state.mecha.values() if it.team == team and it.status != "destroyed"]
    health = sum(gunnery.worth(state, it) * it.mdc / it.design.mdc for it in mecha) / army
    missiles = sum(
        min(8, it.ammo.get(weapon.name, 0)) * weapon.md for it in mecha for weapon in it.loaded
    )
    points = state.pools[team] / army
    return {
        "scored": score(state, team) / army,
        "alive": sum(gunnery.worth(state, it) for it in mecha) / army,
        "health": health,
        "reserves": log(0.1 + health),
        "missiles": missiles / army / 10,
        "points to attack": points * bool(state.unactivated(team)),
        "points to defend": points * bool(state.unactivated(state.rival(team))),
    }


def _is_ready(state: State, mecha: Mecha) -> bool:
    acting = state.activation
    if acting and acting.squadron == mecha.squadron:
        return acting.step == "movement" or mecha.id in acting.waiting
    return not state.squadrons[mecha.squadron].activated


def _position(sights: Sights, team: str, army: float) -> dict[str, float]:
    state = sights.state
    signs = dict.fromkeys(("ready", "aimed", "later aimed", "threats", "later threats", "far"), 0.0)
    for mecha in state.army(team):
        if not (enemies := gunnery.nearest_first(sights, mecha)[:TARGETS_WEIGHED]):
            break
        when, worth = "" if _is_ready(state, mecha) else "later ", gunnery.worth(state, mecha)
        attacks = gunnery.ranked(sights, mecha, enemies)
        gap = sights.survey.gap(mecha, enemies[0]) / INCH
        bearing = (it.md for it in mecha.loaded if it.range + mecha.profile.spd >= gap)
        signs["ready"] += worth * (not when)
        signs[when + "aimed"] += attacks[0][0] / gunnery.WHOLE if attacks else 0
        signs[when + "threats"] += sum(sorted(bearing)[-2:])
        signs["far"] += worth * gap / 24
    to_play = state.acting.team if state.activation else state.go
    return {name: amount / army for name, amount in signs.items()} | {
        "next blow": signs["threats"] / army * (to_play == team)
    }
