"""A run's progress, on standard error: a bar on a terminal, and now and then a line elsewhere."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from time import monotonic

from rich import progress as bars
from rich.console import Console

from mechtable.lab.running import Progress

_SECONDS_A_LINE = 10


class Bar:
    def __init__(self, display: bars.Progress) -> None:
        self.begun = False
        self._display, self._task = display, display.add_task("", total=None)
        self._said = monotonic()

    def show(self, progress: Progress) -> None:
        played, total, seconds = progress
        left = f", {timedelta(seconds=round(seconds))} left" if seconds else ""
        words = f"{played:,} of {total:,} games{left}"
        self._display.update(self._task, completed=played, total=total, description=words)
        if self._display.disable and (not self.begun or monotonic() - self._said > _SECONDS_A_LINE):
            self.say(words)
        self.begun = True

    def say(self, words: str) -> None:
        self._said = monotonic()
        self._display.console.out(words, highlight=False)


@contextmanager
def progress_bar() -> Iterator[Bar]:
    console = Console(stderr=True)
    display = bars.Progress(
        bars.BarColumn(),
        bars.TextColumn("{task.description}"),
        console=console,
        transient=True,
        refresh_per_second=2,
        disable=not console.is_terminal,
    )
    with display:
        yield Bar(display)
