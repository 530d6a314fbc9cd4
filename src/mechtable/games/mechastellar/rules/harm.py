"""What unblocked Hits do, in bare numbers: the rules and the odds both work from these."""

from typing import NamedTuple

from mechtable.engine.sums import Part, total
from mechtable.games.mechastellar.rules.situation import Attack
from mechtable.games.mechastellar.settings import Settings
from mechtable.games.mechastellar.state import Unit

MOST_FINISHER_SAVES = 10
ENERGY_LOSS = 3
IRON_WALLS = {3: (200, 100), 6: (400, 0)}
"""By its price: what Iron Wall takes off each Hit, and the least that it leaves."""


class Harm(NamedTuple):
    """`save_on` is None without PEN, and `finisher` for a weapon that is no Finisher."""

    per_hit: int
    save_on: int | None
    most_armor_saves: int
    per_armor_save: int
    finisher: int | None
    finisher_at: int
    finisher_save_on: int
    per_finisher_save: int
    round: int

    def armor_saves(self, unblocked: int) -> int:
        return 0 if self.save_on is None else min(unblocked, self.most_armor_saves)

    def finisher_saves(self, unblocked: int) -> tuple[int, int]:
        """How many are rolled, and how many fail without a roll."""
        if not unblocked or (self.finisher is None and unblocked < self.finisher_at):
            return 0, 0
        saves = unblocked + (self.finisher or 0) + self.round
        return min(saves, MOST_FINISHER_SAVES), max(0, saves - MOST_FINISHER_SAVES)


def has_ace_skills(unit: Unit) -> bool:
    return unit.tier == "ace" or unit.commander


def save_target(attack: Attack) -> tuple[Part, ...]:
    """The number that an Armor Save needs, term by term."""
    weapon, situation, profile = attack.weapon, attack.situation, attack.target.profile
    pushes, is_energy = weapon.effect == "push", weapon.category == "energy"
    has_run_up = pushes and ("close-combat" in weapon.tags or "crash" in weapon.tags)
    parts = (
        Part("PEN", weapon.pen or 0, "armor.result"),
        Part("Upgrade", weapon.upgrade_pen * attack.upgraded, "points.weapon-cost"),
        Part("Through terrain", -ENERGY_LOSS * (attack.mode == "through"), "cover.shoot-through"),
        Part("Underwater", -ENERGY_LOSS * (is_energy and situation.underwater), "water.energy"),
        Part("Accelerated", situation.accelerations * has_run_up, "push.accelerate"),
        Part("Target's Size", -profile.size * pushes, "push.size"),
        Part("Armor", -profile.armor, "armor.result"),
    )
    return tuple(part for part in parts if part.value)


def harm_of(rules: Settings, attack: Attack, round: int, iron_wall: int = 0) -> Harm:
    weapon, per_hit, per_save = attack.weapon, attack.weapon.damage, rules.failed_save_damage
    if iron_wall:
        cut, least = IRON_WALLS[iron_wall]
        per_hit = max(per_hit - cut, min(per_hit, least))
        per_save //= 2 if has_ace_skills(attack.target) else 1
    harmless = weapon.effect == "push" or (weapon.effect == "stun" and not rules.stun_saves_damage)
    finisher = weapon.finisher
    traits = attack.attacker.working_traits() if attack.gets_extras else ()
    if instinct := sum(trait.finisher for trait in traits):
        finisher = (finisher or 0) + instinct
    return Harm(
        per_hit=per_hit,
        save_on=None if weapon.pen is None else total(save_target(attack)),
        most_armor_saves=rules.most_armor_saves,
        per_armor_save=0 if harmless else per_save,
        finisher=finisher,
        finisher_at=rules.finisher_at,
        finisher_save_on=rules.finisher_save_on,
        per_finisher_save=per_save,
        round=round,
    )
