"""Overrides: at the game master's word, or once the other players agree."""

from pydantic import JsonValue

from mechtable.engine import rewind
from mechtable.engine.copier import copy_state
from mechtable.engine.overrides import AffectUnit, PlaceUnit, SetValue, carry_out
from mechtable.engine.position import Position
from mechtable.engine.seats import GAME_MASTER, Viewer
from mechtable.engine.undo import undo
from mechtable.errors import MechtableError, Refused
from mechtable.server.access import Caller, Forbidden
from mechtable.server.messages.overrides import (
    Controls,
    CorrectRoll,
    Override,
    Rewind,
    RollMade,
    StepTaken,
    TakeBack,
    Value,
)
from mechtable.server.messages.room import Proposal
from mechtable.server.room import Motion
from mechtable.server.screens import prompt_of
from mechtable.server.sitting import Sitting
from mechtable.server.store import Store

MOST_STEPS_LISTED = 40
_SECRET_DEEDS = ("hide", "reveal")


def controls_for(sitting: Sitting, viewer: Viewer) -> Controls:
    position, game = sitting.position, sitting.position.game
    known = game.known(copy_state(position.checkpoint.state), viewer)
    names = game.names(known)
    steps = [
        StepTaken(step=step.number - 1, text=lines[0])
        for step in position.checkpoint.back_to(0)
        if (
            lines := [
                t.line.text for t in step.lines(game, position.setup.teams) if t.reaches(viewer)
            ]
        )
    ]
    return Controls(
        can=[deed for deed in game.umpire.can if viewer.sees_all or deed not in _SECRET_DEEDS],
        values=[
            Value(
                id=each.id,
                owner=each.owner,
                owner_name=names.get(each.owner, each.owner),
                label=each.label,
                value=each.value,
                least=each.least,
                most=each.most,
            )
            for each in game.umpire.tracked(known)
        ],
        rolls=[
            RollMade(
                step=moment.step,
                fed=moment.fed,
                label=f"{roll.seat}: {roll.label}",
                sides=roll.sides,
                faces=faces,
            )
            for moment, roll, faces in rewind.recent_rolls(position)
            if viewer.knows(roll.seat) or not game.has_secrets
        ],
        steps=steps[:MOST_STEPS_LISTED],
        can_undo=rewind.last_override(position) is not None,
    )


def overrule(
    sitting: Sitting, store: Store, caller: Caller, seat: str | None, override: Override
) -> None:
    room = sitting.room
    if caller.is_game_master(room) and override.do != "undo-choice":
        _enact(sitting, store, GAME_MASTER.name, override)
        return
    seat = caller.check_hands(room, seat)
    if override.do in _SECRET_DEEDS or (
        room.game_master != "none" and override.do != "undo-choice"
    ):
        raise Forbidden("Only a game master can do that.")
    text = _put_into_words(sitting, seat, override)
    if others := [other for other in room.people() if other not in caller.seats(room)]:
        room.motion = Motion(
            proposal=Proposal(by=seat, text=text, waiting_for=others), override=override
        )
        sitting.commit_room(store)
    else:
        _enact(sitting, store, seat, override)


def vote(sitting: Sitting, store: Store, seats: list[str], *, agree: bool) -> None:
    """One no ends it, and so does its proposer's."""
    motion = sitting.room.motion
    if motion is None or not {*seats} & {motion.proposal.by, *motion.proposal.waiting_for}:
        raise Refused("Nothing waits for your consent.")
    waiting = tuple(seat for seat in motion.proposal.waiting_for if seat not in seats)
    if agree and not waiting:
        _enact(sitting, store, motion.proposal.by, motion.override)
        return
    motion.proposal = motion.proposal.model_copy(update={"waiting_for": waiting})
    sitting.room.motion = motion if agree else None
    sitting.commit_room(store)


def _put_into_words(sitting: Sitting, seat: str, override: Override) -> str:
    """It is tried first on what the seat knows, so that a refusal gives nothing away."""
    position, viewer = sitting.position, sitting.viewer(seat)
    if isinstance(override, SetValue | PlaceUnit | AffectUnit):
        known = position.game.known(copy_state(position.checkpoint.state), viewer)
        return carry_out(position.game, known, override)
    controls = controls_for(sitting, viewer)
    if isinstance(override, CorrectRoll) and not any(
        (roll.step, roll.fed) == (override.step, override.fed) for roll in controls.rolls
    ):
        raise Refused("That is not one of the recent rolls.")
    return _go_back(position.copy(), seat, override, sitting.room.people())


def _enact(sitting: Sitting, store: Store, by: str, override: Override) -> None:
    position = sitting.position
    if isinstance(override, SetValue | PlaceUnit | AffectUnit):
        _check_playable(position, by, override.model_dump(mode="json"))
        position.override(by, override.model_dump(mode="json"))
    else:
        _go_back(position, by, override, sitting.room.people())
    waits = bool(position.entries) and position.entries[-1].by == "override"
    sitting.forget_the_future()
    sitting.room.fault = None
    sitting.commit(store)
    sitting.notice = "The override takes effect when this action ends." if waits else None


def _check_playable(position: Position, by: str, change: JsonValue) -> None:
    trial = Position(position.setup, position.checkpoint, position.copy().dice)
    try:
        trial.override(by, change)
        trial.game.view(trial.table.state, GAME_MASTER)
        if trial.question:
            prompt_of(trial)
    except MechtableError:
        raise
    except Exception as error:
        raise Refused("The game could not go on from there, so nothing was changed.") from error


def _go_back(
    position: Position, by: str, override: Rewind | CorrectRoll | TakeBack, people: list[str]
) -> str:
    if isinstance(override, Rewind):
        return rewind.rewind(position, by, override.step)
    if isinstance(override, CorrectRoll):
        moment = rewind.Moment(override.step, override.fed)
        return rewind.correct_roll(position, by, moment, override.faces)
    if override.do == "undo-override":
        return rewind.undo_override(position, by)
    undo(position, by, past=people)
    return f"take back the last choice of {by}, and those made since"
