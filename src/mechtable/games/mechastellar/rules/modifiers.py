"""The two pools of an attack. Each effect is one function, which says what it adds and to what."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from mechtable.engine.sums import Part, total
from mechtable.games.mechastellar.rules.occasions import abilities_in
from mechtable.games.mechastellar.rules.situation import Attack, is_shut_down
from mechtable.games.mechastellar.settings import Settings

BEST_CRITICAL = 7
CRITICAL_HIT = 2
INDIRECT_PENALTY = 2
AREA_PENALTY = 2
RETALIATION_DICE = 2

Slot = Literal["attack dice", "hits", "attack crit", "defence dice", "def", "defence crit"]
Modifiers = Iterator[tuple[Slot, str, int, str]]
"""What is changed, by what, by how much, and under which rule."""

_SLOTS: dict[str, Slot] = {
    "attack_dice": "attack dice",
    "hits": "hits",
    "attack_crit": "attack crit",
    "defence_dice": "defence dice",
    "defence": "def",
    "defence_crit": "defence crit",
}
"""By the figure of an ability."""

_EFFECTS: list[Callable[[Settings, Attack], Modifiers]] = []


class Hand(NamedTuple):
    """What one side rolls: the terms that make up its `pool`, and its `flat` Hits or DEF."""

    pool: tuple[Part, ...]
    flat: tuple[Part, ...]
    needs: int
    critical: int

    @property
    def dice(self) -> int:
        return total(self.pool)


def hands(rules: Settings, attack: Attack) -> tuple[Hand, Hand]:
    parts: dict[Slot, list[Part]] = {
        "attack dice": [],
        "hits": [],
        "attack crit": [],
        "defence dice": [],
        "def": [],
        "defence crit": [],
    }
    for modifiers in _EFFECTS:
        for slot, label, value, rule in modifiers(rules, attack):
            if value:
                parts[slot].append(Part(label, value, rule))
    if is_shut_down(rules, attack.target):
        lost = Part("Shutdown", -total(parts["defence dice"]), "shutdown.effects")
        parts["defence dice"].append(lost)
    mode = attack.target.mode
    defends_on = mode.melee_defence_on if mode and attack.weapon.melee else None
    return (
        _hand(rules, parts["attack dice"], parts["hits"], parts["attack crit"], None),
        _hand(rules, parts["defence dice"], parts["def"], parts["defence crit"], defends_on),
    )


def _hand(
    rules: Settings, pool: list[Part], flat: list[Part], crit: list[Part], needs: int | None
) -> Hand:
    dice = total(pool)
    if dice < 0:
        pool.append(Part("Never below 0", -dice, "dice.pool-cap"))
    elif (surplus := dice - rules.pool_cap) > 0:
        pool.append(Part(f"At most {rules.pool_cap} dice", -surplus, "dice.pool-cap"))
        flat.append(Part(f"Dice beyond {rules.pool_cap}", surplus, "dice.pool-cap"))
    critical = max(BEST_CRITICAL, rules.critical_on - total(crit))
    return Hand(tuple(pool), tuple(flat), max(3, needs or rules.success_on), critical)


def effect(modifiers: Callable[[Settings, Attack], Modifiers]) -> object:
    """Effects apply, and are listed, in the order in which they stand here."""
    _EFFECTS.append(modifiers)
    return modifiers


@effect
def profiles(rules: Settings, attack: Attack) -> Modifiers:
    weapon, mine, theirs = attack.weapon, attack.attacker.profile, attack.target.profile
    yield "attack dice", weapon.name, weapon.dice, "attack.pools"
    yield "hits", weapon.name, weapon.hits, "dice.flat-bonus"
    if weapon.melee:
        yield "hits", "Melee bonus", mine.melee, "dice.flat-bonus"
        yield "defence dice", "Melee Defence", theirs.melee_defence.count, "attack.pools"
        yield "def", "Melee Defence bonus", theirs.melee_defence.bonus, "dice.flat-bonus"
        for _, parry in attack.target.working_weapons():
            yield "def", parry.name, parry.melee_defence, "attack.pools"
    else:
        yield "hits", "Shooting bonus", mine.shooting, "dice.flat-bonus"
        yield "defence dice", "Evade", theirs.evade.count, "attack.pools"
        yield "def", "Evade bonus", theirs.evade.bonus, "dice.flat-bonus"


@effect
def battle_damage(rules: Settings, attack: Attack) -> Modifiers:
    attacker, target, melee = attack.attacker, attack.target, attack.weapon.melee
    if attack.slot is not None:
        yield "attack dice", "Shot down", -attacker.shot_down[attack.slot], "remote.shoot-down"
    if attacker.lost:
        bonus = max(0, attacker.profile.melee if melee else attacker.profile.shooting)
        yield (
            "hits",
            "Head damage",
            -min(bonus, attacker.lost.count("head")),
            "battle-damage.systems",
        )
    if target.lost:
        profile = target.profile
        shield = profile.shield * ("shield" in target.lost)
        parry = profile.melee_shield * (melee and "melee-shield" in target.lost)
        left = max(0, (profile.melee_defence if melee else profile.evade).bonus - shield - parry)
        yield "defence dice", "Shield lost", shield, "battle-damage.shield"
        yield "def", "Shield lost", -shield - parry, "battle-damage.shield"
        yield "def", "Leg damage", -min(left, target.lost.count("legs")), "battle-damage.systems"


@effect
def rapid_fire(rules: Settings, attack: Attack) -> Modifiers:
    rapid = attack.weapon.rapid_fire
    if rapid and attack.situation.rapid_fire and attack.mode != "indirect":
        dice, hits = rapid.dice, rapid.hits
        if attack.is_counter:
            dice, hits = min(0, dice), min(0, hits)
        yield "attack dice", "Rapid Fire", dice, "attack.rapid-fire"
        yield "hits", "Rapid Fire", hits, "attack.rapid-fire"


@effect
def fire_mode(rules: Settings, attack: Attack) -> Modifiers:
    if attack.mode == "indirect":
        yield "hits", "Indirect Fire", -INDIRECT_PENALTY, "indirect.basic"
    elif attack.mode == "area":
        yield "hits", "Area attack", -AREA_PENALTY, "aoe.mode"


@effect
def lock_on(rules: Settings, attack: Attack) -> Modifiers:
    if attack.weapon.melee or attack.is_counter:
        return
    if attack.situation.lock_on and not attack.is_incidental:
        if attack.mode == "indirect":
            yield "hits", "Lock On", INDIRECT_PENALTY, "lock-on.attack"
        elif attack.mode != "through":
            yield "attack dice", "Lock On", 1, "lock-on.attack"
    yield "defence dice", "Lock On", int(attack.situation.evade_lock_on), "lock-on.evade"


@effect
def counter(rules: Settings, attack: Attack) -> Modifiers:
    if attack.is_counter:
        yield "hits", "Counter", -rules.counter_penalty, "counter.basic"
        yield "hits", "Intuition", rules.counter_penalty * attack.intuition, "skill.intuition"
        yield "hits", "Counter weapon", attack.weapon.counter, "counter.weapon-bonus"
        yield "attack dice", "Retaliate", RETALIATION_DICE * attack.retaliating, "elite.retaliate"


@effect
def elite_bonuses(rules: Settings, attack: Attack) -> Modifiers:
    if bonus := attack.bonus:
        yield "attack dice", bonus.name, bonus.dice, bonus.rule
        yield "attack crit", bonus.name, bonus.crit_range, bonus.rule
        yield "hits", bonus.name, bonus.hits, bonus.rule
    if guard := attack.guard:
        yield "defence dice", guard.name, guard.dice, guard.rule
        yield "defence crit", guard.name, guard.crit_range, guard.rule


@effect
def abilities(rules: Settings, attack: Attack) -> Modifiers:
    for it in abilities_in(attack):
        for figure, amount in it.ability.modifier.given.items():
            if figure in _SLOTS:
                yield _SLOTS[figure], it.name, amount, it.rule


def blindsides(attack: Attack) -> bool:
    may = attack.gets_extras or "remote" in attack.weapon.tags
    return attack.situation.blindside and may and not attack.is_counter


@effect
def tactical_advantage(rules: Settings, attack: Attack) -> Modifiers:
    situation, target, extras = attack.situation, attack.target, attack.gets_extras
    sources = (
        (blindsides(attack), "Blindside", "blindside.trigger"),
        (extras and situation.higher, "High Ground", "advantage.high-ground"),
        (extras and situation.overwhelm, "Overwhelm", "advantage.overwhelm"),
        (extras and target.fallen and not target.is_elite, "Fallen target", "terrain.collapse"),
        (extras and is_shut_down(rules, target), "Shutdown", "shutdown.effects"),
    )
    for applies, name, rule in sources:
        if applies:
            label = f"Tactical Advantage: {name}"
            if rules.advantage_is_hits:
                yield "hits", label, CRITICAL_HIT, rule
            else:
                yield "attack crit", label, 1, rule
            break
    if blindsides(attack):
        shields = target.profile.shield * ("shield" not in target.lost)
        if attack.weapon.melee and "melee-shield" not in target.lost:
            shields += target.profile.melee_shield
        yield "hits", "Behind the shield", shields, "blindside.effects"
    if extras and situation.exposed:
        yield "hits", "Target on High Ground", target.profile.size + 1, "advantage.exposed"


def support_given(rules: Settings, attack: Attack, *, attacking: bool) -> int | None:
    """None where the roll may have no Support at all."""
    if attacking:
        return (
            min(rules.support_cap, attack.situation.support_attack) if attack.gets_extras else None
        )
    return None if blindsides(attack) else min(rules.support_cap, attack.situation.support_defence)


@effect
def support(rules: Settings, attack: Attack) -> Modifiers:
    yield "hits", "Support", support_given(rules, attack, attacking=True) or 0, "support.attack"
    yield "def", "Support", support_given(rules, attack, attacking=False) or 0, "support.defence"


def barrier_of(rules: Settings, attack: Attack) -> int:
    return 0 if is_shut_down(rules, attack.target) else attack.target.profile.barrier


@effect
def cover(rules: Settings, attack: Attack) -> Modifiers:
    if attack.is_shot:
        situation, barrier = attack.situation, barrier_of(rules, attack)
        shelter = rules.cover_bonus * situation.cover + situation.pierced_cover
        if barrier > shelter:
            yield "def", "Barrier", barrier, "cover.barrier"
        else:
            yield "def", "Cover", shelter, "cover.bonus"


@effect
def warship_reactions(rules: Settings, attack: Attack) -> Modifiers:
    ship = attack.attacker
    if attack.gets_extras and "anti-air" in attack.weapon.tags:
        yield "hits", "Anti-Air Defences", ship.anti_air, "warship.anti-air"
    elif attack.gets_extras:
        yield "hits", "All Weapons Fire", ship.all_weapons_fire, "warship.all-weapons"
    if attack.weapon.category == "explosive":
        yield "def", "Anti-Air Defences", attack.target.anti_air, "warship.anti-air"


@effect
def game_master(rules: Settings, attack: Attack) -> Modifiers:
    yield "hits", "Game master", attack.attacker.fiat.modifier, ""
