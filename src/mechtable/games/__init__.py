"""The games, and the registry that finds them: each is a package whose `game.py` has a `GAME`."""

from importlib import import_module
from pkgutil import iter_modules

from mechtable.engine.game import AnyGame
from mechtable.errors import MechtableError, no_such


def game_ids() -> list[str]:
    return sorted(module.name for module in iter_modules(__path__) if module.ispkg)


def find_game(game_id: object) -> AnyGame:
    """Imports that game alone, so that a command about one game starts quickly."""
    if game_id not in game_ids():
        raise MechtableError(no_such("game", game_id, game_ids()))
    game: AnyGame = import_module(f"{__name__}.{game_id}.game").GAME
    return game


def all_games() -> list[AnyGame]:
    return [find_game(game_id) for game_id in game_ids()]
