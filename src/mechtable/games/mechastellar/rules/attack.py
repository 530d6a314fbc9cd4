"""An attack from its declaration to the Counter."""

from dataclasses import replace
from typing import NamedTuple

from mechtable.engine.abilities.held import release
from mechtable.engine.deeds import Did
from mechtable.engine.question import Option
from mechtable.games.mechastellar.events.combat import Declared
from mechtable.games.mechastellar.events.deeds import Deed
from mechtable.games.mechastellar.events.dice import SIDES
from mechtable.games.mechastellar.rules import bonuses, elite, gaits
from mechtable.games.mechastellar.rules.abilities import choose_for_attack
from mechtable.games.mechastellar.rules.clash import Clash, roll_clash
from mechtable.games.mechastellar.rules.counter import counters
from mechtable.games.mechastellar.rules.damage import deal_damage
from mechtable.games.mechastellar.rules.engagement import engagers
from mechtable.games.mechastellar.rules.harm import has_ace_skills
from mechtable.games.mechastellar.rules.modifiers import blindsides
from mechtable.games.mechastellar.rules.momentum import pay
from mechtable.games.mechastellar.rules.movement import offer_move
from mechtable.games.mechastellar.rules.situation import Attack, Price
from mechtable.games.mechastellar.rules.stun import shake_off
from mechtable.games.mechastellar.rules.survey import survey
from mechtable.games.mechastellar.rules.targeting import Gunsight, weapon_key
from mechtable.games.mechastellar.rules.terrain import check_cover
from mechtable.games.mechastellar.rules.transform import offer_transform
from mechtable.games.mechastellar.schemas.units import Weapon
from mechtable.games.mechastellar.state import Play, State
from mechtable.games.mechastellar.unit import Unit
from mechtable.space import Point

_STYLES = {"kinetic": "bullets", "energy": "beam", "explosive": "missile"}


class Blow(NamedTuple):
    """An attack that has been resolved, as a Counter needs to know it."""

    clash: Clash
    pushed_clear: bool


async def make_attack(table: Play, attack: Attack) -> None:
    attacker, target = attack.attacker, attack.target
    await declare(table, attack)
    await shake_off(table, target)
    if not (aimed := await _unless_it_escapes(table, attack)):
        return
    attack = await elite.take_aim(table, aimed)
    countered = attack.bonus is bonuses.CRITICAL_STRIKE and await _counter_early(table, attack)
    if not (attacker.on_table and target.on_table):
        return
    if countered:
        if not (aimed := _if_still_in_reach(table, attack)):
            return
        attack = aimed
    keeps_guard = attack.bonus is not bonuses.CRITICAL_STRIKE
    if keeps_guard or (table.state.rules.critical_strike_keeps_guard and not countered):
        attack = await elite.choose_guard(table, attack)
    blow = await strike(table, attack)
    if not countered:
        await offer_counter(table, blow)
    await _follow_through(table, attack)


async def declare(table: Play, attack: Attack) -> None:
    unit, weapon = attack.attacker, attack.weapon
    verb, rule = _wording(attack)
    style = "melee" if weapon.melee else _STYLES[weapon.category]
    table.note(Declared(unit.seat, unit.id, attack.target.id, verb, weapon.name, style, rule))
    await expend(table, unit, weapon, attack.slot, attack.price, is_counter=attack.is_counter)
    turn_to_face(table.state, unit, weapon, attack.target.at)


def _wording(attack: Attack) -> tuple[str, str]:
    if attack.is_counter:
        return "Counters", "counter.basic"
    if "crash" in attack.weapon.tags:
        return "rams", "crash.attack"
    if attack.slot is None:
        return "attacks", "throw.enemy" if attack.weapon.melee else "throw.terrain"
    if "remote" in attack.weapon.tags:
        return "surrounds", "remote.attack"
    if attack.mode == "indirect":
        return "fires indirectly at", "indirect.basic"
    if attack.mode == "through":
        return "fires through terrain at", "cover.shoot-through"
    return "strikes" if attack.weapon.melee else "fires at", "target.range"


async def expend(
    table: Play,
    unit: Unit,
    weapon: Weapon,
    slot: int | None,
    price: Price,
    *,
    is_counter: bool = False,
) -> None:
    """Pays for an attack in actions, ammunition, points and Momentum."""
    table.state.current.spend_actions(price.actions)
    if slot is not None and weapon.uses:
        unit.fired[slot] += 1
    if price.points:
        unit.points -= price.points
        what = f"{price.points} {unit.profile.points_name}"
        table.note(Did(Deed.SPENDS_POINT, unit.seat, unit.id, what=what))
    if is_counter:
        await pay(table, unit, price.momentum, "Counter", "counter.basic", routine=True)
    elif "remote" in weapon.tags:
        await pay(table, unit, price.momentum, weapon.name, "remote.cost")
    else:
        await pay(table, unit, price.momentum, "Shooting while engaged", "engage.shooting")


def turn_to_face(state: State, unit: Unit, weapon: Weapon, point: Point) -> None:
    if "all-round" not in weapon.tags:
        unit.facing = state.space.bearing(unit.at, point)


