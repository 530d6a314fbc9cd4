"""The lab's part of the public API. Each function gives its report, as the JSON has it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from itertools import islice
from os import PathLike
from pathlib import Path

from mechtable.content.spelling import meant
from mechtable.engine.game import AnyGame
from mechtable.engine.match import as_path
from mechtable.errors import MechtableError, no_such
from mechtable.games import find_game
from mechtable.hangar.entries import Entry
from mechtable.hangar.house_rules import with_house_rules
from mechtable.hangar.opening import find_entry
from mechtable.lab.asking import MOST_VERSIONS, Terms, comparison, simulation
from mechtable.lab.changes import changed, version_of
from mechtable.lab.experiment import Experiment, Version
from mechtable.lab.outputs import write_files
from mechtable.lab.pricing.forces import market_of
from mechtable.lab.pricing.wares import pricing
from mechtable.lab.reports import report_of
from mechtable.lab.running import Progress, carry_on, hire
from mechtable.lab.runs import Run, is_run
from mechtable.lab.tally import Report
from mechtable.scenarios import find_scenario, looks_like_a_file, seed_from

Reference = str | PathLike[str]
Watcher = Callable[[Progress], object]
Options = Mapping[str, object]

GAMES, GAMES_TO_PRICE = 200, 1000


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
    version = _changed(version, _mapping(change)) if change else version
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
    versions += [_changed(base, it) for it in changes]
    experiment = comparison([base, *versions], _terms(bots, games, seed, swap, out))
    return conduct(experiment, out, jobs, cluster, progress)


def price(
    game: str,
    *units: Reference,
    only: bool = False,
    bots: str | Sequence[str] = "veteran",
    games: int = GAMES_TO_PRICE,
    seed: int | None = None,
    options: Options | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    out: Reference | None = None,
    progress: Watcher | None = None,
) -> Report:
    """Fit prices for `units`, each an id or a file, beside the bundled ones or `only` them."""
    found = find_game(game)
    entries = [_unit(found, it) for it in units]
    settings, terms = (
        with_house_rules(found, _mapping(options)),
        _terms(bots, games, seed, False, out),
    )
    return conduct(pricing(found, entries, only, settings, terms), out, jobs, cluster, progress)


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


def _changed(version: Version, change: Options) -> Version:
    return changed(version, with_house_rules(version.found.game, change))


def _unit(game: AnyGame, unit: Reference) -> Entry:
    """A bundled one may go by its bare name."""
    market = market_of(game)
    for kind in (market.kind, *market.wraps):
        if isinstance(unit, str) and meant(unit, game.library.ids(kind)):
            return find_entry(f"{game.id}/{kind}/{unit}")
    if isinstance(unit, str) and "/" not in unit and not looks_like_a_file(Path(unit)):
        raise MechtableError(no_such("file or unit", unit, game.library.ids(market.kind)))
    return find_entry(unit if isinstance(unit, str) else as_path(unit))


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
