"""Everything in an entry that breaks its game's rules."""

from collections.abc import Iterable, Iterator

from mechtable.content.models import Breach, Content
from mechtable.content.problems import KeyPath

_PLAIN = {str, int, float, bool, type(None)}


def breaches_in(value: object) -> Iterator[Breach]:
    """Its own, and those of all that it holds, each with its whole path."""
    return iter(_search(value, {}))


def contents_in(value: object, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Content]]:
    """Each with the keys that lead to it, but only once however often it is named."""
    waiting, seen = [(path, value)], set[int]()
    while waiting:
        path, value = waiting.pop()
        if type(value) not in _PLAIN and id(value) not in seen:
            seen.add(id(value))
            if isinstance(value, Content):
                yield path, value
            waiting += reversed([((*path, step), part) for step, part in _parts_of(value)])


def _search(value: object, seen: dict[int, list[Breach]]) -> list[Breach]:
    if id(value) not in seen:  # An army names one profile many times.
        found = list(value.breaches()) if isinstance(value, Content) else []
        for step, part in _parts_of(value):
            if type(part) not in _PLAIN:
                found += [breach.inside(step) for breach in _search(part, seen)]
        seen[id(value)] = found
    return seen[id(value)]


def _parts_of(value: object) -> Iterable[tuple[str | int, object]]:
    if isinstance(value, tuple):
        return enumerate(value)
    if isinstance(value, dict):
        return [(str(key), part) for key, part in value.items()]
    if isinstance(value, Content):
        return [(name, getattr(value, name)) for name in type(value).model_fields]
    return ()
