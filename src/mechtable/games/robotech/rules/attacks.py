"""Carrying out what a mecha has declared, by weapon or by hand."""

from collections.abc import Sequence

from mechtable.engine.battlefield import outline_area
from mechtable.engine.deeds import Did
from mechtable.engine.sums import Part, counted, total
from mechtable.games.robotech.events.combat import Blasted, Fired, Swung
from mechtable.games.robotech.events.deeds import Deed
from mechtable.games.robotech.mecha import INCH, Mecha
from mechtable.games.robotech.rules import blows, shots
from mechtable.games.robotech.rules.abilities import choose_for_attack
from mechtable.games.robotech.rules.defence import Hit, note_if_empty, suffer
from mechtable.games.robotech.rules.push import push
from mechtable.games.robotech.rules.shots import Attack
from mechtable.games.robotech.rules.targeting import Sights, cost_of
from mechtable.games.robotech.schemas.mecha import BLOWS, Weapon
from mechtable.games.robotech.state import Play, State
from mechtable.space import Disc


async def attack(table: Play, mecha: Mecha, declared: Sequence[Attack]) -> None:
    """Targets are taken in the order in which they were first named."""
    state, by_hand = table.state, declared[0].weapon is None
    if paid := state.pay(mecha, cost_of(declared)):
        deed = Deed.ADDS_BLOWS if by_hand else Deed.ADDS_WEAPONS
        table.note(Did(deed, mecha.seat, mecha.id, what=paid))
    targets = [state.mecha[id] for id in dict.fromkeys(it.target for it in declared)]
    if by_hand:
        sights = Sights(state)
        for target, parts in [(it, sights.strike_parts(mecha, it)) for it in targets]:
            await _fight(
                table, mecha, target, parts, [it.blow for it in declared if it.target == target.id]
            )
        return
    for it in declared:
        if it.weapon and it.weapon.ammo:
            mecha.ammo[it.name] -= shots.ammo_cost(it.weapon, it.missiles)
    for target in targets:
        for it in declared:
            if it.weapon and it.target == target.id and mecha.fighting:
                await _shoot(table, mecha, target, it.weapon, it.missiles)
                note_if_empty(table, mecha, it.weapon)


def blast_disc(state: State, target: Mecha) -> Disc:
    return Disc(target.at, target.radius + state.rules.blast_radius * INCH)


async def _shoot(table: Play, mecha: Mecha, target: Mecha, weapon: Weapon, missiles: int) -> None:
    if not target.fighting:
        table.note(Did(Deed.WASTES, mecha.seat, mecha.id, what=weapon.name))
        return
    state, sights = table.state, Sights(table.state)
    boons = await choose_for_attack(table, mecha, Attack(target.id, weapon, missiles))
    parts = sights.strike_parts(mecha, target) + boons.strike
    defense = target.profile.df + total(boons.defense)
    bonus, caught = total(parts), sights.in_blast(weapon, target)
    face = await table.roll_one(6, seat=mecha.seat, label=f"{mecha.name}'s {weapon.name}")
    landed = shots.landed(face, bonus, defense, missiles)
    style = "missile" if weapon.missile else "beam" if weapon.beam else "bullets"
    chance = shots.chance_to_reach(bonus, defense)
    table.note(
        Fired(
            mecha.seat,
            mecha.id,
            target.id,
            weapon.name,
            style,
            face,
            parts,
            defense,
            missiles,
            landed,
            chance,
            boons.defense,
        )
    )
    damage = [*boons.damage_parts(Part(weapon.name, weapon.md, "stat.weapon"))]
    if landed > 1:
        more = counted(landed - 1, "more missile")
        damage.append(Part(more, (landed - 1) * total(damage), "house.volley"))
    hit = Hit(mecha.id, target.id, tuple(damage), face + bonus, weapon.missile, boons.evasion)
    if landed and await suffer(table, hit) and caught:
        area = outline_area(state.field.space, blast_disc(state, target))
        table.note(Blasted(mecha.seat, tuple(other.id for other in caught), area))
        for other in caught:
            await suffer(table, Hit(mecha.id, other.id, (Part("Blast", weapon.md, "house.blast"),)))


async def _fight(
    table: Play, mecha: Mecha, target: Mecha, parts: tuple[Part, ...], declared: list[str]
) -> None:
    landed: list[str] = []
    for blow in blows.stomp_last(declared):
        name, md = BLOWS[blow].name, BLOWS[blow].md
        if not target.fighting:
            table.note(Did(Deed.WASTES_BLOW, mecha.seat, mecha.id, what=name))
        elif blows.is_wasted(blow, another_hit=bool(landed)):
            table.note(Did(Deed.CANNOT_STOMP, mecha.seat, mecha.id))
        else:
            boons = await choose_for_attack(table, mecha, Attack(target.id, blow=blow))
            if not await _connects(table, mecha, target, name, parts + boons.strike, boons.evasion):
                continue
            landed.append(blow)
            if blow == "grab":
                target.grabbed = True
                table.note(Did(Deed.GRABS, mecha.seat, target.id, mecha.id))
            else:
                damage = boons.damage_parts(Part(name, md, f"attack.{blow}"))
                await suffer(table, Hit(mecha.id, target.id, damage))
    if "body-block" in landed and target.fighting:
        await push(table, mecha, target)


async def _connects(
    table: Play,
    mecha: Mecha,
    target: Mecha,
    name: str,
    parts: tuple[Part, ...],
    evasion: tuple[Part, ...],
) -> bool:
    rules, bonus, piloting = table.state.rules, total(parts), target.profile.pil + total(evasion)
    face = await table.roll_one(6, seat=mecha.seat, label=f"{mecha.name}'s {name}")
    parry = None
    if not blows.fumbles(face):
        parry = await table.roll_one(6, seat=target.seat, label=f"{target.name}'s parry")
    hit = parry is not None and blows.connects(rules, face, bonus, parry, piloting)
    chance = blows.connecting_rolls(rules, bonus, piloting) / 36
    table.note(
        Swung(
            mecha.seat,
            mecha.id,
            target.id,
            name,
            face,
            parts,
            parry,
            piloting,
            hit,
            chance,
            evasion,
        )
    )
    return hit
