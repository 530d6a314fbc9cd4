"""Puts the example game into the registry for a while."""

from contextlib import contextmanager
from pathlib import Path

from mechtable import games
from mechtable.server.catalogue import list_games


@contextmanager
def registered():
    folder = str(Path(__file__).parent / "games")
    games.__path__.append(folder)
    list_games.cache_clear()
    try:
        yield games.find_game("showdown")
    finally:
        games.__path__.remove(folder)
        list_games.cache_clear()
