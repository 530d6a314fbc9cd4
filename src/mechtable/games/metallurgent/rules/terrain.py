"""What the ground costs a unit, and what it does to its Speeds."""

from functools import lru_cache
from typing import NamedTuple

from mechtable.engine.companion.hearsay import of
from mechtable.games.metallurgent.arithmetic import halve
from mechtable.games.metallurgent.hexes import neighbours
from mechtable.games.metallurgent.rules.stats import (
    bracket_of,
    can,
    height_afoot,
    improved,
    is_airborne,
    is_offline,
    is_working,
    on_fumes,
)
from mechtable.games.metallurgent.schemas.frame import BASE
from mechtable.games.metallurgent.schemas.maps import Ground, Layout
from mechtable.games.metallurgent.state import Sortie
from mechtable.games.metallurgent.unit import Unit
from mechtable.space import Point

_SKIMMED = ("water", "ice", "snow", "mud", "sand", "pavement", "lava")
_HEAVY_GOING = ("rough", "woods", "water", "lava")
NAP_CLEARANCE = 4


class Gait(NamedTuple):
    """All about a unit that decides what a step costs it."""

    height: int
    altitude: int
    flies: bool
    on_foot: bool
    hovers: bool
    cushion: bool
    floats: bool
    rugged: bool
    mountaineer: bool
    torn_skirt: bool
    woods_extra: int
    surcharge: int


class Stride(NamedTuple):
    """A step into a neighbouring hex. One that is `wet` takes no Flanking Speed."""

    side: int
    to: Point
    cost: int
    wet: bool
    harmful: bool
    roof: bool


def gait_of(state: Sortie, unit: Unit) -> Gait:
    frame, cushion = unit.frame, can(unit, "cushion")
    return Gait(
        height=height_afoot(state, unit),
        altitude=unit.altitude,
        flies=is_airborne(unit),
        on_foot=frame.on_foot,
        hovers=frame.chassis == "hover",
        cushion=cushion,
        floats=cushion or is_airborne(unit) or "amphibious" in frame.abilities,
        rugged=can(unit, "rugged"),
        mountaineer=can(unit, "mountaineer"),
        torn_skirt=unit.has("torn-skirt"),
        woods_extra=int(frame.chassis == "hover" and state.rules.hover_woods_on_top),
        surcharge=(1 if can(unit, "crouch") else 2) if unit.has("low") else 0,
    )


def floor_for(on_foot: bool, ground: Ground) -> int:
    """Infantry go inside a Structure that takes a garrison; all others use its roof."""
    return ground.level if on_foot and ground.tile and ground.tile.garrison else ground.floor


def felt(gait: Gait, ground: Ground) -> tuple[str, ...]:
    """The terrain types that count for a unit."""
    if ground.structure or gait.flies or not ground.types:
        return ()
    ignored = ["rough"] if gait.rugged else []
    ignored += _SKIMMED if gait.cushion else () if ground.depth else ("water",)
    if gait.hovers:
        ignored.append("pavement")
    return tuple(kind for kind in ground.types if kind not in ignored)


def underfoot(state: Sortie, unit: Unit) -> tuple[str, ...]:
    ground = state.field.hexes[unit.at]
    if (
        state.hearsay
        and (kind := state.hearsay.word(of("ground", unit.id), "flatland")) != "flatland"
    ):
        ground = ground._replace(types=(kind,), depth=int(kind == "water"))
    return felt(gait_of(state, unit), ground) if ground.types and not unit.hanging else ()


def entry_cost(gait: Gait, ground: Ground) -> int:
    """Before any change of Elevation."""
    types = felt(gait, ground)
    cost = 1 + gait.surcharge + sum(kind in _HEAVY_GOING for kind in types)
    wet = not ground.structure and (ground.depth > 0 or "lava" in ground.types)
    return cost + (gait.woods_extra if "woods" in types else 0) + (gait.torn_skirt and wet)


