"""A cache for what follows from a part of the state: most units are as they were a step ago."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import fields, is_dataclass
from functools import cache, wraps
from operator import attrgetter
from types import UnionType
from typing import Any, Literal, ParamSpec, TypeVar, Union, get_args, get_origin, get_type_hints

from mechtable.space import Point

P = ParamSpec("P")
T = TypeVar("T")
Getter = Callable[[Any], Any]

MOST_REMEMBERED = 512
"""Answers kept for each function: one for every unit in a busy process, in some tens of MB."""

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
        key = *keywords, _fingerprint((*arguments, *keywords.values()), content)
        found = known.pop(key, None) or (function(*arguments, **keywords), content)
        known[key] = found
        if len(known) > MOST_REMEMBERED:
            with suppress(KeyError):
                known.popitem(last=False)
        return found[0]

    return recall


def _fingerprint(value: Any, content: list[object]) -> Hashable:
    kind: type = type(value)
    if (getters := _getters(kind)) is None:
        content.append(value)
        return kind, id(value)
    plain, others = getters
    return plain(value), *[
        it if type(it) in _PLAIN else _fingerprint(it, content) for it in others(value)
    ]


@cache
def _getters(kind: Any) -> tuple[Getter, Getter] | None:
    """For the parts that can be hashed as they are, and for the others. None for content."""
    if issubclass(kind, list | tuple):
        return len, iter
    if issubclass(kind, dict):
        return tuple, dict.values
    if not is_dataclass(kind) or kind.__dataclass_params__.frozen:  # type: ignore[union-attr]
        return None
    hints = get_type_hints(kind)
    plain = [field.name for field in fields(kind) if _is_plain(hints[field.name])]
    others = [field.name for field in fields(kind) if field.name not in plain]
    # With fewer than two names, attrgetter would give no tuple.
    return attrgetter("__class__", *plain), attrgetter("__class__", "__class__", *others)


def _is_plain(hint: Any) -> bool:
    if get_origin(hint) in (tuple, Union, UnionType):
        return all(it is ... or _is_plain(it) for it in get_args(hint))
    return get_origin(hint) is Literal or hint in (*_PLAIN, Point)
