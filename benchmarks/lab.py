"""The lab's costs: two workers against one, memory as a run grows, and feats against sentences."""

import argparse
import subprocess
import sys
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from mechtable.engine.log import read_log
from mechtable.engine.seats import GAME_MASTER
from mechtable.lab.asking import Terms, simulation
from mechtable.lab.changes import version_of
from mechtable.lab.playing import Bout
from mechtable.lab.record import Scorer
from mechtable.scenarios import all_scenario_ids, find_scenario

# Not getrusage, whose peak a process inherits from its parent.
_PEAKS = """
import re, sys, psutil, mechtable
def peak(pid):
    return int(re.search(r"VmHWM:\\s*(\\d+)", open(f"/proc/{pid}/status").read())[1])
def watch(progress):
    if progress.played == progress.total:
        print(max(peak(it.pid) for it in psutil.Process().children()))
scenario, games, out = sys.argv[1:]
asked = dict(bots="random", games=int(games), seed=1, jobs=2, out=out, progress=watch)
mechtable.simulate(scenario, **asked)
print(peak("self"))
"""


def workers(scenario: str, games: int, repeats: int) -> None:
    """The whole command, start-up and report included. It needs two idle cores."""

    def timed(jobs: int) -> tuple[float, bytes]:
        words = f"simulate {scenario} --games {games} --seed 1 --jobs {jobs} --json --out".split()
        with TemporaryDirectory() as folder:
            started = perf_counter()
            command = [sys.executable, "-m", "mechtable", *words, folder]
            report = subprocess.run(command, check=True, capture_output=True).stdout
            return perf_counter() - started, report

    ratios = []
    for _ in range(repeats):
        (one, first), (two, second) = timed(1), timed(2)
        assert first == second, "The reports differ."
        print(f"{games} games of {scenario}: one worker {one:.1f} s, two {two:.1f} s", flush=True)
        ratios.append(one / two)
    print(f"Two workers are {median(ratios):.2f} times as fast as one.")


def memory(scenario: str, games: int) -> None:
    """Peak resident memory, as Linux counts it."""
    for size in (games // 10, games):
        with TemporaryDirectory() as folder:
            command = [sys.executable, "-c", _PEAKS, scenario, str(size), folder]
            worker, parent = (int(it) / 1024 for it in subprocess.check_output(command).split())
        print(f"{size:,} games of {scenario}: {parent:.1f} MB, and {worker:.1f} MB a worker")


def sentences(games: int) -> None:
    print("| Share of a veteran's game | Counting feats | Wording the log |\n|---|---|---|")
    for scenario in (it for it in all_scenario_ids() if it.endswith("/mirror")):
        version = version_of(find_scenario(scenario), scenario, {})
        experiment = simulation(version, Terms(["veteran"], games, 1))
        playing = counting = wording = 0.0
        for number in range(1, games + 1):
            bout, started = Bout(experiment, number), process_time()
            bout.play()
            played = process_time()
            Scorer(bout.position)
            counted = process_time()
            read_log(bout.position, GAME_MASTER)
            wording += process_time() - counted
            playing, counting = playing + played - started, counting + counted - played
        print(f"| {scenario} | {counting / playing:.2%} | {wording / playing:.2%} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("workers", "memory", "sentences"))
    parser.add_argument("--scenario")
    parser.add_argument("--games", type=int)
    parser.add_argument("--repeats", type=int, default=1)
    asked = parser.parse_args()
    if asked.what == "workers":
        workers(asked.scenario or "mekatac/mirror", asked.games or 200, asked.repeats)
    elif asked.what == "memory":
        memory(asked.scenario or "mechasquad/intro", asked.games or 10_000)
    else:
        sentences(asked.games or 5)
