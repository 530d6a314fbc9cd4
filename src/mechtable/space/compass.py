"""Facings: whole degrees clockwise from north, turned into whole vectors by one table."""

from __future__ import annotations

from math import atan2, degrees, radians, sin
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

UNIT: Final = 10**6
"""The length of a heading vector."""

_QUARTER: Final = [round(sin(radians(angle)) * UNIT) for angle in range(91)]
_HALF: Final = _QUARTER + _QUARTER[89:0:-1]
_SINES: Final = _HALF + [-sine for sine in _HALF]


def heading(facing: int) -> tuple[int, int]:
    """The vector that a facing points along, y down.

    >>> heading(90)
    (1000000, 0)
    """
    return _SINES[facing % 360], -_SINES[(facing + 90) % 360]


def angle_of(dx: float, dy: float) -> float:
    """A vector's degrees clockwise from north; north for no vector at all."""
    return degrees(atan2(dx, -dy)) % 360 if dx or dy else 0.0


def turn_between(facing: int, other: int) -> int:
    """The shorter turn from one facing to another: clockwise is positive, up to 180.

    >>> turn_between(350, 20), turn_between(20, 350)
    (30, -30)
    """
    return 180 - (facing - other + 180) % 360


def in_wedge(dx: i64, dy: i64, facing: int, width: int) -> bool:
    """Whether a vector lies within `width` degrees centred on a facing, boundary included."""
    if width >= 360 or not (dx or dy):
        return True
    left_x, left_y = _HALF_DEGREES[(2 * facing - width) % 720]
    right_x, right_y = _HALF_DEGREES[(2 * facing + width) % 720]
    past_left = left_x * dy - left_y * dx >= 0
    before_right = dx * right_y - dy * right_x >= 0
    if width > 180:
        return past_left or before_right
    ahead_x, ahead_y = heading(facing)
    return past_left and before_right and ahead_x * dx + ahead_y * dy >= 0


def _half_degree_heading(halves: int) -> tuple[int, int]:
    (ax, ay), (bx, by) = heading(halves // 2), heading((halves + 1) // 2)
    return ax + bx, ay + by


_HALF_DEGREES: Final = [_half_degree_heading(halves) for halves in range(720)]


def divide(numerator: int, denominator: int) -> int:
    """The nearest whole quotient. Halves go towards zero, so mirror images round alike."""
    quotient = (2 * abs(numerator) + denominator - 1) // (2 * denominator)
    return quotient if numerator >= 0 else -quotient


def truncate(numerator: int, denominator: int) -> int:
    """The quotient, rounded towards zero."""
    return numerator // denominator if numerator >= 0 else -(-numerator // denominator)
