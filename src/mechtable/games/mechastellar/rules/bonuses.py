"""The Elite bonuses, and which an attack allows."""

from mechtable.games.mechastellar.rules.situation import Attack, EliteBonus, is_shut_down
from mechtable.games.mechastellar.settings import Settings
from mechtable.games.mechastellar.unit import Unit

BARRAGE = EliteBonus("barrage", "Barrage", "elite.shooting", "1 more die.", dice=1)
BULLSEYE = EliteBonus("bullseye", "Bullseye", "elite.shooting", "+1 Crit Range.", crit_range=1)
SWIFT_STRIKE = EliteBonus(
    "swift-strike", "Swift Strike", "elite.swift-strike", "1 more die; a Counter costs 2.", dice=1
)
FEINT = EliteBonus(
    "feint", "Feint", "elite.feint", "+1 Crit Range, then a free Disengage.", crit_range=1
)
CRITICAL_STRIKE = EliteBonus(
    "critical-strike",
    "Critical Strike",
    "elite.critical-strike",
    "2 more Hits, but the target may Counter first.",
    hits=2,
)
TEAR_THROUGH = EliteBonus(
    "tear-through", "Tear Through The Ranks", "elite.tear-through", "A kill earns another action."
)
GUARD = EliteBonus("guard", "Guard", "elite.defence", "1 more die.", dice=1)
DODGE = EliteBonus("dodge", "Dodge", "elite.defence", "+1 Crit Range.", crit_range=1)
RETALIATE = EliteBonus(
    "retaliate",
    "Retaliate",
    "elite.retaliate",
    "2 dice fewer; a free Counter with 2 more.",
    dice=-2,
)

DEFENCE_BONUSES = (GUARD, DODGE, RETALIATE)


def has_elite_bonuses(unit: Unit) -> bool:
    return unit.is_elite and not unit.is_warship


def attack_bonuses(attack: Attack, *, tore_through: bool = False) -> tuple[EliteBonus, ...]:
    if not has_elite_bonuses(attack.attacker) or attack.is_counter or attack.is_incidental:
        return ()
    if attack.is_shot:
        return (BARRAGE,) if attack.mode == "indirect" else (BARRAGE, BULLSEYE)
    return (SWIFT_STRIKE, FEINT, CRITICAL_STRIKE, *([] if tore_through else [TEAR_THROUGH]))


def defence_bonuses(rules: Settings, attack: Attack) -> tuple[EliteBonus, ...]:
    if not has_elite_bonuses(attack.target) or attack.is_counter:
        return ()
    can_be_countered = attack.weapon.melee and "crash" not in attack.weapon.tags
    if is_shut_down(rules, attack.target):
        return (RETALIATE,) if can_be_countered else ()
    return DEFENCE_BONUSES if can_be_countered else (GUARD, DODGE)
