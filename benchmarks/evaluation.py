"""Checks a game's winning chances against games between veterans, and with --fit sets its weights.

The veterans slip now and then, so that the fit sees more than their habits. Each position is
fitted to a blend of later estimates and the result (TD(λ)), which is far less noisy than the
result alone. A sign that never varies in these games keeps its weights.
"""

import argparse
import json
from importlib import import_module
from random import Random
from types import ModuleType
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import mechtable
from mechtable.bots.evaluation import Standing
from mechtable.bots.simple import favourite
from mechtable.engine.match import position_of

SLIPS = 0.08
LAMBDA = 0.6
SMALLNESS, STEADINESS = 0.5, 3
"""How firmly weights are drawn towards zero, and a sign's two weights towards each other."""

Vector = NDArray[np.float64]


class Played(NamedTuple):
    """How the first seat stood after each activation, and what the end was worth to it."""

    standings: list[Standing]
    result: float


def play(signs: ModuleType, scenario: str, seed: int, options: dict[str, object]) -> Played:
    position = position_of(mechtable.start(scenario, seed=seed, options=options))
    game, seat, chance = position.game, position.setup.teams[0].seats[0], Random(seed)
    standings, acting, is_due = [], "", False
    while question := position.question:
        before, acting = acting, game.acting(position.table.state)
        is_due |= bool(before) and acting != before
        if is_due and not position.entries:
            standings.append(signs.standing_of(position.table.state, seat))
            is_due = False
        if len(question.options) > 1 and chance.random() < SLIPS:
            scores = game.score_options(position.known(question.seat), question)
            ranked = sorted(range(len(scores)), key=lambda place: -scores[place])
            position.answer(question.options[chance.choice(ranked[:4])].id)
        else:
            position.answer(favourite(position))
    assert position.verdict
    return Played(standings, position.verdict.worth_to(seat))


def targets(games: list[Played], estimates: Vector) -> Vector:
    blended, later = [], iter(estimates[::-1])
    for game in games[::-1]:
        target = game.result
        for _ in game.standings:
            blended.append(target)
            target = LAMBDA * target + (1 - LAMBDA) * next(later)
    return np.array(blended[::-1])


def fit(games: list[Played]) -> dict[str, list[float]]:
    standings = [it for game in games for it in game.standings]
    names = [name for name in standings[0].signs if any(it.signs[name] for it in standings)]
    signs = np.array([[it.signs[name] for name in names] for it in standings], dtype=float)
    late = np.array([[min(1, it.progress)] for it in standings])
    inputs, spread = np.hstack([signs * (1 - late), signs * late]), signs.std(0) + 1e-3
    change = np.hstack([np.diag(spread), -np.diag(spread)])
    prior = SMALLNESS * np.diag(np.tile(spread**2, 2)) + STEADINESS * change.T @ change
    weights = np.zeros(2 * len(names))
    wanted = np.array([game.result for game in games for _ in game.standings])
    for turn in range(50):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        if turn and not turn % 2:
            wanted = targets(games, chances)
        curvature = (inputs.T * chances * (1 - chances)) @ inputs + prior
        weights += np.linalg.solve(curvature, inputs.T @ (wanted - chances) - prior @ weights)
    return dict(zip(names, weights.reshape(2, -1).T.round(3).tolist(), strict=True))


def check(signs: ModuleType, games: list[Played]) -> None:
    said = np.array([signs.SCALES.chances(it) for game in games for it in game.standings])
    came = np.array([game.result for game in games for _ in game.standings])
    print(f"Brier score {np.mean((said - came) ** 2):.3f}, against {came.var():.3f} by guessing.")
    for fifth in range(5):
        if (these := np.minimum(4, 5 * said).astype(int) == fifth).any():
            print(f"Given {said[these].mean():.0%}, won {came[these].mean():.0%}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario")
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", type=int, default=10_000, help="the first seed")
    parser.add_argument("--pilots", type=int, nargs="+", help="Mecha Squad's, taken in turn")
    parser.add_argument("--fit", action="store_true")
    given = parser.parse_args()
    signs = import_module(f"mechtable.games.{given.scenario.split('/')[0]}.veteran.standing")
    options: list[dict[str, object]] = [{"pilots": it} for it in given.pilots or ()] or [{}]
    seeds = range(given.seed, given.seed + given.games)
    games = [play(signs, given.scenario, it, options[it % len(options)]) for it in seeds]
    if given.fit:
        signs.SCALES.weights.update(fit(games))
        lines = (f"  {json.dumps(name)}: {it}" for name, it in signs.SCALES.weights.items())
        signs.SCALES.file.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    check(signs, games)


if __name__ == "__main__":
    main()
