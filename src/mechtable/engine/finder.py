"""Finds the unit or the weapon that somebody means."""

from collections.abc import Callable, Iterable
from pathlib import PurePath
from typing import Any, TypeVar

from mechtable.content import Library
from mechtable.content.library import noun_of
from mechtable.content.spelling import meant, plain
from mechtable.errors import MechtableError, no_such

T = TypeVar("T")


class Finder:
    """`read_file` takes a kind and a path. Without it, no word is ever read as a path."""

    def __init__(
        self, game: str, library: Library, read_file: Callable[[str, str], Any] | None = None
    ) -> None:
        self.game, self.library, self._read_file = game, library, read_file
        self._found: dict[tuple[str, str], Any] = {}

    def get(self, kind: str, word: str, model: type[T]) -> T:
        """By its id, with or without `GAME/`, then by its name, and then as a file."""
        if (kind, word) not in self._found:
            self._found[kind, word] = self._find(kind, word, model)
        entry: T = self._found[kind, word]
        return entry

    def _find(self, kind: str, word: str, model: type[T]) -> Any:
        library = self.library
        ids = library.ids(kind)
        short = word.removeprefix(f"{self.game}/").removeprefix(f"{kind}/")
        id = meant(short, ids) or next(
            (it for it in ids if plain(self.name_of(kind, it)) == plain(word)), None
        )
        if id is not None:
            if id in library.bundled.ids(kind):
                return library.get(kind, id, model)
            return library.document(kind, id).parse(model, library)
        path = PurePath(word)
        if self._read_file and short == word and _is_path(path):
            return self._read_file(kind, word)
        raise MechtableError(no_such(noun_of(kind), short, ids))

    def name_of(self, kind: str, id: str) -> str:
        try:
            data = self.library.document(kind, id).data
        except MechtableError:  # One spoilt file of the user's must not hide the others.
            return id
        return str(data.get("name") or id) if isinstance(data, dict) else id


def _is_path(path: PurePath) -> bool:
    return path.suffix[1:].isalpha() or len(path.parts) > 1


def named(word: str, among: Iterable[tuple[str, T]]) -> T | None:
    """The first of these with that name."""
    return next((it for name, it in among if plain(name) == plain(word)), None)
