"""From unblocked Hits to saves, damage, Stun and Push."""

from mechtable.engine.deeds import Did
from mechtable.engine.sums import Part, counted, total
from mechtable.games.mechastellar.events.combat import Tested
from mechtable.games.mechastellar.events.deeds import Deed
from mechtable.games.mechastellar.events.dice import SIDES, Throw
from mechtable.games.mechastellar.rules import battle_damage
from mechtable.games.mechastellar.rules.casualties import hurt
from mechtable.games.mechastellar.rules.clash import Clash
from mechtable.games.mechastellar.rules.harm import Harm, save_target
from mechtable.games.mechastellar.rules.push import push
from mechtable.games.mechastellar.rules.scoring import OVERKILL, score
from mechtable.games.mechastellar.rules.situation import Attack
from mechtable.games.mechastellar.rules.stun import stun
from mechtable.games.mechastellar.state import Play


async def deal_damage(table: Play, clash: Clash) -> None:
    rules, attack, unblocked = table.state.rules, clash.attack, clash.unblocked
    attacker, target, harm = attack.attacker, attack.target, clash.harm(table.state)
    pierced = await _armor_saves(table, attack, harm, unblocked)
    finished = await _finisher_saves(table, attack, harm, unblocked)

    each = harm.per_hit - total(harm.in_per_hit)
    hits = [Part(f"{counted(unblocked, 'Hit')} at {each}", unblocked * each, "damage.per-hit")]
    hits += [part._replace(value=unblocked * part.value) for part in harm.in_per_hit]
    saves = [Part("Failed Armor Save", harm.per_armor_save, "armor.result")] * pierced
    saves += [Part("Failed Finisher Save", harm.per_finisher_save, "finisher.result")] * finished
    caller = attacker if rules.called_shots and attacker.is_elite else None
    parts = [*hits, *await battle_damage.trade(table, target, saves, caller, total(hits))]
    if total(parts) >= OVERKILL and not attack.is_counter and attacker.side != target.side:
        score(table, target, Part("10,000 damage at once", rules.overkill_vp, "score.overkill"))
    if not total(parts) and attack.weapon.damage:
        table.note(Did(Deed.UNHURT, target.seat, target.id))
    await hurt(table, target, attacker, *parts)

    if pierced and target.on_table:
        if attack.weapon.effect == "stun":
            await stun(table, target, pierced)
        elif attack.weapon.effect == "push":
            await push(table, attacker, target, pierced)


async def _armor_saves(table: Play, attack: Attack, harm: Harm, unblocked: int) -> int:
    target, count = attack.target, harm.armor_saves(unblocked)
    if not count or harm.save_on is None:
        return 0
    label = f"{target.name}'s Armor Saves"
    throw = Throw(await table.roll(count, SIDES, seat=target.seat, label=label), harm.save_on)
    working = "Each save needs", save_target(attack)
    table.note(Tested(target.seat, target.id, "Armor Save", "armor.result", throw, 0, working))
    return throw.failures


async def _finisher_saves(table: Play, attack: Attack, harm: Harm, unblocked: int) -> int:
    target, (count, forfeit) = attack.target, harm.finisher_saves(unblocked)
    if not count:
        return 0
    faces = await table.roll(
        count, SIDES, seat=target.seat, label=f"{target.name}'s Finisher Saves"
    )
    throw, rule = Throw(faces, harm.finisher_save_on), "finisher.pool"
    pool = (
        Part("Unblocked Hits", unblocked, rule),
        Part("Finisher bonus", (harm.finisher or 0) - total(harm.in_finisher), rule),
        *harm.in_finisher,
        Part("Round", harm.round, rule),
    )
    working = "Finisher Saves", pool
    table.note(
        Tested(target.seat, target.id, "Finisher Save", "finisher.result", throw, forfeit, working)
    )
    return throw.failures + forfeit
