"""The arithmetic of hand to hand. Nothing here needs a board."""

from collections.abc import Sequence

from mechtable.engine.sums import Part
from mechtable.games.robotech.rules.shots import FACES
from mechtable.games.robotech.schemas.mecha import BLOWS
from mechtable.games.robotech.settings import Settings

MOST_ATTACKS = 50
"""In one declaration. A pool runs dry long before, unless a game master waives the cost."""


def blow_parts(
    rules: Settings, piloting: int, *, rear: bool, outnumbering: bool, favour: int = 0
) -> tuple[Part, ...]:
    parts = [Part("PIL", piloting, "melee.strike")]
    if rules.full_rules and rear:
        parts.append(Part("Rear", rules.rear_bonus, "house.rear"))
    if rules.full_rules and outnumbering:
        parts.append(Part("Outnumbering", rules.outnumber_bonus, "house.outnumbered"))
    if favour:
        parts.append(Part("Game master", favour, "melee.strike"))
    return tuple(parts)


def fumbles(face: int) -> bool:
    return face == 1


def connects(rules: Settings, face: int, bonus: int, parry: int, piloting: int) -> bool:
    if fumbles(face) or parry == 6:
        return False
    if parry == 1 or (face == 6 and not rules.sixes_can_be_outrolled):
        return True
    return face + bonus > parry + piloting


def connecting_rolls(rules: Settings, bonus: int, piloting: int) -> int:
    """Out of 36."""
    return sum(connects(rules, face, bonus, parry, piloting) for face in FACES for parry in FACES)


def cost_of(blows: Sequence[str]) -> int:
    """
    >>> cost_of(["punch", "power-punch", "jump-kick"])
    4
    """
    return max(0, len(blows) - 1) + sum(BLOWS[blow].surcharge for blow in blows)


def stomp_last(blows: Sequence[str]) -> list[str]:
    return sorted(blows, key=lambda blow: blow == "stomp")


def is_wasted(blow: str, *, another_hit: bool) -> bool:
    return blow == "stomp" and not another_hit
