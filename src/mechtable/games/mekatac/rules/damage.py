"""Losing hits, being destroyed, and reactors that blow up."""

from collections.abc import Sequence
from typing import NamedTuple

from mechtable.engine.sums import Part, total
from mechtable.games.mekatac.events.combat import Befell, Blast, Damaged, Destroyed
from mechtable.games.mekatac.mech import Mech
from mechtable.games.mekatac.rules.cover import blast_round
from mechtable.games.mekatac.rules.witness import caught_in_blast
from mechtable.games.mekatac.state import Play

REACTOR_FAILS_ON = 3


class Harm(NamedTuple):
    """Damage about to land, with the dice that made it. `by` is empty for a mishap."""

    rule: str
    sides: int
    faces: tuple[int, ...]
    parts: Sequence[Part]
    by: str = ""


def plain_harm(rule: str, sides: int, faces: tuple[int, ...], by: str = "") -> Harm:
    return Harm(rule, sides, faces, [Part(f"{len(faces)}d{sides}", sum(faces), rule)], by)


def take_damage(table: Play, mech: Mech, harm: Harm) -> None:
    mech.hits = max(0, mech.hits - total(harm.parts))
    parts = tuple(harm.parts)
    table.note(Damaged(mech.id, harm.by, harm.rule, harm.sides, harm.faces, parts, mech.hits))
    if not mech.hits:
        destroy(table, mech, "mech.destroyed")


def destroy(table: Play, mech: Mech, rule: str) -> None:
    """A damaged reactor goes up at the next `detonate`."""
    mech.status = "destroyed"
    table.note(Destroyed(mech.id, rule))


async def check_reactor(table: Play, mech: Mech) -> None:
    face = await table.roll_one(6, seat=mech.seat, label=f"the reactor of {mech.name}")
    table.note(Befell(mech.id, "breach" if face <= REACTOR_FAILS_ON else "holds", face))
    if face <= REACTOR_FAILS_ON:
        destroy(table, mech, "crit.reactor")


async def detonate(table: Play) -> None:
    """Each destroyed mech with a damaged reactor explodes, one at a time."""
    while primed := [
        mech
        for mech in table.state.in_initiative_order()
        if mech.status == "destroyed" and mech.reactor_damaged
    ]:
        await _explode(table, primed[0])


def note_blast(table: Play, mech: Mech, radius: int, *, reactor: bool) -> None:
    table.note(Blast(mech.id, table.state.field.space, blast_round(mech, radius), reactor))


async def _explode(table: Play, mech: Mech) -> None:
    rules = table.state.rules
    mech.status = "exploded"
    note_blast(table, mech, rules.explosion_radius, reactor=True)
    if victims := await caught_in_blast(table, mech, rules.explosion_radius):
        faces = await table.roll(rules.explosion_dice, 10, seat=mech.seat, label="the explosion")
        for victim in victims:
            take_damage(table, victim, plain_harm("crit.explosion", 10, faces))
