"""What an answer would do."""

from dataclasses import replace
from math import prod

from mechtable.chance import Distribution, constant
from mechtable.engine.abilities.choice import Decision
from mechtable.engine.abilities.held import Held, terms
from mechtable.engine.abilities.screen import left_out, plain_preview
from mechtable.engine.battlefield import ghost_of, inches, outcomes_of, outline_area
from mechtable.engine.question import Question
from mechtable.engine.screen.offer import Preview, Sight
from mechtable.engine.screen.parts import Stat, percent
from mechtable.engine.sums import Part, counted, sum_of, total
from mechtable.games.mekatac.forecast import critical_chance, damage_odds, kill_chance
from mechtable.games.mekatac.mech import Mech
from mechtable.games.mekatac.rules import shots
from mechtable.games.mekatac.rules.actions import Volley, open_shots, volley
from mechtable.games.mekatac.rules.attack import (
    Shot,
    abilities_in,
    aiming_for,
    arm_for,
    has_targeter_ready,
    modifiers_for,
    moments_of,
    shots_at,
    usable_arms,
)
from mechtable.games.mekatac.rules.cards import Aiming, Stake, Use
from mechtable.games.mekatac.rules.cover import Sighting, blast_round, splashed
from mechtable.games.mekatac.rules.initiative import precedence
from mechtable.games.mekatac.rules.movement import Move, moved, points_left
from mechtable.games.mekatac.rules.occasions import sharpened
from mechtable.games.mekatac.rules.setup import Placement
from mechtable.games.mekatac.schemas.abilities import HITTING, Ability
from mechtable.games.mekatac.state import State
from mechtable.space import Disc


def preview(state: State, question: Question, value: object) -> Preview:
    match value, question.about:
        case Placement(mech, at, facing), _:
            base = Disc(at, state.mechs[mech].base.radius)
            return Preview(ghosts=(ghost_of(state.field.space, mech, base, facing),))
        case Move() as move, _:
            return _move(state, move)
        case Shot() as shot, _:
            return _shot(state, shot)
        case Volley(target), _:
            return _volley(state, state.mechs[target])
        case Decision(_, it, taken), Shot() as shot if it.ability.moment != HITTING:
            return Preview(summary=_aim_with(state, aiming_for(state, shot), [it] * taken))
        case Decision() as decision, _:
            return plain_preview(decision)
        case int(gain), Aiming() as aiming:
            return Preview(summary=_aim(state, aiming, gain))
        case Use() as use, Stake() as stake:
            return Preview(summary=_card(state, use, stake))
        case None, Stake(aiming=Aiming() as aiming, rolled=False):
            return Preview(summary=_aim(state, aiming, 0))
        case "stand", _:
            return Preview(summary="Ends the activation")
    return Preview()


def _move(state: State, move: Move) -> Preview:
    mech, space = moved(state.actor, move), state.field.space
    turns = total(part for part in move.costs if part.rule == "move.turn")
    split = f": steps {move.cost - turns}, turns {turns}" if 0 < turns < move.cost else ""
    summary = f"{move.cost} of {points_left(state)} MP{split}"
    if move.leaves:
        return Preview(summary=f"For good: the enemy scores {mech.design.size}")
    return Preview(
        summary=summary,
        sums=(sum_of("Move points", move.costs),),
        ghosts=(ghost_of(space, mech.id, mech.base, move.facing, move.path),),
        sights=tuple(_sight(state, mech, enemy) for enemy in state.enemies_of(mech)),
    )


def _sight(state: State, mech: Mech, enemy: Mech) -> Sight:
    places = usable_arms(state)
    if found := list(shots_at(state, mech, enemy, places)):
        mean = sum(_damage(state, it, modifiers_for(state, it, still=False)).mean() for it in found)
        label = f"{float(mean):.1f} damage"
        return Sight(token=enemy.id, label=label, tone="good")
    sighting = Sighting(state, mech, enemy)
    if not places:
        return Sight(token=enemy.id, label=inches(sighting.gap))
    arm = max((mech.arms[place] for place in places), key=lambda arm: arm.range)
    reason = shots.why_no_shot(state.rules, arm, sighting.situation(arm)) or ""
    return Sight(token=enemy.id, label=reason.partition(":")[0].rstrip("."), tone="bad")


def _damage(state: State, shot: Shot, parts: list[Part]) -> Distribution[int]:
    return damage_odds(state.rules, arm_for(state, shot), total(parts))


def _forecast(damage: Distribution[int], critical: float, target: Mech) -> tuple[Stat, ...]:
    return (
        Stat(label="Damage", value=f"{float(damage.mean()):.1f}", help="On average."),
        Stat(label="Critical", value=percent(critical), help="The chance of a critical hit."),
        Stat(
            label="Destroy",
            value=percent(kill_chance(damage, target.hits)),
            help="By damage alone, before cards and critical hits.",
        ),
    )


