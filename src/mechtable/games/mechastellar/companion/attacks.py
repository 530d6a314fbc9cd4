"""Declaring an attack, with the situation that its player sees."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from mechtable.engine.companion.facts import Fact, Said, number, pick, switch
from mechtable.engine.companion.hearsay import between, of
from mechtable.engine.companion.reports import declare
from mechtable.errors import Refused
from mechtable.games.mechastellar.rules import area, targeting, terrain, wrecking
from mechtable.games.mechastellar.rules.attack import make_attack
from mechtable.games.mechastellar.rules.engagement import engagers
from mechtable.games.mechastellar.rules.situation import Attack, Price
from mechtable.games.mechastellar.rules.survey import support_key, supporters, survey
from mechtable.games.mechastellar.rules.targeting import Gunsight, weapon_key
from mechtable.games.mechastellar.rules.witness import FARTHEST, PIECES_IN_AN_AREA, range_fact
from mechtable.games.mechastellar.schemas.units import Weapon
from mechtable.games.mechastellar.state import Play, State
from mechtable.games.mechastellar.unit import Unit
from mechtable.space import Disc, Point

_COVER = {"none": "None", "cover": "Cover", "frail": "Destructible"}


def arsenal(unit: Unit) -> dict[str, tuple[int | None, Weapon]]:
    """Spent weapons too, so that choosing one says why it cannot fire."""
    size = unit.profile.size
    arms: list[tuple[int | None, Weapon]] = [
        (slot, it) for slot, it in enumerate(unit.profile.weapons) if "crash" not in it.tags
    ]
    arms += (None, targeting.throw_enemy(size)), (None, targeting.throw_terrain(size))
    return {weapon_key(weapon, slot): (slot, weapon) for slot, weapon in arms}


async def attack_unit(table: Play, target: Unit) -> bool:
    state, unit = table.state, table.state.active
    prompt, read = f"{unit.name} attacks {target.name}.", partial(_attack, target.id)
    facts = _facts(state, unit, target)
    attack = await declare(
        table, unit.seat, "attack", prompt, facts, read, verb="Attack", token=unit.id
    )
    if attack and attack.slot is None and attack.is_shot:
        attack = await _with_a_piece_in_hand(table, attack)
    if attack:
        await make_attack(table, attack)
    return attack is not None


async def _with_a_piece_in_hand(table: Play, attack: Attack) -> Attack:
    """The target may have stood on the piece. Its cover stays as it was just stated."""
    state, unit, target = table.state, attack.attacker, attack.target
    assert state.hearsay
    cover = state.hearsay.word(key := of("cover", unit.id, target.id))
    await terrain.lose_told_piece(table, unit)
    state.hearsay.put(key, cover)
    return replace(attack, situation=survey(state, unit, target, attack.weapon))


def _facts(state: State, unit: Unit, target: Unit) -> Iterator[Fact]:
    arms = arsenal(unit)
    yield pick("weapon", "Weapon", {key: weapon.name for key, (_, weapon) in arms.items()})
    yield range_fact(state, unit, target)
    shooting = [key for key, (_, weapon) in arms.items() if not weapon.melee]
    yield _cover(unit, target, "cover", f"{target.name}'s cover").only_if("weapon", shooting)
    yield switch(
        "blindside",
        f"{unit.name} began its turn behind {target.name}",
        target.id in state.current.behind,
    )
    lobbing = [key for key, (_, it) in arms.items() if targeting.modes_of(it)[1:] == ("indirect",)]
    yield switch("indirect", "Indirect Fire").only_if("weapon", lobbing)
    yield from _support(state, unit, target)
    yield switch("unseen", "Out of sight").kept(between("unseen", unit.id, target.id)).rare()
    yield from _for_a_counter(state, unit, target)


def _cover(unit: Unit, target: Unit, id: str, label: str) -> Fact:
    return pick(id, label, _COVER).kept(of("cover", unit.id, target.id))


def _support(state: State, unit: Unit, target: Unit, whose: str = "") -> Iterator[Fact]:
    for helped, enemy, attacking in ((unit, target, True), (target, unit, False)):
        group = f"Supporting {helped.name}'s {'attack' if attacking else 'defence'}{whose}"
        for helper, slot, weapon, reach in supporters(state, helped, attacking=attacking):
            key = support_key(helper, slot, helped, enemy, attacking=attacking)
            near = (
                f"{reach} {state.field.measure} of {(enemy if helper is helped else helped).name}"
            )
            label = f"{helper.name}'s {weapon.name}, within {near}"
            yield switch(key, label, group=group).kept(key)


def _for_a_counter(state: State, unit: Unit, target: Unit) -> Iterator[Fact]:
    yield _cover(
        target, unit, f"own-cover:{target.id}", f"Cover from {target.name}'s Counter"
    ).rare()
    if state.rules.counter_needs_arc:
        fact = switch(f"behind:{target.id}", f"Now behind {target.name}")
        yield fact.kept(of("behind", unit.id, target.id)).rare()
    yield from (fact.rare() for fact in _support(state, target, unit, " in a Counter"))


def _attack(target_id: str, state: State, said: Said) -> Attack:
    unit, target = state.active, state.units[target_id]
    slot, weapon = arsenal(unit)[said["weapon"]]
    _face(state, target, blindside=said.yes("blindside"))
    modes = targeting.modes_of(weapon)
    is_roundabout = said.yes("indirect" if "indirect" in modes else "unseen")
    mode = modes[-1 if is_roundabout else 0]
    gunsight = Gunsight(state, unit)
    price = _price(gunsight, weapon, slot, target.id)
    if reason := gunsight.why_not(weapon, target, mode):
        raise Refused(f"{weapon.name}: {target.name} is {reason}.")
    return Attack(
        unit, target, weapon, slot, survey(state, unit, target, weapon, mode), mode, price
    )


def _face(state: State, target: Unit, *, blindside: bool) -> None:
    assert state.hearsay
    turn = state.current
    state.hearsay.put(of("behind", target.id, turn.unit), False)
    turn.behind = [id for id in turn.behind if id != target.id] + [target.id] * blindside


def _price(gunsight: Gunsight, weapon: Weapon, slot: int | None, target_id: str) -> Price:
    unit = gunsight.unit
    if slot is not None and slot not in dict(unit.working_weapons()):
        why = "out of ammunition" if unit.uses_left(slot) == 0 else "lost"
        raise Refused(f"{weapon.name} is {why}.")
    if price := gunsight.price(weapon, slot, target_id):
        return price
    raise Refused(f"{weapon.name}: {gunsight.why_too_dear(weapon, slot)}")


async def attack_area(table: Play) -> bool:
    state, unit = table.state, table.state.active
    weapons = {str(slot): it.name for slot, it in area.area_weapons(Gunsight(state, unit))}
    facts = [pick("weapon", "Weapon", weapons)]
    others = [it for it in state.others(unit) if not engagers(state, it)]
    facts += [switch(it.id, it.name, group="It reaches") for it in others]
    for it in others:
        own = [
            range_fact(state, unit, it, f"range:{it.id}", f"Range to {it.name}"),
            _cover(unit, it, f"cover:{it.id}", f"{it.name}'s cover"),
            switch(f"blindside:{it.id}", f"Began behind {it.name}", it.id in state.current.behind),
        ]
        unseen = switch(f"unseen:{it.id}", f"{it.name} is out of sight")
        own.append(unseen.kept(between("unseen", unit.id, it.id)).rare())
        if it.side != unit.side:
            own += (fact.rare() for fact in _support(state, unit, it))
            own += _for_a_counter(state, unit, it)
        facts += (fact.only_if(it.id) for fact in own)
    for key, nth in zip(PIECES_IN_AN_AREA, ("first", "second"), strict=True):
        facts.append(number(key, f"Range to the {nth} destructible piece, if any", FARTHEST).rare())
    prompt = f"{unit.name} makes an area attack."
    sweep = await declare(
        table, unit.seat, "area", prompt, facts, _sweep, verb="Attack", token=unit.id
    )
    if sweep:
        await area.make_sweep(table, sweep)
    return sweep is not None


def _sweep(state: State, said: Said) -> area.Sweep:
    unit, slot = state.active, said.number("weapon")
    assert state.hearsay
    for key in PIECES_IN_AN_AREA:
        state.hearsay.put(key, said[key])
    caught = [it for it in state.others(unit) if said.yes(it.id)]
    caught.sort(key=partial(state.distance, unit))
    for it in caught:
        _face(state, it, blindside=said.yes(f"blindside:{it.id}"))
    # The template only tells a line from a circle.
    aim, is_line = Point(unit.at.x + 1, unit.at.y), unit.profile.weapons[slot].area == "line"
    template = state.space.line(unit.at, aim) if is_line else Disc(unit.at, 1)
    return area.sweep_over(Gunsight(state, unit), slot, aim, unit.at, template, caught)


def wreckers(gunsight: Gunsight) -> dict[str, str]:
    return {
        str(slot): weapon.name
        for slot, weapon in ([] if gunsight.rivals else gunsight.unit.working_weapons())
        if "crash" not in weapon.tags
        and terrain.survives_on(weapon.damage) > 1
        and gunsight.price(weapon, slot, "")
    }


async def attack_terrain(table: Play) -> bool:
    state, unit = table.state, table.state.active
    facts = [pick("weapon", "Weapon", wreckers(Gunsight(state, unit)))]
    prompt = f"{unit.name} attacks a destructible piece in range and sight."
    attack = await declare(
        table, unit.seat, "wreck", prompt, facts, _wrecking, verb="Attack", token=unit.id
    )
    if attack:
        await wrecking.strike_terrain(table, unit, attack)
    return attack is not None


def _wrecking(state: State, said: Said) -> wrecking.TerrainAttack:
    slot = said.number("weapon")
    weapon = state.active.profile.weapons[slot]
    price = _price(Gunsight(state, state.active), weapon, slot, "")
    return wrecking.TerrainAttack(state.field.pieces[0], weapon, slot, price, "destroy")
