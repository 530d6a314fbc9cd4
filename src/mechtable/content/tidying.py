"""Keys and enumerated values, respelt as the schema spells them."""

import re

from mechtable.content.forms import Form
from mechtable.content.problems import KeyPath
from mechtable.content.spelling import meant

MOST_KEYS = 200

_WHOLE = re.compile(r" *[-+]?[0-9]{1,15} *")


class Tidier:
    """`respelt` has the key as it was typed at each new path; `repeated`, two keys that are one.

    `oversized` is what is far too long to be worth reading, each with its reason.
    """

    def __init__(self) -> None:
        self.respelt: dict[KeyPath, str] = {}
        self.repeated: list[tuple[KeyPath, str]] = []
        self.oversized: list[tuple[KeyPath, str]] = []

    def tidy(self, data: object, form: Form, path: KeyPath = ()) -> object:
        if reason := _excess(data, form):
            self.oversized.append((path, reason))
            return data
        if isinstance(data, dict):
            return self._fields(data, form, path)
        if isinstance(data, list):
            return [self.tidy(it, form.item, (*path, place)) for place, it in enumerate(data)]
        if isinstance(data, str) and form.types == {"integer"} and _WHOLE.fullmatch(data):
            return int(data)
        if isinstance(data, str) and form.types - {"null"} == {"boolean"}:
            return data.strip()
        if isinstance(data, str):
            return meant(data, form.words) or data
        is_number = isinstance(data, int | float) and not isinstance(data, bool)
        return str(data) if is_number and form.types == {"string"} and not form.words else data

    def _fields(self, data: dict[str, object], form: Form, path: KeyPath) -> dict[str, object]:
        fields: dict[str, object] = {}
        for typed, value in data.items():
            key = meant(typed, form.keys) or typed
            if key in fields:
                self.repeated.append(((*path, key), typed))
                continue
            if key != typed:
                self.respelt[*path, key] = typed
            fields[key] = self.tidy(value, form.at(key), (*path, key))
        return fields


def too_many_keys(data: dict[str, object]) -> str | None:
    if len(data) <= MOST_KEYS:
        return None
    return f"Expected at most {MOST_KEYS} keys, but found {len(data):,}."


def _excess(data: object, form: Form) -> str | None:
    if isinstance(data, dict) and form.fields:
        return too_many_keys(data)
    # One that is only a little too long is still read, to report its other faults.
    if isinstance(data, list) and form.most_items and len(data) > form.most_items + MOST_KEYS:
        return f"Expected at most {form.most_items} entries, but found a list of {len(data):,}."
    return None
