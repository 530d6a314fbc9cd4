"""Pydantic's errors in plain words."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from pydantic import BaseModel, ValidationError

from mechtable.content.locations import UNKNOWN_KEY, Located, locate
from mechtable.content.problems import MOST_FAULTS, KeyPath
from mechtable.content.spelling import nearest
from mechtable.errors import BreaksRules, no_such

LONGEST_QUOTE = 40

_EXPECTED = {
    "a whole number": ("int_type", "int_parsing", "int_from_float", "int_parsing_size"),
    "a number": ("float_type", "float_parsing", "finite_number"),
    "true or false": ("bool_type", "bool_parsing"),
    "text": ("string_type", "string_unicode"),
    "a list": ("list_type", "tuple_type", "set_type", "frozen_set_type", "arguments_type"),
    "keys and values": ("dict_type", "model_type", "model_attributes_type", "dataclass_type"),
    "more than {gt}": ("greater_than",),
    "at least {ge}": ("greater_than_equal",),
    "less than {lt}": ("less_than",),
    "at most {le}": ("less_than_equal",),
    "a multiple of {multiple_of}": ("multiple_of",),
    "{expected}": ("literal_error", "enum"),
    "text of {min_length} or more characters": ("string_too_short",),
    "text of at most {max_length} characters": ("string_too_long",),
    "{min_length} or more entries": ("too_short",),
    "at most {max_length} entries": ("too_long",),
}
_EXPECTED_BY_TYPE = {kind: words for words, kinds in _EXPECTED.items() for kind in kinds}
_QUOTED = re.compile(r"'([^']*)'")


@dataclass(frozen=True, slots=True)
class Fault:
    """One thing wrong. `path` leads to it; `subject` is the part of the path worth saying."""

    path: KeyPath
    subject: KeyPath
    sentence: str
    breaks_rules: bool = False

    def __str__(self) -> str:
        return f"{place_name(self.subject)}: {self.sentence}" if self.subject else self.sentence


def place_name(path: KeyPath) -> str:
    """Such as "sides #1 > force". People count from one."""
    steps = (f" #{s + 1}" if isinstance(s, int) else f" > {s[:LONGEST_QUOTE]}" for s in path)
    return "".join(steps).removeprefix(" >").strip()


def missing(key: object) -> str:
    return f"{key!r} is missing."


def plain_problems(error: ValidationError, model: type[BaseModel] | None = None) -> list[str]:
    """One sentence a problem. Given the model, a misspelt key gets its near match."""
    return [str(fault) for fault in faults(error, model)]


def faults(error: ValidationError, model: object) -> list[Fault]:
    errors = _without_echoes(locate(error.errors(include_url=False)[:MOST_FAULTS], model))
    found = list(dict.fromkeys(_fault(each, errors) for each in errors))
    if error.error_count() > MOST_FAULTS:
        found.insert(0, Fault((), (), f"Only the first {MOST_FAULTS} problems are listed."))
    return found


def _without_echoes(errors: list[Located]) -> list[Located]:
    """A misspelt key is not also missing, nor a list too short for lack of its faulty items."""
    parents: set[object] = {
        error.path[:depth] for error in errors for depth in range(len(error.path))
    }
    misspelt: set[object] = {
        (*error.path[:-1], nearest(error.path[-1], error.allowed_keys))
        for error in errors
        if error.detail["type"] in UNKNOWN_KEY
    }
    echoes = {"missing": misspelt, "missing_argument": misspelt, "too_short": parents}
    return [error for error in errors if error.path not in echoes.get(error.detail["type"], ())]


def _fault(error: Located, errors: list[Located]) -> Fault:
    path, kind, context = error.path, error.detail["type"], error.detail.get("ctx", {})
    if kind in UNKNOWN_KEY:
        others = [key for key in error.allowed_keys if key != path[-1]]
        # These are read before the model sees the data, so it does not know them.
        beside = ("like", "game", "format", "version") if len(path) == 1 else ("like",)
        typed = str(path[-1])[:80].lower()
        others += filter(None, [nearest(typed, set(beside) - {typed, *others})])
        return Fault(path, path[:-1], no_such("key", path[-1], others))
    if kind in _EXPECTED_BY_TYPE:
        forms = filter(None, (_expected(each) for each in errors if each.path == path))
        wanted, found = " or ".join(dict.fromkeys(forms)), error.detail["input"]
        near = nearest(found, _QUOTED.findall(wanted)) if isinstance(found, str) else None
        ending = f"; did you mean {near!r}?" if near else "."
        return Fault(path, path, f"Expected {wanted}, but found {_quote(found)}{ending}")
    match kind:
        case "missing" | "missing_argument" if path and isinstance(path[-1], str):
            return Fault(path, path[:-1], missing(path[-1]))
        case "missing" | "missing_argument":
            return Fault(path, path, "This is missing.")
        case "unknown_id":
            return Fault(path, path, context["words"]())
        case "value_error" | "assertion_error":
            cause = context.get("error", error.detail["msg"])
            return Fault(path, path, _sentence(str(cause)), isinstance(cause, BreaksRules))
        case "union_tag_not_found":
            key, given = context["discriminator"].strip("'"), error.detail["input"]
            if isinstance(given, dict) and (misspelling := nearest(key, given)):
                return Fault((*path, misspelling), path, no_such("key", misspelling, [key]))
            return Fault(path, path, missing(key))
        case "union_tag_invalid":
            key = context["discriminator"].strip("'")
            tags = [tag.strip("'") for tag in context["expected_tags"].split(", ")]
            return Fault((*path, key), path, no_such(key, context["tag"], tags))
    return Fault(path, path, _sentence(error.detail["msg"]))


def _expected(error: Located) -> str:
    return _EXPECTED_BY_TYPE.get(error.detail["type"], "").format_map(error.detail.get("ctx", {}))


def _sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else f"{text}."


def _quote(value: object) -> str:
    match value:
        case None | "":
            return "nothing"
        case bool():
            return str(value).lower()
        case Mapping():
            return "keys and values"
        case list() | tuple():
            return f"a list of {len(value)}"
    text = repr(value)
    return text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}..."
