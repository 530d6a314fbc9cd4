"""The Combat Step: an order to the whole squadron, or one mecha's own declaration."""

from collections.abc import Iterator
from typing import NamedTuple

from mechtable.engine.deeds import Did
from mechtable.engine.question import Option
from mechtable.engine.sums import counted, total
from mechtable.games.robotech.events.deeds import Deed
from mechtable.games.robotech.mecha import Mecha
from mechtable.games.robotech.rules import gunnery, shots
from mechtable.games.robotech.rules.attacks import attack
from mechtable.games.robotech.rules.blows import MOST_ATTACKS
from mechtable.games.robotech.rules.marches import lead_of
from mechtable.games.robotech.rules.shots import Attack
from mechtable.games.robotech.rules.targeting import Sights, cost_of
from mechtable.games.robotech.state import FireOrder, Play, State


class Jam(NamedTuple):
    by: str
    target: str


Choice = FireOrder | Jam | str | None
"""A string is the id of a mecha that is to declare for itself. None ends the step."""


async def combat_step(table: Play) -> None:
    """At most one mecha's attacks. The step is over when nobody is left waiting."""
    state, sights = table.state, Sights(table.state)
    active = state.active
    if active.order:
        await _follow(table, sights, active.order)
        return
    options = list(_choices(state, sights))
    if not options:
        if len(state.waiting()) == len(state.members(active.squadron)):
            table.note(Did(Deed.NO_TARGET, state.acting.seat, active.squadron))
        active.waiting.clear()
        return
    default = "at-will" if options[0].id == "at-will" else "done"
    options.append(Option("done", "End the activation", None))
    prompt = f"{state.acting.name}: pick a target."
    lead = lead_of(state.waiting())
    choice = await table.ask(lead.seat, "combat", prompt, options, default=default, token=lead.id)
    if choice is None:
        active.waiting.clear()
    elif isinstance(choice, FireOrder):
        active.order = choice
        await _follow(table, sights, choice)
    elif isinstance(choice, Jam):
        jam(table, choice)
    else:
        mecha = state.mecha[choice]
        declared = await _declare(table, sights, mecha)
        active.waiting.remove(mecha.id)
        if declared:
            await attack(table, mecha, declared)


def jam(table: Play, order: Jam) -> None:
    state = table.state
    jammer = state.mecha[order.by]
    state.mecha[order.target].jammed = True
    table.note(Did(Deed.JAMS, jammer.seat, order.target, jammer.id, state.pay(jammer, 1)))


def _choices(state: State, sights: Sights) -> Iterator[Option[Choice]]:
    waiting, enemies = state.waiting(), state.army(state.rival(state.acting.team))
    openings = {
        enemy.id: {it.id: attacks for it in waiting if (attacks := sights.attacks_on(it, enemy))}
        for enemy in enemies
    }
    armed = [it for it in waiting if any(it.id in able for able in openings.values())]
    doubled = [
        id
        for id, able in openings.items()
        if any(attacks[1:] and state.can_pay(state.mecha[it], 1) for it, attacks in able.items())
    ]
    jammers = [it for it in waiting if it.design.jamming]
    if armed:
        yield Option("at-will", "Attack at will", FireOrder())
    if doubled:
        yield Option("double", "Attack at will, twice each", FireOrder(attacks=2))
    for enemy in enemies:
        id = enemy.id
        if openings[id]:
            yield Option(f"focus:{id}", "Attack with the squadron", FireOrder(id), token=id)
        if id in doubled:
            yield Option(f"double:{id}", "Two attacks each", FireOrder(id, 2), token=id)
        if openings[id] and armed[1:]:
            yield Option(f"only:{id}", "This target only", FireOrder(id, only=True), token=id)
        jammer = next((it for it in jammers if sights.can_jam(it, enemy)), None)
        if jammer and _could_shoot_this_turn(state, enemy):
            yield Option(f"jam:{id}", f"Jam {enemy.name} (1 CP)", Jam(jammer.id, id), token=id)
    for mecha in armed:
        yield Option(f"pick:{mecha.id}", mecha.name, mecha.id, token=mecha.id)


def _could_shoot_this_turn(state: State, mecha: Mecha) -> bool:
    return bool(mecha.design.systems) and not state.squadrons[mecha.squadron].activated


def lined_up(sights: Sights, order: FireOrder) -> list[Mecha]:
    """Who follows an order, in turn: first those that can attack its target."""
    waiting, target = sights.state.waiting(), sights.state.mecha.get(order.target or "")
    if target is None or not target.fighting:
        return waiting
    return sorted(waiting, key=lambda mecha: not sights.attacks_on(mecha, target))


async def _follow(table: Play, sights: Sights, order: FireOrder) -> None:
    active = table.state.active
    for mecha in lined_up(sights, order):
        if declared := gunnery.declaration(sights, mecha, order):
            active.waiting.remove(mecha.id)
            await attack(table, mecha, declared)
            return
    active.order = None
    if not order.only:
        active.waiting.clear()


def _attack_id(mecha: Mecha, attack: Attack) -> str:
    if attack.weapon is None:
        return f"{attack.blow}:{attack.target}"
    names = [weapon.name for weapon in mecha.profile.weapons]
    return f"weapon-{names.index(attack.name) + 1}:{attack.target}"


async def _declare(table: Play, sights: Sights, mecha: Mecha) -> tuple[Attack, ...]:
    enemies = gunnery.nearest_first(sights, mecha)
    declared: tuple[Attack, ...] = ()
    while len(declared) < MOST_ATTACKS:
        options: list[Option[Attack | None]] = []
        for it in (it for enemy in enemies for it in sights.attacks_on(mecha, enemy, declared)):
            extra = cost_of([*declared, it]) - cost_of(declared)
            label = f"{it.name} at {table.state.mecha[it.target].name}"
            label += f" ({extra} CP)" if extra else ""
            options.append(Option(_attack_id(mecha, it), label, it, token=it.target))
        if declared:
            default, prompt = "done", f"{mecha.name}: attack, or add another."
            options.append(Option("done", f"Make {counted(len(declared), 'attack')}", None))
        else:
            default = _attack_id(mecha, gunnery.ranked(sights, mecha, enemies)[0][1])
            prompt = f"{mecha.name}: pick a target."
            options.append(Option("done", "Make no attack", None))
        chosen = await table.ask(
            mecha.seat, "declare", prompt, options, default=default, token=mecha.id, about=declared
        )
        if chosen is None:
            break
        declared = (*declared, await _with_missiles(table, sights, mecha, chosen))
    return declared


async def _with_missiles(table: Play, sights: Sights, mecha: Mecha, attack: Attack) -> Attack:
    state = table.state
    if attack.weapon is None or attack.weapon.volley != "X":
        return attack
    sizes = shots.volley_sizes(state.rules, attack.weapon, mecha.ammo[attack.name])
    bonus = total(sights.strike_parts(mecha, state.mecha[attack.target]))
    return await table.ask(
        mecha.seat,
        "missiles",
        f"{attack.name}: how many missiles?",
        [
            Option(f"{size}", counted(size, "missile"), attack._replace(missiles=size))
            for size in sizes
        ],
        default=f"{gunnery.sized(state, mecha, attack, bonus).missiles}",
        token=mecha.id,
    )
