"""Where a pydantic error lies, in the terms of the file and not of the schema."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import get_args

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from mechtable.content.forms import form_of, models_in
from mechtable.content.problems import KeyPath

UNKNOWN_KEY = ("extra_forbidden", "unexpected_keyword_argument")

# Pydantic puts the name of each member of a union that it tried into an error's path.
_TYPE_LABEL = re.compile(r"int|float|str|bool|constrained-\w+|[\w-]*\[.*\]")


@dataclass(frozen=True, slots=True)
class Located:
    detail: ErrorDetails
    path: KeyPath
    allowed_keys: tuple[str, ...]  # Beside the path's last step.
    members: tuple[KeyPath, ...]  # The members of unions that the error lies in.


def locate(details: list[ErrorDetails], model: object) -> list[Located]:
    """Where a field may take several forms, keep only the errors of the form that fits best."""
    errors = [_follow(detail, model) for detail in details]
    inside = Counter(
        member for error in errors for member in error.members if member != error.detail["loc"]
    )
    closest: dict[KeyPath, KeyPath] = {}
    for member in sorted(inside, key=inside.__getitem__):
        closest.setdefault(member[:-1], member)
    return [
        error
        for error in errors
        if all(closest.get(member[:-1], member) == member for member in error.members)
    ]


def _follow(detail: ErrorDetails, model: object) -> Located:
    models = list(models_in(model))
    path: list[str | int] = []
    members: list[KeyPath] = []
    keys: tuple[str, ...] = ()
    for depth, step in enumerate(detail["loc"], start=1):
        fields = [
            (field.alias or name, field.annotation)
            for each in models
            for name, field in each.model_fields.items()
        ]
        keys = tuple(dict.fromkeys(key for key, _ in fields))
        is_key = depth == len(detail["loc"]) and detail["type"] in ("extra_forbidden", "missing")
        named = [each for each in models if len(models) > 1 and _goes_by(each, step)]
        if not is_key and (named or (step not in keys and _is_label(step, models))):
            models = named or models
            members.append(detail["loc"][:depth])
            continue
        if step in keys:
            models = [each for key, kind in fields if key == step for each in models_in(kind)]
        path.append(step)
    if model and not keys and detail["type"] in UNKNOWN_KEY:
        keys = _keys_beside(path, model)
    return Located(detail, tuple(path), keys, tuple(members))


def _keys_beside(path: list[str | int], model: object) -> tuple[str, ...]:
    """Only the schema knows the keys of what is not a model, such as a shape."""
    form = form_of(model)
    for step in path[:-1]:
        form = form.item if isinstance(step, int) else form.at(step)
    return tuple(form.keys)


def _goes_by(model: type[BaseModel], step: str | int) -> bool:
    """By its class's name or, in a tagged union, by its tag."""
    tags = [get_args(field.annotation) for field in model.model_fields.values()]
    return isinstance(step, str) and (
        (step,) in tags or step == model.__name__ or step.endswith(f" {model.__name__}]")
    )


def _is_label(step: str | int, models: list[type[BaseModel]]) -> bool:
    names = [each.__name__ for each in models]
    return isinstance(step, str) and (step in names or bool(_TYPE_LABEL.fullmatch(step)))
