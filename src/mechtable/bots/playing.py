"""Bots play a game out."""

from collections.abc import Sequence

from mechtable.bots import make_bot
from mechtable.bots.bot import Bot
from mechtable.engine.dice import derive_seed
from mechtable.engine.match import Match
from mechtable.errors import MechtableError


def seat_bots(match: Match, names: Sequence[str], seed: int) -> dict[str, Bot]:
    """A bot for each seat, from one name for every team or one name for each."""
    teams = match.teams
    if len(names) not in (1, len(teams)):
        raise MechtableError(
            f"Name one bot, or one for each team: this scenario has {len(teams)}, not {len(names)}."
        )
    return {
        seat: make_bot(names[place % len(names)], derive_seed(seed, seat))
        for place, team in enumerate(teams)
        for seat in team
    }


def play_out(match: Match, bots: dict[str, Bot]) -> None:
    while (question := match.question) is not None:
        match.answer(bots[question.seat].choose(match))
