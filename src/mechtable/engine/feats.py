"""What an event adds to the lab's figures, without being put into words."""

from typing import NamedTuple


class Advanced(NamedTuple):
    """A unit of this seat moved."""

    seat: str


class Wielded(NamedTuple):
    """One attack. The damage that the unit deals next, in the same step, is this weapon's."""

    unit: str
    weapon: str


class Harmed(NamedTuple):
    """`by` is empty for a mishap."""

    by: str
    to: str
    amount: int


class Lost(NamedTuple):
    unit: str


Feat = Advanced | Wielded | Harmed | Lost
Feats = tuple[Feat, ...]
