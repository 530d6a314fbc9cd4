"""The signs of who is winning, as shares of a force's Size or hits."""

from math import log, sqrt
from pathlib import Path

from mechtable.bots.evaluation import Scales, Standing, lead
from mechtable.games.mekatac.mech import Mech
from mechtable.games.mekatac.rules.victory import score, verdict
from mechtable.games.mekatac.state import State
from mechtable.games.mekatac.veteran.worth import blow, threat

SCALES = Scales(Path(__file__).with_suffix(".json"))
LIFETIME = 3
"""In turns of fire: an arm with fewer shots left counts for less."""


def evaluate(state: State, seat: str) -> float:
    ending = verdict(state)
    return ending.worth_to(seat) if ending else SCALES.chances(standing_of(state, seat))


def standing_of(state: State, seat: str) -> Standing:
    teams = sorted(state.teams, key=lambda team: seat not in team.seats)
    ours, theirs = (_forces(state, it.name) | _position(state, it.name) for it in teams)
    worn = 1 - (ours["health"] + theirs["health"]) / 2
    return Standing(lead(ours, theirs), max(worn, state.turn / state.rules.turns))


def _guns(state: State, mech: Mech) -> float:
    guns = 0.0
    for place, arm in enumerate(mech.arms):
        if place not in mech.wrecked and not arm.is_melee:
            left = mech.shots_left(place)
            guns += blow(state.rules, arm, 100) * (1 if left is None else min(1, left / LIFETIME))
    return guns * 0.8 ** (mech.pilot_hits + mech.computer_hits)


def _forces(state: State, team: str) -> dict[str, float]:
    size = sum(it.design.size for it in state.mechs.values()) / 2
    hits = sum(it.design.hits for it in state.mechs.values()) / 2
    mechs = [
        it
        for it in state.mechs.values()
        if it.team == team and it.status in ("reserve", "fighting")
    ]
    health, guns = sum(it.hits for it in mechs) / hits, [_guns(state, it) / hits for it in mechs]
    return {
        "scored": score(state, team) / size,
        "alive": sum(it.design.size for it in mechs) / size,
        "health": health,
        "reserves": log(0.1 + health),
        "sturdy guns": sum(
            gun * sqrt(max(0, it.hits) / hits) for it, gun in zip(mechs, guns, strict=True)
        ),
        "toppled": sum(it.design.size * it.toppled for it in mechs) / size,
        "lame": sum(it.design.size * (it.leg_destroyed or it.shocked) for it in mechs) / size,
        "burning": sum(it.fires + len(it.burns) for it in mechs) / size,
        "reactors": sum(it.hits * it.reactor_damaged for it in mechs) / hits,
        "cards": sum(
            len(state.hands.get(seat, ()))
            for it in state.teams
            if it.name == team
            for seat in it.seats
        )
        / size,
    }


def _position(state: State, team: str) -> dict[str, float]:
    hits = sum(it.design.hits for it in state.mechs.values()) / 2
    acting = state.activation
    queue = [acting.mech] if acting and not acting.used else []
    queue += state.waiting if state.phase == "action" else []
    signs = dict.fromkeys(("threats", "aimed", "later threats", "later aimed"), 0.0)
    for mech in (it for it in state.fighting() if it.team == team):
        if enemies := state.enemies_of(mech):
            when = "" if mech.id in queue else "later "
            for sign, still in (("threats", mech.toppled), ("aimed", True)):
                signs[when + sign] += max(threat(state, it, mech, still=still) for it in enemies)
    return {name: amount / hits for name, amount in signs.items()}
