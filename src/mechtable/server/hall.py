"""The tables that are open, each used by one request at a time."""

from __future__ import annotations

import asyncio
import gc
import logging
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from threading import Lock, RLock
from weakref import WeakValueDictionary

from mechtable.errors import MechtableError
from mechtable.server.access import Caller, Door
from mechtable.server.limits import MOST_TABLES, Rates, TooMany
from mechtable.server.live import Gallery
from mechtable.server.messages.room import News
from mechtable.server.messages.tables import TableInfo
from mechtable.server.players import bots_answer_for_people
from mechtable.server.sitting import Sitting
from mechtable.server.store import Store, StoreFailed

MOST_IN_MEMORY = 256
IDLE_SECONDS = 180
SECONDS_BETWEEN_SWEEPS = 30

_log = logging.getLogger(__name__)


class Paused(MechtableError):
    """A rule or a bot has raised."""


class Hall:
    def __init__(self, store: Store, door: Door) -> None:
        self.store = store
        self.door = door
        self.gallery = Gallery()
        self.rates = Rates()
        self._sittings: OrderedDict[str, tuple[Sitting, float]] = OrderedDict()
        self._locks: WeakValueDictionary[str, RLock] = WeakValueDictionary()
        self._shelf = Lock()
        self._turns = asyncio.Lock()

    def admit(self, table_id: str, key: str | None) -> Caller:
        """It waits for no table, and loads none."""
        return self.door.admit(key, (self._kept(table_id) or self.store.standing(table_id)).room)

    def add(self, sitting: Sitting) -> TableInfo:
        if self.store.count() >= MOST_TABLES:
            raise TooMany(f"This server keeps at most {MOST_TABLES:,} games; delete some.")
        sitting.commit(self.store)
        self._keep(sitting)
        return sitting.info()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """For work on the event loop: traffic moves between turns, however many are waiting."""
        async with self._turns:
            await asyncio.sleep(0)
            yield

    @contextmanager
    def at_hand(self, table_id: str) -> Iterator[bool]:
        """Whether the table can be used with no wait for its lock, the database or a bot."""
        lock = self._lock_for(table_id)
        if not lock.acquire(blocking=False):
            yield False
            return
        try:
            kept = self._kept(table_id)
            yield kept is not None and not bots_answer_for_people(kept.room)
        finally:
            lock.release()

    @contextmanager
    def open(self, table_id: str, *, with_past: bool = False) -> Iterator[Sitting]:
        """After a fault the table is read again from the database, so half a move never stays.

        In memory a table has only what undo can reach, unless it is opened `with_past`.
        """
        with self._lock_for(table_id):
            kept = None if with_past else self._kept(table_id)
            sitting = kept or Sitting.resume(*self.store.read(table_id))
            version, moment = sitting.version, _moment_of(sitting)
            try:
                yield sitting
            except Exception as error:
                refused = isinstance(error, MechtableError) and not isinstance(error, StoreFailed)
                if not refused or moment != _moment_of(sitting):
                    self._drop(table_id)
                raise
            if sitting.version != version or not with_past:
                self._keep(sitting)
            if sitting.version != version:
                self.gallery.tell(table_id, News(kind="changed", version=sitting.version))

    @contextmanager
    def play(self, table_id: str) -> Iterator[Sitting]:
        """Like `open`, but a rule or a bot that raises pauses the table."""
        try:
            with self.open(table_id) as sitting:
                yield sitting
        except MechtableError:
            raise
        except Exception as error:
            _log.exception("Table %s is paused.", table_id)
            # The error's own words could hold a secret, so only the host's console gets them.
            fault = (
                f"Mechtable met a fault of its own ({type(error).__name__}), and paused this game"
                " as it was. Please download its save and send that with a report."
            )
            with self.open(table_id) as sitting:
                sitting.room.fault = fault
                sitting.commit_room(self.store)
            raise Paused(fault) from error

    def delete(self, table_id: str) -> None:
        with self._lock_for(table_id):
            self._drop(table_id)
            self.store.delete(table_id)
        self.gallery.tell(table_id, None)

    def clear_idle_tables(self) -> None:
        since = time.monotonic() - IDLE_SECONDS
        with self._shelf:
            idle = [each for each, (_, used) in self._sittings.items() if used < since]
            for table_id in idle:
                del self._sittings[table_id]
        if idle and not self._sittings:
            gc.collect()  # It holds up nobody now.

    def _kept(self, table_id: str) -> Sitting | None:
        """Not one that has been idle, since another process may have had it meanwhile."""
        kept = self._sittings.get(table_id)
        return kept[0] if kept and kept[1] > time.monotonic() - IDLE_SECONDS else None

    def _drop(self, table_id: str) -> None:
        with self._shelf:
            self._sittings.pop(table_id, None)

    def _lock_for(self, table_id: str) -> RLock:
        with self._shelf:
            return self._locks.setdefault(table_id, RLock())

    def _keep(self, sitting: Sitting) -> None:
        with self._shelf:
            self._sittings[sitting.id] = sitting, time.monotonic()
            self._sittings.move_to_end(sitting.id)
            if len(self._sittings) > MOST_IN_MEMORY:
                self._sittings.popitem(last=False)


def _moment_of(sitting: Sitting) -> object:
    position = sitting.position
    return position.checkpoint, len(position.entries), sitting.room.model_dump_json()
