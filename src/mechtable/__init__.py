"""One table for mecha tabletop games. The names here are public; all else is private."""

from mechtable.api import bot, load, odds, start
from mechtable.engine.match import Match
from mechtable.errors import MechtableError

__all__ = ["Match", "MechtableError", "bot", "load", "odds", "start"]
