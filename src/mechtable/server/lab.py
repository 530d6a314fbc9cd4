"""The server's runs. One is played at a time, by worker processes, so that tables stay quick."""

import logging
import shutil
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event, Lock

from mechtable.errors import MechtableError
from mechtable.lab.crews import Processes, all_cores
from mechtable.lab.experiment import Experiment
from mechtable.lab.outputs import write_files
from mechtable.lab.reports import report_of
from mechtable.lab.running import Progress, carry_on
from mechtable.lab.runs import Run, is_run, new_folder
from mechtable.lab.showing.layout import players_in
from mechtable.release import this_release
from mechtable.server.messages.lab import RunInfo

MOST_LISTED = 100


class NoSuchRun(MechtableError):
    pass


@dataclass
class _Job:
    stop: Event = field(default_factory=Event)
    future: Future[None] = field(default_factory=Future)
    progress: Progress | None = None
    problem: str | None = None


class Lab:
    def __init__(self, home: Path) -> None:
        self._home = home
        self._jobs: dict[str, _Job] = {}
        self._bench = ThreadPoolExecutor(1)
        self._lock = Lock()

    def runs(self) -> list[RunInfo]:
        """The newest first. One that cannot be read must not hide the others."""
        found = []
        for id in sorted(self._ids(), reverse=True)[:MOST_LISTED]:
            with suppress(MechtableError), Run(self._home / id) as run:
                found.append(self.info(id, run))
        return found

    def open(self, id: str) -> Run:
        return Run(self._folder(id))

    def begin(self, experiment: Experiment) -> RunInfo:
        folder = new_folder(self._home)
        with Run(folder, experiment) as run:
            self.resume(folder.name)
            return self.info(folder.name, run)

    def resume(self, id: str) -> None:
        folder = self._folder(id)
        with self._lock:
            if id not in self._jobs or self._jobs[id].future.done():
                job = self._jobs[id] = _Job()
                job.future = self._bench.submit(_play, folder, job)

    def lengthen(self, id: str, games: int) -> None:
        """To so many games of each version."""
        with self.open(id) as run:
            experiment = run.experiment
        if games <= experiment.games:
            raise MechtableError(f"The run already has {experiment.games:,} games planned.")
        if experiment.release != this_release():
            raise MechtableError("Only the release that began a run can lengthen it.")
        self.stop(id)
        with Run(self._folder(id), experiment.model_copy(update={"games": games})):
            self.resume(id)

    def stop(self, id: str) -> None:
        self._folder(id)
        with self._lock:
            job = self._jobs.get(id)
        if job and not job.future.cancel():
            job.stop.set()
            wait([job.future])

    def delete(self, id: str) -> None:
        self.stop(id)
        try:
            shutil.rmtree(self._folder(id))
        except OSError as error:
            raise MechtableError(f"The run cannot be deleted: {error.strerror}.") from None
        self._jobs.pop(id, None)

    def close(self) -> None:
        for job in list(self._jobs.values()):
            job.stop.set()
        self._bench.shutdown(cancel_futures=True)

    def info(self, id: str, run: Run) -> RunInfo:
        job = self._jobs.get(id)
        busy = job is not None and not job.future.done()
        experiment, played = run.experiment, run.played
        progress = job.progress if job and busy else None
        resting = "finished" if played == experiment.total else "stopped"
        versions = ", ".join(it.label for it in experiment.versions[1:])
        return RunInfo(
            id=id,
            kind=experiment.kind,
            game=experiment.game,
            title=experiment.title,
            about=" · ".join(filter(None, (versions, players_in(experiment.bots)))),
            state="running" if progress else "waiting" if busy else resting,
            played=played,
            total=experiment.total,
            games=experiment.games,
            seconds_left=progress.seconds_left if progress else None,
            problem=job.problem if job else None,
        )

    def _ids(self) -> list[str]:
        return [folder.name for folder in self._home.glob("*") if is_run(folder)]

    def _folder(self, id: str) -> Path:
        # An id is only ever looked up in this listing, never joined to a path unseen.
        if id not in self._ids():
            raise NoSuchRun("There is no such run; it may have been deleted.")
        return self._home / id


def _play(folder: Path, job: _Job) -> None:
    try:
        with closing(Processes(all_cores())) as crew, Run(folder) as run:
            for progress in carry_on(run, crew):
                job.progress = progress
                if job.stop.is_set():
                    return
            write_files(run, report_of(run), folder)
    except MechtableError as error:
        job.problem = str(error)
    except Exception:
        logging.exception("A run failed")
        job.problem = "Mechtable met a fault of its own. The finished games are kept."
