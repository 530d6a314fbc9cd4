"""A real server on this machine, and guests who play on it at random."""

import asyncio
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import Any

from pydantic_core import from_json


@contextmanager
def server(folder: str) -> Iterator[tuple[subprocess.Popen[str], int]]:
    command = [sys.executable, "-m", "mechtable", "serve", "--port=0", "--no-browser"]
    with subprocess.Popen(
        [*command, "--data", folder], stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            assert process.stdout
            yield process, int(re.findall(r":(\d+)/", process.stdout.readline())[0])
        finally:
            process.kill()


class Browser:
    """Bare HTTP, since a full client would take as much of the machine as the server does."""

    def __init__(self, port: int, key: str = "") -> None:
        self.port, self.key = port, key
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, path: str, body: object = None) -> Any:
        if self._streams is None or self._streams[0].at_eof():
            self._streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._streams
        content = b"" if body is None else json.dumps(body).encode()
        head = (
            f"{'GET' if body is None else 'POST'} /api/{path} HTTP/1.1\r\nHost: localhost\r\n"
            f"Authorization: Bearer {self.key}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(content)}\r\n\r\n"
        )
        writer.write(head.encode() + content)
        reply = await reader.readuntil(b"\r\n\r\n")
        length = re.search(rb"content-length: (\d+)", reply)
        text = await reader.readexactly(int(length[1]) if length else 0)
        if not reply.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"{path}: {text.decode()}")
        return from_json(text) if text else None


class Party:
    """A guest in each seat of one table, each with the screen that they last had."""

    def __init__(self, table: str, guests: dict[str, Browser], seed: int) -> None:
        self.path, self.guests = f"tables/{table}", guests
        self.screens: dict[str, Any] = {}
        self._chance = Random(seed)

    @classmethod
    async def gather(cls, port: int, scenario: str, seed: int) -> "Party":
        host, plan = Browser(port), {"scenario": scenario}
        teams = (await host.ask("prospects", plan))["teams"]
        players = {seat: "guest" for team in teams for seat in team["seats"]}
        table = (await host.ask("tables", {**plan, "players": players, "seed": seed}))["id"]
        guests = {}
        for seat in players:
            link = await host.ask(f"tables/{table}/links", {"holder": seat})
            guests[seat] = Browser(port, link["key"])
            await guests[seat].ask(f"tables/{table}/lobby", {"seat": seat, "ready": True})
        party = cls(table, guests, seed)
        await party.catch_up()
        return party

    @property
    def revision(self) -> int:
        return max((screen["revision"] for screen in self.screens.values()), default=0)

    @property
    def is_over(self) -> bool:
        return any(screen["next"] == "over" for screen in self.screens.values())

    async def catch_up(self) -> None:
        """As a browser does when its socket brings news."""
        for seat, guest in self.guests.items():
            had = self.screens.get(seat)
            if had is None or had["revision"] < self.revision:
                since = f"?since={had['revision']}" if had else ""
                self.screens[seat] = await guest.ask(self.path + since)

    async def answer(self) -> None:
        seat = next(iter(self.screens.values()))["table"]["waiting_for"]
        screen = self.screens[seat]
        turn = {"seat": seat, "revision": screen["revision"]}
        route = "answers" if screen["prompt"] else "advance"
        if screen["prompt"]:
            turn["answers"] = [self._chance.choice(screen["prompt"]["options"])["id"]]
        self.screens[seat] = await self.guests[seat].ask(f"{self.path}/{route}", turn)
