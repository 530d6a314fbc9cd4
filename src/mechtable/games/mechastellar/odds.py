"""`mechtable odds mechastellar`: one attack, from bare numbers or from bundled units."""

from dataclasses import replace
from typing import Any, Literal

from pydantic import Field

from mechtable.chance import Dice
from mechtable.content import Library
from mechtable.engine.odds import Odds, OddsQuery
from mechtable.errors import MechtableError
from mechtable.games.mechastellar.forecast import Chances, Forecast
from mechtable.games.mechastellar.rules.elite import attack_bonuses, defence_bonuses
from mechtable.games.mechastellar.rules.harm import IRON_WALLS, harm_of
from mechtable.games.mechastellar.rules.modifiers import hands
from mechtable.games.mechastellar.rules.situation import Attack, EliteBonus, FireMode, Situation
from mechtable.games.mechastellar.rules.skills import FOCUS_ON
from mechtable.games.mechastellar.rules.stun import MOST_TOKENS
from mechtable.games.mechastellar.schemas.units import D10s, Profile, Weapon
from mechtable.games.mechastellar.settings import Settings
from mechtable.games.mechastellar.state import Unit

_ONE_DIE = Dice(1, 10)
_NOBODY = Profile(
    name="Unit", vp=0, hp=1, move=1, sensors=0, evade=_ONE_DIE, melee_defence=_ONE_DIE
)


def _flag(help: str) -> Any:
    return Field(False, description=help)


def _number(help: str, least: int, most: int, default: int | None = None) -> Any:
    return Field(default, ge=least, le=most, description=help)


class AttackQuery(OddsQuery):
    attack: D10s | None = Field(None, description="Attack dice and flat Hits, such as 6d10+5.")
    defense: D10s | None = Field(None, description="Defence dice and flat DEF, such as 8d10+3.")
    damage: int | None = _number("The weapon's DMG.", 0, 1_000_000)
    pen: int | None = _number("The weapon's PEN, if it has one.", 1, 30)
    finisher: int | None = _number("The weapon's Finisher bonus, if it has one.", 0, 10)
    round: int = _number("The round, which adds Finisher Saves.", 1, 100, default=1)
    attacker: str | None = Field(None, description="A bundled unit, for its bonus and weapons.")
    weapon: str | None = Field(None, description="A bundled weapon; else the attacker's first.")
    target: str | None = Field(None, description="A bundled unit, for its defence and HP.")
    hp: int | None = _number("The target's HP, for the chance to destroy it.", 1, 1_000_000)
    armor: int | None = _number("The target's bonus to Armor Saves.", 0, 10)
    melee: bool = _flag("It is a melee attack.")
    rapid_fire: bool = _flag("The target is within the weapon's Rapid Fire range.")
    lock_on: bool = _flag("The target is within the attacker's Sensors.")
    evade_lock_on: bool = _flag("The attacker is within the target's Sensors.")
    cover: bool = _flag("The target has cover.")
    underwater: bool = _flag("Either unit is submerged.")
    advantage: bool = _flag("The attacker has Tactical Advantage.")
    blindside: bool = _flag("The attack is a Blindside.")
    high_target: bool = _flag("The target stands on High Ground.")
    shutdown: bool = _flag("The target is shut down.")
    counter: bool = _flag("The attack is a Counter.")
    mode: FireMode = Field("direct", description="direct, indirect, through or area.")
    support: int = _number("Hits from Support.", 0, 10, default=0)
    defense_support: int = _number("DEF from Support.", 0, 10, default=0)
    bonus: str | None = Field(None, description="The attacker's Elite bonus, such as bullseye.")
    guard: Literal["guard", "dodge", "retaliate"] | None = Field(
        None, description="The target's Elite bonus: guard, dodge or retaliate."
    )
    focus: bool = _flag("The attacker will use Focus.")
    defense_focus: bool = _flag("The target will use Focus.")
    iron_wall: int | None = _number("The Momentum that the target pays for Iron Wall.", 3, 6)


