"""Measures each version against the first, seed by seed."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from mechtable.lab.experiment import Experiment
from mechtable.lab.intervals import Ratio, excludes
from mechtable.lab.record import Record
from mechtable.lab.tally import Report, Tally, by_seed

FEWEST_SEEDS = 10
"""With fewer, no difference is called."""


class Measure(NamedTuple):
    key: str
    of: Callable[[Record], int]
    is_rate: bool = True


MEASURES = (
    Measure("win_rate", lambda game: game.winner == 0),
    Measure("draw_rate", lambda game: game.draw),
    Measure("time_out_rate", lambda game: game.timed_out),
    Measure("first_player_wins", lambda game: game.first is not None and game.winner == game.first),
    Measure("rounds", lambda game: game.rounds, is_rate=False),
)
_AGAINST_A_RIVAL = ("draw_rate", "first_player_wins")


def compared(experiment: Experiment, records: Iterable[Record]) -> Report:
    versions = experiment.versions
    measures = [m for m in MEASURES if len(experiment.bots) > 1 or m.key not in _AGAINST_A_RIVAL]
    tallies = [Tally(experiment, version) for version in versions]
    gaps = [{measure: Ratio() for measure in measures} for _ in versions]
    for games in by_seed(experiment, records):
        numbered = {game.number: game for game in games if game.error is None}
        for place, tally in enumerate(tallies):
            own = [it for it in games if experiment.fixture(it.number).version == place]
            tally.add(own)
            twins = ((numbered.get(it.number - place), numbered.get(it.number)) for it in own)
            _add(gaps[place], [(old, new) for old, new in twins if old and new])
    reports: list[Report] = [
        {"label": version.label, "differences": _differences(gap) if place else None}
        | tally.report()
        for place, (version, tally, gap) in enumerate(zip(versions, tallies, gaps, strict=True))
    ]
    counts = {key: sum(it[key] for it in reports) for key in ("games", "errors", "decisions")}
    return counts | {"versions": reports}


def _add(gaps: dict[Measure, Ratio], pairs: Sequence[tuple[Record, Record]]) -> None:
    for measure, gap in gaps.items():
        gap.add(sum(measure.of(new) - measure.of(old) for old, new in pairs), len(pairs))


def _differences(gaps: dict[Measure, Ratio]) -> Report:
    differences: Report = {}
    for measure, gap in gaps.items():
        estimate = gap.mean(doubt=measure.is_rate)
        if estimate and measure.is_rate:
            estimate["low"], estimate["high"] = max(estimate["low"], -1), min(estimate["high"], 1)
        clear = gap.seeds >= FEWEST_SEEDS and excludes(estimate, 0)
        differences[measure.key] = estimate and {**estimate, "seeds": gap.seeds, "clear": clear}
    return differences
