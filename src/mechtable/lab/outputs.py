"""The files that a run gives, and the saves of its games."""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from mechtable.content.spreadsheets import as_csv
from mechtable.engine.position import Position
from mechtable.errors import MechtableError
from mechtable.lab.playing import Bout
from mechtable.lab.runs import Run
from mechtable.lab.showing.page import as_page
from mechtable.lab.tally import Report

Row = Sequence[object]
PAGE = "report.html"
_MARK = "\ufeff"
"""Without it, Excel reads UTF-8 as another encoding."""
_ROWS_AT_ONCE = 200


def files_of(run: Run, report: Report) -> dict[str, Callable[[], Iterator[str]]]:
    """Each is made when called, a piece at a time."""
    tables = {"games.csv": lambda: _games(run)}
    if "prices" in report:
        tables["prices.csv"] = lambda: _flattened(report["prices"])
    else:
        tables["units.csv"] = lambda: _of_each_version(report, "units")
        tables["weapons.csv"] = lambda: _of_each_version(report, "weapons")
    return {
        PAGE: lambda: iter([as_page(report)]),
        "report.json": lambda: iter([json.dumps(report, indent=2), "\n"]),
    } | {name: partial(_spreadsheet, rows) for name, rows in tables.items()}


def write_files(run: Run, report: Report, folder: Path) -> None:
    for name, pieces in files_of(run, report).items():
        try:
            with (folder / name).open("w", encoding="utf-8", newline="") as file:
                file.writelines(pieces())
        except OSError as error:
            raise MechtableError(f"{folder / name} cannot be written: {error.strerror}.") from None


def played_again(run: Run, number: int) -> Position:
    """No moves are kept, since the seed gives them again. A game that failed stops there."""
    kept, bout = run.record(number), Bout(run.experiment, number)
    if kept.error is not None:
        return bout.up_to_its_error()
    if bout.play() != kept:
        raise MechtableError(
            f"Game {number} no longer goes as it did: the rules or the bots have changed since."
        )
    return bout.position


def _spreadsheet(table: Callable[[], Iterator[Row]]) -> Iterator[str]:
    yield _MARK
    rows = table()
    while some := list(islice(rows, _ROWS_AT_ONCE)):
        yield as_csv(some)


def _games(run: Run) -> Iterator[Row]:
    experiment = run.experiment
    yield (
        *("game", "version", "seed", "swapped", "bots", "winner", "first_to_act", "draw"),
        *("timed_out", "rounds", "decisions", "ending", "error"),
    )
    for game in run.records():
        fixture = experiment.fixture(game.number)
        teams = dict(enumerate(experiment.teams_in(fixture)))
        bots = ", ".join(experiment.bots_in(fixture))
        setting = game.number, experiment.label_of(game.number, game.forces), fixture.seed
        result = (
            *(None if place is None else teams[place] for place in (game.winner, game.first)),
            *(int(game.draw), int(game.timed_out), game.rounds, game.decisions, game.reason),
        )
        shown = [None] * len(result) if game.error else result
        yield *setting, int(fixture.swapped), bots, *shown, game.error


def _of_each_version(report: Report, key: str) -> Iterator[Row]:
    if "versions" not in report:
        return _flattened(report[key])
    return _flattened([{"version": v["label"]} | it for v in report["versions"] for it in v[key]])


def _flattened(rows: Sequence[Report]) -> Iterator[Row]:
    """An estimate takes three columns."""
    flat: list[Report] = [{} for _ in rows]
    for cells, row in zip(flat, rows, strict=True):
        for key, it in row.items():
            parts = it if isinstance(it, dict) else {"value": it}
            cells |= {f"{key}_{part}".removesuffix("_value"): n for part, n in parts.items()}
    headings = list(dict.fromkeys(key for cells in flat for key in cells))
    yield headings
    yield from ([cells.get(key) for key in headings] for cells in flat)
