"""A game's bundled data, and fields that refer to it."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel, GetCoreSchemaHandler, GetJsonSchemaHandler, ValidationInfo
from pydantic_core import CoreSchema, PydanticCustomError, core_schema

from mechtable.content.document import Document, Model, read_document
from mechtable.content.forms import KIND, Schema
from mechtable.content.problems import ContentError
from mechtable.content.spelling import meant
from mechtable.errors import MechtableError, no_such

LIKE = "like"
LONGEST_CHAIN = 20
_LABELS = {LIKE, "id", "name"}


class UnknownId(MechtableError):
    """Its arguments are those of `no_such`, whose slow search for a near match waits until read."""

    def __str__(self) -> str:
        return no_such(*self.args)


class Library:
    """A data folder. A kind is `KIND.yaml`, which maps ids to entries, or `KIND/ID.yaml`.

    Files are read when first needed, and once.
    """

    def __init__(self, folder: str | os.PathLike[str]) -> None:
        self.folder = Path(folder)
        self._kinds: dict[str, dict[str, Document | Path]] = {}
        self._parsed: dict[tuple[str, str, object], Any] = {}

    @property
    def bundled(self) -> "Library":
        """Without anybody's own entries."""
        return self

    def ids(self, kind: str) -> list[str]:
        """In the file's order, or for a folder in alphabetical order."""
        return list(self._entries(kind))

    def get(self, kind: str, id: str, model: type[Model]) -> Model:
        """Whether it is legal is judged with whatever names it."""
        key = kind, self.find(kind, id), model
        if key not in self._parsed:
            self._parsed[key], _ = self.document(kind, id).draft(model, self)
        entry: Model = self._parsed[key]
        return entry

    def find(self, kind: str, id: str) -> str:
        """The id as it is spelt here."""
        entries = self._entries(kind)
        if id in entries:
            return id
        if found := meant(id, entries):
            return found
        raise UnknownId(noun_of(kind), id, entries)

    def document(self, kind: str, id: str) -> Document:
        """The entry as written, except that one which is `like` another is filled in."""
        return self._document(kind, id, via=())

    def _document(self, kind: str, id: str, via: tuple[str, ...]) -> Document:
        entries, id = self._entries(kind), self.find(kind, id)
        entry = entries[id]
        if isinstance(entry, Path):
            entry = entries[id] = self._read(kind, id, entry)
        if not (isinstance(entry.data, dict) and LIKE in entry.data):
            return entry
        if id in via:
            raise ContentError.at(entry.file, entry.line(LIKE), f"{id!r} is like itself.")
        if len(via) == LONGEST_CHAIN:
            message = f"At most {LONGEST_CHAIN} entries may each be like the next."
            raise ContentError.at(entry.file, entry.line(LIKE), message)
        base = self._document(kind, str(entry.data[LIKE]), (*via, id))
        return replace(entry, data=_variant(base, entry.data))

    def filled_in(self, kind: str, document: Document) -> Document:
        """A file's entry, with what it takes from the one that it is `like`."""
        if not isinstance(document.data, dict):
            return document
        typed = meant(LIKE, document.data)
        if typed is None:
            return document
        data = {LIKE if key == typed else key: value for key, value in document.data.items()}
        try:
            return replace(document, data=_variant(self.document(kind, str(data[LIKE])), data))
        except UnknownId as error:
            raise ContentError([document.problem(error, typed)]) from None

    def variant(self, kind: str, data: dict[str, object]) -> dict[str, object]:
        """The same for an entry inside another."""
        return _variant(self.document(kind, str(data[LIKE])), data) if LIKE in data else data

    def _read(self, kind: str, id: str, path: Path) -> Document:
        return read_document(path)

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


def noun_of(kind: str) -> str:
    """
    >>> noun_of("fire_controls"), noun_of("house_rules")
    ('fire control', 'house rules')
    """
    words = kind.replace("_", " ")
    return words if words.endswith(("rules", "ics")) else words.removesuffix("s")


def _to_be_worded(error: UnknownId) -> PydanticCustomError:
    """Pydantic would word every one of thousands of errors, of which only the first are shown."""
    return PydanticCustomError("unknown_id", "There is no such id", {"words": lambda: str(error)})


def _variant(base: Document, changes: dict[str, object]) -> dict[str, object]:
    if not isinstance(base.data, dict):
        raise ContentError.at(base.file, base.line(), "Expected keys and values.")
    fields: dict[str, object] = dict(base.data)
    respelt = {meant(key, fields) or key: new for key, new in changes.items() if key != LIKE}
    if len(respelt) < len(changes) - 1:  # Two spellings of one key are left to be reported.
        respelt = {key: new for key, new in changes.items() if key != LIKE}
    # Altered figures are no longer the book's, though a renamed copy's still are.
    if any(key not in _LABELS and not _same(fields.get(key), new) for key, new in respelt.items()):
        fields.pop("origin", None)
        fields.pop("source", None)
    return fields | respelt


def _same(old: object, new: object) -> bool:
    return old == new or (isinstance(new, str) and new.strip().casefold() == str(old).casefold())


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
                return self._library(info).variant(self.kind, value)
            if not isinstance(value, str):
                return value
            if isinstance(annotation, type) and issubclass(annotation, BaseModel):
                return self._library(info).get(self.kind, value, annotation)
            return self._library(info).document(self.kind, value).data

        def placed(value: object, info: ValidationInfo) -> object:
            try:
                return fill_in(value, info)
            except UnknownId as error:
                raise _to_be_worded(error) from None

        return core_schema.with_info_before_validator_function(placed, handler(annotation))

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> Schema:
        whole = handler(schema)
        if handler.mode == "serialization":
            return whole
        like = {"type": "object", "properties": {LIKE: {"type": "string"}}, "required": [LIKE]}
        return {KIND: self.kind, "anyOf": [{"type": "string"}, whole, like]}

    def _library(self, info: ValidationInfo) -> Library:
        if not isinstance(info.context, Library):
            raise ValueError(f"Bundled {self.kind} cannot be named here; write the entry in full.")
        return info.context
