"""The games, and the registry that finds them: each is a package whose `game.py` has a `GAME`."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from mechtable.content.spelling import meant
from mechtable.engine.game import AnyGame
from mechtable.errors import MechtableError, no_such


def game_ids() -> list[str]:
    return sorted(module.name for module in iter_modules(__path__) if module.ispkg)


def find_game(game_id: object) -> AnyGame:
    """Imports that game alone, so that a command about one game starts quickly."""
    found = meant(game_id, game_ids())
    if found is None:
        raise MechtableError(no_such("game", game_id, game_ids()))
    game: AnyGame = import_module(f"{__name__}.{found}.game").GAME
    return game


def all_games() -> list[AnyGame]:
    return [find_game(game_id) for game_id in game_ids()]


def declared(game: AnyGame, module: str, name: str) -> Any:
    """A name from one of a game's optional modules, which play never imports; or None."""
    if not (game.folder / f"{module}.py").is_file():
        return None
    return getattr(import_module(f"{__name__}.{game.id}.{module}"), name)
