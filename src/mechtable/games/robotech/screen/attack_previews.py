"""The odds of attacks and of defences, before they are chosen."""

from collections import Counter
from collections.abc import Sequence

from mechtable.chance import Distribution, constant
from mechtable.engine.abilities.screen import left_out
from mechtable.engine.battlefield import outcomes_of, outline_area
from mechtable.engine.copier import copy_state
from mechtable.engine.screen.offer import Preview
from mechtable.engine.screen.parts import Stat, Sum, percent
from mechtable.engine.sums import counted, sum_of, total
from mechtable.games.robotech import forecast
from mechtable.games.robotech.forecast import UNGUARDED, Guard, attack_odds, chance_of_at_least
from mechtable.games.robotech.mecha import Mecha
from mechtable.games.robotech.rules import gunnery, shots
from mechtable.games.robotech.rules.attacks import blast_disc
from mechtable.games.robotech.rules.combat import lined_up
from mechtable.games.robotech.rules.defence import Hit, guard_of, halving_helps
from mechtable.games.robotech.rules.occasions import Boons, occasions_of
from mechtable.games.robotech.rules.shots import Attack
from mechtable.games.robotech.rules.targeting import Sights, cost_of
from mechtable.games.robotech.schemas.mecha import Weapon
from mechtable.games.robotech.state import FireOrder, State

Salvo = Sequence[tuple[Mecha, Sequence[Attack]]]
"""Declarations, each with the mecha that makes it."""

MOST_SUMS = 3


def hit_chance(sights: Sights, mecha: Mecha, attack: Attack) -> float:
    target = sights.state.mecha[attack.target]
    bonus = total(sights.strike_parts(mecha, target))
    boons = sights.boons(mecha, target, attack.weapon)
    return forecast.hit_chance(sights.state.rules, attack, bonus, target.profile, boons)


def _damage(sights: Sights, salvo: Salvo, target: Mecha, guard: Guard) -> Distribution[int]:
    """Up to what the target has left."""
    damage, profile = constant(0), target.profile
    for mecha, declared in salvo:
        attacks = [attack for attack in declared if attack.target == target.id]
        bonus = total(sights.strike_parts(mecha, target))
        by_hand = attacks and not attacks[0].weapon
        for some in [attacks] if by_hand else [[it] for it in attacks]:
            boons = sights.boons(mecha, target, some[0].weapon)
            damage += attack_odds(sights.state.rules, some, bonus, profile, boons, guard)
        damage = damage.map(lambda md: min(md, target.mdc))
    return damage


def _on_one_target(sights: Sights, salvo: Salvo, target: Mecha) -> Preview:
    state = sights.state
    aimed = [(mecha, it) for mecha, declared in salvo for it in declared if it.target == target.id]
    damage = _damage(sights, salvo, target, UNGUARDED)
    kill, mean = percent(chance_of_at_least(damage, target.mdc)), f"{float(damage.mean()):.1f}"
    stats = [
        Stat(label="Damage", value=f"{mean} of {target.mdc}", help="The mean, if it spends no CP."),
        Stat(label="Destroy", value=kill, help="If it spends no CP."),
    ]
    if state.can_pay(target, 1):
        guarded = _damage(sights, salvo, target, Guard(target.profile.pil, halve=True))
        help = "The chance to destroy it, if it can pay to dodge and halve every hit."
        stats.append(
            Stat(
                label="If it defends",
                value=percent(chance_of_at_least(guarded, target.mdc)),
                help=help,
            )
        )
    summary = f"{mean} MD · {kill} kill"
    if not aimed[1:]:
        hit = percent(hit_chance(sights, *aimed[0]))
        stats.insert(0, Stat(label="Hit", value=hit))
        summary = f"{hit} hit · {summary}"
    mark = f"DF {target.profile.df}" if aimed[0][1].weapon else f"D6+{target.profile.pil}"
    boons = [(mecha, sights.boons(mecha, target, it.weapon)) for mecha, it in reversed(aimed)]
    bonuses = {sights.strike_parts(mecha, target) + it.strike: mecha.name for mecha, it in boons}
    kinds = Counter((_named(it), percent(hit_chance(sights, mecha, it))) for mecha, it in aimed)
    caught = {
        other.id: other
        for _, it in aimed
        if it.weapon
        for other in sights.in_blast(it.weapon, target)
    }
    notes = [f"{count} × {name}: {hit} to hit" for (name, hit), count in kinds.items() if aimed[1:]]
    for mecha, it in aimed:
        if mecha.abilities or target.abilities:
            notes += left_out(occasions_of(sights.exchange(mecha, target, it.weapon)), state.turn)
    if caught:
        notes.append(
            f"The blast would catch {', '.join(f'{it.team} {it.name}' for it in caught.values())}."
        )
    return Preview(
        summary=summary,
        stats=tuple(stats),
        sums=tuple(
            sum_of(f"{name}'s bonus against {mark}", parts)
            for parts, name in list(bonuses.items())[:MOST_SUMS]
        )
        + _ability_sums(boons[-1][1]),
        outcomes=outcomes_of(damage),
        notes=tuple(dict.fromkeys(notes)),
        area=outline_area(state.field.space, blast_disc(state, target)) if caught else None,
    )


