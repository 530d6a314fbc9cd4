"""How fair the bundled scenarios are between veterans, as a table for docs/figures.md.

Runs are kept under --out, so the same command resumes, and more --games lengthen them. Delete a
run's folder after changing its rules or its bot.
"""

import argparse
import json
from collections.abc import Iterator
from hashlib import blake2b
from pathlib import Path
from tempfile import gettempdir
from time import perf_counter
from typing import Any, NamedTuple

import mechtable
from mechtable.content.kinds import face_off
from mechtable.content.writing import written
from mechtable.lab.showing.blocks import figure, in_full, percent, value_of
from mechtable.scenarios import all_scenario_ids, find_scenario

ANVIL = "journeyman"
EQUALS = {"tank": [2, 2], "gp": [2, 2], "sp": [1, 1], "truck": [4] * 5}
"""The Platoons that METALLURGENT's book sets against one Anvil. Our truck is its Humvee."""
MOST_DRAWN = 0.25


class Trial(NamedTuple):
    name: str
    scenario: str | Path
    margin: float
    """How far from even the first team's share of the decided games may be."""
    swap: bool = False


def mirrors(out: Path) -> Iterator[Trial]:
    return (Trial(it, it, 0.05) for it in all_scenario_ids() if it.endswith("/mirror"))


def versus(out: Path) -> Iterator[Trial]:
    for it in all_scenario_ids():
        if not it.endswith("/mirror") and hasattr(find_scenario(it).scenario, "sides"):
            yield Trial(it, it, 0.15)


def anvil(out: Path) -> Iterator[Trial]:
    lone = {"name": "One Anvil", "platoons": [{"units": [ANVIL]}]}
    for unit, platoons in EQUALS.items():
        name = f"Anvil against {sum(platoons)} × {unit}"
        many = {"name": name, "platoons": [{"units": [unit] * size} for size in platoons]}
        scenario = face_off(lone, many, game="metallurgent", title=name, map="farmland")
        (file := out / f"anvil-{unit}.json").write_text(json.dumps(scenario))
        yield Trial(name, file, 0.10, swap=True)


def row(trial: Trial, report: dict[str, Any]) -> str:
    team = report["teams"][0]
    share, drawn = team["share_of_decided"], report["draw_rate"]
    is_fair = share and abs(share["value"] - 0.5) <= trial.margin + 1e-9
    is_decided = not trial.name.endswith("/mirror") or (drawn and drawn["value"] <= MOST_DRAWN)
    missed = "" if is_fair and is_decided and not report["errors"] else ", **missed**"
    cells = (
        trial.name,
        f"{report['games']:,}" + (f" ({report['errors']} errors)" if report["errors"] else ""),
        f"{team['name']}: {in_full(share, percent)}",
        f"{50 - 100 * trial.margin:.0f} to {0.5 + trial.margin:.0%}{missed}",
        value_of(drawn, percent),
        in_full(report["first_player_win_rate"], percent),
        value_of(report["rounds"], figure),
    )
    return f"| {' | '.join(cells)} |"


def folder_for(trial: Trial, out: Path) -> Path:
    """A change to a unit or a map begins a new run."""
    found = find_scenario(trial.scenario)
    mark = blake2b(json.dumps(written(found.scenario)).encode(), digest_size=3).hexdigest()
    return out / f"{found.id.replace('/', '-').removesuffix('.json')}-{mark}"


GROUPS = {"mirrors": (mirrors, 2000), "versus": (versus, 200), "anvil": (anvil, 200)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("group", choices=GROUPS)
    parser.add_argument("--only", default="", help="Those whose names hold this.")
    parser.add_argument("--games", type=int, help="2,000 for mirrors, and 200 for the others.")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--cluster")
    parser.add_argument("--out", type=Path, default=Path(gettempdir(), "mechtable-balance"))
    asked = parser.parse_args()
    asked.out.mkdir(parents=True, exist_ok=True)
    trials, games = GROUPS[asked.group]
    print("| Scenario | Games | Of decided games | Aim | Drawn | First to act wins | Rounds |")
    print("|---|---|---|---|---|---|---|", flush=True)
    started = perf_counter()
    for trial in (it for it in trials(asked.out) if asked.only in it.name):
        report = mechtable.simulate(
            trial.scenario,
            games=asked.games or games,
            seed=1,
            swap=trial.swap,
            jobs=asked.jobs,
            cluster=asked.cluster,
            out=folder_for(trial, asked.out),
        )
        print(row(trial, report), flush=True)
    print(f"\nThis sitting took {perf_counter() - started:.0f} s.")
