"""Battle Damage and Called Shots: a failed save paid for with equipment in place of HP."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mechtable.engine.deeds import Did
from mechtable.engine.question import Option
from mechtable.engine.sums import Part, total
from mechtable.games.mechastellar.events.deeds import Deed
from mechtable.games.mechastellar.settings import Settings
from mechtable.games.mechastellar.state import Play
from mechtable.games.mechastellar.unit import Unit

HITS_PER_WARHEAD = 3


class Loss(NamedTuple):
    """`blast` is the damage of an Explosive weapon's unspent ammunition."""

    id: str
    name: str
    help: str
    blast: int = 0


class Wound(NamedTuple):
    """One failed save's `damage`, and what is due `in_all` if nothing more is traded."""

    unit: Unit
    damage: int
    in_all: int


def losses(rules: Settings, unit: Unit) -> list[Loss]:
    return [
        loss
        for loss in (*_systems(unit), *_equipment(rules, unit))
        if rules.battle_damage_repeats
        or not any(it.partition("-")[0] == loss.id.partition("-")[0] for it in unit.lost)
    ]


def _systems(unit: Unit) -> Iterator[Loss]:
    profile, lost = unit.profile, unit.lost
    if lost.count("head") < max(profile.shooting, profile.melee):
        yield Loss("head", "head", "1 Hit fewer on every attack.")
    shield = profile.shield * ("shield" in lost)
    parry = profile.melee_shield * ("melee-shield" in lost)
    if lost.count("legs") < max(profile.evade.bonus, profile.melee_defence.bonus - parry) - shield:
        yield Loss("legs", "legs", "1 DEF less on every defence.")
    if unit.most_points:
        yield Loss("core", "core", f"1 {profile.points_name} less each round.")


def _equipment(rules: Settings, unit: Unit) -> Iterator[Loss]:
    profile = unit.profile
    if profile.shield and "shield" not in unit.lost:
        yield Loss("shield", "shield", f"{profile.shield} DEF less, but as many more defence dice.")
    if profile.melee_shield and "melee-shield" not in unit.lost:
        yield Loss("melee-shield", "melee shield", f"{profile.melee_shield} DEF less in melee.")
    for slot, weapon in unit.working_weapons():
        if not weapon.melee and not (weapon.uses and "free-action" in weapon.tags):
            warheads = (unit.uses_left(slot) or 0) if weapon.category == "explosive" else 0
            blast = warheads * HITS_PER_WARHEAD * weapon.damage
            help = f"It explodes for {blast} damage." if blast else "It cannot be used again."
            yield Loss(f"weapon-{slot}", weapon.name, help, blast)
    for slot, trait in enumerate(unit.traits):
        is_used = any(it.used for it in unit.abilities if (it.carrier, it.place) == ("trait", slot))
        if rules.trait_damage and f"trait-{slot}" not in unit.lost and not is_used:
            yield Loss(f"trait-{slot}", trait.name, "The trait stops working.")


async def trade(
    table: Play, unit: Unit, saves: Sequence[Part], caller: Unit | None = None, hits: int = 0
) -> list[Part]:
    """The damage left of these failed saves. A `caller` chooses first; `hits` is damage besides."""
    due = [save for save in saves if save.value]
    blasts: list[Part] = []
    for chooser in (caller, unit if unit.is_elite else None):
        while chooser and due and hits + total(blasts) < unit.hp:
            wound = Wound(unit, due[-1].value, hits + total(due) + total(blasts))
            if not (loss := await _choose(table, chooser, wound)):
                break
            due.pop()
            unit.lost.append(loss.id)
            unit.points = min(unit.points, unit.most_points)
            blasts.append(Part(f"{loss.name} explodes", loss.blast, "battle-damage.explosive"))
            deed = Deed.BATTLE_DAMAGE if chooser is unit else Deed.CALLED_SHOT
            table.note(Did(deed, chooser.seat, unit.id, chooser.id, loss.name))
    return due + blasts


async def _choose(table: Play, chooser: Unit, wound: Wound) -> Loss | None:
    unit = wound.unit
    verb, kind = ("Take", "battle-damage") if chooser is unit else ("Deal", "called-shot")
    options: list[Option[Loss | None]] = [Option("hp", f"{verb} the damage", None)]
    options += [Option(it.id, f"Lose {it.name}", it) for it in losses(table.state.rules, unit)]
    prompt = f"{unit.name} has {unit.hp} HP and faces {wound.in_all}. Trade {wound.damage} of it?"
    return await table.ask(chooser.seat, kind, prompt, options, token=unit.id, about=wound)
