"""Differences between JSON documents.

jsonpatch is not used because the order of its changes follows hashing, and a seed must give one
save. A patch is a list of [path, value] to set, and of [path] to delete.
"""

import marshal
from collections.abc import Iterator
from typing import Any

Path = list[str | int]


def diff(old: Any, new: Any) -> list[Any]:
    return list(_changes(old, new, []))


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
