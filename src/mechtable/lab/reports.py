"""A run's findings so far, as JSON. They depend on its games alone, not on who played them when."""

from mechtable.lab.comparing import compared
from mechtable.lab.runs import Run
from mechtable.lab.tally import Report, Tally, by_seed

FORMAT, FORMAT_VERSION = "mechtable report", 1


def report_of(run: Run) -> Report:
    experiment = run.experiment
    return {
        "format": FORMAT,
        "version": FORMAT_VERSION,
        "kind": experiment.kind,
        "game": experiment.game,
        "title": experiment.title,
        "bots": list(experiment.bots),
        "seed": experiment.seed,
        "swap": experiment.swap,
        "traded_ends": experiment.trade_ends,
        "planned": experiment.total,
    } | _findings(run)


def _findings(run: Run) -> Report:
    experiment = run.experiment
    if experiment.kind == "compare":
        return compared(experiment, run.records())
    if experiment.kind == "price":
        from mechtable.lab.pricing.findings import priced  # It alone needs NumPy.

        return priced(experiment, run.records())
    tally = Tally(experiment, experiment.versions[0])
    for games in by_seed(experiment, run.records()):
        tally.add(games)
    return tally.report()
