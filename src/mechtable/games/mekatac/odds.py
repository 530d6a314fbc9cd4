"""Exact odds of an attack, for previews, the veteran and the `odds` command."""

from functools import lru_cache

from pydantic import Field

from mechtable.chance import Dice, Distribution, constant, die, mix
from mechtable.content import Library
from mechtable.engine.odds import Odds, OddsQuery
from mechtable.engine.sums import Part, total
from mechtable.errors import MechtableError, no_such
from mechtable.games.mekatac.field import INCH
from mechtable.games.mekatac.rules import shots
from mechtable.games.mekatac.schemas.mechs import Arm, Design, arm_of
from mechtable.games.mekatac.schemas.parts import TAKES_AMMUNITION, Ammunition, Mount, Weapon
from mechtable.games.mekatac.settings import Settings

_CLOSE_COMBAT = {"punch": "Punch", "kick": "Kick", "melee-weapon": "Melee weapon"}


@lru_cache(maxsize=512)
def damage_on_a_hit(arm: Arm) -> Distribution[int]:
    pips = die(arm.damage.sides).repeat(arm.damage.count)
    return pips.map(lambda rolled: max(0, total(shots.damage_parts(arm, [rolled]))))


def damage_odds(rules: Settings, arm: Arm, bonus: int) -> Distribution[int]:
    """The damage to the target, misses included, before cards and criticals."""
    hitting = shots.hitting_faces(rules, bonus)
    return mix([(damage_on_a_hit(arm), hitting), (constant(0), shots.TO_HIT_DIE - hitting)])


def critical_chance(rules: Settings, damage: Distribution[int]) -> float:
    return float(damage.chance(lambda amount: shots.is_critical(rules, amount)))


def kill_chance(damage: Distribution[int], hits: int) -> float:
    """By damage alone."""
    return float(damage.chance(lambda amount: amount >= hits))


class Query(OddsQuery):
    modifier: int = Field(0, ge=-50, le=50, description="Added to the D10, beside other flags.")
    damage: Dice | None = Field(None, description="The damage dice, such as 3d6+1.")
    attacker: str | None = Field(None, description="A bundled mech, such as lancer.")
    weapon: str | None = Field(
        None, description="A bundled weapon, such as rail-gun; or punch, kick or melee-weapon."
    )
    ammo: Ammunition | None = Field(None, description="AP, AI or HE.")
    target: str | None = Field(None, description="A bundled mech, for the chance to destroy it.")
    hits: int | None = Field(None, ge=1, description="The hits that the target has left.")
    distance: float | None = Field(
        None, ge=0, le=1000, description="Inches between the bases. It needs a weapon."
    )
    cover: int = Field(0, ge=0, le=20, description="Points of cover, each worth 25%.")
    still: bool = Field(False, description="The attacker spends no MP.")
    targeter: bool = Field(False, description="The attacker uses its targeter.")
    computer_hits: int = Field(0, ge=0, le=20, description="The attacker's Computers criticals.")
    target_still: bool = Field(False, description="The target spent no MP, or is toppled.")
    target_jumped: bool = Field(False, description="The target jumped or flew.")


def answer(query: Query, rules: Settings, library: Library) -> Odds:
    arm = _arm(query, library)
    gap = arm.range * INCH if query.distance is None else round(query.distance * INCH)
    situation = shots.Situation(gap, cover=(Part("Cover", -query.cover, "cover.sum"),))
    if reason := shots.why_no_shot(rules, arm, situation):
        raise MechtableError(f"The attack cannot be made. {reason}")
    posture = shots.Posture(
        still=query.still,
        targeter=query.targeter,
        computer_hits=query.computer_hits,
        target_still=query.target_still,
        target_jumped=query.target_jumped,
    )
    bonus = query.modifier + total(shots.modifiers(rules, arm, situation, posture))
    damage = damage_odds(rules, arm, bonus)
    chances = {"hit": shots.hit_chance(rules, bonus), "critical": critical_chance(rules, damage)}
    target = library.get("units", query.target, Design) if query.target else None
    if hits := query.hits or (target and target.hits):
        chances["destroy"] = kill_chance(damage, hits)
    notes = ["A critical hit's further effects are left out."]
    if arm.family == "flamethrower":
        notes.append("So are the burns of later turns.")
    return Odds(dict(sorted(damage.as_floats().items())), chances, tuple(notes))


def _arm(query: Query, library: Library) -> Arm:
    design = library.get("units", query.attacker, Design) if query.attacker else None
    if not (design or query.weapon):
        if query.damage is None:
            raise MechtableError("Give the damage dice, or name a weapon or an attacker.")
        if query.distance is not None:
            raise MechtableError("A distance needs a weapon, whose range it is measured against.")
        # Its range only has to be beyond the bonuses for being close.
        return Arm("Attack", "ballistic", query.damage, range=24, ammo=query.ammo)
    if design and query.targeter and "targeter" not in design.systems:
        raise MechtableError(f"A {design.name} has no targeter.")
    arm = _named_arm(query, design, library)
    if query.ammo and arm.family not in TAKES_AMMUNITION:
        raise MechtableError(f"A {arm.name} takes no type of ammunition.")
    return arm._replace(damage=query.damage or arm.damage, ammo=query.ammo or arm.ammo)


def _named_arm(query: Query, design: Design | None, library: Library) -> Arm:
    if design is None:
        if query.weapon in _CLOSE_COMBAT:
            raise MechtableError(f"The damage of a {query.weapon} depends on the attacker.")
        weapon = library.get("weapons", query.weapon or "", Weapon)
        return arm_of(Mount.model_construct(weapon=weapon, ammo=None))
    if query.weapon is None:
        return design.arms[0]
    mounted = {mount.weapon: arm_of(mount) for mount in design.weapons}
    carried = {
        name: mounted[weapon]
        for name in library.ids("weapons")
        if (weapon := library.get("weapons", name, Weapon)) in mounted
    }
    carried |= {
        id: arm for id, name in _CLOSE_COMBAT.items() for arm in design.arms if arm.name == name
    }
    if query.weapon not in carried:
        raise MechtableError(no_such(f"weapon on a {design.name} called", query.weapon, carried))
    return carried[query.weapon]
