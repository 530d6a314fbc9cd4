"""What unblocked Hits do, in bare numbers: the rules and the odds both work from these."""

from typing import NamedTuple

from mechtable.engine.abilities.held import never_negative, terms
from mechtable.engine.sums import Part, total
from mechtable.games.mechastellar.rules.occasions import abilities_in
from mechtable.games.mechastellar.rules.situation import Attack
from mechtable.games.mechastellar.settings import Settings
from mechtable.games.mechastellar.unit import Unit

MOST_FINISHER_SAVES = 10
ENERGY_LOSS = 3
IRON_WALLS = {3: (200, 100), 6: (400, 0)}
"""By its price: what Iron Wall takes off each Hit, and the least that it leaves."""


class Harm(NamedTuple):
    """`save_on` is None without PEN, and `finisher` for a weapon that is no Finisher.

    `in_per_hit` and `in_finisher` are the terms that abilities put into those two.
    """

    per_hit: int
    save_on: int | None
    most_armor_saves: int
    per_armor_save: int
    finisher: int | None
    finisher_at: int
    finisher_save_on: int
    per_finisher_save: int
    round: int
    in_per_hit: tuple[Part, ...] = ()
    in_finisher: tuple[Part, ...] = ()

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
        *terms(abilities_in(attack), "pen"),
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
    in_per_hit = in_finisher = tuple[Part, ...]()
    if working := abilities_in(attack):
        in_per_hit = _added(per_hit, terms(working, "damage")) if weapon.damage else ()
        in_finisher = _added(finisher or 0, terms(working, "finisher"))
        per_hit += total(in_per_hit)
        finisher = (finisher or 0) + total(in_finisher) if total(in_finisher) else finisher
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
        in_per_hit=in_per_hit,
        in_finisher=in_finisher,
    )


def _added(base: int, more: tuple[Part, ...]) -> tuple[Part, ...]:
    return never_negative([Part("", base, "")], more)[1:] if more else ()
