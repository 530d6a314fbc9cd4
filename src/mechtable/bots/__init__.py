"""Players that need no particular game."""

from mechtable.bots.bot import Bot
from mechtable.bots.simple import RandomBot, Veteran
from mechtable.errors import MechtableError, no_such

BOTS: dict[str, type[Bot]] = {"random": RandomBot, "veteran": Veteran}


def make_bot(name: str, seed: int) -> Bot:
    if not isinstance(name, str) or name not in BOTS:
        raise MechtableError(no_such("bot", name, BOTS))
    return BOTS[name](seed)
