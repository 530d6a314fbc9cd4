"""The arithmetic of an attack. Nothing here reads the board: it is told the `Situation`."""

from collections.abc import Iterable
from typing import NamedTuple

from mechtable.engine.battlefield import inches
from mechtable.engine.sums import Part, total
from mechtable.games.mekatac.mech import INCH, Mech
from mechtable.games.mekatac.schemas.mechs import Arm
from mechtable.games.mekatac.settings import Settings

TO_HIT_DIE = 10
TOTAL_COVER = 4
SOLID_COVER = "house.line-of-sight"


class Situation(NamedTuple):
    """`gap` is between the bases. `abreast` is whether both are on the ground, at like heights."""

    gap: int
    in_arc: bool = True
    abreast: bool = True
    cover: tuple[Part, ...] = ()


class Posture(NamedTuple):
    """What the two mechs bring to an attack, wherever they stand."""

    still: bool = False
    targeter: bool = False
    computer_hits: int = 0
    target_still: bool = False
    target_toppled: bool = False
    target_jumped: bool = False
    fiat: int = 0


def posture_of(attacker: Mech, target: Mech, *, still: bool, targeter: bool = False) -> Posture:
    return Posture(
        still,
        targeter,
        attacker.computer_hits,
        target.stood_still,
        target.toppled,
        target.jumped,
        attacker.fiat.modifier,
    )


def why_not_ready(mech: Mech, place: int, turn: int) -> str | None:
    """What keeps an arm from being used this turn, at any target."""
    if place in mech.wrecked:
        return "It is destroyed."
    if mech.fiat.no_cost:
        return None
    if mech.shots_left(place) == 0:
        return "It is out of ammunition."
    if mech.arms[place].family == "plasma" and mech.last_fired[place] == turn - 1:
        return "It fired last turn and is recharging."
    return None


def why_no_shot(rules: Settings, arm: Arm, situation: Situation) -> str | None:
    if (short := situation.gap - arm.range * INCH) > 0:
        return f"Out of {'reach' if arm.is_melee else 'range'} by {inches(short)}."
    if arm.is_melee and not situation.abreast:
        return "Both mechs must be on the ground, within 1 in of the same height."
    if arm.family != "limb" and not situation.in_arc:
        return "Outside the arc: turn to face it."
    if arm.is_melee:
        return None
    if any(part.rule == SOLID_COVER and -part.value >= TOTAL_COVER for part in situation.cover):
        return "No line of sight."
    if rules.cover_bars_at_four and -total(situation.cover) >= TOTAL_COVER:
        return "Its cover adds up to 100%."
    return None


def modifiers(rules: Settings, arm: Arm, situation: Situation, posture: Posture) -> list[Part]:
    parts = [] if arm.is_melee and rules.flat_melee else _for_movement(rules, posture)
    if not arm.is_melee:
        parts += _for_range(arm, situation.gap)
        parts += situation.cover
        parts += _for_weapon(arm)
        if posture.targeter:
            parts.append(Part("Targeter", 1, "house.targeter"))
    if posture.computer_hits:
        parts.append(Part("Damaged computers", -posture.computer_hits, "crit.computers"))
    if posture.fiat:
        parts.append(Part("Game master", posture.fiat, "hit.cumulative"))
    return parts


def _for_movement(rules: Settings, posture: Posture) -> list[Part]:
    parts = []
    if posture.still:
        parts.append(Part("Holding still", rules.still_bonus, "hit.attacker-still"))
    if posture.target_toppled or posture.target_still:
        label = "Target is toppled" if posture.target_toppled else "Target stood still"
        parts.append(Part(label, rules.still_target_bonus, "hit.target-still"))
    if posture.target_jumped:
        bonus = -1 if rules.jumpers_harder else 1
        parts.append(Part("Target jumped or flew", bonus, "hit.target-jumped"))
    return parts


def half_range(arm: Arm) -> int:
    return -(-arm.range // 2)


def _for_range(arm: Arm, gap: int) -> list[Part]:
    if gap <= INCH:
        return [Part("Point blank", 2, "hit.point-blank")]
    return [Part("Half range", 1, "hit.half-range")] if gap <= half_range(arm) * INCH else []


def _for_weapon(arm: Arm) -> list[Part]:
    if arm.ammo == "AI":
        return [Part("AI ammunition", 1, "ammo.ai")]
    if arm.family == "plasma":
        return [Part("Plasma", 1, "plasma.accuracy")]
    return [Part("Flamethrower", 1, "flame.accuracy")] if arm.family == "flamethrower" else []


def hits(rules: Settings, face: int, bonus: int) -> bool:
    if rules.natural_rolls and face in (1, TO_HIT_DIE):
        return face == TO_HIT_DIE
    return face + bonus >= rules.hit_on


def hitting_faces(rules: Settings, bonus: int) -> int:
    return sum(hits(rules, face, bonus) for face in range(1, TO_HIT_DIE + 1))


def hit_chance(rules: Settings, bonus: int) -> float:
    return hitting_faces(rules, bonus) / TO_HIT_DIE


def damage_parts(arm: Arm, faces: Iterable[int]) -> list[Part]:
    parts = [Part(str(arm.damage), sum(faces) + arm.damage.bonus, "hit.damage")]
    return [*parts, Part("AP ammunition", 1, "ammo.ap")] if arm.ammo == "AP" else parts


def is_critical(rules: Settings, damage: int) -> bool:
    return damage >= rules.critical_at


def glanced(damage: int) -> int:
    return -(-damage // 2)
