"""The lab's part of the public API. Each function gives its report, as the JSON has it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from itertools import islice
from os import PathLike

from mechtable.engine.match import as_path
from mechtable.errors import MechtableError
from mechtable.hangar.house_rules import with_house_rules
from mechtable.lab.asking import MOST_VERSIONS, Terms, comparison, simulation
from mechtable.lab.changes import changed, version_of
from mechtable.lab.experiment import Experiment, Version
from mechtable.lab.outputs import write_files
from mechtable.lab.reports import report_of
from mechtable.lab.running import Progress, carry_on, hire
from mechtable.lab.runs import Run, is_run
from mechtable.lab.tally import Report
from mechtable.scenarios import find_scenario, seed_from

Reference = str | PathLike[str]
Watcher = Callable[[Progress], object]
Options = Mapping[str, object]

GAMES = 200


def simulate(
    scenario: Reference,
    *,
    bots: str | Sequence[str] = "veteran",
    games: int = GAMES,
    seed: int | None = None,
    swap: bool = False,
    options: Options | None = None,
    change: Options | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    out: Reference | None = None,
    progress: Watcher | None = None,
) -> Report:
    """Have bots play a scenario many times. `out` is a folder to keep the run in, or to resume."""
    version = _version(scenario, options)
    version = changed(version, _mapping(change)) if change else version
    experiment = simulation(version, _terms(bots, games, seed, swap, out))
    return conduct(experiment, out, jobs, cluster, progress)


def compare(
    scenario: Reference,
    *others: Reference,
    change: Options | None = None,
    sweep: Mapping[str, Iterable[object]] | None = None,
    bots: str | Sequence[str] = "veteran",
    games: int = GAMES,
    seed: int | None = None,
    swap: bool = True,
    options: Options | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    out: Reference | None = None,
    progress: Watcher | None = None,
) -> Report:
    """Measure other scenarios, a `change`, or each value of a `sweep`, against `scenario`."""
    base, *versions = (_version(it, options) for it in (scenario, *others))
    changes = [_mapping(change)] if change else []
    for key, values in _mapping(sweep).items():
        if isinstance(values, str) or not isinstance(values, Iterable):
            raise MechtableError(f"A sweep gives a list of values for {key!r}.")
        changes += [{key: value} for value in islice(values, MOST_VERSIONS)]
    versions += [changed(base, it) for it in changes]
    experiment = comparison([base, *versions], _terms(bots, games, seed, swap, out))
    return conduct(experiment, out, jobs, cluster, progress)


def conduct(
    experiment: Experiment | None,
    out: Reference | None,
    jobs: int | None,
    cluster: str | None,
    progress: Watcher | None,
) -> Report:
    """With no experiment, it carries on with the one in `out`."""
    folder = None if out is None else as_path(out)
    with closing(hire(jobs, cluster)) as crew, Run(folder, experiment) as run:
        for so_far in carry_on(run, crew):
            if progress:
                progress(so_far)
        report = report_of(run)
        if folder:
            write_files(run, report, folder)
    return report


def _version(scenario: Reference, options: object) -> Version:
    found = find_scenario(scenario if isinstance(scenario, str) else as_path(scenario))
    return version_of(found, found.id, with_house_rules(found.game, _mapping(options)))


def _terms(bots: object, games: int, seed: object, swap: bool, out: Reference | None) -> Terms:
    if seed is None and out is not None and is_run(folder := as_path(out)):
        with Run(folder) as run:
            seed = run.experiment.seed
    names = bots if isinstance(bots, list | tuple) else str(bots).split(",")
    return Terms([str(name).strip() for name in names], games, seed_from(seed), bool(swap))


def _mapping(given: object) -> dict[str, object]:
    if given is not None and not isinstance(given, Mapping):
        raise MechtableError("Options, changes and sweeps are each a dict of names and values.")
    return {str(key): value for key, value in (given or {}).items()}
