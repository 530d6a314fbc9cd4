"""Plays what a run has left to play."""

from collections.abc import Iterator
from time import monotonic
from typing import NamedTuple

from mechtable.errors import MechtableError
from mechtable.lab.cluster import Cluster
from mechtable.lab.crews import MOST_JOBS, Alone, Crew, Processes, all_cores
from mechtable.lab.runs import Run
from mechtable.release import this_release


class Progress(NamedTuple):
    played: int
    total: int
    seconds_left: float | None = None


def hire(jobs: int | None, cluster: str | None) -> Crew:
    if jobs is not None and not (isinstance(jobs, int) and 1 <= jobs <= MOST_JOBS):
        raise MechtableError(f"The number of jobs is from 1 to {MOST_JOBS}, not {jobs!r}.")
    if cluster is not None:
        return Cluster(str(cluster))
    jobs = jobs or all_cores()
    return Alone() if jobs == 1 else Processes(jobs)


def carry_on(run: Run, crew: Crew) -> Iterator[Progress]:
    """Each game is kept before it is counted, so the caller may stop at any time."""
    experiment, played = run.experiment, run.played
    if played < experiment.total and experiment.release != this_release():
        raise MechtableError(
            f"This run was begun by Mechtable {experiment.release}, whose rules or bots may "
            "differ; begin it again."
        )
    yield Progress(played, experiment.total)
    since: tuple[float, int] | None = None
    for records in crew.play(experiment.model_dump_json(), run.unplayed()):
        if records:
            run.keep(records)
            played += len(records)
            since = since or (monotonic(), played)  # The first game waited for imports.
        pace = (monotonic() - since[0]) / (played - since[1]) if since and played > since[1] else 0
        yield Progress(played, experiment.total, pace * (experiment.total - played) or None)