def _ability_sums(boons: Boons) -> tuple[Sum, ...]:
    figures = {"DF": boons.defense, "Dodge and parry": boons.evasion, "MD": boons.damage}
    return tuple(sum_of(f"{name} from abilities", it) for name, it in figures.items() if it)


def _named(attack: Attack) -> str:
    return f"{attack.name} ({attack.missiles})" if attack.missiles > 1 else attack.name


def of_order(state: State, order: FireOrder) -> Preview:
    sights, salvo, cost = Sights(copy_state(state)), [], 0
    for mecha in lined_up(sights, order):
        if declared := gunnery.declaration(sights, mecha, order._replace(only=bool(order.target))):
            salvo.append((mecha, declared))
            cost += sights.state.pay(mecha, cost_of(declared))
    count = counted(sum(len(declared) for _, declared in salvo), "attack")
    if order.target is None:
        return Preview(
            summary=f"{count} · " + (f"up to {cost} CP" if cost else "each picks its best target")
        )
    shown = _on_one_target(sights, salvo, state.mecha[order.target])
    rest = (
        "The rest wait for your next order." if order.only else "The rest pick their own targets."
    )
    if order.attacks > 1:
        count = f"{count} · {cost} CP"
        rest = "The rest pick their own targets, and pay 1 CP each too."
    notes = (*shown.notes, f"Those that can, attack it until it is destroyed. {rest}")
    return shown.model_copy(update={"summary": f"{count} · {shown.summary}", "notes": notes})


def of_attack(state: State, mecha: Mecha, attack: Attack, declared: Sequence[Attack]) -> Preview:
    """With whatever it has already declared on that target."""
    return _on_one_target(Sights(state), [(mecha, [*declared, attack])], state.mecha[attack.target])


def of_defence(state: State, hit: Hit, response: object) -> Preview:
    target = state.mecha[hit.target]
    damage = guard_of(state, hit, response).lets_through(hit.md, hit.strike or 0)
    if damage.denominator == 1:
        left = target.mdc - int(damage.mean())
        return Preview(summary=f"{left} MDC left" if left > 0 else "Destroyed")
    escape = 1 - chance_of_at_least(damage, 1)
    can_halve = state.can_pay(target, 2) and halving_helps(hit, target)
    lost = chance_of_at_least(damage.map(shots.halved) if can_halve else damage, target.mdc)
    ammo = " · 1 Ammo" if isinstance(response, Weapon) and response.ammo else ""
    return Preview(
        summary=f"{percent(escape)} to take nothing{ammo}",
        stats=(
            Stat(label="Unharmed", value=percent(escape), tone="good"),
            Stat(label="Destroyed", value=percent(lost)),
        ),
        notes=("If this fails, 1 more CP can still halve the hit.",) if can_halve else (),
    )
