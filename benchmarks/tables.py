"""Holds many live tables on one server: each seat has a socket, and each table answers steadily.

It reads the server's memory and CPU time from /proc, so it needs Linux.
"""

import argparse
import asyncio
import gc
import os
import re
import tempfile
import time
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from statistics import quantiles

from websockets.asyncio.client import connect

from hosted import Party, server
from mechtable.games import game_ids
from mechtable.server.hall import IDLE_SECONDS, SECONDS_BETWEEN_SWEEPS

SECONDS_BETWEEN_ANSWERS = 2


async def keep_playing(party: Party, port: int, first: float, answers: int) -> list[float]:
    """Each wait counts from when the answer was due, so that a slow server cannot slow the load."""
    waits = []
    async with AsyncExitStack() as sockets:
        for guest in party.guests.values():
            address = f"ws://127.0.0.1:{port}/api/{party.path}/live"
            socket = await sockets.enter_async_context(connect(address, proxy=None, max_queue=None))
            await socket.send(guest.key)
        for number in range(answers):
            due = first + number * SECONDS_BETWEEN_ANSWERS
            await asyncio.sleep(due - time.monotonic())
            if party.is_over:
                break
            await party.answer()
            waits.append(time.monotonic() - due)
            await party.catch_up()
    return waits


def family(process_id: int) -> list[Path]:
    """The process and all that it has started, as folders of /proc."""
    parents = {}
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            parents[process] = int(figures_of(process)[1])
    children = [int(child.name) for child, parent in parents.items() if parent == process_id]
    return [Path(f"/proc/{process_id}"), *(each for child in children for each in family(child))]


def figures_of(process: Path) -> list[str]:
    return (process / "stat").read_text().rpartition(")")[2].split()


def cpu_seconds(process_id: int) -> float:
    ticks = sum(int(part) for each in family(process_id) for part in figures_of(each)[11:13])
    return ticks / os.sysconf("SC_CLK_TCK")


def megabytes(process_id: int, measure: str) -> float:
    statuses = "".join((each / "status").read_text() for each in family(process_id))
    return sum(map(int, re.findall(rf"{measure}:\s*(\d+)", statuses))) / 1024


async def rest(rounds: int, tables: int, games: list[str], folder: str) -> None:
    """Memory that idle tables kept would add up from one round to the next."""
    with server(folder) as (process, port):
        for done in range(1, rounds + 1):
            for number in range(tables):
                scenario = f"{games[number % len(games)]}/intro"
                party = await Party.gather(port, scenario, done * tables + number)
                for _ in range(5):
                    await party.answer()
                    await party.catch_up()
            memory = megabytes(process.pid, "VmRSS")
            print(
                f"{tables} tables live and {(done - 1) * tables} idle: {memory:.0f} MB", flush=True
            )
            if done < rounds:
                await asyncio.sleep(IDLE_SECONDS + SECONDS_BETWEEN_SWEEPS + 1)


async def hold(tables: int, seconds: int, games: list[str], folder: str) -> None:
    with server(folder) as (process, port):
        scenarios = [f"{games[number % len(games)]}/intro" for number in range(tables)]
        parties = [await Party.gather(port, each, seed) for seed, each in enumerate(scenarios)]
        start, cpu = time.monotonic() + 3, cpu_seconds(process.pid)
        gap, answers = SECONDS_BETWEEN_ANSWERS / tables, seconds // SECONDS_BETWEEN_ANSWERS
        playing = [keep_playing(p, port, start + n * gap, answers) for n, p in enumerate(parties)]
        waits = [wait * 1000 for each in await asyncio.gather(*playing) for wait in each]
        cpu = cpu_seconds(process.pid) - cpu
        peak = megabytes(process.pid, "VmHWM")
    cuts = quantiles(waits, n=20)
    print(
        f"{tables} tables, {len(waits):,} answers: half acknowledged within {cuts[9]:.0f} ms and"
        f" 95% within {cuts[18]:.0f} ms. The server used {cpu / len(waits) * 1000:.1f} ms of CPU an"
        f" answer, and at most {peak:.0f} MB."
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--games", nargs="+", default=game_ids(), help="their intros, in turn")
    parser.add_argument("--idle", type=int, metavar="ROUNDS", help="leave each lot of tables idle")
    given = parser.parse_args()
    gc.disable()  # This process's own pauses would count as the server's.
    with tempfile.TemporaryDirectory() as data:
        if given.idle:
            asyncio.run(rest(given.idle, given.tables, given.games, data))
        else:
            asyncio.run(hold(given.tables, given.seconds, given.games, data))
