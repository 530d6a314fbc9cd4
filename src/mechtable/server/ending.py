"""The end screen's figures, added up from the log."""

from collections import Counter
from collections.abc import Sequence

from mechtable.engine.events import Names
from mechtable.engine.log import lines_that_stand
from mechtable.engine.position import Position
from mechtable.engine.screen.line import Line
from mechtable.engine.seats import Viewer, seats_of
from mechtable.server.messages.play import Ending, LuckTally, UnitTally


def ending_of(position: Position, viewer: Viewer) -> Ending | None:
    if (verdict := position.verdict) is None:
        return None
    log = lines_that_stand(position, viewer)
    return Ending(
        winners=verdict.winners,
        draw=verdict.draw,
        reason=verdict.reason,
        units=_damage(log, position.game.names(position.game.known(position.table.state, viewer))),
        luck=[_luck(log, each) for each in seats_of(position.setup.teams)],
        luck_measure=position.game.luck_measure,
    )


def _damage(log: Sequence[Line], names: Names) -> list[UnitTally]:
    dealt: Counter[str] = Counter()
    taken: Counter[str] = Counter()
    for line in log:
        if line.damage:
            dealt[line.damage.by] += line.damage.amount
            taken[line.damage.to] += line.damage.amount
    return [
        UnitTally(id=unit, name=name, dealt=dealt[unit], taken=taken[unit])
        for unit, name in names.items()
        if dealt[unit] or taken[unit]
    ]


def _luck(log: Sequence[Line], seat: str) -> LuckTally:
    rolls = [luck for line in log for luck in line.luck if luck.seat == seat]
    expected = sum(luck.expected for luck in rolls)
    return LuckTally(seat=seat, expected=expected, rolled=sum(luck.rolled for luck in rolls))
