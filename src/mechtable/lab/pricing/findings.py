"""Fits prices to most of a run's games, and checks them on the rest."""

from array import array
from collections.abc import Iterable, Iterator

import numpy as np

from mechtable.games import find_game
from mechtable.lab.comparing import FEWEST_SEEDS
from mechtable.lab.experiment import Experiment
from mechtable.lab.intervals import Estimate, Ratio, excludes, wilson
from mechtable.lab.pricing.fitting import Array, fit, prices, rounded
from mechtable.lab.pricing.forces import is_a_check, market_of, weights_of
from mechtable.lab.record import Record
from mechtable.lab.tally import Failures, Report

_BANDS = (0.5, 0.6, 0.7, 0.8, 0.9)


class _Games:
    """A byte for each ware in each game."""

    def __init__(self, wares: int) -> None:
        self._surplus, self._halves, self._wares = array("b"), array("b"), wares
        self.fielded, self.outings = np.zeros(wares), np.zeros(wares, dtype=int)

    def add(self, game: Record) -> None:
        ours, theirs = (np.bincount(force, minlength=self._wares) for force in game.forces)
        self._surplus.extend(ours - theirs)
        self._halves.append({0: 2, None: 1, 1: 0}[game.winner])
        self.fielded += ours + theirs
        self.outings += ours + theirs > 0

    @property
    def surplus(self) -> Array:
        return np.array(self._surplus, dtype=float).reshape(-1, self._wares)

    @property
    def scores(self) -> Array:
        return np.array([halves / 2 for halves in self._halves])


def priced(experiment: Experiment, records: Iterable[Record]) -> Report:
    wares, failures = experiment.wares, Failures(experiment)
    seen, unseen = _Games(len(wares)), _Games(len(wares))
    counts = dict.fromkeys(("games", "draws", "decisions"), 0)
    for game in records:
        counts["games"] += 1
        if failures.set_aside([game]):
            (unseen if is_a_check(game.number) else seen).add(game)
            counts["draws"] += game.draw
            counts["decisions"] += game.decisions
    market, listed = market_of(find_game(experiment.game)), np.array(weights_of(experiment))
    surplus, scores, shares = seen.surplus, seen.scores, listed / market.budget
    fitted, as_listed = fit(surplus, scores, shares), fit(surplus, scores, shares, as_listed=True)
    found = zip(wares, prices(fitted, seen.fielded, listed), seen.outings, strict=True)
    ignored = dict.fromkeys(it for ware in wares for it in ware.ignored)
    chances = fitted.chances(unseen.surplus), as_listed.chances(unseen.surplus)
    return {
        **counts,
        "currency": market.currency,
        "prices": [
            {"name": ware.name, "asked": ware.asked, "games": int(games), "listed": ware.listed}
            | {"price": price, "clear": excludes(price, ware.listed)}
            for ware, price, games in found
        ],
        "check": _check(unseen.scores, *chances),
        "options": experiment.options,
        "ignored_abilities": [it._asdict() for it in ignored],
    } | failures.report()


def _check(scores: Array, fitted: Array, listed: Array) -> Report:
    """The gain is the fall in the Brier score: the mean squared miss of the chance of a win."""
    gain = Ratio()
    for saved in (listed - scores) ** 2 - (fitted - scores) ** 2:
        gain.add(rounded(saved))
    return {
        "games": len(scores),
        "fitted_pick_the_winner": _picks(scores, fitted),
        "listed_pick_the_winner": _picks(scores, listed),
        "gain": gain.mean(),
        "clear": gain.seeds >= FEWEST_SEEDS and excludes(gain.mean(), 0),
        "calibration": list(_calibration(scores, fitted)),
    }


def _picks(scores: Array, chances: Array) -> Estimate | None:
    right = ((chances > 0.5) == (scores > 0.5))[scores != 0.5]
    return wilson(float(right.mean()), len(right)) if len(right) else None


def _calibration(scores: Array, chances: Array) -> Iterator[Report]:
    """For the favourite of each game."""
    won, promised = np.where(chances > 0.5, scores, 1 - scores), np.maximum(chances, 1 - chances)
    bands = np.digitize(promised, _BANDS) - 1
    for place, least in enumerate(_BANDS):
        if games := int((within := bands == place).sum()):
            yield {
                "from": least,
                "games": games,
                "expected": rounded(promised[within].mean()),
                "won": wilson(float(won[within].mean()), games),
            }
