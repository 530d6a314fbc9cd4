"""The flags of `mechtable odds mechastellar`."""

from typing import Annotated, Any, Literal

from mechtable.engine.odds import LISTED, Named, OddsQuery, Words, entry_flag, flag, use_flag
from mechtable.games.mechastellar.rules.situation import FireMode
from mechtable.games.mechastellar.schemas.units import D10s

Lost = Annotated[tuple[Literal["head", "legs", "shield", "melee-shield"], ...], *LISTED]
Bonus = Literal["barrage", "bullseye", "swift-strike", "feint", "critical-strike", "tear-through"]


def _number(title: str, help: str, least: int, most: int) -> Any:
    return flag(title, help, group="numbers", span=(least, most))


def _fact(title: str, help: str, *, needs_units: bool = False) -> Any:
    return flag(title, help, False, needs_units=needs_units)


def _choice(title: str, help: str, default: object = False, **more: Any) -> Any:
    return flag(title, help, default, group="choices", **more)


class Query(OddsQuery):
    attacker: Named | None = entry_flag("Attacker", "For its bonuses and weapons.", "units")
    weapon: Named | None = entry_flag("Weapon", "By default, the attacker's first.", "weapons")
    target: Named | None = entry_flag("Target", "For its defences and HP.", "units")
    range: float | None = flag(
        "Range",
        "Between the units; it decides Rapid Fire and Lock On.",
        group="units",
        span=(0, 1000),
    )

    attack: D10s | None = flag(
        "Attack", "Attack dice and flat Hits, such as 6d10+5.", group="numbers"
    )
    defense: D10s | None = flag(
        "Defence", "Defence dice and flat DEF, such as 8d10+3.", group="numbers"
    )
    damage: int | None = _number("DMG", "The weapon's DMG.", 0, 1_000_000)
    pen: int | None = _number("PEN", "The weapon's PEN, if it has one.", 1, 30)
    finisher: int | None = _number("Finisher", "The weapon's Finisher bonus, if it has one.", 0, 10)
    armor: int | None = _number("Armor", "The target's bonus to Armor Saves.", 0, 10)
    size: int | None = _number("Size", "The target's Size.", 0, 5)
    shield: int | None = _number("Shield", "How much of its DEF is a shield.", 0, 10)
    barrier: int | None = _number("Barrier", "The target's Barrier.", 0, 10)
    category: Literal["kinetic", "energy", "explosive"] | None = flag(
        "Category", "The weapon's: kinetic, energy or explosive.", group="numbers"
    )
    effect: Literal["stun", "push"] | None = flag(
        "Effect", "What failed Armor Saves do: stun or push.", group="numbers"
    )
    melee: bool = flag("Melee", "It is a melee attack.", False, group="numbers")

    hp: int | None = flag("HP left", "The target's HP.", span=(1, 1_000_000))
    round: int = flag("Round", "The round, which adds Finisher Saves.", 1, span=(1, 100))
    mode: FireMode = flag("Fire mode", "direct, indirect, through or area.", "direct")
    support: int = flag("Support", "Hits from Support.", 0, span=(0, 10))
    defense_support: int = flag("Target's Support", "DEF from Support.", 0, span=(0, 10))
    crit_range: int = flag("Crit Range", "Added to the attacker's.", 0, span=(0, 3))
    defense_crit_range: int = flag("Target's Crit Range", "Added to the target's.", 0, span=(0, 3))
    accelerations: int = flag(
        "Accelerates", "This turn, for a Push with a run-up.", 0, span=(0, 10), needs_units=True
    )
    cover: bool = _fact("Cover", "The target has cover.")
    rapid_fire: bool = _fact("Rapid Fire", "The target is in Rapid Fire range.", needs_units=True)
    lock_on: bool = _fact("Lock On", "The target is within the attacker's Sensors.")
    evade_lock_on: bool = _fact("Target's Lock On", "The attacker is within the target's Sensors.")
    advantage: bool = _fact("Advantage", "Tactical Advantage from High Ground or Overwhelm.")
    blindside: bool = _fact("Blindside", "The attack is a Blindside.")
    high_target: bool = _fact("Target on High Ground", "The target stands on High Ground.")
    underwater: bool = _fact("Underwater", "Either unit is submerged.")
    shutdown: bool = _fact("Shut down", "The target is shut down.")
    counter: bool = _fact("Counter", "The attack is a Counter.")
    bystander: bool = _fact("Bystander", "The target of an area attack is not the named one.")
    transformed: bool = _fact("Transformed", "The target is transformed.", needs_units=True)
    ace_target: bool = _fact("Ace target", "The target is an Ace or the Commander.")
    lost: Lost = flag("Battle Damage", "The attacker's: head.", (), needs_units=True)
    target_lost: Lost = flag(
        "Target's Battle Damage", "legs, shield or melee-shield.", (), needs_units=True
    )
    traits: Words = flag("Traits", "The attacker's crew traits.", (), kind="traits")
    target_traits: Words = flag("Target's traits", "The target's crew traits.", (), kind="traits")

    bonus: Bonus | None = _choice("Elite bonus", "The attacker's, such as bullseye.", None)
    guard: Literal["guard", "dodge", "retaliate"] | None = _choice(
        "Target's Elite bonus", "guard, dodge or retaliate.", None
    )
    skill: Literal["valor", "soul"] | None = _choice("Skill", "The attacker's valor or soul.", None)
    flash: int | None = _choice("Flash", "The Momentum that the target pays: 3 or 6.", None)
    iron_wall: int | None = _choice("Iron Wall", "The Momentum that the target pays: 3 or 6.", None)
    reactions: int = _choice("Ship's reactions", "All Weapons Fire, or Anti-Air.", 0, span=(0, 10))
    anti_air: int = _choice(
        "Target's Anti-Air", "Anti-Air Defences, against explosives.", 0, span=(0, 10)
    )
    focus: bool = _choice("Focus", "The attacker uses Focus.")
    defense_focus: bool = _choice("Target's Focus", "The target uses Focus.")
    reroll: bool = _choice("Reroll", "The attacker rerolls its misses, for Power or Havoc.")
    defense_reroll: bool = _choice("Target's reroll", "The target rerolls its misses, for Boost.")
    upgrade: bool = _choice("Upgrade PEN", "The weapon's upgrade is paid for.", needs_units=True)
    retaliating: bool = _choice("Retaliating", "The Counter follows Retaliate.")
    intuition: bool = _choice("Intuition", "The Counter follows an Ace's Flash.")
    use: Words = use_flag()
