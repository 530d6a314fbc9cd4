"""One table in play: its game, its room, and how much of them the database has."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime

from mechtable.engine.history import Checkpoint
from mechtable.engine.log import Bookmark, bookmark
from mechtable.engine.position import Position
from mechtable.engine.savefile import Opening, Save, Step
from mechtable.engine.saving import latest_of, opening_of, resume, shed_the_past, steps_since
from mechtable.engine.screen.view import View
from mechtable.engine.seats import GAME_MASTER, WATCHER, Viewer, seats_of
from mechtable.errors import MechtableError, Refused
from mechtable.games import saved_game
from mechtable.server.messages import GUEST
from mechtable.server.messages.tables import TableInfo
from mechtable.server.players import answer_unaided, drop_orders_of_the_departed, needs_a_person
from mechtable.server.room import Room
from mechtable.server.store import Standing, Store

SECONDS_OF_BOT_PLAY = 0.25
"""How long bots play before the client gets something to show."""
_REVISIONS_REMEMBERED = 32


class Stale(MechtableError):
    """The request was made on a screen that is out of date."""


@dataclass
class Sitting:
    """`stored` counts the records that the database holds and that still stand.

    `bookmarks` has where the log ended at recent revisions, for screens that are catching up.
    """

    position: Position
    room: Room
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    revision: int = 0
    version: int = 0
    stored: int = 0
    played_at: str = ""
    notice: str | None = None
    bookmarks: dict[int, Bookmark] = field(default_factory=dict)
    _drawn: tuple[Checkpoint, int, Checkpoint] | None = None

    @classmethod
    def resume(cls, standing: Standing, save: Save) -> "Sitting":
        info, room = standing.info, standing.room
        position, notice = resume(saved_game(save.opening), save, tuple(room.real_dice))
        counts = standing.revision, standing.version, len(save.steps) + 1
        return cls(position, room, info.id, *counts, info.played_at, notice)

    def commit(self, store: Store) -> None:
        """Stores a change to the game. An override that was proposed before it lapses."""
        position = self.position
        self.revision += 1
        self.played_at = datetime.now(UTC).isoformat(timespec="milliseconds")
        self.notice = self.room.motion = None
        if position.game.admits_latecomers:
            self._seat_latecomers()
        drop_orders_of_the_departed(self.room, position)
        records: list[Opening | Step] = [] if self.stored else [opening_of(position)]
        records += steps_since(position, max(self.stored - 1, 0))
        store.write(self._next_standing(), self.stored, records, latest_of(position))
        self.stored += len(records)
        self.bookmarks[self.revision] = bookmark(position)
        self.bookmarks.pop(self.revision - _REVISIONS_REMEMBERED, None)
        shed_the_past(position)

    def _seat_latecomers(self) -> None:
        """A new seat waits for its guest. One that a rewind has taken away is left empty."""
        room, seats = self.room, seats_of(self.position.setup.teams)
        room.players = {seat: room.players.get(seat, GUEST) for seat in seats}

    def commit_room(self, store: Store) -> None:
        store.write_standing(self._next_standing())

    def forget_the_future(self) -> None:
        """After an undo, neither the database nor any screen can simply add to what it has."""
        self.stored = min(self.stored, self.position.checkpoint.number + 1)
        self.bookmarks.clear()
        self._drawn = None

    def _next_standing(self) -> Standing:
        self.version += 1
        return Standing(
            info=self.info(), revision=self.revision, version=self.version, room=self.room
        )

    def viewer(self, seat: str | None) -> Viewer:
        return GAME_MASTER if seat == GAME_MASTER.name else self.position.viewer(seat)

    def view(self, viewer: Viewer) -> View:
        return self._now().view(self.position.game, viewer)

    def _now(self) -> Checkpoint:
        """The state as it stands, holding the views drawn of it. Often it is the checkpoint's."""
        position = self.position
        if self._drawn is None or self._drawn[:2] != (position.checkpoint, len(position.entries)):
            last, state = position.checkpoint, position.table.state
            now = last if state == last.state else Checkpoint(state)
            self._drawn = last, len(position.entries), now
        return self._drawn[2]

    def info(self) -> TableInfo:
        position = self.position
        any_view = next(iter((self._now().views or {}).values()), None) or self.view(WATCHER)
        return TableInfo(
            id=self.id,
            game=position.game.id,
            scenario=position.setup.scenario,
            title=position.setup.title,
            players=self.room.players,
            clock="Lobby" if self.room.lobby else any_view.clock,
            waiting_for=position.question.seat if position.question else None,
            outcome=position.verdict.reason if position.verdict else None,
            played_at=self.played_at,
            companion=position.game.is_companion,
        )

    def check_revision(self, revision: int) -> None:
        if revision != self.revision:
            raise Stale("The game has moved on since this screen was drawn.")

    def check_under_way(self) -> None:
        if self.room.lobby:
            raise Refused("The game starts when everyone is ready.")
        if self.room.fault:
            raise Refused("The game is paused.")

    def check_asked(self, seat: str) -> None:
        asked = self.position.pending().seat
        if seat != asked:
            raise Refused(f"The question is for {asked}.")

    def use_real_dice(self, seats: list[str]) -> None:
        self.room.real_dice = seats
        self.position.setup = replace(self.position.setup, real_dice=tuple(seats))

    def play_unaided(self, after_each: Callable[[], None], *, bots: bool) -> bool:
        """Lets standing orders, and bots if asked, answer for a moment. Did any?"""
        position, room = self.position, self.room
        until, played = time.monotonic() + SECONDS_OF_BOT_PLAY, False
        while (question := position.question) and not (played and time.monotonic() > until):
            if needs_a_person(room, position) or not (bots or question.seat in room.people()):
                break
            answer_unaided(room, position)
            after_each()
            played = True
        return played
