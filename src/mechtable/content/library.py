"""A game's bundled data, and fields that refer to it."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from pydantic import BaseModel, GetCoreSchemaHandler, ValidationInfo
from pydantic_core import CoreSchema, core_schema

from mechtable.content.document import Document, Model, read_document
from mechtable.content.problems import ContentError
from mechtable.errors import MechtableError, no_such

LIKE = "like"
_LABELS = {LIKE, "id", "name"}


class _UnknownId(MechtableError, ValueError):
    """A ValueError too, so that pydantic places it and goes on to the other fields."""


class Library:
    """A data folder. A kind is `KIND.yaml`, which maps ids to entries, or `KIND/ID.yaml`.

    Files are read when first needed, and once.
    """

    def __init__(self, folder: str | os.PathLike[str]) -> None:
        self.folder = Path(folder)
        self._kinds: dict[str, dict[str, Document | Path]] = {}
        self._parsed: dict[tuple[str, str, type[BaseModel]], BaseModel] = {}

    def ids(self, kind: str) -> list[str]:
        """In the file's order, or for a folder in alphabetical order."""
        return list(self._entries(kind))

    def get(self, kind: str, id: str, model: type[Model]) -> Model:
        found = self._parsed.get((kind, id, model))
        if not isinstance(found, model):
            found = self._parsed[kind, id, model] = self.document(kind, id).parse(model, self)
        return found

    def document(self, kind: str, id: str) -> Document:
        """The entry as written, except that one which is `like` another is filled in."""
        return self._document(kind, id, via=())

    def _document(self, kind: str, id: str, via: tuple[str, ...]) -> Document:
        entries = self._entries(kind)
        if id not in entries:
            raise _UnknownId(no_such(kind.removesuffix("s").replace("_", " "), id, entries))
        entry = entries[id]
        if isinstance(entry, Path):
            entry = entries[id] = read_document(entry)
        if not (isinstance(entry.data, dict) and LIKE in entry.data):
            return entry
        if id in via:
            raise ContentError.at(entry.file, entry.line(LIKE), f"{id!r} is like itself.")
        base = self._document(kind, str(entry.data[LIKE]), (*via, id))
        return replace(entry, data=_variant(base, entry.data))

    def _entries(self, kind: str) -> dict[str, Document | Path]:
        # An id is only ever looked up in this listing, never joined to a path.
        if kind not in self._kinds:
            self._kinds[kind] = self._list(kind)
        return self._kinds[kind]

    def _list(self, kind: str) -> dict[str, Document | Path]:
        file = self.folder / f"{kind}.yaml"
        if not file.is_file():
            paths = sorted((self.folder / kind).glob("[!.]*.yaml"), key=lambda path: path.stem)
            return {path.stem: path for path in paths}
        whole = read_document(file)
        if not isinstance(whole.data, dict):
            raise ContentError.at(file, whole.line(), "Expected an id, then its entry, for each.")
        return {id: replace(whole, data=data, root=(id,)) for id, data in whole.data.items()}


def _variant(base: Document, changes: dict[str, object]) -> dict[str, object]:
    if not isinstance(base.data, dict):
        raise ContentError.at(base.file, base.line(), "Expected keys and values.")
    fields: dict[str, object] = dict(base.data)
    # Altered figures are no longer the book's, though a renamed copy's still are.
    if any(key not in _LABELS and fields.get(key) != new for key, new in changes.items()):
        fields.pop("origin", None)
        fields.pop("source", None)
    return fields | {key: new for key, new in changes.items() if key != LIKE}


@dataclass(frozen=True, slots=True)
class Bundled:
    """`Annotated[Weapon, Bundled("weapons")]` takes an id, a whole entry or `{like: ID, ...}`.

    Each key beside `like` replaces the bundled entry's key whole.
    """

    kind: str

    def __get_pydantic_core_schema__(
        self, annotation: object, handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        def fill_in(value: object, info: ValidationInfo) -> object:
            if isinstance(value, dict) and LIKE in value:
                return _variant(self._library(info).document(self.kind, str(value[LIKE])), value)
            if not isinstance(value, str):
                return value
            if isinstance(annotation, type) and issubclass(annotation, BaseModel):
                return self._library(info).get(self.kind, value.strip(), annotation)
            return self._library(info).document(self.kind, value.strip()).data

        return core_schema.with_info_before_validator_function(fill_in, handler(annotation))

    def _library(self, info: ValidationInfo) -> Library:
        if not isinstance(info.context, Library):
            raise ValueError(f"Bundled {self.kind} cannot be named here; write the entry in full.")
        return info.context