def floods(gait: Gait, ground: Ground) -> bool:
    return ground.depth > halve(gait.height) and not (gait.floats or ground.structure)


def bears(ground: Ground, weight: int) -> bool:
    return weight <= ground.density * (10 if ground.tile and ground.tile.robust else 5)


def stride_between(gait: Gait, here: Ground, side: int, to: Point, there: Ground) -> Stride | None:
    """None where it would take a climb."""
    if gait.altitude:
        too_tall = gait.altitude == 1 and there.crown - here.floor >= NAP_CLEARANCE
        return None if too_tall else Stride(side, to, 1, False, False, False)
    floor = floor_for(gait.on_foot, there)
    rise, half = floor - floor_for(gait.on_foot, here), halve(gait.height)
    if rise > half:
        return None
    types = felt(gait, there)
    steep = abs(rise) > half or (abs(rise) == half and not gait.mountaineer)
    harmful = not gait.flies and (-rise > gait.height or "lava" in types or floods(gait, there))
    roof = there.structure and floor == there.floor and not gait.flies
    return Stride(
        side,
        to,
        entry_cost(gait, there) + steep,
        "water" in types or "lava" in types,
        harmful,
        roof,
    )


class Strides(dict[Point, tuple[Stride, ...]]):
    """The steps out of each hex, worked out when first needed."""

    def __init__(self, layout: Layout, razed: tuple[Point, ...], gait: Gait) -> None:
        hexes = layout.hexes
        self._hexes = hexes | {at: Ground.of(hexes[at].tile, hexes[at].level, 0) for at in razed}
        self._gait = gait

    def __missing__(self, place: Point) -> tuple[Stride, ...]:
        hexes = self._hexes
        near = ((side, to) for side, to in enumerate(neighbours(place)) if to in hexes)
        steps = (stride_between(self._gait, hexes[place], side, to, hexes[to]) for side, to in near)
        found = self[place] = tuple(step for step in steps if step)
        return found


strides_on = lru_cache(maxsize=256)(Strides)


def strides_of(state: Sortie, unit: Unit) -> Strides:
    return strides_on(state.field.map.layout, state.field.razed, gait_of(state, unit))


def stride_to(state: Sortie, unit: Unit, side: int) -> Stride | None:
    return next((it for it in strides_of(state, unit)[unit.at] if it.side == side), None)


def _grip(state: Sortie, unit: Unit) -> int:
    return can(unit, "grip") and all(kind == "pavement" for kind in underfoot(state, unit))


def cruise_speed(state: Sortie, unit: Unit) -> int:
    base = unit.frame.equivalent(BASE)
    if is_offline(unit, base) or (unit.parts[base].disabled and not unit.has("limping")):
        return 0
    speed = unit.frame.cruise + bracket_of(unit).cruise + unit.bonus("cruise") + _grip(state, unit)
    return halve(max(0, improved(unit, "cruise", speed)), unit.has("slow") + on_fumes(unit))


def flank_speed(state: Sortie, unit: Unit, *, grip: bool = True) -> int:
    if unit.has("no-flank") or not is_working(unit, unit.frame.equivalent(BASE)):
        return 0
    speed = improved(unit, "flank", bracket_of(unit).flank)
    return halve(speed + (speed and grip and _grip(state, unit)), unit.has("slow"))


def can_move(unit: Unit) -> bool:
    return unit.in_play and not (
        unit.hanging or unit.has("stuck") or is_offline(unit, unit.frame.equivalent(BASE))
    )


def speed_in_hand(unit: Unit) -> int:
    if unit.has("stuck") or unit.has("shutdown"):
        return 0
    return unit.cruise + (0 if unit.has("low") else unit.flank)


def spend_speed(unit: Unit, amount: int) -> int:
    """Cruising Speed goes first. Returns the Flanking Speed used."""
    flanked = max(0, amount - unit.cruise)
    unit.cruise -= amount - flanked
    unit.flank -= flanked
    return flanked
