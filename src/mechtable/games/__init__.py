"""The games, and the registry that finds them: each is a package whose `game.py` has a `GAME`."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any

from mechtable.content.spelling import meant
from mechtable.errors import MechtableError, no_such

if TYPE_CHECKING:
    from mechtable.engine.game import AnyGame
    from mechtable.engine.odds import AnyCalculator
    from mechtable.engine.savefile import Opening


def game_ids() -> list[str]:
    return list(_packages_in(*__path__))


@cache
def _packages_in(*folders: str) -> tuple[str, ...]:
    return tuple(sorted(module.name for module in iter_modules(folders) if module.ispkg))


def find_game(game_id: object) -> AnyGame:
    """Imports that game alone, so that a command about one game starts quickly."""
    game: AnyGame = import_module(f"{__name__}.{_spelt(game_id)}.game").GAME
    return game


def find_calculator(game_id: object) -> AnyCalculator:
    """Imports that game's odds, and none of its play."""
    return _calculator(_spelt(game_id))


@cache
def _calculator(game_id: str) -> AnyCalculator:
    calculator: AnyCalculator = import_module(f"{__name__}.{game_id}.odds").CALCULATOR
    return calculator


def _spelt(game_id: object) -> str:
    found = meant(game_id, game_ids())
    if found is None:
        raise MechtableError(no_such("game", game_id, game_ids()))
    return found


def has_companion(game: AnyGame) -> bool:
    return (game.folder / "companion").is_dir()


def companion_of(game: AnyGame) -> AnyGame:
    """The same game, for real miniatures."""
    if not has_companion(game):
        raise MechtableError(f"{game.title} has no companion: it needs no miniatures.")
    companion: AnyGame = import_module(f"{__name__}.{game.id}.companion.game").COMPANION
    return companion


def saved_game(opening: Opening) -> AnyGame:
    game = find_game(opening.game)
    return companion_of(game) if opening.companion else game


def all_games() -> list[AnyGame]:
    return [find_game(game_id) for game_id in game_ids()]


def declared(game: AnyGame, module: str, name: str) -> Any:
    """A name from one of a game's optional modules, which play never imports; or None."""
    path = f"{__name__}.{game.id}.{module}"
    return getattr(import_module(path), name, None) if find_spec(path) else None
