"""What plays the games: this process, or a worker process for each core."""

import os
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from itertools import islice
from queue import SimpleQueue
from typing import Protocol

from mechtable.errors import MechtableError
from mechtable.lab.playing import play_sent

MOST_JOBS = 256
PATIENCE = 0.25
"""Seconds between chances for the caller to stop."""
_TRIES = 3


class Crew(Protocol):
    def play(self, experiment: str, numbers: Iterator[int]) -> Iterator[list[str]]:
        """The games' records as they end, in any order; an empty list while it is waiting."""

    def close(self) -> None: ...


class Alone:
    def play(self, experiment: str, numbers: Iterator[int]) -> Iterator[list[str]]:
        return ([play_sent(experiment, number)] for number in numbers)

    def close(self) -> None:
        pass


class Processes:
    """Not multiprocessing's pool, which runs the caller's script again and outlives a crash."""

    def __init__(self, jobs: int) -> None:
        self._workers = [_Worker() for _ in range(jobs)]
        self._threads = ThreadPoolExecutor(jobs)
        self._idle: SimpleQueue[_Worker] = SimpleQueue()
        for worker in self._workers:
            self._idle.put(worker)

    def play(self, experiment: str, numbers: Iterator[int]) -> Iterator[list[str]]:
        out: set[Future[str]] = set()
        while True:
            more = islice(numbers, 2 * len(self._workers) - len(out))
            out |= {self._threads.submit(self._play, experiment, number) for number in more}
            if not out:
                return
            done, out = wait(out, PATIENCE, FIRST_COMPLETED)
            yield [game.result() for game in done if not game.exception()]
            for game in done:
                game.result()

    def close(self) -> None:
        for worker in self._workers:
            worker.close()
        self._threads.shutdown(cancel_futures=True)

    def _play(self, experiment: str, number: int) -> str:
        worker = self._idle.get()
        try:
            return worker.play(experiment, number)
        finally:
            self._idle.put(worker)


class _Worker:
    """One that dies is replaced, and its game is played again."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False

    def play(self, experiment: str, number: int) -> str:
        for _ in range(_TRIES):
            request = f"{number}\n" if self._process else f"{experiment}\n{number}\n"
            process = self._process = self._process or _start()
            assert process.stdin is not None
            assert process.stdout is not None
            with suppress(OSError):
                if not self._closed:
                    process.stdin.write(request.encode())
                    process.stdin.flush()
                    if (line := process.stdout.readline()).endswith(b"\n"):
                        return line.decode().rstrip()
            self._end(process)
            if self._closed:
                break
        raise MechtableError(f"A worker died each time that it was given game {number}.")

    def close(self) -> None:
        self._closed = True
        if process := self._process:
            process.kill()
            process.wait()

    def _end(self, process: subprocess.Popen[bytes]) -> None:
        self._process = None
        process.kill()
        process.wait()


def _start() -> subprocess.Popen[bytes]:
    try:
        return subprocess.Popen(
            [sys.executable, "-P", "-m", "mechtable.lab.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,  # Ctrl-C is for the parent to deal with.
        )
    except OSError as error:
        raise MechtableError(f"A worker cannot be started: {error.strerror}.") from None


def all_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return min(len(affinity(0)) if affinity else os.cpu_count() or 1, MOST_JOBS)
