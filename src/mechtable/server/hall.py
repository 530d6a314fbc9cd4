"""The tables that are open, each used by one request at a time."""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

from mechtable.server.sitting import Sitting, Stale
from mechtable.server.store import Store

MOST_IN_MEMORY = 16
_LOCKS = 64


class Hall:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._sittings: OrderedDict[str, Sitting] = OrderedDict()
        self._shelf = Lock()
        self._locks = [Lock() for _ in range(_LOCKS)]

    @contextmanager
    def open(self, table_id: str) -> Iterator[Sitting]:
        """After an error the table is read again from the database, so half a move never stays."""
        with self._lock_for(table_id):
            sitting = self._take(table_id) or Sitting.resume(self.store, table_id)
            try:
                yield sitting
            except Stale:
                self._keep(sitting)
                raise
            self._keep(sitting)

    def delete(self, table_id: str) -> None:
        with self._lock_for(table_id):
            self._take(table_id)
            self.store.delete(table_id)

    def _lock_for(self, table_id: str) -> Lock:
        return self._locks[hash(table_id) % _LOCKS]

    def _take(self, table_id: str) -> Sitting | None:
        with self._shelf:
            return self._sittings.pop(table_id, None)

    def _keep(self, sitting: Sitting) -> None:
        with self._shelf:
            self._sittings[sitting.id] = sitting
            if len(self._sittings) > MOST_IN_MEMORY:
                self._sittings.popitem(last=False)
