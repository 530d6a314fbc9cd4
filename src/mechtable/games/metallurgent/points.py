"""What forces are worth by the book's rough equivalences, and what to warn players of."""

from collections.abc import Iterator
from typing import NamedTuple

from mechtable.games.metallurgent.schemas.anvils import Anvil, Design
from mechtable.games.metallurgent.schemas.intel import BETTER_KNOWN, title_of
from mechtable.games.metallurgent.schemas.scenarios import MOST_PLAYERS, Force, Mission

ANVIL_POINTS = 100
FAIR_PERCENT = 10


class Caution(NamedTuple):
    rule: str
    text: str


def points_of(design: Design) -> int:
    return ANVIL_POINTS if isinstance(design, Anvil) else design.points


def total_points(force: Force) -> int:
    return sum(points_of(unit) for platoon in force.platoons for unit in platoon.units)


def cautions_for(mission: Mission) -> Iterator[Caution]:
    totals = [total_points(side.force) for side in mission.sides]
    if not mission.asymmetric and 100 * (max(totals) - min(totals)) > FAIR_PERCENT * min(totals):
        (first, second), (ours, theirs) = (side.name for side in mission.sides), totals
        yield Caution(
            "operation.symmetric-points",
            f"The forces are uneven: {first} has {ours} points and {second} has {theirs}.",
        )
    if mission.players == MOST_PLAYERS:
        yield Caution(
            "operation.player-count",
            f"Rounds drag with {MOST_PLAYERS} players; the book advises fewer.",
        )
    for item in BETTER_KNOWN:
        if item in mission.unknown:
            text = f"The book advises against leaving {title_of(item)} Unknown."
            yield Caution("intel.never-unknown", text)
