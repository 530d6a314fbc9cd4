"""People's figures as whole thousandths."""

from math import isinf, isnan
from typing import Final

from mechtable.space.values import FINE, BadGeometry, Spot

FARTHEST: Final = 1000


def fine(spot: Spot) -> tuple[int, int]:
    """Drawing coordinates in whole thousandths."""
    x, y = spot
    if not (abs(x) <= FARTHEST and abs(y) <= FARTHEST):
        raise BadGeometry(f"Coordinates must be numbers from -{FARTHEST} to {FARTHEST}.")
    return round(x * FINE), round(y * FINE)


def fine_figure(figure: float) -> int:
    """A distance in whole thousandths."""
    length = figure * FINE
    if isinf(length) or isnan(length):
        raise BadGeometry(f"A distance must be an ordinary number, not {figure}.")
    return round(length)
