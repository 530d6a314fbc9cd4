"""Winning chances from a few signs of how a game stands. `benchmarks/evaluation.py` fits them."""

import json
from collections.abc import Mapping
from functools import cached_property
from math import exp
from pathlib import Path
from typing import NamedTuple

SUREST = 30.0


class Standing(NamedTuple):
    """`progress` runs from 0 at the start to 1 when the game is about to be decided."""

    signs: Mapping[str, float]
    progress: float


def lead(ours: Mapping[str, float], theirs: Mapping[str, float]) -> dict[str, float]:
    return {name: ours[name] - theirs[name] for name in ours}


class Scales:
    """Its file has two weights for each sign: at the start of a game, and at the end."""

    def __init__(self, file: Path) -> None:
        self.file = file

    @cached_property
    def weights(self) -> dict[str, list[float]]:
        weights: dict[str, list[float]] = json.loads(self.file.read_bytes())
        return weights

    def chances(self, standing: Standing) -> float:
        logit, progress = 0.0, min(1.0, standing.progress)
        for name, amount in standing.signs.items():
            early, late = self.weights[name]
            logit += amount * (early + (late - early) * progress)
        return 1 / (1 + exp(-max(-SUREST, min(SUREST, logit))))
