"""Everything in an entry that breaks its game's rules."""

from collections.abc import Iterator

from mechtable.content.models import Breach, Content


def breaches_in(value: object) -> Iterator[Breach]:
    """Its own, and those of all that it holds, each with its whole path."""
    return iter(_search(value, {}))


def _search(value: object, seen: dict[int, list[Breach]]) -> list[Breach]:
    if isinstance(value, Content):
        parts: Iterator[tuple[str | int, object]] = (
            (name, getattr(value, name)) for name in type(value).model_fields
        )
    elif isinstance(value, tuple):
        parts = enumerate(value)
    elif isinstance(value, dict):
        parts = ((str(key), part) for key, part in value.items())
    else:
        return []
    if id(value) not in seen:  # An army names one profile many times.
        seen[id(value)] = [
            *(value.breaches() if isinstance(value, Content) else ()),
            *(breach.inside(step) for step, part in parts for breach in _search(part, seen)),
        ]
    return seen[id(value)]
