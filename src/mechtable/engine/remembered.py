"""A cache for what follows from a part of the state: most units are as they were a step ago."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import fields, is_dataclass
from functools import cache, wraps
from operator import attrgetter
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

MOST_REMEMBERED = 2048
"""Answers kept for each function: a few for every unit on a busy server."""

_PLAIN = frozenset({str, int, float, bool, type(None), type})


def remembered(function: Callable[P, T]) -> Callable[P, T]:
    """Like `lru_cache`, for arguments that are state or content. The result must be frozen.

    State counts by its present value, and content by identity, since it is slow to hash.
    """
    known: OrderedDict[Hashable, tuple[T, list[object]]] = OrderedDict()

    @wraps(function)
    def recall(*arguments: P.args, **keywords: P.kwargs) -> T:
        # Keeping the content alive keeps its identity from passing to something else.
        content: list[object] = []
        key = _fingerprint((*arguments, *keywords.items()), content)
        found = known.pop(key, None) or (function(*arguments, **keywords), content)
        known[key] = found
        if len(known) > MOST_REMEMBERED:
            with suppress(KeyError):
                known.popitem(last=False)
        return found[0]

    return recall


def _fingerprint(value: Any, content: list[object]) -> Hashable:
    kind: type = type(value)
    if (parts_of := _parts(kind)) is None:
        content.append(value)
        return kind, id(value)
    return tuple(
        [it if type(it) in _PLAIN else _fingerprint(it, content) for it in parts_of(value)]
    )


@cache
def _parts(kind: Any) -> Callable[[Any], Any] | None:
    if issubclass(kind, list | tuple):
        return iter
    if issubclass(kind, dict):
        return dict.items
    if is_dataclass(kind) and not kind.__dataclass_params__.frozen:  # type: ignore[union-attr]
        return attrgetter("__class__", *(field.name for field in fields(kind)))
    return None
