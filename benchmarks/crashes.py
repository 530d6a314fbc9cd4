"""Kills a server outright, again and again while it is being played on, and looks for losses."""

import argparse
import asyncio
import sys
import tempfile
from contextlib import suppress
from random import Random

from hosted import Browser, Party, server
from mechtable.games import game_ids
from mechtable.server.annexes import TABLES_WITHOUT_AN_ANNEX


async def play(party: Party) -> None:
    with suppress(OSError, asyncio.IncompleteReadError):
        while not party.is_over:
            await party.answer()
            await party.catch_up()


async def rejoin(party: Party, port: int) -> bool:
    """Whether all that was acknowledged is still there. One more answer may be, unacknowledged."""
    acknowledged = max(party.screens.values(), key=lambda screen: screen["revision"])
    party.guests = {seat: Browser(port, guest.key) for seat, guest in party.guests.items()}
    party.screens = {}
    await party.catch_up()
    found = party.screens[acknowledged["seat"]]
    if found["revision"] == acknowledged["revision"]:
        return all(found[part] == acknowledged[part] for part in ("view", "prompt", "next"))
    return bool(found["revision"] == acknowledged["revision"] + 1)


async def fill_the_hall(port: int, crowd: list[str]) -> None:
    """Any request counts a table as live, so those that follow are played in an annex."""
    host, plan = Browser(port), {"scenario": f"{game_ids()[0]}/intro"}
    for table in crowd:
        with suppress(RuntimeError):
            await host.ask(f"tables/{table}/nothing")
    while len(crowd) < TABLES_WITHOUT_AN_ANNEX:
        crowd.append((await host.ask("tables", plan))["id"])


async def crash(rounds: int, folder: str) -> int:
    chance, lost, answers = Random(1), 0, 0
    parties: dict[str, Party] = {}
    crowd: list[str] = []
    for number in range(rounds + 1):
        with server(folder) as (process, port):
            for place, game in enumerate(chance.sample(game_ids(), len(game_ids()))):
                if place == 2:
                    await fill_the_hall(port, crowd)
                lost += game in parties and not await rejoin(parties[game], port)
                if game not in parties or parties[game].is_over:
                    parties[game] = await Party.gather(port, f"{game}/intro", number)
            if number < rounds:
                answers -= sum(party.revision for party in parties.values())
                playing = asyncio.gather(*map(play, parties.values()))
                await asyncio.sleep(chance.uniform(0.1, 0.8))
                process.kill()
                await playing
                answers += sum(party.revision for party in parties.values())
    print(f"{rounds} kills during {answers:,} acknowledged answers: {lost} tables lost any.")
    return lost


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=50)
    with tempfile.TemporaryDirectory() as data:
        sys.exit(bool(asyncio.run(crash(parser.parse_args().rounds, data))))