def odds_of(query: AttackQuery, rules: Settings, library: Library) -> Odds:
    if query.iron_wall and query.iron_wall not in IRON_WALLS:
        raise MechtableError(f"Iron Wall costs 3 or 6 Momentum, not {query.iron_wall}.")
    attack = _attack(query, rules, library)
    offence, defence = map(Chances.of_hand, hands(rules, attack))
    odds = Forecast(
        offence._replace(needs=FOCUS_ON) if query.focus and attack.gets_extras else offence,
        defence._replace(needs=FOCUS_ON) if query.defense_focus else defence,
        harm_of(rules, attack, query.round, query.iron_wall or 0),
    )
    damage = odds.damage
    chances = {"a_hit": float(odds.unblocked.chance(lambda hits: hits > 0))}
    if hp := query.hp or (attack.target.hp if query.target else None):
        chances["destruction"] = float(damage.chance(lambda amount: amount >= hp))
    return Odds(dict(sorted(damage.as_floats().items())), chances)


def _attack(query: AttackQuery, rules: Settings, library: Library) -> Attack:
    attacker, target = (
        library.get("units", id, Profile) if id else _NOBODY
        for id in (query.attacker, query.target)
    )
    weapon = _weapon(query, attacker, library)
    if weapon.melee and query.mode != "direct":
        raise MechtableError(f"A melee attack is always direct, not {query.mode}.")
    if query.attack:
        attacker = attacker.model_copy(update={"shooting": 0, "melee": 0})
    if query.defense:
        pools = {"evade": query.defense, "melee_defence": query.defense, "weapons": ()}
        target = target.model_copy(update=pools)
    elif not query.target:
        raise MechtableError("Give the defence, such as --defense 8d10+3, or name a --target.")
    if query.armor is not None:
        target = target.model_copy(update={"armor": query.armor})
    is_remote = "remote" in weapon.tags
    situation = Situation(
        rapid_fire=query.rapid_fire,
        lock_on=query.lock_on,
        evade_lock_on=query.evade_lock_on,
        cover=(query.cover or query.mode == "through") and not query.high_target,
        pierced_cover=query.mode == "through" and not query.high_target,
        underwater=query.underwater,
        blindside=query.blindside or is_remote,
        higher=query.advantage,
        exposed=query.high_target,
        support_attack=query.support,
        support_defence=query.defense_support,
    )
    mode = "indirect" if is_remote else query.mode
    attack = Attack(_unit(attacker), _unit(target), weapon, None, situation, mode)
    attack.target.stun = MOST_TOKENS * query.shutdown
    attack = replace(attack, is_counter=query.counter)
    # Naming an Elite bonus makes its unit an Elite, and the rules then say which it may take.
    attack.attacker.tier = attack.target.tier = "battle-tested"
    bonus = _bonus(query.bonus, attack_bonuses(attack))
    return replace(attack, bonus=bonus, guard=_bonus(query.guard, defence_bonuses(rules, attack)))


def _weapon(query: AttackQuery, attacker: Profile, library: Library) -> Weapon:
    if query.weapon:
        weapon = library.get("weapons", query.weapon, Weapon)
    elif suited := [it for it in attacker.weapons if it.melee == query.melee]:
        weapon = suited[0]
    elif query.attack and query.damage is not None:
        weapon = Weapon(name="Weapon", melee=query.melee, dice=1, range=1, damage=0)
    else:
        raise MechtableError("Give --attack and --damage, such as 6d10+5 and 300, or a --weapon.")
    given = {"damage": query.damage, "pen": query.pen, "finisher": query.finisher}
    if query.attack:
        given |= {"dice": query.attack.count, "hits": query.attack.bonus}
    return weapon.model_copy(update={key: it for key, it in given.items() if it is not None})


def _bonus(name: str | None, among: tuple[EliteBonus, ...]) -> EliteBonus | None:
    bonuses = {bonus.id: bonus for bonus in among}
    if name is not None and name not in bonuses:
        allowed = f"allows {' or '.join(bonuses)}" if bonuses else "allows none"
        raise MechtableError(f"{name!r} is no Elite bonus for this attack, which {allowed}.")
    return bonuses[name] if name else None


def _unit(profile: Profile) -> Unit:
    fresh = [0] * len(profile.weapons)
    return Unit("", profile.name, 0, "", profile, profile.hp, 0, fired=fresh, shot_down=fresh)
