"""Line of Sight, the Line of Fire of a lobbed shot, and the Cover on either."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mechtable.games.metallurgent.arithmetic import halve
from mechtable.games.metallurgent.hexes import Way, distance, ways
from mechtable.games.metallurgent.rules.stats import height_of
from mechtable.games.metallurgent.state import Sortie
from mechtable.games.metallurgent.unit import Unit
from mechtable.space import Point

BLOCKING_WOODS = 2
BLOCKING_DENSITY = 4


class Stance(NamedTuple):
    """Where something stands, and how tall it is."""

    at: Point
    level: int
    height: int
    altitude: int = 0


class Screen(NamedTuple):
    """A hex of Cover in the way."""

    at: Point
    density: int


def stance_of(unit: Unit) -> Stance:
    return Stance(unit.at, unit.level, height_of(unit), unit.altitude)


def stance_at(state: Sortie, place: Point) -> Stance:
    """A hex as a target is 1 Level tall, or as tall as its Structure."""
    ground = state.field.hexes.get(place)
    if ground is None:
        return Stance(place, 0, 1)
    return Stance(place, ground.level, max(1, ground.floor - ground.level))


def open_ways(state: Sortie, viewer: Stance, target: Stance) -> list[Way]:
    """The sides of the line that leave sight open; none if it is blocked."""
    found = [way for way in ways(viewer.at, target.at) if _is_open(state, viewer, target, way)]
    if found or state.rules.one_way_sight:
        return found
    return [way for way in ways(viewer.at, target.at) if _is_open(state, target, viewer, way[::-1])]


def sees(state: Sortie, unit: Unit, other: Unit) -> bool:
    return bool(open_ways(state, stance_of(unit), stance_of(other)))


def sees_hex(state: Sortie, unit: Unit, place: Point) -> bool:
    return bool(open_ways(state, stance_of(unit), stance_at(state, place)))


def _is_open(state: Sortie, viewer: Stance, target: Stance, way: Way) -> bool:
    if viewer.altitude or target.altitude:
        return not (_is_walled(state, viewer, way[:1]) or _is_walled(state, target, way[-1:]))
    hexes, peers = state.field.hexes, state.rules.peer_over
    eye, top = viewer.level + viewer.height, target.level + target.height
    woods = density = 0
    for place in way:
        ground = hexes.get(place)
        if ground is None or ground.crown < top:
            continue
        # An obstacle higher than the target's top blocks from this Level up.
        lowest = top + 1 if place == way[-1] else max(top + 1, eye + (peers and place == way[0]))
        if ground.floor >= lowest:
            return False
        if "woods" in ground.types and ground.crown >= min(lowest, max(eye, top)):
            woods += 1
            density += ground.density
    return woods < BLOCKING_WOODS or density < BLOCKING_DENSITY


def _is_walled(state: Sortie, stance: Stance, beside: Way) -> bool:
    hexes = state.field.hexes
    return not stance.altitude and any(
        it in hexes and hexes[it].crown >= stance.level + stance.height for it in beside
    )


def lobbed_ways(state: Sortie, firer: Stance, target: Stance, high_angle: bool) -> list[Way]:
    return [
        way
        for way in ways(firer.at, target.at)
        if (high_angle or not _is_walled(state, firer, way[:1]))
        and not _is_walled(state, target, way[-1:])
    ]


def cover_on(state: Sortie, places: Iterable[Point], target: Stance) -> tuple[Screen, ...]:
    """The Cover among these hexes that is tall enough to count."""
    if target.altitude:
        return ()
    hexes, least = state.field.hexes, target.level + halve(target.height)
    return tuple(
        Screen(at, it.density)
        for at in places
        if (it := hexes.get(at)) and it.density and it.crown >= least
    )


def smoke_on(state: Sortie, places: Sequence[Point]) -> int:
    clouds = (it for it in state.things if it.kind == "smoke")
    return max(
        (it.size for it in clouds if any(distance(it.at, place) <= 1 for place in places)),
        default=0,
    )


def is_lit(state: Sortie, place: Point) -> bool:
    return any(it.kind == "light" and distance(it.at, place) <= it.size for it in state.things)


def is_submerged(state: Sortie, stance: Stance, floats: bool = False) -> bool:
    ground = state.field.hexes.get(stance.at)
    return (
        ground is not None
        and ground.depth > stance.height
        and not (floats or stance.altitude or ground.structure)
    )
