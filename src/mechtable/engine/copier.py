"""Copies a game's state field by field, sharing whatever is frozen."""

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


@cache
def _copier(hint: Any) -> Copier | None:
    """None where a value of this type can be shared."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (set, frozenset):
        raise TypeError(f"{hint} has no fixed order, so state may not hold it: use a list")
    if origin is list:
        item = _copier(arguments[0])
        return (lambda values: [item(value) for value in values]) if item else list.copy
    if origin is dict:
        entry = _copier(arguments[1])
        return (lambda values: {key: entry(values[key]) for key in values}) if entry else dict.copy
    if origin in (Union, UnionType):
        return _union_copier(arguments)
    if origin is tuple and any(_copier(item) for item in arguments):
        raise TypeError(f"{hint} is shared between copies, so its items must be frozen")
    if isinstance(hint, type) and is_dataclass(hint):
        return _dataclass_copier(hint)
    return None


def _union_copier(members: tuple[Any, ...]) -> Copier | None:
    copiers = {get_origin(hint) or hint: copy for hint in members if (copy := _copier(hint))}
    if not copiers:
        return None
    return lambda value: copiers[type(value)](value) if type(value) in copiers else value


def _dataclass_copier(kind: Any) -> Copier | None:
    if kind.__dataclass_params__.frozen:
        return None
    hints = get_type_hints(kind)
    plan = [(field.name, _copier(hints[field.name])) for field in fields(kind)]

    def copy(value: object) -> object:
        twin = object.__new__(kind)
        for name, copier in plan:
            part = getattr(value, name)
            setattr(twin, name, copier(part) if copier else part)
        return twin

    return copy
