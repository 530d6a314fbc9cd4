"""A game's odds flags, as a form."""

from collections.abc import Iterable
from typing import Any

from mechtable.engine.finder import Finder
from mechtable.engine.odds import AnyCalculator
from mechtable.hangar.kinds import HOUSE_RULES
from mechtable.hangar.shelf import OWN
from mechtable.server.messages.odds import OddsFlag, OddsForm, Pickable

_INPUTS = {"boolean": "switch", "integer": "number", "number": "number", "array": "choices"}


def form_for(calculator: AnyCalculator, finder: Finder) -> OddsForm:
    fields = calculator.query_type.model_json_schema()["properties"]
    return OddsForm.model_validate(
        {
            "flags": [_flag(name, field, finder) for name, field in fields.items()],
            "numbers": calculator.numbers,
            "units": calculator.units,
            "length": calculator.length,
            "house_rules": _entries(HOUSE_RULES, finder),
        }
    )


def _flag(name: str, field: dict[str, Any], finder: Finder) -> OddsFlag:
    field = field | field.get("anyOf", [{}])[0]
    words = field.get("items", field).get("enum", ())
    plain = "text" if field.get("x-format") == "dice" else "choice"
    return OddsFlag.model_validate(
        {
            "name": name,
            "title": field["title"],
            "help": field["description"].removesuffix(" An id, a name or a file."),
            "group": field["group"],
            "needs_units": field["needs_units"] or field["group"] == "units",
            "input": _INPUTS.get(field["type"], plain),
            "choices": _entries(field["kind"], finder) if field["kind"] else pickable(words),
            "usual": field["default"],
            "least": field.get("minimum"),
            "most": field.get("maximum"),
        }
    )


def _entries(kind: str, finder: Finder) -> list[Pickable]:
    return [
        Pickable(id=id, label=finder.name_of(kind, id), own=id.startswith(OWN))
        for id in finder.library.ids(kind)
    ]


def pickable(words: Iterable[str]) -> tuple[Pickable, ...]:
    """An id such as `melee-shield` is shown as words, and a name as it is."""
    return tuple(
        Pickable(id=it, label=it.replace("-", " ").capitalize() if it.islower() else it)
        for it in dict.fromkeys(words)
    )
