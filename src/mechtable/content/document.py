"""A file's data, and its validation against a model."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Self, TypeVar

from pydantic import BaseModel, ValidationError

from mechtable.content.files import read_text
from mechtable.content.problems import ContentBreaksRules, ContentError, KeyPath, Problem
from mechtable.content.syntax import parse_text
from mechtable.content.wording import faults, place_name
from mechtable.errors import MechtableError

if TYPE_CHECKING:
    from mechtable.content.library import Library

Model = TypeVar("Model", bound=BaseModel)


@dataclass(frozen=True, slots=True)
class Document:
    """Plain dicts and lists, with text for keys. Bundled ones are shared: never change `data`."""

    data: object
    file: str
    lines: Mapping[KeyPath, int] = field(default_factory=dict, repr=False)
    root: KeyPath = ()

    @classmethod
    def from_text(cls, text: str, file: str) -> Self:
        data, lines = parse_text(text, file)
        return cls(data, file, lines)

    def line(self, *path: str | int) -> int | None:
        """The line of a key or an item, or else of the nearest thing that holds it."""
        found = self.root
        for step in path:
            if (*found, step) in self.lines:
                found = (*found, step)
        return self.lines.get(found)

    def parse(
        self,
        model: type[Model],
        library: "Library | None" = None,
        *,
        changes: Mapping[KeyPath, object] | None = None,
    ) -> Model:
        """Validate the data, after putting each value in `changes` at its path of keys."""
        data = self.data
        for path, value in (changes or {}).items():
            data = self._changed(data, path, value, depth=0)
        try:
            return model.model_validate(data, context=library)
        except ValidationError as error:
            found = faults(error, model)
        except ContentError:
            raise
        except MechtableError as error:
            raise ContentError.at(self.file, self.line(), str(error)) from None
        problems = [Problem(self.file, self.line(*fault.path), str(fault)) for fault in found]
        kind = ContentBreaksRules if all(fault.breaks_rules for fault in found) else ContentError
        raise kind(sorted(problems, key=lambda problem: problem.line or 0))

    def _changed(self, data: object, path: KeyPath, value: object, depth: int) -> object:
        if depth == len(path):
            return value
        step = path[depth]
        if isinstance(data, dict) and isinstance(step, str):
            return data | {step: self._changed(data.get(step, {}), path, value, depth + 1)}
        if isinstance(data, list) and isinstance(step, int) and 0 <= step < len(data):
            changed = self._changed(data[step], path, value, depth + 1)
            return [*data[:step], changed, *data[step + 1 :]]
        message = f"There is no {place_name(path[: depth + 1])} to change."
        raise ContentError.at(self.file, self.line(*path[:depth]), message)


def read_document(path: str | os.PathLike[str]) -> Document:
    """Read YAML 1.2 or JSON, whatever the file's name ends in."""
    return Document.from_text(read_text(path), os.fspath(path))
