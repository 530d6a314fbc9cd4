"""Plays many games of each of a game's scenarios, and reports any that raise or never end."""

import argparse
import sys
import time
import traceback

import mechtable
from mechtable.bots.playing import seat_bots
from mechtable.cli.common import read_options
from mechtable.games import find_game
from mechtable.scenarios import scenario_ids

MOST_DECISIONS = 100_000


def play(scenario: str, bot: str, seed: int, options: dict[str, str]) -> int:
    """The number of decisions. Every line of the log is put into words, too."""
    match = mechtable.start(scenario, seed=seed, options=options)
    bots = seat_bots(match, [bot], seed)
    for decisions in range(MOST_DECISIONS):
        if (question := match.question) is None:
            match.log()
            return decisions
        match.answer(bots[question.seat].choose(match))
    raise RuntimeError(f"The game did not end in {MOST_DECISIONS:,} decisions.")


def soak(scenario: str, bot: str, seeds: range, options: dict[str, str]) -> int:
    errors, decisions, games, start = 0, 0, len(seeds), time.process_time()
    for seed in seeds:
        try:
            decisions += play(scenario, bot, seed, options)
        except Exception:
            errors += 1
            print(f"mechtable play {scenario} --bots {bot} --seed {seed}", file=sys.stderr)
            traceback.print_exc(limit=-4)
    seconds = time.process_time() - start
    print(
        f"{scenario:32} {bot:8} {games:4} games {errors:3} errors"
        f" {decisions / games:7.0f} decisions and {seconds / games:6.2f} s of CPU a game",
        flush=True,
    )
    return errors


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", help="a game, or one scenario as GAME/NAME")
    parser.add_argument("--random", type=int, default=200, help="games of random play")
    parser.add_argument("--veteran", type=int, default=20, help="games between veterans")
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    parser.add_argument("--option", action="append", metavar="KEY=VALUE")
    given = parser.parse_args()
    scenarios = [given.what] if "/" in given.what else scenario_ids(find_game(given.what))
    counts = {"random": given.random, "veteran": given.veteran}
    runs = [(bot, range(given.seed, given.seed + games)) for bot, games in counts.items() if games]
    options = read_options(given.option)
    sys.exit(bool(sum(soak(each, *run, options) for each in scenarios for run in runs)))


if __name__ == "__main__":
    main()
