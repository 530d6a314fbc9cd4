"""Checks that what a team may not know changes nothing that it is shown."""

from random import Random

from mechtable.bots import make_bot
from mechtable.engine.copier import copy_state
from mechtable.engine.dice import DiceStream
from mechtable.engine.history import Checkpoint
from mechtable.engine.log import read_log
from mechtable.engine.match import Match
from mechtable.engine.position import Position
from mechtable.server.screens import prompt_of, view_of
from tests.suite.trail import dumped

ANSWERS_IN_STEP = 6


class World(Position):
    """`shift` changes what other teams draw, and no roll that the viewer can see."""

    def __init__(self, setup, state, viewer, shift):
        self.onlooker, self.shift, self.drew = viewer, shift, False
        super().__init__(setup, Checkpoint(state), DiceStream(0))

    def _rolled(self, roll, faces):
        faces = super()._rolled(roll, faces)
        if roll.secret and not self.onlooker.knows(roll.seat):
            return tuple((face + self.shift - 1) % roll.sides + 1 for face in faces)
        self.drew |= roll.secret
        return faces


def check_secrecy(trail):
    """Returns how many times a secret was really changed."""
    changed = 0
    for number, stop in trail.stops.items():
        for team in stop.setup.teams:
            seat = team.seats[0]
            changed += _check_imagining(stop, seat)
            if stop.game.has_secrets:
                _check_side_by_side(stop, seat, Random(number))
    return changed


def _check_imagining(position, seat):
    imagined = position.imagine(seat, 1)
    assert imagined.known(seat) == position.known(seat), f"{seat} knows something that is secret"
    again = imagined.imagine(seat, 2)
    assert dumped(again) == dumped(position.imagine(seat, 2)), "resampling reads the true secrets"
    return dumped(imagined) != dumped(position)


def _check_side_by_side(position, seat, chance):
    """Two games that differ only in secrets get the same answers, until a secret comes out."""
    viewer = position.viewer(seat)
    other = copy_state(position.checkpoint.state)
    position.game.resample(other, viewer, chance)
    worlds = [
        World(position.setup, position.checkpoint.state, viewer, shift=0),
        World(position.setup, other, viewer, shift=1),
    ]
    for _ in range(ANSWERS_IN_STEP):
        if _has_learnt(worlds, seat):
            return
        assert _shown(worlds[0], seat) == _shown(worlds[1], seat), f"a secret reaches {seat}"
        if worlds[0].question is None:
            return
        first, second = ([option.id for option in world.question.options] for world in worlds)
        if not (shared := [option for option in first if option in second]):
            return
        answer = chance.choice(shared)
        for world in worlds:
            world.answer(answer)


def _has_learnt(worlds, seat):
    """By an event that `reveals`, or by its own draw from a deck that differs."""
    steps = [step for world in worlds for step in (world, *world.checkpoint.since(0))]
    revealed = any(entry.by == "reveal" for step in steps for entry in step.entries)
    return revealed or (worlds[0].drew and worlds[0].known(seat) != worlds[1].known(seat))


def _shown(position, seat):
    viewer, question = position.viewer(seat), position.question
    shown = {
        "view": view_of(position, seat),
        "log": read_log(position, viewer),
        "waiting for": question and question.seat,
    }
    if question and viewer.knows(question.seat):
        shown["prompt"] = prompt_of(position)
        shown["bot's choice"] = make_bot("veteran", 0).choose(Match(position))
    return shown
