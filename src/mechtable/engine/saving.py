"""Turns a position into the records of a save, and back."""

from typing import Any

from mechtable.engine.dice import DiceStream
from mechtable.engine.game import AnyGame
from mechtable.engine.history import Checkpoint
from mechtable.engine.log import told_in_step
from mechtable.engine.patch import diff, patched, state_diff, view_diff
from mechtable.engine.position import Position, Setup
from mechtable.engine.savefile import Latest, Opening, Save, Step
from mechtable.engine.screen.view import View
from mechtable.engine.seats import WATCHER, Viewer
from mechtable.errors import MechtableError, Refused

REWOUND = "The last answers no longer fit the rules, so play resumes from the start of that action."


def save_of(position: Position) -> Save:
    return Save.of(opening_of(position), steps_since(position, 0), latest_of(position))


def opening_of(position: Position) -> Opening:
    setup = position.setup
    first = position.checkpoint.since(-1)[0]
    return Opening(
        game=setup.game.id,
        scenario=setup.scenario,
        title=setup.title,
        guide=setup.guide,
        teams=setup.teams,
        manual_dice=setup.manual_dice,
        seed=position.dice.seed,
        companion=setup.game.is_companion,
        start=first.snapshot or _snapshot(setup, first),
    )


def steps_since(position: Position, number: int) -> list[Step]:
    """The records of the steps after that checkpoint. Each patch is worked out once."""
    setup, steps = position.setup, []
    for checkpoint in position.checkpoint.since(number):
        if (before := checkpoint.previous) is not None:
            if checkpoint.patch is None and before.snapshot:
                checkpoint.patch = diff(before.snapshot, _snapshot(setup, checkpoint))
            elif checkpoint.patch is None:
                checkpoint.patch = _patch(setup, before, checkpoint)
            before.views = None
        lines = checkpoint.lines(setup.game, setup.teams)
        steps.append(Step(entries=checkpoint.entries, lines=lines, patch=checkpoint.patch))
    return steps


def shed_the_past(position: Position) -> None:
    """Once every step is stored, keeps only the log and what undo can reach."""
    reachable = position.checkpoint.within_undo()
    for checkpoint in reachable[-1].back_to(-1):
        if checkpoint is reachable[-1]:
            continue
        if checkpoint.state is None and checkpoint.snapshot is None:
            break
        checkpoint.state = checkpoint.snapshot = checkpoint.patch = None
        checkpoint.events = ()


def latest_of(position: Position) -> Latest:
    return Latest(
        entries=position.entries,
        lines=told_in_step(position),
        dice_used=position.dice.used,
        round=position.game.round(position.table.state),
        verdict=position.verdict,
        teams=position.setup.teams if position.game.admits_latecomers else (),
    )


def resume(
    game: AnyGame, save: Save, real_dice: tuple[str, ...] = ()
) -> tuple[Position, str | None]:
    """The saved position, and a notice for the player if it had to be wound back."""
    opening, latest = save.opening, save.latest
    if opening.seed is None:
        raise MechtableError("This file is one seat's replay: it can be read, but not played on.")
    setup = Setup(
        game,
        save.teams,
        opening.scenario,
        opening.title,
        opening.guide,
        opening.manual_dice,
        real_dice,
    )
    try:
        checkpoint = _rebuild(game, save)
        if game.teams(checkpoint.state) != save.teams:
            raise MechtableError("The save is damaged: its teams are not those of its game.")
        dice = DiceStream(opening.seed, latest.dice_used)
        try:
            return Position(setup, checkpoint, dice, latest.entries, latest.verdict), None
        except Refused:
            return Position(setup, checkpoint, dice), REWOUND
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError) as error:
        raise MechtableError("The save is damaged: its game state cannot be read.") from error


def _views(setup: Setup, checkpoint: Checkpoint) -> dict[str, View]:
    game = setup.game
    teams = [Viewer(team.name, team.seats) for team in setup.teams] if game.has_secrets else []
    return {viewer.name: checkpoint.view(game, viewer) for viewer in (WATCHER, *teams)}


def _snapshot(setup: Setup, checkpoint: Checkpoint) -> dict[str, Any]:
    views = _views(setup, checkpoint)
    return {
        "state": setup.game.state_schema.dump_python(checkpoint.state, mode="json"),
        "views": {name: view.model_dump(mode="json") for name, view in views.items()},
    }


def _patch(setup: Setup, before: Checkpoint, after: Checkpoint) -> list[Any]:
    """The same as the `diff` of their snapshots, which would take ten times as long."""
    patch = state_diff(before.state, after.state, setup.game.state_schema, ["state"])
    old_views = _views(setup, before)
    for name, view in _views(setup, after).items():
        patch += view_diff(old_views[name], view, ["views", name])
    return patch


def _rebuild(game: AnyGame, save: Save) -> Checkpoint:
    snapshot = save.opening.start
    checkpoint = Checkpoint(None, snapshot=snapshot)
    for number, step in enumerate(save.steps, start=1):
        snapshot = patched(snapshot, step.patch)
        checkpoint = Checkpoint(
            None, checkpoint, number, step.entries, (), step.lines, step.patch, snapshot
        )
    for reachable in checkpoint.within_undo():
        reachable.state_in(game)
    return checkpoint
