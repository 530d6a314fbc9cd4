"""Exact chances, as whole-number weights."""

from mechtable.chance.dice import Dice
from mechtable.chance.distribution import Distribution, constant, die, mix

__all__ = ["Dice", "Distribution", "constant", "die", "mix"]
