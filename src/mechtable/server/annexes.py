"""A busy server's further processes, each with a hall of its own, and which has which table."""

import json
import multiprocessing
import socket
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import ceil

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mechtable.server.guard import problem
from mechtable.server.hall import IDLE_SECONDS
from mechtable.server.store import Store, StoreFailed
from mechtable.server.wire import Cut, Remote

TABLES_WITHOUT_AN_ANNEX = 20
TABLES_IN_THE_HALL = 80
"""Fewer than in an annex, since the first process also carries everyone's traffic."""
TABLES_IN_AN_ANNEX = 120

_HALL = 0
_TABLES = "/api/tables"


class Annex:
    """It starts at its first call, and again if it has died. `serve` is run in the new process."""

    def __init__(self, serve: Callable[[socket.socket], None]) -> None:
        self._serve = serve
        self._remote: Remote | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._remote is None or self._remote.is_cut:
            ours, theirs = socket.socketpair()
            with theirs:
                spawning = multiprocessing.get_context("spawn")
                spawning.Process(target=self._serve, args=[theirs], daemon=True).start()
            self._remote = Remote(ours)
        if scope["type"] == "websocket":
            with suppress(Cut, OSError, RuntimeError):
                await self._remote(scope, receive, send)
            return
        try:
            await self._remote(scope, receive, send)
        except Cut:
            sentence = "Mechtable was interrupted. The game is kept as it was last stored."
            await problem(503, sentence)(scope, receive, send)


def next_place(live: Counter[int], annexes: int) -> int:
    """The emptiest of as few processes as hold the live tables, which `live` counts by place.

    Filled one after another, they would take turns at any burst from tables that began together.
    """
    tables = live.total() + 1
    if tables <= TABLES_WITHOUT_AN_ANNEX:
        return _HALL
    needed = max(ceil((tables - TABLES_IN_THE_HALL) / TABLES_IN_AN_ANNEX), 1)
    rooms = [TABLES_IN_THE_HALL, *[TABLES_IN_AN_ANNEX] * min(needed, annexes)]
    return min(range(len(rooms)), key=lambda place: live[place] / rooms[place])


@dataclass
class _Stay:
    place: int
    used: float = 0
    calls: int = 0


class Usher:
    """Sends all that concerns a table to one process, and chooses the process for a new one.

    A table can move only when it has been idle for so long that no hall would trust its copy.
    """

    def __init__(self, app: ASGIApp, store: Store, annexes: Sequence[Annex]) -> None:
        self._store = store
        self._places: list[ASGIApp] = [app, *annexes]
        self._stays: dict[str, _Stay] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        if (scope.get("method"), path) == ("POST", _TABLES):
            await self._begin(scope, receive, send)
            return
        table = path.split("/")[3] if path.startswith(f"{_TABLES}/") else None
        try:
            if table and table not in self._stays and self._store.has(table):
                self._seat(table, self._next_place())
        except StoreFailed as failure:
            await problem(507, str(failure))(scope, receive, send)
            return
        stay = self._stays.get(table or "") or _Stay(_HALL)
        stay.calls, stay.used = stay.calls + 1, time.monotonic()
        try:
            await self._places[stay.place](scope, receive, send)
        finally:
            stay.calls, stay.used = stay.calls - 1, time.monotonic()

    async def _begin(self, scope: Scope, receive: Receive, send: Send) -> None:
        """A game stays where it was set up, since there it shares its content with the others."""
        place = self._next_place()

        async def note_the_table(message: Message) -> None:
            if table := json.loads(message.get("body") or "{}").get("id"):
                self._seat(table, place)
            await send(message)

        await self._places[place](scope, receive, note_the_table)

    def _next_place(self) -> int:
        since = time.monotonic() - IDLE_SECONDS
        live = Counter(stay.place for stay in self._stays.values() if stay.used > since)
        return next_place(live, len(self._places) - 1)

    def _seat(self, table: str, place: int) -> None:
        now = time.monotonic()
        self._stays = {
            each: stay
            for each, stay in self._stays.items()
            if stay.calls or stay.used > now - IDLE_SECONDS
        }
        self._stays.setdefault(table, _Stay(place, now))