def _assumed(state: State) -> list[str]:
    free = points_left(state) and not state.active.spent
    return ["This counts on holding still, which you can decline."] if free else []


def _shot(state: State, shot: Shot) -> Preview:
    mech, target, rules = state.actor, state.mechs[shot.target], state.rules
    arm, notes, area = mech.arms[shot.place], _assumed(state), None
    parts = modifiers_for(
        state, shot, still=not state.active.spent, targeter=has_targeter_ready(state)
    )
    damage, chance = _damage(state, shot, parts), percent(shots.hit_chance(rules, total(parts)))
    if (left := mech.shots_left(shot.place)) is not None:
        notes.append(f"{counted(left, 'shot')} left.")
    if arm.family == "flamethrower":
        notes.append(f"A hit burns on for {counted(rules.burn_turns, 'more turn')}.")
    if arm.ammo == "HE":
        area = outline_area(state.field.space, blast_round(target, rules.blast_radius))
    notes += left_out(moments_of(state, shot), state.turn)
    extra = terms(abilities_in(state, shot), "damage")
    caught = splashed(state, arm, target)
    notes += [f"The blast also hits {it.team} {it.name}." for it in caught]
    danger = " · hits your own side!" if any(it.team == mech.team for it in caught) else ""
    return Preview(
        summary=f"{chance} · {float(damage.mean()):.1f} damage{danger}",
        stats=(
            Stat(
                label="Hit", value=chance, help=f"A D10 and the modifier must make {rules.hit_on}."
            ),
            *_forecast(damage, critical_chance(rules, damage), target),
        ),
        sums=(
            sum_of("Modifier to hit", parts),
            *[sum_of("Damage from abilities", extra)] * bool(extra),
        ),
        outcomes=outcomes_of(damage),
        notes=tuple(notes),
        sights=(
            Sight(token=target.id, label=f"{inches(shot.situation.gap)} · {chance}", tone="good"),
        ),
        area=area,
    )


def _volley(state: State, target: Mech) -> Preview:
    salvo, still, targeter = (
        volley(state, open_shots(state, target)),
        not state.active.spent,
        has_targeter_ready(state),
    )
    each = [
        _damage(
            state, shot, modifiers_for(state, shot, still=still, targeter=targeter and not turn)
        )
        for turn, shot in enumerate(salvo)
    ]
    damage = sum(each, constant(0))
    critical = 1 - prod(1 - critical_chance(state.rules, one) for one in each)
    arms = ", ".join(state.actor.arms[shot.place].name for shot in salvo)
    return Preview(
        summary=f"{float(damage.mean()):.1f} damage in all",
        stats=_forecast(damage, critical, target),
        outcomes=outcomes_of(damage),
        notes=(f"One after another: {arms}.", *_assumed(state)),
        sights=(Sight(token=target.id, label=inches(salvo[0].situation.gap), tone="good"),),
    )


def _aim(state: State, aiming: Aiming, gain: int) -> str:
    mean = damage_odds(state.rules, aiming.arm, aiming.bonus + gain).mean()
    chance = percent(shots.hit_chance(state.rules, aiming.bonus + gain))
    return f"{chance} to hit · {float(mean):.1f} damage"


def _aim_with(state: State, aiming: Aiming, more: list[Held[Ability]]) -> str:
    sharper = aiming._replace(arm=sharpened(aiming.arm, more))
    return _aim(state, sharper, total(terms(more, "to_hit")))


def _card(state: State, use: Use, stake: Stake) -> str:
    card, mech = use.card, state.mechs[use.mech]
    match card.timing:
        case "initiative":
            shift = card.ability.modifier.initiative
            shifted = replace(mech, initiative=(mech.initiative or 0) + shift)
            others = [it for it in state.fighting() if it.id != mech.id]
            before, after = (
                1 + sum(precedence(it) < precedence(one) for it in others)
                for one in (mech, shifted)
            )
            return f"From place {before} to place {after} in the order"
        case "attacking" | "defending" if stake.aiming:
            return _aim_with(state, stake.aiming, [card.held])
        case "second-chance" if stake.aiming:
            return _aim(state, stake.aiming, 0)
        case "glancing":
            damage = dict(stake.damage)[mech.id]
            spared = shots.is_critical(state.rules, damage) > shots.is_critical(
                state.rules, shots.glanced(damage)
            )
            return f"{shots.glanced(damage)} damage, not {damage}{', and no critical' * spared}"
    return card.face
