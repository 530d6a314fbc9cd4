"""The critical hit table."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from mechtable.games.mekatac.events.combat import Befell, Critical
from mechtable.games.mekatac.mech import Mech
from mechtable.games.mekatac.rules import cards
from mechtable.games.mekatac.rules.damage import check_reactor, destroy, detonate
from mechtable.games.mekatac.rules.falling import knock_back, lose_flight, topple
from mechtable.games.mekatac.state import Play
from mechtable.space import Point

CRITICAL_ON, WHICH_WEAPON = "a critical hit on", "which weapon is destroyed"


async def _leg_destroyed(table: Play, mech: Mech, source: Point) -> None:
    mech.leg_destroyed = True
    table.note(Befell(mech.id, "lamed"))
    await topple(table, mech, spin=False)


async def _pilot_shaken(table: Play, mech: Mech, source: Point) -> None:
    face = await table.roll_one(6, seat=mech.seat, label=f"hits on the pilot of {mech.name}")
    most = table.state.rules.pilot_hits
    mech.pilot_hits = min(most, mech.pilot_hits + face)
    table.note(Befell(mech.id, "pilot", face, most - mech.pilot_hits))
    if mech.pilot_hits == most:
        destroy(table, mech, "mech.pilot")


async def _leg_damaged(table: Play, mech: Mech, source: Point) -> None:
    systems, face = mech.design.systems, None
    if not mech.lift_lost and ("jump-jets" in systems or "wings" in systems):
        face = await table.roll_one(
            6, seat=mech.seat, label="odd for a leg, even for jets or wings"
        )
    if face is None or face % 2:
        mech.leg_damage += 1
        table.note(Befell(mech.id, "slowed", face, mech.move_points))
    else:
        mech.lift_lost = True
        table.note(Befell(mech.id, "lift", face, "wings" if "wings" in systems else "jump jets"))
        await lose_flight(table, mech)


async def _weapon_hit(table: Play, mech: Mech, source: Point) -> None:
    whole = [
        place
        for place, arm in enumerate(mech.arms)
        if arm.family != "limb" and place not in mech.wrecked
    ]
    if not whole:
        table.note(Befell(mech.id, "unarmed"))
        return
    face = 1
    if len(whole) > 1:
        face = await table.roll_one(len(whole), seat=mech.seat, label=WHICH_WEAPON)
    mech.wrecked.append(whole[face - 1])
    table.note(Befell(mech.id, "weapon", what=mech.arms[whole[face - 1]].name))


async def _reactor_core(table: Play, mech: Mech, source: Point) -> None:
    mech.reactor_damaged = True
    if mech.fighting:
        await check_reactor(table, mech)


async def _computers(table: Play, mech: Mech, source: Point) -> None:
    mech.computer_hits += 1
    table.note(Befell(mech.id, "computers", what=mech.computer_hits))


async def _system_shock(table: Play, mech: Mech, source: Point) -> None:
    mech.shocked = True
    table.note(Befell(mech.id, "shocked"))


async def _topple(table: Play, mech: Mech, source: Point) -> None:
    await topple(table, mech, spin=True)


async def _electrical_fire(table: Play, mech: Mech, source: Point) -> None:
    mech.fires += 1
    table.note(Befell(mech.id, "fire", what=mech.fires))


class Result(NamedTuple):
    faces: tuple[int, ...]
    name: str
    rule: str
    apply: Callable[[Play, Mech, Point], Awaitable[None]]
    gist: str


TABLE = (
    Result(
        (1,),
        "Leg Destroyed",
        "crit.leg-destroyed",
        _leg_destroyed,
        "Down for good, but still shooting.",
    ),
    Result((2,), "Pilot Shaken", "crit.pilot-shaken", _pilot_shaken, "The pilot takes 1d6 hits."),
    Result(
        (3,), "Leg Damaged", "crit.leg-damaged", _leg_damaged, "Slower, or jets and wings fail."
    ),
    Result((4, 5), "Weapon Hit", "crit.weapon-hit", _weapon_hit, "One weapon is wrecked."),
    Result((6,), "Reactor Core", "crit.reactor", _reactor_core, "It may explode, now or later."),
    Result((7,), "Computers", "crit.computers", _computers, "-1 on all its attacks."),
    Result((8,), "System Shock", "crit.system-shock", _system_shock, "It misses an activation."),
    Result((9,), "Topple", "crit.topple", _topple, "It falls over."),
    Result(
        (10,),
        "Electrical Fire",
        "crit.electrical-fire",
        _electrical_fire,
        "1d4 damage every activation.",
    ),
    Result((11, 12), "Knocked Back", "crit.knockback", knock_back, "Driven back, and may topple."),
)


async def critical_hit(table: Play, mech: Mech, source: Point, seat: str) -> None:
    """`seat` rolls, and a knockback leads away from `source`. The blow may have been fatal."""
    face = await table.roll_one(12, seat=seat, label=f"{CRITICAL_ON} {mech.name}")
    result = next(result for result in TABLE if face in result.faces)
    moot = not mech.fighting and (result.apply is not _reactor_core or mech.reactor_damaged)
    table.note(Critical(mech.id, face, result.name, result.rule, moot))
    if not moot and not await cards.after_critical(table, mech, result.name, result.gist):
        await result.apply(table, mech, source)
    await detonate(table)
