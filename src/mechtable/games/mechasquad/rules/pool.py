"""Step 5, before the roll: the attack dice and the re-roll that the pilot's zone gives."""

from typing import NamedTuple

from mechtable.games.mechasquad.sheet import Sheet
from mechtable.games.mechasquad.state import State
from mechtable.games.mechasquad.words import COLOURS, Colour, Part, Reroll, Slot

LIMBS: dict[Colour, Part] = {"red": "legs", "white": "arms"}


class PilotZone(NamedTuple):
    """The three fate dice that a pilot has kept."""

    red: int
    white: int
    black: int
    slot: Slot | None

    @classmethod
    def of(cls, state: State) -> "PilotZone":
        own = state.turn.own
        return cls(own["red"], own["white"], own["black"], state.turn.slot)

    @property
    def gap(self) -> int:
        return abs(self.red - self.white)

    @property
    def reroll_bonus(self) -> int:
        return self.black // 3 if self.slot == "reroll" else 0


class Pool(NamedTuple):
    red: int
    white: int


def extra_dice(black: int) -> tuple[Pool, Pool]:
    """What the extra-dice slot gives: one or the other."""
    return Pool(black // 2, 0), Pool(0, black // 3)


def pools_for(state: State, zone: PilotZone) -> dict[Pool, Pool]:
    """Each pool that the pilot may roll, with what was due before the cap and lost limbs."""
    given, boxes = state.stage.sheet.dice_by_gap[zone.gap], state.pilot.boxes
    most = Pool(*(state.rules.colour_cap if boxes[limb] else 0 for limb in LIMBS.values()))
    pools: dict[Pool, Pool] = {}
    for extra in extra_dice(zone.black if zone.slot == "extra" else 0):
        for red in range(given.any + 1):
            due = Pool(given.red + red + extra.red, given.white + given.any - red + extra.white)
            pools.setdefault(Pool(min(due.red, most.red), min(due.white, most.white)), due)
    return pools


def reroll_for(sheet: Sheet, zone: PilotZone) -> Reroll:
    total = zone.red + zone.white + zone.reroll_bonus
    reached = [reroll for reroll, least in sheet.reroll_from.items() if least <= total]
    return max(reached, key=sheet.reroll_from.__getitem__, default="none")


def may_reroll(reroll: Reroll, colour: Colour) -> bool:
    return reroll in ("free", colour)


def fixed_and_loose(pool: Pool, reroll: Reroll) -> tuple[int, int]:
    """How many dice stay as they fall, and how many the re-roll covers."""
    loose = sum(
        dice for colour, dice in zip(COLOURS, pool, strict=True) if may_reroll(reroll, colour)
    )
    return sum(pool) - loose, loose
