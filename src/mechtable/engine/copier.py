"""Copies a game's state field by field, sharing whatever is frozen.

Like `dataclasses` itself, it writes out one function for each class, which is four times as fast as
a loop over the fields.
"""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

S = TypeVar("S")
Copier = Callable[[Any], Any]


def copy_state(state: S) -> S:
    """State is dataclasses, lists and dicts; anything else in it must be immutable."""
    kind: type = type(state)
    copier = _copier(kind)
    copied: S = copier(state) if copier else state
    return copied


def stand_in(original: S, **changes: object) -> S:
    """A quick `dataclasses.replace` for a part of the state. It shares the original's lists."""
    kind: type = type(original)
    twin: S = _shallow_copier(kind)(original)
    for name, value in changes.items():
        setattr(twin, name, value)
    return twin


@cache
def _copier(hint: Any) -> Copier | None:
    """None where a value of this type can be shared."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (set, frozenset):
        raise TypeError(f"{hint} has no fixed order, so state may not hold it: use a list")
    if origin is list:
        item = _copier(arguments[0])
        return (lambda values: list(map(item, values))) if item else list.copy
    if origin is dict:
        entry = _copier(arguments[1])
        return (lambda values: {key: entry(values[key]) for key in values}) if entry else dict.copy
    if origin in (Union, UnionType):
        return _union_copier(arguments)
    if origin is tuple and any(_copier(item) for item in arguments):
        raise TypeError(f"{hint} is shared between copies, so its items must be frozen")
    return _dataclass_copier(hint) if isinstance(hint, type) and is_dataclass(hint) else None


def _union_copier(members: tuple[Any, ...]) -> Copier | None:
    copiers = {get_origin(hint) or hint: copy for hint in members if (copy := _copier(hint))}
    if not copiers:
        return None
    return lambda value: copiers[type(value)](value) if type(value) in copiers else value


def _dataclass_copier(kind: Any) -> Copier | None:
    if kind.__dataclass_params__.frozen:
        return None
    hints = get_type_hints(kind)
    return _written_out(kind, {field.name: _copier(hints[field.name]) for field in fields(kind)})


@cache
def _shallow_copier(kind: Any) -> Copier:
    return _written_out(kind, dict.fromkeys(field.name for field in fields(kind)))


def _written_out(kind: type, copiers: dict[str, Copier | None]) -> Copier:
    lines = [
        f"twin.{name} = copy_{name}(value.{name})" if copier else f"twin.{name} = value.{name}"
        for name, copier in copiers.items()
    ]
    scope: dict[str, Any] = {f"copy_{name}": copier for name, copier in copiers.items()}
    scope |= {"new": object.__new__, "kind": kind}
    exec("\n ".join(["def copy(value):", "twin = new(kind)", *lines, "return twin"]), scope)
    copy: Copier = scope["copy"]
    return copy
