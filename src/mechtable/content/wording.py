"""Pydantic's errors in plain words."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from mechtable.content.problems import KeyPath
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
_UNKNOWN_KEY = ("extra_forbidden", "unexpected_keyword_argument")
# Pydantic puts the name of each member of a union that it tried into an error's path.
_TYPE_LABEL = re.compile(r"int|float|str|bool|constrained-\w+|[\w-]*\[.*\]")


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


def plain_problems(error: ValidationError, model: type[BaseModel] | None = None) -> list[str]:
    """One sentence a problem. Given the model, a misspelt key gets its near match."""
    return [str(fault) for fault in faults(error, model)]


def faults(error: ValidationError, model: type[BaseModel] | None) -> list[Fault]:
    details = error.errors(include_url=False)
    parents = {each["loc"][:depth] for each in details for depth in range(len(each["loc"]))}
    alternatives: dict[KeyPath, list[str]] = {}
    found: dict[Fault, None] = {}
    misspelt: set[KeyPath] = set()
    for detail in details:
        # A list looks too short once pydantic has dropped its faulty items.
        if detail["type"] == "too_short" and detail["loc"] in parents:
            continue
        path, keys = _follow(detail["loc"], model)
        if detail["type"] in _UNKNOWN_KEY:
            found[Fault(path, path[:-1], _unknown_key(str(path[-1]), keys))] = None
            near = get_close_matches(str(path[-1])[:80].lower(), keys, n=1, cutoff=0.75)
            misspelt.update((*path[:-1], key) for key in near)
        elif expected := _EXPECTED_BY_TYPE.get(detail["type"]):
            alternatives.setdefault(path, []).append(expected.format_map(detail.get("ctx", {})))
            found[Fault(path, path, f"Expected {{}}, but found {_quote(detail['input'])}.")] = None
        else:
            found[_other_fault(detail, path)] = None
    return [
        _with_alternatives(fault, alternatives) for fault in found if fault.path not in misspelt
    ]


def _with_alternatives(fault: Fault, alternatives: Mapping[KeyPath, list[str]]) -> Fault:
    expected = " or ".join(dict.fromkeys(alternatives.get(fault.path, ())))
    return replace(fault, sentence=fault.sentence.replace("{}", expected, 1)) if expected else fault


def _unknown_key(key: str, keys: list[str]) -> str:
    return no_such("key", key, keys)


def _other_fault(detail: ErrorDetails, path: KeyPath) -> Fault:
    context = detail.get("ctx", {})
    match detail["type"]:
        case "missing" | "missing_argument" if path and isinstance(path[-1], str):
            return Fault(path, path[:-1], f"{path[-1]!r} is missing.")
        case "missing":
            return Fault(path, path, "This is missing.")
        case "value_error" | "assertion_error":
            cause = context.get("error", detail["msg"])
            return Fault(path, path, _sentence(str(cause)), isinstance(cause, BreaksRules))
        case "union_tag_not_found":
            return Fault(path, path, f"{context['discriminator']} is missing.")
        case "union_tag_invalid":
            tags = [tag.strip("'") for tag in context["expected_tags"].split(", ")]
            return Fault(
                path, path, no_such(context["discriminator"].strip("'"), context["tag"], tags)
            )
    return Fault(path, path, _sentence(detail["msg"]))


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


def _follow(location: KeyPath, model: type[BaseModel] | None) -> tuple[KeyPath, list[str]]:
    """The location without pydantic's labels, and the keys allowed at its last step."""
    models = [model] if model else []
    path: list[str | int] = []
    keys: list[str] = []
    for step in location:
        fields = [
            (field.alias or name, field.annotation)
            for each in models
            for name, field in each.model_fields.items()
        ]
        keys = list(dict.fromkeys(key for key, _ in fields))
        if step in keys:
            models = [each for key, kind in fields if key == step for each in _models_in(kind)]
        elif named := [each for each in models if each.__name__ == step]:
            models = named
            continue
        elif isinstance(step, str) and _TYPE_LABEL.fullmatch(step):
            continue
        path.append(step)
    return tuple(path), keys


def _models_in(annotation: object) -> Iterator[type[BaseModel]]:
    if inner := get_args(annotation):
        for each in inner:
            yield from _models_in(each)
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
