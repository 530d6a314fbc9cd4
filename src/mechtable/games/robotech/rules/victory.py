"""The score, and the end of the game."""

from mechtable.engine.game import Verdict
from mechtable.games.robotech.state import State


def score(state: State, team: str) -> int:
    lost = {id: 0 for id, squadron in state.squadrons.items() if squadron.team != team}
    for mecha in state.mecha.values():
        if mecha.status == "destroyed" and mecha.team != team:
            lost[mecha.squadron] += mecha.design.mdc
    squadrons = [state.squadrons[id] for id in lost]
    return sum(it.cost * min(lost[it.id], it.mdc) // it.mdc for it in squadrons)


def verdict(state: State) -> Verdict | None:
    standing = {mecha.team for mecha in state.mecha.values() if mecha.in_play}
    if not standing:
        return Verdict((), "Both armies are destroyed.", draw=True)
    if len(standing) == 1:
        winner = next(team for team in state.teams if team.name in standing)
        return Verdict(winner.seats, f"{state.rival(winner.name)} has no mecha left.")
    if state.phase != "over":
        return None
    behind, ahead = sorted(state.teams, key=lambda team: score(state, team.name))
    most, least = score(state, ahead.name), score(state, behind.name)
    if most == least:
        return Verdict((), f"Each side has destroyed {most} points.", draw=True, timed_out=True)
    reason = f"{ahead.name} has destroyed more: {most} points to {least}."
    return Verdict(ahead.seats, reason, timed_out=True)
