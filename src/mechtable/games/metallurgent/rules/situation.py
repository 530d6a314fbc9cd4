"""Whether a shot can be taken, and the one reading of the board that it rests on."""

from typing import NamedTuple

from mechtable.engine.companion.hearsay import Hearsay, of
from mechtable.games.metallurgent.arithmetic import halve
from mechtable.games.metallurgent.hexes import ARC_NAMES, NOSE, Way, arcs_of, distance
from mechtable.games.metallurgent.rules.fire_control import within_arcs
from mechtable.games.metallurgent.rules.means import Means
from mechtable.games.metallurgent.rules.sensors import is_under_ecm
from mechtable.games.metallurgent.rules.sight import (
    Screen,
    Stance,
    cover_on,
    is_lit,
    is_submerged,
    lobbed_ways,
    open_ways,
    smoke_on,
    stance_at,
    stance_of,
)
from mechtable.games.metallurgent.rules.stats import can
from mechtable.games.metallurgent.schemas.frame import ALTITUDES
from mechtable.games.metallurgent.state import Sortie
from mechtable.games.metallurgent.unit import Unit
from mechtable.space import Point

ALTITUDE_REACH = (0, 1, 9, 99, 999)
LOW_ALTITUDE = 2
TOLD = ("cover", "screen", "smoke", "unseen", "lit", "submerged", "ecm")
"""What players with no map say of the shot in hand."""


class Shot(NamedTuple):
    """With no `target` it is aimed at the hex."""

    attacker: Unit
    means: Means
    target: Unit | None
    at: Point
    indirect: bool = False
    surprise: bool = False

    @property
    def origin(self) -> Point:
        """Fire from off the map comes straight down, from no side."""
        return self.at if self.means.kind == "barrage" else self.attacker.at


class Situation(NamedTuple):
    """All that the attack needs of the board.

    `arcs` are the attacker's Arcs that hold the target.
    """

    distance: int
    arcs: tuple[int, ...] = (NOSE,)
    seen: bool = True
    cover: tuple[Screen, ...] = ()
    smoke: int = 0
    lit: bool = False
    through_clouds: bool = False
    submerged: bool = False
    under_ecm: bool = False
    at_structure: bool = False
    way: Way = ()


def shot_at(
    attacker: Unit, means: Means, target: Unit | None, at: Point, *, lobbed: bool = False
) -> Shot:
    """It is indirect if it must be, or if asked."""
    far = means.lobs and distance(attacker.at, at) > means.range and not attacker.fiat.any_range
    return Shot(attacker, means, target, at, lobbed or far or means.kind == "barrage")


def target_stance(state: Sortie, shot: Shot) -> Stance:
    return stance_of(shot.target) if shot.target else stance_at(state, shot.at)


def why_not_shot(state: Sortie, shot: Shot) -> str:
    """Empty if the shot is legal."""
    attacker, means = shot.attacker, shot.means
    firer, target = stance_of(attacker), target_stance(state, shot)
    if means.kind == "barrage":
        if target.altitude:
            return "A barrage cannot reach aircraft."
        return "No Line of Sight." if shot.target and not open_ways(state, firer, target) else ""
    if reason := _why_out_of_reach(shot, firer, target):
        return reason
    if means.is_melee:
        return _why_not_melee(means, firer, target)
    if attacker.fiat.any_sight:
        return ""
    if shot.indirect and not lobbed_ways(state, firer, target, means.weapon.high_angle):
        return "Something tall next to the attacker or the target blocks indirect fire."
    if (shot.target or not shot.indirect) and not open_ways(state, firer, target):
        return "No Line of Sight."
    return ""


