"""Adds up one version's games, in memory that does not grow with their number."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from mechtable.lab.experiment import Experiment, Version
from mechtable.lab.intervals import Ratio
from mechtable.lab.record import Record

Report = dict[str, Any]
"""As its JSON has it."""

MOST_ERRORS_LISTED = 100


def by_seed(experiment: Experiment, records: Iterable[Record]) -> Iterator[list[Record]]:
    for _, games in groupby(records, lambda it: experiment.fixture(it.number).draw):
        yield list(games)


class Failures:
    """The games that raised. All are counted, and the first are listed."""

    def __init__(self, experiment: Experiment) -> None:
        self._experiment, self._count = experiment, 0
        self._listed: list[Report] = []

    def set_aside(self, games: Iterable[Record]) -> list[Record]:
        """Gives the others."""
        sound = []
        for game in games:
            if game.error is None:
                sound.append(game)
                continue
            self._count += 1
            if self._count <= MOST_ERRORS_LISTED:
                seed = self._experiment.fixture(game.number).seed
                self._listed.append({"game": game.number, "seed": seed, "error": game.error})
        return sound

    def report(self) -> Report:
        return {"errors": self._count, "failed_games": self._listed}


class Tally:
    def __init__(self, experiment: Experiment, version: Version) -> None:
        self._experiment, self._version = experiment, version
        self._failures, self._games, self._decisions = Failures(experiment), 0, 0
        self._ratios: defaultdict[tuple[object, ...], Ratio] = defaultdict(Ratio)
        self._seats: Counter[str] = Counter()
        self._lengths: Counter[int] = Counter()
        self._units: dict[tuple[str, str], None] = {}
        self._weapons: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self._notable: dict[str, Record] = {}

    def add(self, games: Sequence[Record]) -> None:
        """All the games of one seed."""
        self._games += len(games)
        games = self._failures.set_aside(games)
        decided = [it for it in games if not it.draw]
        for place in range(len(self._version.teams)):
            won = sum(it.winner == place for it in games)
            self._ratios["team", place].add(won, len(games))
            self._ratios["decided", place].add(won, len(decided))
            by_bot = sum(self._winning_bot(it) == place for it in games)
            self._ratios["bot", place].add(by_bot, len(games))
        self._measure("draws", games, lambda it: it.draw)
        self._measure("time_outs", games, lambda it: it.timed_out)
        self._measure("rounds", games, lambda it: it.rounds)
        if len(self._version.teams) > 1:
            led = [it for it in decided if it.first is not None]
            self._measure("first", led, lambda it: it.winner == it.first)
        self._add_units(games)
        for game in games:
            self._add_game(game)

    def report(self) -> Report:
        ratios, version = self._ratios, self._version
        position = version.found.open(self._experiment.seed, version.options)
        seats = [seat for team in position.setup.teams for seat in team.seats]
        ignored = position.game.ignored_abilities(position.checkpoint.state)
        return {
            "games": self._games,
            "draws": int(ratios["draws",].amount),
            "time_outs": int(ratios["time_outs",].amount),
            "decisions": self._decisions,
            "wins_by_seat": dict.fromkeys(seats, 0) | self._seats,
            "wins_by_bot": [int(ratios["bot", n].amount) for n in range(len(version.teams))],
            "bot_win_rates": [ratios["bot", n].rate() for n in range(len(version.teams))],
            "teams": [self._team(place, name) for place, name in enumerate(version.teams)],
            "draw_rate": ratios["draws",].rate(),
            "time_out_rate": ratios["time_outs",].rate(),
            "first_player_win_rate": ratios["first",].rate(),
            "rounds": ratios["rounds",].mean(),
            "games_by_rounds": {str(n): games for n, games in sorted(self._lengths.items())},
            "units": [self._unit(*key) for key in self._in_team_order(self._units)],
            "weapons": [self._weapon(*key) for key in self._in_team_order(self._by_damage())],
            "notable_games": [
                {"why": why, "game": it.number, "rounds": it.rounds, "reason": it.reason}
                for why, it in self._notable.items()
            ],
            "options": version.options,
            "ignored_abilities": [it._asdict() for it in dict.fromkeys(ignored)],
        } | self._failures.report()

    def _winning_bot(self, game: Record) -> int | None:
        if game.winner is not None and self._experiment.fixture(game.number).swapped:
            return len(self._version.teams) - 1 - game.winner
        return game.winner

    def _measure(self, key: str, games: Sequence[Record], of: Callable[[Record], int]) -> None:
        self._ratios[key,].add(sum(map(of, games)), len(games))

    def _add_units(self, games: Sequence[Record]) -> None:
        fielded = defaultdict(list)
        for unit in (unit for game in games for unit in game.units):
            fielded[unit.team, unit.name].append(unit)
        for key, outings in fielded.items():
            self._units[key] = None
            self._ratios["survival", *key].add(sum(not it.lost for it in outings), len(outings))
            for figure in ("attacks", "dealt", "taken"):
                amount = sum(getattr(it, figure) for it in outings)
                self._ratios[figure, *key].add(amount, len(outings))

    def _add_game(self, game: Record) -> None:
        self._decisions += game.decisions
        self._seats.update(game.winners)
        self._lengths[game.rounds] += 1
        for it in game.weapons:
            self._weapons[it.team, it.name].update(games=1, uses=it.uses, dealt=it.dealt)
        notable = self._notable
        if game.decisions < notable.setdefault("The shortest", game).decisions:
            notable["The shortest"] = game
        if game.decisions > notable.setdefault("The longest", game).decisions:
            notable["The longest"] = game
        if game.winner is None:
            notable.setdefault("A draw" if game.draw else "A defeat", game)
        else:
            notable.setdefault(f"A win for {self._version.teams[game.winner]}", game)

    def _team(self, place: int, name: str) -> Report:
        wins = self._ratios["team", place]
        return {
            "name": name,
            "wins": int(wins.amount),
            "win_rate": wins.rate(),
            "share_of_decided": self._ratios["decided", place].rate(),
        }

    def _unit(self, team: str, name: str) -> Report:
        means = {it: self._ratios[it, team, name].mean() for it in ("attacks", "dealt", "taken")}
        return {"team": team, "name": name, "survival": self._survival(team, name)} | means

    def _survival(self, team: str, name: str) -> object:
        return self._ratios["survival", team, name].rate()

    def _weapon(self, team: str, name: str) -> Report:
        sums, games = self._weapons[team, name], self._ratios["rounds",].count
        return {
            "team": team,
            "name": name,
            "used_in": sums["games"] / games,
            "uses": sums["uses"] / games,
            "dealt": sums["dealt"] / games,
            "dealt_per_use": sums["dealt"] / sums["uses"] if sums["uses"] else None,
        }

    def _by_damage(self) -> list[tuple[str, str]]:
        return sorted(self._weapons, key=lambda key: (-self._weapons[key]["dealt"], key))

    def _in_team_order(self, keys: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
        teams = [*self._version.teams, ""]
        return sorted(keys, key=lambda key: teams.index(key[0]))
