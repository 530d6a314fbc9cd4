"""The attack that the flags of `odds` describe."""

from dataclasses import replace
from math import ceil

from mechtable.chance import Dice
from mechtable.engine.finder import Finder, named
from mechtable.engine.odds import OutOfRange
from mechtable.errors import MechtableError
from mechtable.games.mechastellar.query import Query
from mechtable.games.mechastellar.rules.bonuses import attack_bonuses, defence_bonuses
from mechtable.games.mechastellar.rules.occasions import abilities_of
from mechtable.games.mechastellar.rules.situation import (
    MOST_TOKENS,
    Attack,
    EliteBonus,
    FireMode,
    Situation,
    bands_of,
    reach_of,
)
from mechtable.games.mechastellar.schemas.units import Profile, Trait, Weapon
from mechtable.games.mechastellar.settings import Settings
from mechtable.games.mechastellar.unit import Unit

_ONE_DIE = Dice(1, 10)
_NOBODY = Profile.model_construct(
    name="Unit", vp=0, hp=1, move=1, sensors=0, evade=_ONE_DIE, melee_defence=_ONE_DIE
)
_NOTHING = Weapon.model_construct(name="Weapon", dice=1, range=1000, damage=0)


def attack_of(query: Query, rules: Settings, finder: Finder) -> Attack:
    attacker, slot = armed(query, finder)
    target, weapon = _target(query, finder), attacker.weapons[slot]
    if weapon.melee and query.mode != "direct":
        raise MechtableError(f"A melee attack is always direct, not {query.mode}.")
    mode = "indirect" if "remote" in weapon.tags else query.mode
    ours, theirs = _unit(attacker, query.traits, finder), _unit(target, query.target_traits, finder)
    ours.lost, theirs.lost = list(query.lost), list(query.target_lost)
    ours.all_weapons_fire = ours.anti_air = query.reactions
    theirs.anti_air, theirs.stun = query.anti_air, MOST_TOKENS * query.shutdown
    theirs.hp, theirs.transformed = query.hp or theirs.hp, query.transformed
    theirs.level, ours.submerged = int(query.high_target), query.underwater
    theirs.submerged = query.underwater
    # Naming an Elite bonus makes its unit an Elite, and the rules then say which it may take.
    ours.tier = "battle-tested" if query.bonus or query.traits else "basic"
    theirs.tier = "battle-tested" if query.guard or query.target_traits else "basic"
    theirs.tier = "ace" if query.ace_target else theirs.tier
    attack = Attack(
        ours,
        theirs,
        weapon,
        slot,
        _situation(query, rules, attacker, target, weapon, mode),
        mode,
        is_counter=query.counter,
        is_incidental=query.bystander,
        upgraded=query.upgrade,
        retaliating=query.retaliating,
        intuition=query.intuition,
    )
    if not (query.bonus or query.guard):
        return attack
    bonus = _bonus(query.bonus, attack_bonuses(attack))
    return replace(attack, bonus=bonus, guard=_bonus(query.guard, defence_bonuses(rules, attack)))


def armed(query: Query, finder: Finder) -> tuple[Profile, int]:
    """The attacker, carrying the weapon in that slot."""
    profile = finder.get("units", query.attacker, Profile) if query.attacker else _NOBODY
    carried = list(profile.weapons)
    if query.weapon:
        weapon = named(query.weapon, ((it.name, it) for it in carried))
        weapon = weapon or finder.get("weapons", query.weapon, Weapon)
    elif suited := [it for it in carried if it.melee == query.melee]:
        weapon = suited[0]
    elif query.attack and query.damage is not None:
        weapon = _NOTHING
    elif carried and not query.melee:
        weapon = carried[0]
    else:
        raise MechtableError("Give the attack and the damage, such as 6d10+5 and 300, or a weapon.")
    if query.melee and not (weapon.melee or weapon is _NOTHING):
        raise MechtableError(f"The {weapon.name} is no melee weapon.")
    slot = carried.index(weapon) if weapon in carried else len(carried)
    figures = _given(query, "damage", "pen", "finisher", "category", "effect")
    changes: dict[str, object] = {}
    if attack := query.attack:
        figures |= {"dice": attack.count, "hits": attack.bonus}
        changes = {"shooting": 0, "melee": 0}
    if query.melee and weapon is _NOTHING:
        figures |= {"melee": True, "range": 0}
    carried[slot : slot + 1] = [weapon.model_copy(update=figures)]
    return profile.model_copy(update=changes | {"weapons": tuple(carried)}), slot


def _target(query: Query, finder: Finder) -> Profile:
    profile = finder.get("units", query.target, Profile) if query.target else _NOBODY
    figures = _given(query, "armor", "size", "shield", "barrier")
    if query.defense:
        figures |= {"evade": query.defense, "melee_defence": query.defense, "weapons": ()}
    elif not query.target:
        raise MechtableError("Give the defense, such as 8d10+3, or name a target.")
    if query.transformed and not profile.mode:
        raise MechtableError("That target cannot transform.")
    return profile.model_copy(update=figures)


def _given(query: Query, *names: str) -> dict[str, object]:
    return {name: value for name in names if (value := getattr(query, name)) is not None}


def _situation(
    query: Query, rules: Settings, ours: Profile, theirs: Profile, weapon: Weapon, mode: FireMode
) -> Situation:
    reach, rapid_fire, lock_on, evade_lock_on = reach_of(rules, weapon), False, False, False
    if (apart := query.range) is not None:
        if apart > reach:
            raise OutOfRange(f"The {weapon.name} reaches {reach}, not {apart:g}.")
        bands = bands_of(ours, theirs, weapon, mode)
        rapid_fire, lock_on, evade_lock_on = (0 < it >= apart for it in bands)
    return Situation(
        rapid_fire=query.rapid_fire or rapid_fire,
        lock_on=query.lock_on or lock_on,
        evade_lock_on=query.evade_lock_on or evade_lock_on,
        cover=(query.cover or mode == "through") and not (query.high_target or weapon.melee),
        pierced_cover=mode == "through" and not query.high_target,
        underwater=query.underwater,
        blindside=query.blindside or "remote" in weapon.tags,
        higher=query.advantage,
        exposed=query.high_target,
        accelerations=query.accelerations,
        support_attack=query.support,
        support_defence=query.defense_support,
        distance=reach if apart is None else ceil(apart),
    )


def _bonus(name: str | None, among: tuple[EliteBonus, ...]) -> EliteBonus | None:
    bonuses = {bonus.id: bonus for bonus in among}
    if name is not None and name not in bonuses:
        allowed = f"allows {' or '.join(bonuses)}" if bonuses else "allows none"
        raise MechtableError(f"{name!r} is no Elite bonus for this attack, which {allowed}.")
    return bonuses[name] if name else None


def _unit(profile: Profile, traits: tuple[str, ...], finder: Finder) -> Unit:
    fresh = [0] * len(profile.weapons)
    abilities = abilities_of(profile, [finder.get("traits", it, Trait) for it in traits])
    return Unit(
        "",
        profile.name,
        0,
        "",
        profile,
        profile.hp,
        0,
        fired=fresh,
        shot_down=fresh,
        abilities=abilities,
    )
