"""The chart of a finished game, and its turning points."""

from itertools import groupby
from statistics import fmean

from mechtable.bots.review import Swing, swings
from mechtable.engine.history import Checkpoint
from mechtable.engine.position import Position
from mechtable.engine.seats import GAME_MASTER, Team
from mechtable.errors import Refused
from mechtable.server.messages.play import Moment, Review

TURNING_POINTS = 3
_SLIGHT = 0.02
_ROLLS_TO_LAST = 4


def review_of(position: Position, seat: str | None) -> Review:
    """For the seat's team, or for the first."""
    if position.verdict is None:
        raise Refused("A game is reviewed once it is over.")
    team = next((it for it in position.setup.teams if seat in it.seats), position.setup.teams[0])
    found = list(swings(position, team.seats[0]))
    turning = _turning_points(found)
    return Review(
        team=team.name,
        start=found[0].chances - found[0].change if found else 0.5,
        moments=[_moment(position, team, it, is_turning_point=it.step in turning) for it in found],
    )


def _turning_points(found: list[Swing]) -> list[Checkpoint]:
    """The largest swings that lasted. One that went against the result counts for half."""
    result = found[-1].chances - 0.5 if found else 0
    # The end always looks like a leap, since the estimate then gives way to the result.
    weights = {
        place: _what_lasted(found, place) / (2 if it.change * result < 0 else 1)
        for place, it in enumerate(found[:-1])
        if abs(it.change) >= _SLIGHT
    }
    heaviest = sorted(weights, key=weights.__getitem__, reverse=True)
    return [found[place].step for place in heaviest[:TURNING_POINTS]]


def _what_lasted(found: list[Swing], place: int) -> float:
    """The estimate leaps with each side's move and falls back with the reply, which is no turn."""
    change, so_far = found[place].change, found[: place + 1]
    before = fmean(it.chances - it.change for it in so_far[-_ROLLS_TO_LAST:])
    after = fmean(it.chances for it in found[place : place + _ROLLS_TO_LAST])
    return min(abs(change), after - before if change > 0 else before - after)


def _last_move(step: Checkpoint, team: Team) -> int | None:
    """The first of the team's last run of steps that no other team broke into."""
    chosen = (it for it in step.back_to(0) if _begun_by(it))
    runs = groupby(chosen, key=lambda it: _begun_by(it) in team.seats)
    first = next((min(it.number for it in run) for is_ours, run in runs if is_ours), None)
    return None if first == step.number else first


def _begun_by(step: Checkpoint) -> str | None:
    """The seat whose choice opened the step, and not its standing order or its dice."""
    first = step.entries[0] if step.entries else None
    return first.seat if first and first.by == "seat" else None


def _moment(position: Position, team: Team, swing: Swing, *, is_turning_point: bool) -> Moment:
    game = position.game
    told = swing.step.lines(game, position.setup.teams)
    lines = [it.line for it in told if it.reaches(GAME_MASTER) and it.line.weight != "heading"]
    losses = [line for line in lines if line.cue and line.cue.kind == "destroyed"]
    blows = sorted(lines, key=lambda line: -(line.damage.amount if line.damage else 0))
    text = next((line.text for line in (*losses, *blows)), "")
    if text and not losses and swing.change and swing.luck / swing.change <= 0.25:
        text = f"the moves around “{text.removesuffix('.')}”"
    has_rivals = len(position.setup.teams) > 1
    return Moment(
        step=swing.step.number,
        round=game.round(swing.step.state),
        text=text,
        chances=round(swing.chances, 4),
        change=round(swing.change, 4),
        luck=round(swing.luck, 4),
        is_turning_point=is_turning_point,
        last_move=_last_move(swing.step, team) if is_turning_point and has_rivals else None,
    )
