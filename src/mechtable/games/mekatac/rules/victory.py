"""Scoring, and the end of the game."""

from mechtable.engine.game import Verdict
from mechtable.games.mekatac.mech import Mech
from mechtable.games.mekatac.state import State


def points_for(mech: Mech) -> int:
    """What the mech is worth to its enemy as things stand."""
    if mech.status in ("destroyed", "exploded"):
        return 2 * mech.design.size
    if mech.status == "removed":
        return 0
    crippled = mech.status == "left" or 2 * mech.hits <= mech.design.hits
    return mech.design.size if crippled else 0


def score(state: State, team: str) -> int:
    return sum(points_for(mech) for mech in state.mechs.values() if mech.team != team)


def verdict(state: State) -> Verdict | None:
    present = {mech.team for mech in state.mechs.values() if mech.status in ("reserve", "fighting")}
    standing = [team for team in state.teams if team.name in present]
    if not standing:
        return Verdict((), "No mech is left on the table.", draw=True)
    if len(standing) == 1:
        return Verdict(standing[0].seats, f"Only {standing[0].name} has mechs left on the table.")
    if state.phase != "over":
        return None
    behind, ahead = sorted(state.teams, key=lambda team: score(state, team.name))
    high, low = score(state, ahead.name), score(state, behind.name)
    if high == low:
        reason = f"After turn {state.turn} both sides score {high}."
        return Verdict((), reason, draw=True, timed_out=True)
    reason = f"After turn {state.turn}, {ahead.name} leads by {high} to {low}."
    return Verdict(ahead.seats, reason, timed_out=True)
