"""A game played at random, with copies kept along the way for the checks to work on."""

from dataclasses import dataclass, field
from random import Random

from mechtable.engine.log import read_log
from mechtable.engine.position import Position
from mechtable.engine.seats import GAME_MASTER

MOST_DECISIONS = 50_000


@dataclass
class Trail:
    """`stops` has a copy at each new kind of question and ever more rarely, by answers given."""

    end: Position
    answers: list = field(default_factory=list)
    stops: dict = field(default_factory=dict)


def walk(position, seed, most=MOST_DECISIONS):
    trail, chance, kinds, due = Trail(position), Random(seed), set(), 1
    while (question := position.question) and (given := len(trail.answers)) < most:
        if question.kind not in kinds or given >= due:
            trail.stops[given] = position.copy()
            kinds.add(question.kind)
        if given >= due:
            due = 2 * due + 3
        trail.answers.append(chance.choice(question.options).id)
        position.answer(trail.answers[-1])
    return trail


def play_on(position, answers):
    for answer in answers:
        position.answer(answer)
    return position


def dumped(position):
    return position.game.state_schema.dump_json(position.table.state)


def fingerprint(position):
    """All that makes two positions the same game."""
    question = position.question
    return {
        "state": dumped(position),
        "asked": question and (question.seat, question.kind, [o.id for o in question.options]),
        "dice": position.dice.used,
        "verdict": position.verdict,
        "log": read_log(position, GAME_MASTER),
    }
