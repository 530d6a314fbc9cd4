"""Who is connected to each table, and the news that goes out to them."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from threading import Lock

from mechtable.server.access import Caller
from mechtable.server.limits import MOST_SOCKETS_A_TABLE, TooMany
from mechtable.server.messages.room import News

_MOST_NEWS_WAITING = 64


@dataclass(eq=False)
class Listener:
    """None in the queue ends the connection."""

    caller: Caller
    loop: asyncio.AbstractEventLoop = field(default_factory=asyncio.get_running_loop)
    queue: asyncio.Queue[News | None] = field(default_factory=asyncio.Queue)

    def tell(self, news: News | None) -> None:
        """One that has fallen far behind is cut off; it catches up when it connects again."""
        with suppress(RuntimeError):
            behind = self.queue.qsize() > _MOST_NEWS_WAITING
            self.loop.call_soon_threadsafe(self.queue.put_nowait, None if behind else news)


class Gallery:
    """Safe to use from any thread."""

    def __init__(self) -> None:
        self._listeners: dict[str, tuple[Listener, ...]] = {}
        self._lock = Lock()

    @contextmanager
    def listen(self, table_id: str, caller: Caller) -> Iterator[Listener]:
        listener = Listener(caller)
        with self._lock:
            others = self._listeners.get(table_id, ())
            # Watchers may fill only half the room, so that they never lock a player out.
            if len(others) >= MOST_SOCKETS_A_TABLE // (2 if caller.holder == "" else 1):
                raise TooMany(f"A table takes at most {MOST_SOCKETS_A_TABLE} connections.")
            self._listeners[table_id] = (*others, listener)
        self.tell(table_id, News(kind="changed"))
        try:
            yield listener
        finally:
            with self._lock:
                if left := tuple(it for it in self._listeners.pop(table_id) if it is not listener):
                    self._listeners[table_id] = left
            self.tell(table_id, News(kind="changed"))

    def callers(self, table_id: str) -> list[Caller]:
        return [listener.caller for listener in self._listeners.get(table_id, ())]

    def tell(
        self, table_id: str, news: News | None, to: Callable[[Caller], bool] = lambda caller: True
    ) -> None:
        for listener in self._listeners.get(table_id, ()):
            if to(listener.caller):
                listener.tell(news)
