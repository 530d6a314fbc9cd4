"""How the ace looks ahead."""

from mechtable.engine.dice import Roll
from mechtable.engine.game import Foresight
from mechtable.games.mekatac.rules.criticals import CRITICAL_ON, TABLE, WHICH_WEAPON

_WEAPON_HIT = next(it.faces[0] for it in TABLE if it.rule == "crit.weapon-hit")


def _typical(roll: Roll) -> int | None:
    """One critical in twelve all but kills. A lost weapon is worth about the mean of them all."""
    if roll.label.startswith(CRITICAL_ON):
        return _WEAPON_HIT
    return (roll.sides + 1) // 2 if roll.label == WHICH_WEAPON else None


FORESIGHT = Foresight(
    playouts=128, challengers=7, mid_step=False, trusted=("discard",), typical=_typical
)
