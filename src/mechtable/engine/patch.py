"""Differences between JSON documents.

jsonpatch is not used because the order of its changes follows hashing, and a seed must give one
save. A patch is a list of [path, value] to set, and of [path] to delete.
"""

import marshal
from collections.abc import Iterable, Iterator
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any

from pydantic import BaseModel, TypeAdapter
from pydantic_core import to_jsonable_python

Path = list[str | int]


def diff(old: Any, new: Any) -> list[Any]:
    return list(_changes(old, new, []))


def state_diff(old: Any, new: Any, schema: TypeAdapter[Any], path: Path) -> list[Any]:
    """The `diff` of two states as JSON, without writing out the content that they share."""
    left_out = _shared(old, new)
    before, after = (schema.dump_python(it, mode="json", exclude=left_out) for it in (old, new))
    return list(_changes(before, after, path))


def _shared(old: Any, new: Any) -> dict[Any, Any]:
    """In the form of pydantic's `exclude`. A shared item of a list stays in its place, emptied."""
    shared: dict[Any, Any] = {}
    is_list = type(new) in (list, tuple)
    for key, before, after in _side_by_side(old, new) or ():
        if before is after:
            kind: type = type(after)
            inner = dict.fromkeys(_field_names(kind), True) if is_list else True
        else:
            inner = after and _shared(before, after)
        if inner:
            shared[key] = inner
    return shared


def view_diff(old: Any, new: Any, path: Path) -> Iterator[list[Any]]:
    """The `diff` of two views as JSON. Their parts need no schema to be written out."""
    if (pairs := _side_by_side(old, new)) is None:
        yield from _changes(to_jsonable_python(old), to_jsonable_python(new), path)
        return
    for key, before, after in pairs:
        if before is not after and before != after:
            yield from view_diff(before, after, [*path, key])


def _side_by_side(old: Any, new: Any) -> Iterable[tuple[Any, Any, Any]] | None:
    """The parts of two values, each with its key; None unless they have the same shape."""
    kind: type = type(new)
    if old.__class__ is not new.__class__:
        return None
    if kind in (list, tuple):
        return zip(range(len(new)), old, new, strict=True) if len(old) == len(new) else None
    if kind is dict:
        is_alike = list(old) == list(new) and all(type(key) is str for key in new)
        return zip(new, old.values(), new.values(), strict=True) if is_alike else None
    return [(name, getattr(old, name), getattr(new, name)) for name in _field_names(kind)] or None


@cache
def _field_names(kind: Any) -> tuple[str, ...]:
    if issubclass(kind, BaseModel):
        return tuple(kind.model_fields)
    return tuple(field.name for field in fields(kind)) if is_dataclass(kind) else ()


def _changes(old: Any, new: Any, path: Path) -> Iterator[list[Any]]:
    if isinstance(old, dict) and isinstance(new, dict) and _keeps_order(old, new):
        yield from ([[*path, key]] for key in old if key not in new)
        for key, value in new.items():
            if key not in old:
                yield [[*path, key], value]
            elif not _same(old[key], value):
                yield from _changes(old[key], value, [*path, key])
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for place, (before, after) in enumerate(zip(old, new, strict=True)):
            if not _same(before, after):
                yield from _changes(before, after, [*path, place])
    elif not _same(old, new):
        yield [path, new]


def _same(old: Any, new: Any) -> bool:
    # Equality alone would miss a dict whose keys moved, and rules do walk dicts in order.
    # Version 2 of marshal is the last that writes equal values alike, shared or not.
    return bool(old == new) and marshal.dumps(old, 2) == marshal.dumps(new, 2)


def _keeps_order(old: dict[str, Any], new: dict[str, Any]) -> bool:
    kept = [key for key in old if key in new]
    return list(new)[: len(kept)] == kept


def patched(document: Any, patch: Any) -> Any:
    """A new document that shares its unchanged parts with the old one."""
    for path, *value in patch:
        document = _change(document, path, value)
    return document


def _change(node: Any, path: Path, value: list[Any]) -> Any:
    if not path:
        return value[0]
    twin, key = node.copy(), path[0]
    if len(path) > 1:
        twin[key] = _change(node[key], path[1:], value)
    elif value:
        twin[key] = value[0]
    else:
        del twin[key]
    return twin
