"""One attack, from declaring it to the last thing that it sets off."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from mechtable.engine.abilities.held import Held, in_effect, never_negative, release, terms
from mechtable.engine.question import Option
from mechtable.engine.sums import Part, total
from mechtable.games.mekatac.events.combat import Attacked, Befell
from mechtable.games.mekatac.events.turn import Did
from mechtable.games.mekatac.mech import Burn, Mech
from mechtable.games.mekatac.rules import abilities, cards, shots
from mechtable.games.mekatac.rules.cards import Aiming
from mechtable.games.mekatac.rules.cover import Sighting
from mechtable.games.mekatac.rules.criticals import critical_hit
from mechtable.games.mekatac.rules.damage import Harm, detonate, note_blast, take_damage
from mechtable.games.mekatac.rules.movement import points_left
from mechtable.games.mekatac.rules.occasions import Occasions, occasions_of, sharpened
from mechtable.games.mekatac.rules.shots import Situation
from mechtable.games.mekatac.rules.witness import caught_in_blast
from mechtable.games.mekatac.schemas.abilities import Ability
from mechtable.games.mekatac.schemas.mechs import Arm
from mechtable.games.mekatac.state import Play, State
from mechtable.space import Point


class Shot(NamedTuple):
    """An attack that the active mech could make. `card` pays for a weapon's second shot."""

    place: int
    target: str
    situation: Situation
    card: str = ""


def why_not_usable(state: State, place: int) -> str | None:
    mech, used = state.actor, state.active.used
    if reason := shots.why_not_ready(mech, place, state.turn):
        return reason
    if place in used:
        return "Already used in this activation."
    brawled = any(mech.arms[earlier].is_melee for earlier in used)
    if state.rules.one_melee_attack and mech.arms[place].is_melee and brawled:
        return "Only one hand-to-hand attack is allowed in an activation."
    return None


def usable_arms(state: State) -> list[int]:
    return [place for place in range(len(state.actor.arms)) if not why_not_usable(state, place)]


def repeatable_arms(state: State) -> list[int]:
    """Those that a Double Tap could fire again."""
    mech, used = state.actor, state.active.used
    return [
        place
        for place, arm in enumerate(mech.arms)
        if used.count(place) == 1
        and not (arm.is_melee or arm.family == "plasma")
        and not shots.why_not_ready(mech, place, state.turn)
    ]


def shots_at(state: State, mech: Mech, target: Mech, places: list[int]) -> Iterator[Shot]:
    if places:
        sighting = Sighting(state, mech, target)
        for place in places:
            situation = sighting.situation(mech.arms[place])
            if not shots.why_no_shot(state.rules, mech.arms[place], situation):
                yield Shot(place, target.id, situation)


def has_targeter_ready(state: State) -> bool:
    return "targeter" in state.actor.design.systems and not state.active.targeter_used


def moments_of(state: State, shot: Shot) -> Occasions:
    return occasions_of(state.actor, shot.place, state.mechs[shot.target], shot.situation)


def abilities_in(state: State, shot: Shot) -> list[Held[Ability]]:
    """Those of both mechs that are in effect, or will be if it hits."""
    if state.actor.abilities or state.mechs[shot.target].abilities:
        return in_effect(moments_of(state, shot))
    return []


def arm_for(state: State, shot: Shot) -> Arm:
    """For working out odds: with what abilities add to its damage."""
    arm, working = state.actor.arms[shot.place], abilities_in(state, shot)
    return sharpened(arm, working) if working else arm


def aiming_for(state: State, shot: Shot) -> Aiming:
    bonus = total(modifiers_for(state, shot, still=not state.active.spent))
    return Aiming(arm_for(state, shot), shot.target, bonus)


def modifiers_for(state: State, shot: Shot, *, still: bool, targeter: bool = False) -> list[Part]:
    mech, target = state.actor, state.mechs[shot.target]
    posture = shots.posture_of(mech, target, still=still, targeter=targeter)
    parts = shots.modifiers(state.rules, mech.arms[shot.place], shot.situation, posture)
    if mech.abilities or target.abilities:
        parts += terms(abilities_in(state, shot), "to_hit")
    return parts


async def attack(table: Play, shot: Shot) -> None:
    state = table.state
    mech, target = state.actor, state.mechs[shot.target]
    arm = mech.arms[shot.place]
    if shot.card:
        cards.spend(table, mech.seat, shot.card, mech.id)
    state.active.used.append(shot.place)
    if not mech.fiat.no_cost:
        mech.shots_fired[shot.place] += 1
        mech.last_fired[shot.place] = state.turn
    moments = partial(moments_of, state, shot)
    if has_abilities := bool(mech.abilities or target.abilities):
        for occasion in moments()[:2]:
            await abilities.choose(table, occasion, shot)
    still = await _holds_still(table, shot)
    targeter = await _uses_targeter(table, shot, still=still)
    parts = modifiers_for(state, shot, still=still, targeter=targeter)
    aiming = Aiming(arm_for(state, shot), target.id, total(parts))
    played = await cards.before_roll(table, mech, target, aiming, moments)
    parts += terms(played, "to_hit")
    aiming = aiming._replace(bonus=total(parts))
    if await _roll_to_hit(table, aiming, parts) or (
        await cards.after_miss(table, mech, aiming)
        and await _roll_to_hit(table, aiming, parts, again=True)
    ):
        if mech.abilities:
            await abilities.choose(table, moments().hitting, shot)
        played += await cards.after_hit(table, mech, target, aiming, moments)
        await _hit(table, arm, target, terms([*abilities_in(state, shot), *played], "damage"))
    if has_abilities:
        release(mech)
        release(target)


