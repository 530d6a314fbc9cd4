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
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import quantiles

from websockets.asyncio.client import connect

from hosted import Party, server
from mechtable.games import game_ids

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


def cpu_seconds(process_id: int) -> float:
    fields = Path(f"/proc/{process_id}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


async def hold(tables: int, seconds: int, games: list[str], folder: str) -> None:
    with server(folder) as (process, port):
        scenarios = [f"{games[number % len(games)]}/intro" for number in range(tables)]
        parties = [await Party.gather(port, each, seed) for seed, each in enumerate(scenarios)]
        start, cpu = time.monotonic() + 3, cpu_seconds(process.pid)
        gap, answers = SECONDS_BETWEEN_ANSWERS / tables, seconds // SECONDS_BETWEEN_ANSWERS
        playing = [keep_playing(p, port, start + n * gap, answers) for n, p in enumerate(parties)]
        waits = [wait * 1000 for each in await asyncio.gather(*playing) for wait in each]
        cpu = cpu_seconds(process.pid) - cpu
        peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[0]
    cuts = quantiles(waits, n=20)
    print(
        f"{tables} tables, {len(waits):,} answers: half acknowledged within {cuts[9]:.0f} ms and"
        f" 95% within {cuts[18]:.0f} ms. The server used {cpu / len(waits) * 1000:.1f} ms of CPU an"
        f" answer, and at most {int(peak) / 1024:.0f} MB."
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--games", nargs="+", default=game_ids(), help="their intros, in turn")
    given = parser.parse_args()
    gc.disable()  # This process's own pauses would count as the server's.
    with tempfile.TemporaryDirectory() as data:
        asyncio.run(hold(given.tables, given.seconds, given.games, data))
