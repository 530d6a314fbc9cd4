"""Plays the games on a Dask cluster, whose machines need Mechtable but none of our files."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any

from mechtable.errors import MechtableError
from mechtable.lab.crews import PATIENCE
from mechtable.lab.playing import play_sent

CONNECTING = 4
"""Seconds, like the next."""
WITHOUT_WORKERS = 30
_GAMES_A_THREAD = 4
_COUNT_EVERY = 2


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            message = "A cluster needs Dask: pip install 'mechtable[cluster]'."
            raise MechtableError(message) from None
        self._address = address
        self._threads, self._counted, self._manned = 0, 0.0, monotonic()
        if not address.strip():  # Dask would start a cluster of its own.
            raise MechtableError("A cluster's address looks like tcp://HOST:8786.")
        try:
            with ThreadPoolExecutor(1) as aside:  # A notebook's own event loop is running.
                aside.submit(asyncio.run, _knock(address)).result()
            self._client: Any = Client(address, timeout=CONNECTING, set_as_default=False)
        except Exception as error:
            cause = str(error) or f"no Dask scheduler answered within {CONNECTING} s."
            raise MechtableError(f"The cluster at {address} cannot be reached: {cause}") from None

    def play(self, experiment: str, numbers: Iterator[int]) -> Iterator[list[str]]:
        try:
            yield from self._play(experiment, numbers)
        except MechtableError:
            raise
        except Exception as error:
            raise MechtableError(
                f"The cluster at {self._address} failed ({type(error).__name__}: {error}). "
                "Its scheduler and workers each need this release of Mechtable."
            ) from None

    def close(self) -> None:
        self._client.close()

    def _play(self, experiment: str, numbers: Iterator[int]) -> Iterator[list[str]]:
        # A task's result can be made again when its worker is lost; scattered data cannot.
        sent = self._client.submit(str, experiment)
        ended: SimpleQueue[Any] = SimpleQueue()
        out: set[Any] = set()
        while True:
            room = _GAMES_A_THREAD * (self._count_threads() or 1) - len(out)
            for number in islice(numbers, max(room, 0)):
                game = self._client.submit(play_sent, sent, number)
                out.add(game)
                game.add_done_callback(ended.put)
            if not out:
                return
            try:
                game = ended.get(timeout=PATIENCE)
                record = game.result(timeout=_COUNT_EVERY)
            except Empty:
                yield []
            except TimeoutError:  # Its worker was lost, with the result, so it is played again.
                game.add_done_callback(ended.put)
            else:
                out.remove(game)
                yield [record]

    def _count_threads(self) -> int:
        if (now := monotonic()) - self._counted > _COUNT_EVERY:
            if self._client.status != "running":
                raise MechtableError(f"The scheduler at {self._address} has gone.")
            self._threads, self._counted = sum(self._client.nthreads().values()), now
            if self._threads:
                self._manned = now
            elif now - self._manned > WITHOUT_WORKERS:
                raise MechtableError(
                    f"The cluster at {self._address} has had no workers for {WITHOUT_WORKERS} s."
                )
        return self._threads


async def _knock(address: str) -> None:
    """Dask's client would wait for ever on a port that accepts it and says nothing."""
    from distributed import Security, rpc

    settings = Security().get_connection_args("client")
    async with asyncio.timeout(CONNECTING), rpc(address, connection_args=settings) as scheduler:
        await scheduler.identity()
