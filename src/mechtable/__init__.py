"""One table for mecha tabletop games. The names here are public; all else is private."""

from importlib import import_module
from typing import TYPE_CHECKING

from mechtable.errors import MechtableError

if TYPE_CHECKING:
    from mechtable.api import bot, load, start
    from mechtable.calculator import odds
    from mechtable.engine.match import Match
    from mechtable.lab.api import compare, price, simulate

__all__ = [
    "Match",
    "MechtableError",
    "bot",
    "compare",
    "load",
    "odds",
    "price",
    "simulate",
    "start",
]

_HOMES = {"Match": "engine.match", "odds": "calculator"}
_HOMES |= dict.fromkeys(("compare", "price", "simulate"), "lab.api")


def __getattr__(name: str) -> object:
    """Each is imported when first used, so that a command loads only what it needs."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    found = globals()[name] = getattr(import_module(f"{__name__}.{_HOMES.get(name, 'api')}"), name)
    return found


def __dir__() -> list[str]:
    return __all__