async def _holds_still(table: Play, shot: Shot) -> bool:
    state = table.state
    mech, activation = state.actor, state.active
    if activation.spent:
        return False
    bonus = total(modifiers_for(state, shot, still=False))
    gain = total(modifiers_for(state, shot, still=True)) - bonus
    if gain and points_left(state):
        options = [
            Option("hold", f"Hold still for +{gain}", gain),
            Option("free", "Stay free to move", 0),
        ]
        prompt = f"Will {mech.name} give up moving in this activation, for a better aim?"
        aiming = Aiming(arm_for(state, shot), shot.target, bonus)
        if not await table.ask(mech.seat, "still", prompt, options, token=mech.id, about=aiming):
            return False
        activation.holding_still = True
        table.note(Did(mech.seat, mech.id, "held"))
    return True


async def _uses_targeter(table: Play, shot: Shot, *, still: bool) -> bool:
    state = table.state
    mech = state.actor
    if mech.arms[shot.place].is_melee or not has_targeter_ready(state):
        return False
    bonus = total(modifiers_for(state, shot, still=still))
    gain = total(modifiers_for(state, shot, still=still, targeter=True)) - bonus
    options = [Option("use", f"Use it for +{gain}", gain)]
    if state.hands[mech.seat] or any(not mech.arms[it].is_melee for it in usable_arms(state)):
        options.append(Option("save", "Save it for a later shot", 0))
    aiming = Aiming(arm_for(state, shot), shot.target, bonus)
    prompt = f"Use the targeter for the {aiming.arm.name}?"
    used = await table.ask(mech.seat, "targeter", prompt, options, token=mech.id, about=aiming)
    state.active.targeter_used = bool(used)
    return bool(used)


async def _roll_to_hit(
    table: Play, aiming: Aiming, parts: list[Part], *, again: bool = False
) -> bool:
    mech, rules, (arm, target, bonus) = table.state.actor, table.state.rules, aiming
    face = await table.roll_one(shots.TO_HIT_DIE, seat=mech.seat, label=f"to hit with {arm.name}")
    hit, chance = shots.hits(rules, face, bonus), shots.hit_chance(rules, bonus)
    table.note(
        Attacked(mech.seat, mech.id, target, arm, face, (*parts,), rules.hit_on, hit, chance, again)
    )
    return hit


async def _hit(table: Play, arm: Arm, target: Mech, extra: tuple[Part, ...]) -> None:
    state = table.state
    mech, dice = state.actor, arm.damage
    caught: list[Mech] = []
    if arm.ammo == "HE":
        note_blast(table, target, state.rules.blast_radius, reactor=False)
        caught = await caught_in_blast(table, target, state.rules.blast_radius)
    harms: dict[str, Harm] = {}
    faces: tuple[int, ...] = ()
    for victim in (target, *caught):
        if not faces or state.rules.blast_rolls_each:
            label = f"damage with {arm.name}" if victim is target else f"damage to {victim.name}"
            faces = await table.roll(dice.count, dice.sides, seat=mech.seat, label=label)
        parts = never_negative(shots.damage_parts(arm, faces), extra if victim is target else ())
        rule = "hit.damage" if victim is target else "ammo.he"
        harms[victim.id] = Harm(rule, dice.sides, faces, parts, mech.id)
    source = mech.at
    await land_blows(table, harms, mech.seat, source, {mech.id: target.at})
    if arm.family == "flamethrower" and target.fighting and state.rules.burn_turns:
        target.burns.append(Burn(mech.id, dice, source, state.turn, state.rules.burn_turns))
        table.note(Befell(target.id, "alight"))


async def land_blows(
    table: Play, harms: Mapping[str, Harm], seat: str, source: Point, own: Mapping[str, Point]
) -> None:
    """All of an attack's damage, then its criticals. `own` has any mech's other `source`."""
    state = table.state
    damage = {victim: list(harm.parts) for victim, harm in harms.items()}
    await cards.after_damage(table, damage)
    for victim, harm in harms.items():
        take_damage(table, state.mechs[victim], harm._replace(parts=damage[victim]))
    after_the_blow = {victim: state.mechs[victim].status for victim in harms}
    for victim, status in after_the_blow.items():
        mech = state.mechs[victim]
        if mech.status == status and shots.is_critical(state.rules, total(damage[victim])):
            await critical_hit(table, mech, own.get(victim, source), seat)
    await detonate(table)