def record(state: State, attack: Attack) -> None:
    """What the rest of the turn, and Return Fire after it, must remember."""
    turn, target = state.current, attack.target
    turn.attacks.append((weapon_key(attack.weapon, attack.slot), target.id))
    if blindsides(attack):
        turn.blindsided.append(target.id)


async def strike(table: Play, attack: Attack) -> Blow:
    """The rolls and their effects, which attacks, area attacks and Counters all share."""
    state, attacker, target = table.state, attack.attacker, attack.target
    if not attack.is_counter:
        record(state, attack)
    reach = state.rules.engagement_range
    was_close = state.near(attacker, target, reach)
    if has_abilities := bool(attacker.abilities or target.abilities):
        await choose_for_attack(table, attack)
    clash = await roll_clash(table, attack)
    _shoot_down_remotes(table, clash)
    if clash.unblocked:
        await deal_damage(table, clash)
    if has_abilities:
        release(attacker)
        release(target)
    if attack.mode != "area":
        await check_cover(table, attack, clash.unblocked)
    if attack.weapon.melee and target.on_table:
        await offer_transform(table, target)
    return Blow(clash, was_close and not state.near(attacker, target, reach))


def _shoot_down_remotes(table: Play, clash: Clash) -> None:
    attack = clash.attack
    unit, target = attack.attacker, attack.target
    if "remote" in attack.weapon.tags and target.tier == "ace" and attack.slot is not None:
        left = attack.weapon.dice - unit.shot_down[attack.slot]
        if downed := min(left, clash.defence.now.faces.count(SIDES)):
            unit.shot_down[attack.slot] += downed
            table.note(Did(Deed.SHOOTS_DOWN, target.seat, target.id, unit.id, downed))


async def offer_counter(table: Play, blow: Blow) -> None:
    attack, target = blow.clash.attack, blow.clash.attack.target
    if blow.pushed_clear:
        if target.on_table:
            table.note(Did(Deed.CANNOT_COUNTER, target.seat, target.id))
        return
    flashed = any(edge.rule == "skill.flash" for edge in blow.clash.defence.edges)
    possible = list(counters(table.state, attack, intuition=flashed and has_ace_skills(target)))
    prompt = f"Does {target.name} Counter {attack.attacker.name}?"
    if counter := await _choose_counter(table, target, possible, "counter", prompt):
        await _make_counter(table, counter)


async def _counter_early(table: Play, attack: Attack) -> bool:
    target, possible = attack.target, list(counters(table.state, attack))
    prompt = f"{attack.attacker.name} winds up a Critical Strike. Does {target.name} Counter first?"
    if counter := await _choose_counter(table, target, possible, "early-counter", prompt):
        table.note(Did(Deed.EARLY_COUNTER, target.seat, target.id))
        await _make_counter(table, counter)
    return counter is not None


async def _choose_counter(
    table: Play, unit: Unit, possible: list[Attack], kind: str, prompt: str
) -> Attack | None:
    options: list[Option[Attack | None]] = [Option("no", "No Counter", None)]
    options += [
        Option(f"counter:{it.slot}", f"Counter with {it.weapon.name}", it) for it in possible
    ]
    return await table.ask(unit.seat, kind, prompt, options, token=unit.id)


async def _make_counter(table: Play, counter: Attack) -> None:
    await declare(table, counter)
    await strike(table, await elite.take_aim(table, counter))


async def _unless_it_escapes(table: Play, attack: Attack) -> Attack | None:
    """Where Boost may be spent in any turn, the target may Accelerate away from the attack."""
    state, target, weapon = table.state, attack.target, attack.weapon
    if state.rules.boost_in_own_turn or not gaits.thrust_points(target) or "crash" in weapon.tags:
        return attack
    prompt = f"Does {target.name} Accelerate away from the attack?"
    await offer_move(table, target, gaits.boost_gait(state, target), "sidestep", prompt)
    return _if_still_in_reach(table, attack)


def _if_still_in_reach(table: Play, attack: Attack) -> Attack | None:
    """A declared attack, looked at afresh because one of the two may have moved."""
    state, unit, target, weapon = table.state, attack.attacker, attack.target, attack.weapon
    if reason := Gunsight(state, unit).why_unreachable(weapon, target, attack.mode):
        record(state, attack)
        table.note(Did(Deed.FALLS_SHORT, unit.seat, unit.id, target.id, reason))
        return None
    return replace(attack, situation=survey(state, unit, target, weapon, attack.mode))


async def _follow_through(table: Play, attack: Attack) -> None:
    state, unit = table.state, attack.attacker
    if not unit.on_table:
        return
    if attack.bonus is bonuses.FEINT and engagers(state, unit):
        prompt = f"{unit.name} feinted, and may Disengage for free."
        await offer_move(table, unit, gaits.FEINT, "feint", prompt)
    elif attack.bonus is bonuses.TEAR_THROUGH and attack.target.where == "destroyed":
        state.current.actions += 1
        state.current.tore_through = True
        table.note(Did(Deed.TEARS_THROUGH, unit.seat, unit.id))
