"""The database: each table's save, as rows that are appended as it is played."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from threading import Lock

from pydantic import BaseModel, ValidationError

from mechtable.engine.savefile import Latest, Opening, Save, Step
from mechtable.errors import MechtableError
from mechtable.server.limits import MOST_REMARKS_KEPT
from mechtable.server.messages.room import Said
from mechtable.server.messages.tables import TableInfo
from mechtable.server.room import Room

SCHEMA_VERSION = 1
FILE_NAME = "mechtable.sqlite3"
CLAIM_NAME = "mechtable.lock"

_DAMAGED = "This game's stored record is damaged."
_SCHEMA = f"""
BEGIN;
CREATE TABLE tables (
    id TEXT PRIMARY KEY, played_at TEXT NOT NULL, standing TEXT NOT NULL, latest TEXT NOT NULL
);
CREATE TABLE records (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,  -- 0 is the opening; the steps count from 1
    record TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);
CREATE TABLE talk (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    said TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""


class NoSuchTable(MechtableError):
    def __init__(self) -> None:
        super().__init__("There is no such game here; it may have been deleted.")


class StoreFailed(MechtableError):
    """The disk or the database let us down. What was stored before is untouched."""


class Standing(BaseModel):
    """What a table holds besides its save."""

    info: TableInfo
    revision: int
    version: int
    room: Room


class Store:
    """The first on a folder claims it. Only that server's annexes open it besides."""

    def __init__(self, folder: Path, *, is_first: bool = True) -> None:
        self.library, self.lab = folder / "library", folder / "lab"
        self._lock = Lock()
        with ExitStack() as opened:
            if is_first:
                _claim(opened.enter_context(closing(_connect(folder / CLAIM_NAME, 1))), folder)
            self._database = opened.enter_context(closing(_connect(folder / FILE_NAME, 10)))
            _prepare(self._database, folder / FILE_NAME)
            self._opened = opened.pop_all()

    def close(self) -> None:
        with self._lock:
            self._opened.close()

    def tables(self) -> list[TableInfo]:
        """Newest first. A damaged table is left out, so that it cannot hide the rest."""
        with self._transaction() as database:
            rows = database.execute("SELECT standing FROM tables ORDER BY played_at DESC")
            return [standing.info for (text,) in rows if (standing := _readable(text))]

    def count(self) -> int:
        with self._transaction() as database:
            return int(database.execute("SELECT count(*) FROM tables").fetchone()[0])

    def has(self, table_id: str) -> bool:
        with self._transaction() as database:
            rows = database.execute("SELECT 1 FROM tables WHERE id = ?", (table_id,))
            return bool(rows.fetchall())

    def standing(self, table_id: str) -> Standing:
        with self._transaction() as database:
            row = database.execute(
                "SELECT standing FROM tables WHERE id = ?", (table_id,)
            ).fetchone()
        if row is None:
            raise NoSuchTable
        if (standing := _readable(row[0])) is None:
            raise MechtableError(_DAMAGED)
        return standing

    def read(self, table_id: str) -> tuple[Standing, Save]:
        with self._transaction() as database:
            row = database.execute(
                "SELECT standing, latest FROM tables WHERE id = ?", (table_id,)
            ).fetchone()
            records = database.execute(
                "SELECT record FROM records WHERE table_id = ? ORDER BY number", (table_id,)
            ).fetchall()
        if row is None:
            raise NoSuchTable
        try:
            opening = Opening.model_validate_json(records[0][0])
            steps = [Step.model_validate_json(record) for (record,) in records[1:]]
            save = Save.of(opening, steps, Latest.model_validate_json(row[1]))
            return Standing.model_validate_json(row[0]), save
        except (ValidationError, IndexError):
            raise MechtableError(_DAMAGED) from None

    def write(
        self, standing: Standing, first: int, records: Sequence[Opening | Step], latest: Latest
    ) -> None:
        """All or nothing. `records` take the place of those numbered `first` and later."""
        info = standing.info
        rows = [(info.id, number, part.to_json()) for number, part in enumerate(records, first)]
        with self._transaction() as database:
            database.execute(
                "INSERT INTO tables VALUES (?1, ?2, ?3, ?4)"
                " ON CONFLICT (id) DO UPDATE SET played_at = ?2, standing = ?3, latest = ?4",
                (info.id, info.played_at, standing.model_dump_json(), latest.to_json()),
            )
            database.execute(
                "DELETE FROM records WHERE table_id = ? AND number >= ?", (info.id, first)
            )
            database.executemany("INSERT INTO records VALUES (?, ?, ?)", rows)

    def write_standing(self, standing: Standing) -> None:
        with self._transaction() as database:
            row = standing.model_dump_json(), standing.info.id
            database.execute("UPDATE tables SET standing = ? WHERE id = ?", row)

    def talk(self, table_id: str) -> list[Said]:
        with self._transaction() as database:
            rows = database.execute(
                "SELECT said FROM talk WHERE table_id = ? ORDER BY number", (table_id,)
            )
            return [Said.model_validate_json(said) for (said,) in rows]

    def add_talk(self, table_id: str, said: Said) -> None:
        with self._transaction() as database:
            (number,) = database.execute(
                "SELECT coalesce(max(number), 0) + 1 FROM talk WHERE table_id = ?", (table_id,)
            ).fetchone()
            database.execute(
                "INSERT INTO talk VALUES (?, ?, ?)", (table_id, number, said.model_dump_json())
            )
            database.execute(
                "DELETE FROM talk WHERE table_id = ? AND number <= ?",
                (table_id, number - MOST_REMARKS_KEPT),
            )

    def delete(self, table_id: str) -> None:
        with self._transaction() as database:
            if not database.execute("DELETE FROM tables WHERE id = ?", (table_id,)).rowcount:
                raise NoSuchTable

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._database:
                yield self._database
        except sqlite3.Error as error:
            raise StoreFailed(f"The database failed ({error}), so nothing was changed.") from error


def _readable(text: str) -> Standing | None:
    try:
        return Standing.model_validate_json(text)
    except ValidationError:
        return None


def _connect(path: Path, patience: float) -> sqlite3.Connection:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        return sqlite3.connect(path, timeout=patience, check_same_thread=False)
    except FileExistsError:
        raise StoreFailed(f"The data folder {path.parent} is a file.") from None
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise StoreFailed(f"Cannot keep games in {path.parent}: {cause}.") from None


def _claim(claim: sqlite3.Connection, folder: Path) -> None:
    """Tables in play are held in memory, so a second server would overwrite this one's moves.

    SQLite's lock works on every system, and goes with its process.
    """
    try:
        claim.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise StoreFailed(
                f"Another Mechtable is using {folder}; stop it, or use another --data folder."
            ) from None
        raise StoreFailed(f"Cannot keep games in {folder}: {error}.") from None


def _prepare(database: sqlite3.Connection, path: Path) -> None:
    try:
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > SCHEMA_VERSION:
            raise StoreFailed(f"{path} was written by a newer Mechtable; upgrade to open it.")
        database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
        )
        if version == 0:
            database.executescript(_SCHEMA)
    except sqlite3.Error as error:
        raise StoreFailed(f"Cannot open the database {path}: {error}.") from None
