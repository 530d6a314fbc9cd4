"""The end of a movement, and what the ground makes of it."""

from typing import NamedTuple

from mechtable.games.metallurgent.rules.afflictions import afflict
from mechtable.games.metallurgent.rules.desk import murmur, roll_die
from mechtable.games.metallurgent.rules.footing import shove, spin
from mechtable.games.metallurgent.rules.harm import hurt
from mechtable.games.metallurgent.rules.settle import settle
from mechtable.games.metallurgent.rules.stats import can, is_airborne
from mechtable.games.metallurgent.rules.terrain import underfoot
from mechtable.games.metallurgent.schemas.frame import BASE
from mechtable.games.metallurgent.state import Play
from mechtable.games.metallurgent.unit import Unit


class Slip(NamedTuple):
    """A terrain die: a face up to `worst` brings the `mishap`."""

    worst: int
    mishap: str


SLIPS = {
    "pavement": Slip(1, "sideslip"),
    "mud": Slip(3, "stuck"),
    "sand": Slip(3, "slow"),
    "ice": Slip(5, "sideslip"),
}


async def terminate(table: Play, unit: Unit) -> None:
    """An action wipes the pool in use."""
    if unit.in_play:
        if lost := unit.cruise + unit.flank:
            murmur(
                table, unit, "move.terminate", "{unit}'s movement ends, and {0} MS is lost.", lost
            )
        unit.cruise = unit.flank = 0
        await halt(table, unit, abrupt=True)


async def halt(table: Play, unit: Unit, *, abrupt: bool) -> None:
    """It is `abrupt` after an action or the last of its Flanking Speed, and not at a Turn's end."""
    if not unit.under_way or not unit.in_play:
        return
    unit.under_way = False
    state = table.state
    flanked = "flanked" in unit.used
    if "lava" in underfoot(state, unit):
        hurt(
            table,
            unit,
            unit.frame.equivalent(BASE),
            state.rules.lava_damage,
            "terrain.lava",
            "Lava",
        )
    if flanked or state.rules.slippery_cruise:
        await roll_for_footing(table, unit, pavement=flanked)
    if is_airborne(unit) or (abrupt and can(unit, "inertia")):
        await shove(
            table,
            unit,
            unit.heading,
            "Sideslips",
            "sideslip.move" if is_airborne(unit) else "hover.inertia",
        )
    await settle(table)


async def roll_for_footing(table: Play, unit: Unit, *, pavement: bool = False) -> None:
    for kind in underfoot(table.state, unit):
        if kind not in SLIPS or (kind == "pavement" and not pavement):
            continue
        worst, mishap = SLIPS[kind]
        number = await roll_die(table, unit, kind.title())
        words = (
            "{unit} loses its footing on the {0}."
            if number <= worst
            else "{unit} keeps its footing on the {0}."
        )
        murmur(table, unit, f"terrain.{kind}", words, kind.title(), faces=(number,))
        if number > worst:
            continue
        if mishap != "sideslip":
            afflict(table, unit, mishap)
        elif await shove(table, unit, unit.heading, "Sideslips", "sideslip.terrain"):
            unit.cruise, unit.flank, unit.under_way = 0, 0, False
            await spin(table, unit, "sideslip.terrain")
            return
