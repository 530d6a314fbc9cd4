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


def samples(game, kind):
    return [dict(kind.blank), *(editable(entry) for entry in bundled(game, kind)[:4])]
