"""Where one entry names another."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from mechtable.content import ContentError
from mechtable.content.forms import Form, form_of
from mechtable.content.kinds import Data
from mechtable.content.library import LIKE
from mechtable.content.spelling import plain
from mechtable.content.writing import written
from mechtable.hangar.entries import Entry
from mechtable.hangar.kinds import kinds_of


def editable(entry: Entry) -> Data:
    """In the schema's own shape, naming by its id each part that the library already has."""
    return _Folder(entry).fields(written(entry.draft), form_of(type(entry.draft)))


def names(entry: Entry, kind: str, id: str) -> bool:
    """Whether the entry, readable or not, refers to this one."""
    data = entry.document.data
    found = _references(data, form_of(entry.kind.model), entry.kind.id)
    return (kind, plain(id)) in found


def _references(data: object, form: Form, kind: str | None) -> Iterator[tuple[str, str]]:
    if isinstance(data, list):
        for item in data:
            yield from _references(item, form.item, form.item.kind)
    elif isinstance(data, dict):
        for key, value in data.items():
            yield from _references(value, form.at(key), kind if key == LIKE else form.at(key).kind)
    elif isinstance(data, str) and (kind := kind or form.bare_kind):
        yield kind, plain(data)


class _Folder:
    def __init__(self, entry: Entry) -> None:
        self._entry = entry
        self._known: dict[tuple[str, object], list[tuple[str, Data]]] = {}

    def fields(self, data: Data, form: Form) -> Data:
        return {key: self._folded(value, form.at(key)) for key, value in data.items()}

    def _folded(self, value: Any, form: Form) -> Any:
        if isinstance(value, list):
            return [self._folded(item, form.item) for item in value]
        if not isinstance(value, dict):
            return value
        if form.kind:
            key = form.kind, value.get("name")
            if key not in self._known:
                self._known[key] = list(self._namesakes(*key))
            for id, whole in self._known[key]:
                if whole == value:
                    return id
        return self.fields(value, form)

    def _namesakes(self, kind: str, name: object) -> Iterator[tuple[str, Data]]:
        game, library = self._entry.game, self._entry.library
        for id in library.ids(kind) if kind in kinds_of(game) else ():
            with suppress(ContentError):
                other = Entry.named(game, kinds_of(game)[kind], id, library)
                if (
                    isinstance(other.document.data, dict)
                    and other.document.data.get("name") == name
                ):
                    yield id, written(other.draft)
