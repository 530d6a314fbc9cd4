"""What can be made of a save without playing it: one viewer's replay, or a branch of it."""

import re
from typing import Any

from mechtable.engine.game import AnyGame
from mechtable.engine.history import Told
from mechtable.engine.patch import diff, patched
from mechtable.engine.savefile import Latest, Save, Step
from mechtable.engine.saving import resume
from mechtable.engine.seats import GAME_MASTER, WATCHER, Viewer
from mechtable.errors import Refused

_PLAYED_ON = re.compile(r", played on from round \d+$")


def replay_for(save: Save, viewer: Viewer) -> Save:
    """A save of only what the viewer saw: no state, no answers and no seed."""
    snapshot = save.opening.start
    name = viewer.name if viewer.name in snapshot["views"] else WATCHER.name

    def seen(whole: Any) -> dict[str, Any]:
        return {"views": {WATCHER.name: whole["views"][name]}}

    def heard(lines: tuple[Told, ...]) -> list[Told]:
        return [Told(told.line, None) for told in lines if told.reaches(viewer)]

    opening = save.opening.model_copy(update={"start": seen(snapshot), "seed": None})
    steps = []
    for step in save.steps:
        before, snapshot = snapshot, patched(snapshot, step.patch)
        patch = diff(seen(before), seen(snapshot))
        steps.append(Step(entries=(), lines=heard(step.lines), patch=patch))
    hidden = {"entries": (), "dice_used": 0, "lines": tuple(heard(save.latest.lines))}
    return Save.of(opening, steps, save.latest.model_copy(update=hidden))


def with_the_game_masters_view(game: AnyGame, save: Save) -> Save:
    """A save has no such view, so it is drawn now. If that fails, the save stays as it is."""

    def view_of(snapshot: Any) -> Any:
        state = game.state_schema.validate_python(snapshot["state"])
        return game.view(state, GAME_MASTER).model_dump(mode="json")

    snapshot, steps, path = save.opening.start, [], ["views", GAME_MASTER.name]
    try:
        start = patched(snapshot, [[path, view := view_of(snapshot)]])
        for step in save.steps:
            snapshot = patched(snapshot, step.patch)
            before, view = view, view_of(snapshot)
            patch = [[[*path, *place], *value] for place, *value in diff(before, view)]
            steps.append(step.model_copy(update={"patch": patch}))
    except (ValueError, LookupError):
        return save
    return Save.of(save.opening.model_copy(update={"start": start}), steps, save.latest)


def branch(game: AnyGame, save: Save, step: int, seed: int) -> Save:
    """The game up to the end of that step, with new dice to come."""
    last = len(save.steps) - bool(save.latest.verdict)
    if not 0 <= step <= last:
        raise Refused(f"This game can be played on from step 0 to step {last}.")
    latest = Latest(entries=(), lines=(), dice_used=0, round=0, verdict=None)
    steps = list(save.steps[:step])
    opening = save.opening.model_copy(update={"seed": seed})
    position, _ = resume(game, Save.of(opening, steps, latest))
    title = _PLAYED_ON.sub("", opening.title)
    title += f", played on from round {max(1, game.round(position.table.state))}"
    return Save.of(opening.model_copy(update={"title": title}), steps, latest)
