"""The signs of who is winning, as shares of a force's Size or hits."""

from math import log, sqrt
from pathlib import Path
from statistics import fmean

from mechtable.bots.evaluation import Scales, Standing, lead
from mechtable.games.mekatac.mech import Mech
from mechtable.games.mekatac.rules.cover import caught_near
from mechtable.games.mekatac.rules.victory import score, verdict
from mechtable.games.mekatac.state import State
from mechtable.games.mekatac.veteran.worth import blow, threat

SCALES = Scales(Path(__file__).with_suffix(".json"))
SKIRMISH, BATTLE = 3, 6
"""In turns of fire: an arm with fewer shots left counts for less."""
_FORCES = (
    "alive",
    "health",
    "guns",
    "lasting guns",
    "sturdy guns",
    "melee",
    "lame",
    "burning",
    "reactors",
)
_POSITION = ("bombs", "huddled", "threats", "aimed", "later threats", "later aimed", "to act")


def evaluate(state: State, seat: str) -> float:
    ending = verdict(state)
    return ending.worth_to(seat) if ending else SCALES.chances(standing_of(state, seat))


def standing_of(state: State, seat: str) -> Standing:
    teams = sorted(state.teams, key=lambda team: seat not in team.seats)
    hits = sum(it.design.hits for it in state.mechs.values()) / 2
    ours, theirs = (_forces(state, it.name, hits) | _position(state, it.name, hits) for it in teams)
    worn = 1 - (ours["health"] + theirs["health"]) / 2
    return Standing(lead(ours, theirs), max(worn, state.turn / state.rules.turns))


def _arms(state: State, mech: Mech, turns: int, *, melee: bool = False) -> float:
    """What they could do in each of so many turns."""
    blows = 0.0
    for place, arm in enumerate(mech.arms):
        if place not in mech.wrecked and arm.is_melee == melee:
            left = mech.shots_left(place)
            blows += blow(state.rules, arm, 100) * (1 if left is None else min(1, left / turns))
    return blows * 0.85**mech.computer_hits


def _stamina(state: State, mech: Mech) -> float:
    """Its hits, less for the other ways in which it may die."""
    shaken = 0.4 * mech.pilot_hits / state.rules.pilot_hits
    return max(0, mech.hits) * (0.25 if mech.reactor_damaged else 1) * (1 - shaken)


def _forces(state: State, team: str, hits: float) -> dict[str, float]:
    size = sum(it.design.size for it in state.mechs.values()) / 2
    seats = next(it.seats for it in state.teams if it.name == team)
    signs = dict.fromkeys(_FORCES, 0.0)
    punch = 0.0
    for mech in state.mechs.values():
        if mech.team != team or mech.status not in ("reserve", "fighting"):
            continue
        health = _stamina(state, mech) / hits
        guns, lasting = (_arms(state, mech, it) / hits for it in (SKIRMISH, BATTLE))
        melee = _arms(state, mech, 1, melee=True) * (not mech.toppled) / hits
        punch += ((guns + lasting) / 2 + 0.3 * melee) * min(1, health / 0.15)
        signs["alive"] += 2 / len(state.mechs)
        signs["health"] += health
        signs["guns"] += guns
        signs["lasting guns"] += lasting
        signs["sturdy guns"] += lasting * sqrt(health)
        signs["melee"] += melee * sqrt(health)
        signs["lame"] += guns * mech.leg_destroyed
        signs["burning"] += (mech.fires + len(mech.burns)) / size
        signs["reactors"] += mech.hits * mech.reactor_damaged / hits
    return signs | {
        "punch": log(0.02 + punch),
        "strength": sqrt(punch * signs["health"]),
        "scored": score(state, team) / size,
        "cards": sum(len(state.hands.get(seat, ())) for seat in seats) / size,
    }


def _position(state: State, team: str, hits: float) -> dict[str, float]:
    """Aim counts only at a mech that cannot move away first."""
    acting = state.activation
    queue = [acting.mech] if acting and not acting.used else []
    queue += state.waiting if state.phase == "action" else []
    signs = dict.fromkeys(_POSITION, 0.0)
    for mech in (it for it in state.fighting() if it.team == team):
        near = caught_near(state, mech, state.rules.explosion_radius)
        signs["bombs"] += _stamina(state, mech) * sum(it.reactor_damaged for it in near)
        signs["huddled"] += mech.design.hits * sum(it.team == team for it in near)
        if mech.shocked or not (enemies := state.enemies_of(mech)):
            continue
        when = "" if mech.id in queue else "later "
        sooner = queue if when else queue[: queue.index(mech.id)]
        aims = {it.id: threat(state, it, mech, still=True) for it in enemies}
        closing = [0 if mech.toppled else threat(state, it, mech, still=False) for it in enemies]
        signs[when + "threats"] += fmean(map(max, aims.values(), closing))
        signs[when + "aimed"] += max((aims[it] for it in aims if it not in sooner), default=0)
        signs["to act"] += 0 if when else _arms(state, mech, 1)
    return {name: amount / hits for name, amount in signs.items()}
