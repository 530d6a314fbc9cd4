"""A user's own entries, one YAML file each, beside a game's bundled ones."""

import re
import unicodedata
from contextlib import suppress
from itertools import count
from pathlib import Path
from threading import RLock

from mechtable.content import ContentError, Document, Library, read_document, write_atomically
from mechtable.content.document import Model
from mechtable.content.files import LARGEST_FILE, too_large
from mechtable.content.header import header_for, read_header
from mechtable.content.kinds import AnyKind, Data
from mechtable.content.library import noun_of
from mechtable.content.writing import as_yaml
from mechtable.engine.game import AnyGame
from mechtable.errors import MechtableError
from mechtable.hangar.entries import Entry, name_in
from mechtable.hangar.kinds import kinds_of
from mechtable.hangar.references import names

OWN = "my-"
"""No bundled id starts with it, so a later release cannot take a user's id."""
MOST_OF_A_KIND = 2_000
LONGEST_ID = 40

_changing = RLock()


class _Unreadable(MechtableError, ValueError):
    """A ValueError too, so that pydantic places it at the field that names the entry."""


class Shelf(Library):
    """It reads each file once, so make a new one for each request."""

    def __init__(self, game: AnyGame, home: Path) -> None:
        super().__init__(home / game.id)
        self.game = game

    @property
    def bundled(self) -> Library:
        return self.game.library

    def get(self, kind: str, id: str, model: type[Model]) -> Model:
        if not self.find(kind, id).startswith(OWN):
            return self.bundled.get(kind, id, model)
        try:
            return super().get(kind, id, model)
        except ContentError as error:
            cause = min(error.problems, key=lambda problem: problem.breaks_rules)
            sentence = f"Your {noun_of(kind)} {cause.file} needs mending first. {cause.message}"
            raise _Unreadable(sentence) from None

    def entry(self, kind: AnyKind, id: str) -> Entry:
        """A user's own is as they left it, even if it is `like` something that is gone."""
        id = self.find(kind.id, id)
        if not id.startswith(OWN):
            return Entry.named(self.game, kind, id, self.bundled)
        return Entry(self.game, kind, self._read(kind.id, id, self._path(kind.id, id)), self)

    def add(self, kind: AnyKind, drafts: list[Data]) -> list[str]:
        """All of them or, if one cannot be written, none. It gives their ids."""
        with _changing:
            taken = {path.stem for path in self._own(kind.id)}
            if len(taken) + len(drafts) > MOST_OF_A_KIND:
                raise MechtableError(f"A library holds at most {MOST_OF_A_KIND:,} of one kind.")
            ids: list[str] = []
            try:
                for data in drafts:
                    id = _free_id(name_in(data), kind, taken)
                    self._write(kind, id, data)
                    ids.append(id)
                    taken.add(id)
            except MechtableError:
                for id in ids:
                    self._path(kind.id, id).unlink()
                raise
            return ids

    def replace(self, kind: AnyKind, id: str, data: Data) -> None:
        with _changing:
            self._write(kind, self._own_id(kind, id), data)

    def delete(self, kind: AnyKind, id: str) -> None:
        with _changing:
            id = self._own_id(kind, id)
            if users := self._users_of(kind, id):
                raise MechtableError(
                    f"It is part of {', '.join(users)}; take it out of them first."
                )
            try:
                self._path(kind.id, id).unlink()
            except OSError as error:
                raise MechtableError(f"It cannot be deleted: {error.strerror}.") from None
            self._forget()

    def _users_of(self, kind: AnyKind, id: str) -> list[str]:
        users = []
        for other in kinds_of(self.game).values():
            for path in self._own(other.id):
                with suppress(ContentError):
                    entry = self.entry(other, path.stem)
                    if (other, path.stem) != (kind, id) and names(entry, kind.id, id):
                        users.append(entry.name)
        return users

    def _own_id(self, kind: AnyKind, id: str) -> str:
        found = self.find(kind.id, id)
        if not found.startswith(OWN):
            raise MechtableError("What is bundled stays as it is; save a copy and change that.")
        return found

    def _write(self, kind: AnyKind, id: str, data: Data) -> None:
        path = self._path(kind.id, id)
        header = header_for(self.game.id, kind.id)
        text = as_yaml(header | {key: value for key, value in data.items() if key not in header})
        if len(text.encode()) > LARGEST_FILE:
            raise too_large("The draft")
        read_header(Document.from_text(text, "The draft"))  # What is kept must open again.
        with suppress(OSError):  # Writing then fails, and says why.
            path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, text)
        self._forget()

    def _forget(self) -> None:
        self._kinds.clear()
        self._parsed.clear()

    def _path(self, kind: str, id: str) -> Path:
        return self.folder / kind / f"{id}.yaml"

    def _own(self, kind: str) -> list[Path]:
        return sorted((self.folder / kind).glob(f"{OWN}*.yaml"), key=lambda path: path.stem)

    def _list(self, kind: str) -> dict[str, Document | Path]:
        bundled = {id: self.bundled.document(kind, id) for id in self.bundled.ids(kind)}
        return {**bundled, **{path.stem: path for path in self._own(kind)}}

    def _read(self, kind: str, id: str, path: Path) -> Document:
        try:
            body = read_header(read_document(path)).body
        except ContentError as error:  # The path is the server's own business.
            raise ContentError.at(path.name, None, error.problems[0].message) from None
        return Document(body.data, name_in(body.data) or id)


def slug_of(name: str) -> str:
    """
    >>> slug_of("Éclair Mk. II")
    'eclair-mk-ii'
    """
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return re.sub(r"[^a-z0-9]+", "-", letters)[:LONGEST_ID].strip("-")


def _free_id(name: str, kind: AnyKind, taken: set[str]) -> str:
    stem = OWN + (slug_of(name) or slug_of(kind.title))
    return next(id for n in count(1) if (id := f"{stem}-{n}" if n > 1 else stem) not in taken)