def _why_out_of_reach(shot: Shot, firer: Stance, target: Stance) -> str:
    attacker, means = shot.attacker, shot.means
    reach, most = distance(firer.at, target.at), means.range * (1 + shot.indirect)
    if reach > most and not attacker.fiat.any_range:
        return f"It is {reach} hexes away, and the weapon reaches {most}."
    if reach == 0:
        return "That is the attacker's own hex."
    if shot.indirect and reach <= means.range and not means.weapon.artillery:
        return "Only Artillery fires indirectly inside its Range."
    arcs = arcs_of(firer.at, attacker.facing, target.at)
    if not (
        any(arc in means.arcs for arc in arcs)
        if means.is_melee
        else within_arcs(attacker, means.arcs, arcs)
    ):
        return f"It is in the {ARC_NAMES[arcs[0]]} Arc, which this cannot cover."
    zone = max(firer.altitude, target.altitude)
    if firer.altitude != target.altitude and means.range < ALTITUDE_REACH[zone]:
        return f"{ALTITUDES[zone]} takes a Range of {ALTITUDE_REACH[zone]}."
    return ""


def _why_not_melee(means: Means, firer: Stance, target: Stance) -> str:
    if firer.altitude or target.altitude:
        return "Melee cannot reach between Zones."
    if (
        target.level > firer.level + firer.height + 1
        or target.level + target.height < firer.level - 1
    ):
        return "It is too far above or below for melee."
    if means.kind == "kick" and target.level - firer.level >= halve(firer.height):
        return "It stands too high to kick or ram."
    return ""


def situations_of(state: Sortie, shot: Shot) -> list[Situation]:
    """One for each open side of the line, the best for the defender first."""
    attacker, means = shot.attacker, shot.means
    firer, target = stance_of(attacker), target_stance(state, shot)
    sight = [()] if means.is_melee else open_ways(state, firer, target)
    lines = sight
    if means.kind == "barrage":
        lines = [()]
    elif shot.indirect:
        lines = lobbed_ways(state, firer, target, means.weapon.high_angle)
    low, high = sorted((firer.altitude, target.altitude))
    floats = shot.target is not None and can(shot.target, "cushion")
    common = Situation(
        distance(firer.at, target.at),
        arcs_of(firer.at, attacker.facing, target.at),
        seen=bool(sight),
        lit=is_lit(state, target.at),
        through_clouds=low != high and low <= LOW_ALTITUDE <= high,
        submerged=is_submerged(state, target, floats) and not is_submerged(state, firer),
        at_structure=state.field.hexes[target.at].structure and not means.payload.radius,
        under_ecm=shot.indirect and is_under_ecm(state, attacker, target.at),
    )
    if state.hearsay:
        return [_as_told(state, state.hearsay, shot, common)]
    found = [
        common._replace(
            cover=cover_on(state, _crossed(state, shot, way), target),
            smoke=smoke_on(state, (*way, target.at)),
            way=way,
        )
        for way in lines or [()]
    ]
    return sorted(found, key=lambda it: (-it.smoke, -sum(screen.density for screen in it.cover)))


def _as_told(state: Sortie, hearsay: Hearsay, shot: Shot, posed: Situation) -> Situation:
    places = {"screen": shot.attacker.at, "cover": shot.at}
    screens = (Screen(at, hearsay.number(of("shot", matter))) for matter, at in places.items())
    is_covered = bool(_crossed(state, shot, ()))
    return posed._replace(
        cover=tuple(screen for screen in screens if screen.density and is_covered),
        smoke=hearsay.number(of("shot", "smoke")),
        seen=not hearsay.holds(of("shot", "unseen")),
        lit=hearsay.holds(of("shot", "lit")),
        submerged=hearsay.holds(of("shot", "submerged")),
        under_ecm=shot.indirect and hearsay.holds(of("shot", "ecm")),
    )


def _crossed(state: Sortie, shot: Shot, way: Way) -> Way:
    """The hexes whose Cover the damage enters."""
    if shot.means.is_melee and not state.rules.cover_stops_melee:
        return ()
    if shot.attacker.altitude:
        way = way[-1:]
    elif shot.indirect:
        way = way[-1:] if shot.means.weapon.high_angle else tuple(dict.fromkeys(way[:1] + way[-1:]))
    return (*way, shot.at)
