"""A file's data, and its validation against a model."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Self, TypeVar

from pydantic import ValidationError

from mechtable.content.files import read_text
from mechtable.content.forms import adapter_of, form_of
from mechtable.content.legality import breaches_in
from mechtable.content.models import Breach
from mechtable.content.problems import MOST_FAULTS, ContentError, KeyPath, Problem, refusal
from mechtable.content.salvage import breaches_despite_faults
from mechtable.content.tidying import Tidier
from mechtable.content.wording import Fault, faults, place_name
from mechtable.errors import BreaksRules, MechtableError

if TYPE_CHECKING:
    from mechtable.content.library import Library

Model = TypeVar("Model")

_LONG = 10_000  # Keys and items, at which reading a file twice costs more than tidying it.


@dataclass(frozen=True, slots=True)
class Document:
    """Plain dicts and lists, with text for keys. Bundled ones are shared: never change `data`."""

    data: object
    file: str
    lines: Mapping[KeyPath, int] = field(default_factory=dict, repr=False)
    root: KeyPath = ()
    respelt: Mapping[KeyPath, str] = field(default_factory=dict, repr=False)

    @classmethod
    def from_text(cls, text: str, file: str) -> Self:
        from mechtable.content.syntax import parse_text  # Odds from bare numbers read no YAML.

        data, lines, repeats = parse_text(text, file)
        if repeats:
            raise ContentError(repeats)
        return cls(data, file, lines)

    def line(self, *path: str | int) -> int | None:
        """The line of a key or an item, or else of the nearest thing that holds it."""
        found = self.root
        for depth, step in enumerate(path, start=1):
            typed = self.respelt.get(path[:depth], step)
            if (*found, typed) in self.lines:
                found = (*found, typed)
        return self.lines.get(found)

    def parse(
        self,
        model: type[Model],
        library: "Library | None" = None,
        *,
        changes: Mapping[KeyPath, object] | None = None,
    ) -> Model:
        """A legal entry, after putting each value in `changes` at its path of keys."""
        document = self.tidied(model).changed(changes) if changes else self
        entry, breaches = document.draft(model, library)
        if breaches:
            raise refusal(breaches)
        return entry

    def draft(
        self, model: type[Model], library: "Library | None" = None
    ) -> tuple[Model, list[Problem]]:
        """An entry that can be read, with all that it does against its game's rules."""
        if len(self.lines) < _LONG:  # Tidying needs a schema built, so clean files are spared.
            with suppress(ValidationError, MechtableError):
                entry: Model = adapter_of(model).validate_python(self.data, context=library)
                return entry, self._judged(breaches_in(entry))
        document = self.tidied(model)
        entry = document._validated(model, library)
        return entry, document._judged(breaches_in(entry))

    def tidied(self, model: object) -> Self:
        """With keys and enumerated values in the model's own letter case and spacing."""
        tidier = Tidier()
        data = tidier.tidy(self.data, form_of(model))
        tidy = replace(self, data=data, respelt={**self.respelt, **tidier.respelt})
        if tidier.oversized:
            raise ContentError(tidy._placed(Fault(at, at, why) for at, why in tidier.oversized))
        if tidier.repeated:
            raise ContentError(tidy._repetition(*each) for each in tidier.repeated)
        return tidy

    def changed(self, changes: Mapping[KeyPath, object]) -> Self:
        data = self.data
        for path, value in changes.items():
            data = self._changed(data, path, value, depth=0)
        return replace(self, data=data)

    def _validated(self, model: type[Model], library: "Library | None") -> Model:
        try:
            entry: Model = adapter_of(model).validate_python(self.data, context=library)
        except ValidationError as error:
            problems = self._placed(faults(error, model))
            if error.error_count() <= MOST_FAULTS:
                problems += self._judged(breaches_despite_faults(self.data, model, library))
            raise refusal(sorted(problems, key=_by_line)) from None
        except ContentError:
            raise
        except MechtableError as error:
            raise refusal([self.problem(error)]) from None
        return entry

    def problem(self, error: MechtableError, *path: str | int) -> Problem:
        fault = Fault(path, (), str(error), isinstance(error, BreaksRules))
        return self._placed([fault])[0]

    def _judged(self, breaches: Iterable[Breach]) -> list[Problem]:
        return self._placed(
            dict.fromkeys(Fault(it.path, it.path, it.reason, True) for it in breaches)
        )

    def _placed(self, found: Iterable[Fault]) -> list[Problem]:
        problems = [
            Problem(self.file, self.line(*it.path), str(it), it.path, it.sentence, it.breaks_rules)
            for it in found
        ]
        return sorted(problems, key=_by_line)

    def _repetition(self, path: KeyPath, typed: str) -> Problem:
        second = replace(self, respelt={**self.respelt, path: typed}).line(*path)
        first = f"; it is also on line {self.line(*path)}" if self.lines else ""
        return Problem(self.file, second, f"{typed[:80]!r} is repeated{first}.", path)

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


def _by_line(problem: Problem) -> int:
    return problem.line or 0


def read_document(path: str | os.PathLike[str]) -> Document:
    """Read YAML 1.2 or JSON, whatever the file's name ends in."""
    return Document.from_text(read_text(path), os.fspath(path))
