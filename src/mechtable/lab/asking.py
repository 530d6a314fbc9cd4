"""Turns a designer's question into an experiment, refusing one that could not be played."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from mechtable.bots import make_bot
from mechtable.errors import MechtableError
from mechtable.lab.changes import can_trade_ends
from mechtable.lab.experiment import Experiment, Version
from mechtable.release import this_release

MOST_GAMES = 1_000_000
MOST_VERSIONS = 20


@dataclass(frozen=True)
class Terms:
    """`bots` is one for every team, or one for each."""

    bots: Sequence[str]
    games: int
    seed: int
    swap: bool = False


def simulation(version: Version, terms: Terms) -> Experiment:
    return _of_versions("simulate", version.found.scenario.title, (version,), terms)


def comparison(versions: Sequence[Version], terms: Terms) -> Experiment:
    """Each version is measured against the first."""
    if not 2 <= len(versions) <= MOST_VERSIONS:
        raise MechtableError(
            f"A comparison takes from 2 to {MOST_VERSIONS} versions, not {len(versions)}: "
            "give a second scenario, a change or a sweep."
        )
    if len({(it.found.game.id, len(it.teams)) for it in versions}) > 1:
        raise MechtableError("The versions must be of one game, with the same number of teams.")
    return _of_versions("compare", versions[0].found.scenario.title, versions, terms)


def _of_versions(kind: str, title: str, versions: Sequence[Version], terms: Terms) -> Experiment:
    teams, one_bot = len(versions[0].teams), len(set(terms.bots)) == 1
    return experiment_on(
        terms,
        teams,
        kind=kind,
        game=versions[0].found.game.id,
        title=title,
        versions=versions,
        swap=terms.swap and teams > 1,
        trade_ends=terms.swap and one_bot and all(map(can_trade_ends, versions)),
    )


def experiment_on(terms: Terms, teams: int, **fields: Any) -> Experiment:
    bots, games = tuple(terms.bots), terms.games
    if isinstance(games, bool) or not isinstance(games, int) or not 1 <= games <= MOST_GAMES:
        raise MechtableError(f"The number of games is from 1 to {MOST_GAMES:,}, not {games!r}.")
    if len(bots) not in (1, teams):
        raise MechtableError(
            f"Name one bot, or one for each team: this scenario has {teams}, not {len(bots)}."
        )
    for name in bots:
        make_bot(name, 0)
    bots *= teams // len(bots)
    return Experiment(release=this_release(), bots=bots, games=games, seed=terms.seed, **fields)
