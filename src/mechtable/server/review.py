"""The chart of a finished game, and its turning points."""

from mechtable.bots.review import Swing, swings
from mechtable.engine.position import Position
from mechtable.engine.seats import GAME_MASTER
from mechtable.errors import Refused
from mechtable.server.messages.play import Moment, Review

TURNING_POINTS = 3
_SLIGHT = 0.02


def review_of(position: Position, seat: str | None) -> Review:
    """For the seat's team, or for the first."""
    if position.verdict is None:
        raise Refused("A game is reviewed once it is over.")
    team = next((it for it in position.setup.teams if seat in it.seats), position.setup.teams[0])
    found = list(swings(position, team.seats[0]))
    # The end always looks like a leap, since the estimate then gives way to the result.
    by_size = sorted(found[:-1], key=lambda swing: -abs(swing.change))[:TURNING_POINTS]
    turning = [it.step for it in by_size if abs(it.change) >= _SLIGHT]
    return Review(
        team=team.name,
        start=found[0].chances - found[0].change if found else 0.5,
        moments=[_moment(position, it, is_turning_point=it.step in turning) for it in found],
    )


def _moment(position: Position, swing: Swing, *, is_turning_point: bool) -> Moment:
    game = position.game
    told = swing.step.lines(game, position.setup.teams)
    lines = [it.line for it in told if it.reaches(GAME_MASTER)]
    losses = [line for line in lines if line.cue and line.cue.kind == "destroyed"]
    blows = sorted(lines, key=lambda line: -(line.damage.amount if line.damage else 0))
    return Moment(
        step=swing.step.number,
        round=game.round(swing.step.state),
        text=next((line.text for line in (*losses, *blows)), ""),
        chances=round(swing.chances, 4),
        change=round(swing.change, 4),
        luck=round(swing.luck, 4),
        is_turning_point=is_turning_point,
    )
