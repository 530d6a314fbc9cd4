"""Plays a rule, or a whole game from a chosen state, with scripted dice and answers."""

from collections import deque
from dataclasses import dataclass, field

from mechtable.engine.dice import DiceStream, Roll
from mechtable.engine.history import Checkpoint
from mechtable.engine.match import Match
from mechtable.engine.position import Position, Setup
from mechtable.engine.table import Table


@dataclass
class Played:
    value: object = None
    events: list = field(default_factory=list)
    questions: list = field(default_factory=list)
    rolls: list = field(default_factory=list)

    def noted(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def asked(self, kind):
        return [question for question in self.questions if question.kind == kind]


def run(state, rule, *arguments, rolls=(), answers=None, then=None, **keywords):
    """Runs `rule(table, *arguments)` on `state` itself.

    `rolls` has an item per roll, in order: the list of its faces, or one face for all its dice.
    With `then`, every die past the script shows that face.
    `answers` maps a kind of question to the list of its answers; other questions take their
    default. Anything scripted and not used fails the test.
    """
    table, played = Table(state), Played()
    faces = deque(rolls)
    replies = {kind: deque(given) for kind, given in (answers or {}).items()}
    step, value = rule(table, *arguments, **keywords), None
    while True:
        try:
            request = step.send(value)
        except StopIteration as end:
            played.value, played.events = end.value, table.events
            break
        if isinstance(request, Roll):
            assert faces or then, f"no dice scripted for {request}"
            played.rolls.append(request)
            given = faces.popleft() if faces else then
            value = request.question().read(
                [given] * request.count if isinstance(given, int) else list(given)
            )
        else:
            played.questions.append(request)
            waiting = replies.get(request.kind)
            value = request.read(waiting.popleft() if waiting else request.default)
    assert not faces, f"dice never rolled: {list(faces)}"
    unasked = {kind: list(left) for kind, left in replies.items() if left}
    assert not unasked, f"answers never asked for: {unasked}"
    return played


def match_from(game, state, *, seed=0, manual_dice=True):
    """A real match from any state. With manual dice, answer each roll with its faces."""
    setup = Setup(game, game.teams(state), manual_dice=manual_dice)
    return Match(Position(setup, Checkpoint(state), DiceStream(seed)))


def state_of(match):
    """The true state as it now stands. Each step has its own, so fetch it after every answer."""
    return match._position.table.state


def option_ids(question):
    return [option.id for option in question.options]
