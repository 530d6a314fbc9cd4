"""A run's folder, whose database keeps the experiment and each game as it ends."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from os import urandom
from pathlib import Path
from types import TracebackType
from typing import Self

from platformdirs import user_data_path
from pydantic import ValidationError

from mechtable.errors import MechtableError
from mechtable.lab.experiment import Experiment
from mechtable.lab.record import Record

DATABASE = "run.sqlite"
FORMAT_VERSION = 1
_APPLICATION_ID = int.from_bytes(b"MLab")
_PAGE = 200
_TABLES = (
    "CREATE TABLE experiment (json TEXT NOT NULL)",
    "CREATE TABLE games (number INTEGER PRIMARY KEY, json TEXT NOT NULL)",
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)


class Run:
    """Opens the run in `folder`, or begins `experiment` there. With no folder, nothing is kept.

    An experiment that differs only in its number of games carries on from what is there.
    """

    def __init__(self, folder: Path | None, experiment: Experiment | None = None) -> None:
        self.folder = folder
        if folder and experiment is None and not is_run(folder):
            raise MechtableError(f"{folder} is not a run's folder: it has no {DATABASE}.")
        with self._plain_errors():
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(
                folder / DATABASE if folder else "", timeout=30, check_same_thread=False
            )
        try:
            with self._plain_errors():
                self.experiment = self._settled(self._stored(), experiment)
        except MechtableError:
            self._db.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, trace: TracebackType | None) -> None:
        self._db.close()

    @property
    def played(self) -> int:
        query = "SELECT count(*) FROM games WHERE number <= ?"
        with self._plain_errors():
            return int(self._db.execute(query, (self.experiment.total,)).fetchone()[0])

    def unplayed(self) -> Iterator[int]:
        query, total = (
            "SELECT number FROM games WHERE number BETWEEN ? AND ?",
            self.experiment.total,
        )
        for start in range(1, total + 1, _PAGE):
            with self._plain_errors():
                kept = {number for (number,) in self._db.execute(query, (start, start + _PAGE))}
            yield from (n for n in range(start, min(start + _PAGE, total + 1)) if n not in kept)

    def keep(self, records: Sequence[str]) -> None:
        insert = "INSERT OR IGNORE INTO games VALUES (json_extract(:it, '$.number'), :it)"
        with self._plain_errors(), self._db:
            self._db.executemany(insert, ({"it": record} for record in records))

    def records(self, after: int = 0) -> Iterator[Record]:
        """In order of number, however they arrived."""
        query = "SELECT json FROM games WHERE number > ? AND number <= ? ORDER BY number LIMIT ?"
        while True:
            with self._plain_errors():
                rows = self._db.execute(query, (after, self.experiment.total, _PAGE)).fetchall()
                page = [Record.model_validate_json(text) for (text,) in rows]
            if not page:
                return
            yield from page
            after = page[-1].number

    def record(self, number: int) -> Record:
        within = 1 <= number <= self.experiment.total
        record = next(self.records(number - 1), None) if within else None
        if record is None or record.number != number:
            raise MechtableError(f"This run has not played a game {number}.")
        return record

    def _stored(self) -> Experiment | None:
        (mark,), (version,), (tables,) = (
            self._db.execute(f"PRAGMA {it}").fetchone()
            for it in ("application_id", "user_version", "schema_version")
        )
        if not tables:
            return None
        if mark != _APPLICATION_ID:
            raise sqlite3.DatabaseError("another program made it")
        if version > FORMAT_VERSION:
            raise MechtableError(f"The run in {self.folder} needs a newer Mechtable.")
        self._db.execute("PRAGMA synchronous = NORMAL")
        (text,) = self._db.execute("SELECT json FROM experiment").fetchone()
        return Experiment.model_validate_json(text)

    def _settled(self, stored: Experiment | None, wanted: Experiment | None) -> Experiment:
        if wanted is None:
            if stored is None:
                raise sqlite3.DatabaseError("it is empty")
            return stored
        if stored and (differences := _differences(stored, wanted)):
            raise MechtableError(
                f"{self.folder} holds a run that differs in its {', '.join(differences)}; "
                "choose another folder."
            )
        if stored is None:
            self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
        with self._db:
            self._db.execute("BEGIN")
            for statement in ("DELETE FROM experiment",) if stored else _TABLES:
                self._db.execute(statement)
            self._db.execute("INSERT INTO experiment VALUES (?)", (wanted.model_dump_json(),))
        return wanted

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error, ValidationError) as error:
            cause = "it is damaged" if isinstance(error, ValidationError) else error
            cause = error.strerror or cause if isinstance(error, OSError) else cause
            raise MechtableError(f"The run in {self.folder} cannot be used: {cause}.") from None


def is_run(folder: Path) -> bool:
    try:
        return (folder / DATABASE).is_file()
    except (OSError, ValueError):
        return False


def default_home() -> Path:
    """Where `mechtable serve` looks too."""
    return user_data_path("mechtable", appauthor=False) / "lab"


def new_folder(home: Path) -> Path:
    """Its name sorts by date."""
    return home / f"{datetime.now():%Y%m%d-%H%M%S}-{urandom(2).hex()}"


def _differences(stored: Experiment, wanted: Experiment) -> list[str]:
    words = {"versions": "scenario", "wares": "units", "trade_ends": "swap"}
    old, new = (it.model_dump(mode="json", exclude={"games", "title"}) for it in (stored, wanted))
    return list(dict.fromkeys(words.get(key, key) for key in old if old[key] != new[key]))
