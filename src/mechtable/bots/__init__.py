"""Players that need no particular game."""

from mechtable.bots.ace import Ace
from mechtable.bots.bot import Bot
from mechtable.bots.simple import RandomBot, Rookie, Veteran
from mechtable.errors import MechtableError, no_such

BOTS: dict[str, type[Bot]] = {"rookie": Rookie, "veteran": Veteran, "ace": Ace, "random": RandomBot}


def make_bot(name: str, seed: int, simulations: int | None = None) -> Bot:
    if not isinstance(name, str) or name not in BOTS:
        raise MechtableError(no_such("bot", name, BOTS))
    if simulations is None:
        return BOTS[name](seed)
    if name != "ace" or not isinstance(simulations, int) or simulations < 0:
        raise MechtableError("Only the ace takes simulations, as a whole number from 0 up.")
    return Ace(seed, simulations)
