from copy import deepcopy
from functools import cache

import pytest

from mechtable.content import Document
from mechtable.games import all_games
from mechtable.hangar.entries import Entry
from mechtable.hangar.kinds import kinds_of
from mechtable.hangar.references import editable

KINDS = [
    pytest.param(game, kind, id=f"{game.id}-{kind.id}")
    for game in all_games()
    for kind in kinds_of(game).values()
]


def bundled(game, kind):
    return [Entry.named(game, kind, id, game.library) for id in game.library.ids(kind.id)]


def drafted(game, kind, data):
    return Entry(game, kind, Document(data, "draft"), game.library)


@cache
def samples(game, kind):
    """A new entry, and a few that are bundled. They are shared, so change only a copy."""
    return [dict(kind.blank), *(editable(entry) for entry in bundled(game, kind)[:4])]


ODD = [None, True, -1, 0, 1, 3, 10**30, 0.5, "", " ", "no", "1e3", "É #: x", "a\nb", [], {}, [[]]]


def places(data):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from places(data[key])


def altered(data, chance, changes):
    data = deepcopy(data)
    for _ in range(changes):
        if found := list(places(data)):
            holder, key = chance.choice(found)
            other, other_key = chance.choice(found)
            holder[key] = deepcopy(chance.choice([*ODD, *[other[other_key]] * 4]))
            if chance.random() < 0.2:
                del holder[key]
    return data
