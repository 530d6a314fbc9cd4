"""The past of a game: a chain of checkpoints, which copies share."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from pydantic import JsonValue

from mechtable.engine.events import Event
from mechtable.engine.game import AnyGame
from mechtable.engine.screen.line import Line
from mechtable.engine.screen.view import View
from mechtable.engine.seats import GAME_MASTER, WATCHER, Team, Viewer

Source = Literal["seat", "order", "dice", "command", "override", "reveal", "resample"]


class Entry(NamedTuple):
    """Something fed to a step. A "reveal" feeds nothing: it marks where undo must stop."""

    by: Source
    seat: str
    kind: str
    value: JsonValue


class Told(NamedTuple):
    """A line of the log, and the names of the viewers who get it; None is everyone."""

    line: Line
    to: tuple[str, ...] | None

    def reaches(self, viewer: Viewer) -> bool:
        return self.to is None or viewer.name in self.to


@dataclass(slots=True, eq=False, repr=False)
class Checkpoint:
    """The state between two steps, never changed again, with the step that led to it.

    One read from a save has `told` in place of events, and a state only if undo can reach it. It
    keeps its stored `snapshot`, which the next patch must start from even if views have changed
    since.
    """

    state: Any
    previous: "Checkpoint | None" = None
    number: int = 0
    entries: Sequence[Entry] = ()
    events: Sequence[Event] = ()
    told: Sequence[Told] | None = None
    patch: Any = None
    snapshot: Any = None
    views: dict[str, View] | None = None

    def back_to(self, number: int) -> Iterator["Checkpoint"]:
        """This checkpoint and the earlier ones, newest first, while they come after `number`."""
        checkpoint: Checkpoint | None = self
        while checkpoint is not None and checkpoint.number > number:
            yield checkpoint
            checkpoint = checkpoint.previous

    def since(self, number: int) -> list["Checkpoint"]:
        return list(self.back_to(number))[::-1]

    def state_in(self, game: AnyGame) -> Any:
        if self.state is None:
            self.state = game.state_schema.validate_python(self.snapshot["state"])
        return self.state

    def view(self, game: AnyGame, viewer: Viewer) -> View:
        """Drawn once. Where nothing is secret, everyone sees the same."""
        viewer = viewer if game.has_secrets else WATCHER
        self.views = self.views or {}
        if viewer.name not in self.views:
            self.views[viewer.name] = game.view(game.known(self.state, viewer), viewer)
        return self.views[viewer.name]

    def within_undo(self) -> list["Checkpoint"]:
        """Those that undo can reach from here, this one first."""
        reached = []
        for checkpoint in self.back_to(-1):
            reached.append(checkpoint)
            if any(entry.by not in ("seat", "order") for entry in checkpoint.entries):
                break
        return reached

    def lines(self, game: AnyGame, teams: tuple[Team, ...]) -> Sequence[Told]:
        if self.told is None:
            self.told = tell(game, teams, self.state, self.events)
        return self.told


def tell(
    game: AnyGame, teams: tuple[Team, ...], state: object, events: Sequence[Event]
) -> list[Told]:
    """Each event in words, once for every different way in which it is seen."""
    if not events:
        return []
    names = game.names(state)
    viewers = [WATCHER, GAME_MASTER, *(Viewer(team.name, team.seats) for team in teams)]
    told = []
    for event in events:
        seen = [event.seen_by(viewer) for viewer in viewers]
        for place, version in enumerate(seen):
            if version is not None and seen.index(version) == place:
                to = tuple(v.name for v, got in zip(viewers, seen, strict=True) if got == version)
                told.append(Told(version.tell(names), None if len(to) == len(viewers) else to))
    return told
