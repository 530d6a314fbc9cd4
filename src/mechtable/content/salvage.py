"""The rules broken by those parts of a faulty file that can still be read."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pydantic import BaseModel, ValidationError

from mechtable.content.forms import Form, form_of, models_in
from mechtable.content.legality import breaches_in
from mechtable.content.models import Breach
from mechtable.content.spelling import nearest
from mechtable.errors import MechtableError

if TYPE_CHECKING:
    from mechtable.content.library import Library


def breaches_despite_faults(data: object, model: object, library: "Library | None") -> list[Breach]:
    """A misspelt key is taken for the one meant. No value is guessed: what holds a bad one is
    not judged, though its sound parts are.
    """
    form = form_of(model)
    return list(_Salvage(library).search(_respelt(data, form), form, list(models_in(model))))


def _respelt(data: object, form: Form) -> object:
    if isinstance(data, list):
        return [_respelt(item, form.item) for item in data]
    if not (isinstance(data, dict) and form.fields):
        return data
    unused = [key for key in form.keys if key not in data]
    keys = {key: key if key in form.fields else nearest(key, unused) for key in data}
    return {key: _respelt(data[typed], form.at(key)) for typed, key in keys.items() if key}


@dataclass(frozen=True)
class _Salvage:
    library: "Library | None"

    def search(self, data: object, form: Form, models: list[type[BaseModel]]) -> Iterator[Breach]:
        if isinstance(data, list):
            for place, item in enumerate(data):
                yield from (it.inside(place) for it in self.search(item, form.item, models))
        if not (isinstance(data, dict) and models):
            return
        with suppress(ValidationError, MechtableError):
            yield from breaches_in(self._read(data, form.kind, models))
            return
        for key, value in data.items():
            fields = [it.model_fields[key] for it in models if key in it.model_fields]
            held = [each for field in fields for each in models_in(field.annotation)]
            inside = self.search(value, form.at(key), held if form.fields else models)
            yield from (it.inside(key) for it in inside)

    def _read(
        self, data: dict[str, object], kind: str | None, models: list[type[BaseModel]]
    ) -> BaseModel:
        if kind and self.library:
            data = self.library.variant(kind, data)
        for model in models[:-1]:
            with suppress(ValidationError):
                return model.model_validate(data, context=self.library)
        return models[-1].model_validate(data, context=self.library)
