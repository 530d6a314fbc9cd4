"""Reading the board for an attack: range, arc, cover, and who stands in a blast."""

from collections.abc import Callable

from mechtable.engine.sums import Part
from mechtable.games.mekatac.field import MECH_HEIGHT
from mechtable.games.mekatac.mech import INCH, Mech
from mechtable.games.mekatac.rules.shots import SOLID_COVER, Situation
from mechtable.games.mekatac.schemas.mechs import Arm
from mechtable.games.mekatac.settings import Settings
from mechtable.games.mekatac.state import State
from mechtable.space import Disc, Line

SIGHT_HEIGHTS = (250, 750, 1250, 1750)
WOODS_DEPTH = 2 * INCH
NEARBY = 2 * INCH
"""How far from a base cover counts, against a mortar or a flyer."""

FORTIFIED = Part("Fortification", -3, "house.area-cover")
_WOODS = (("light", "Light woods or town", 1), ("heavy", "Heavy woods or town", 2))
_BULK = {"small": 1, "medium": 2, "large": 3}
_RULES = {1: "cover.quarter", 2: "cover.half", 3: "cover.three-quarters"}


def arc_of(rules: Settings) -> int:
    return 180 if rules.wide_arcs else 90


class Sighting:
    """One mech's look at another. It reads the board once, and only as far as an arm needs."""

    def __init__(self, state: State, attacker: Mech, target: Mech) -> None:
        self._state, self._attacker, self._target = state, attacker, target
        space = state.field.space
        self.gap = space.gap(attacker.base, target.base)
        self.in_arc = space.in_arc(attacker.at, attacker.facing, target.at, arc_of(state.rules))
        self._cover: dict[bool, tuple[Part, ...]] = {}

    def situation(self, arm: Arm) -> Situation:
        state, attacker, target = self._state, self._attacker, self._target
        gap = min(self.gap, arm.range * INCH) if attacker.fiat.any_range else self.gap
        in_arc = self.in_arc or attacker.fiat.any_sight
        if gap > arm.range * INCH:
            return Situation(gap, in_arc)
        if arm.is_melee:
            level = abs(state.footing(attacker) - state.footing(target)) <= 1
            abreast = level and not (attacker.airborne or target.airborne)
            return Situation(gap, in_arc, abreast)
        if not in_arc or attacker.fiat.any_sight:
            return Situation(gap, in_arc)
        indirect = arm.family == "mortar"
        if indirect not in self._cover:
            self._cover[indirect] = cover(state, attacker, target, indirect=indirect)
        return Situation(gap, cover=self._cover[indirect])


def cover(state: State, attacker: Mech, target: Mech, *, indirect: bool) -> tuple[Part, ...]:
    space = state.field.space
    line = space.line(attacker.at, target.at)
    start = max(0, space.line_length(line) - target.radius - NEARBY) if indirect else 0
    parts = [
        *_solid(state, attacker, target, start),
        *_woods(state, attacker, target, line, start),
        *_mechs(state, attacker, target, line, start),
    ]
    forts = state.field.covers["fortified"]
    if not target.airborne and any(space.contains(fort, target.at) for fort in forts):
        parts.append(FORTIFIED)
    return tuple(parts)


def _solid(state: State, attacker: Mech, target: Mech, start: int) -> list[Part]:
    space = state.field.space
    length = space.distance(attacker.at, target.at) or 1
    line = space.line(space.toward(attacker.at, target.at, start), target.at)
    blocks = [block for block in state.field.blocks if space.crosses(line, block.shape)]
    if not blocks:
        return []
    eye, feet = (state.footing(attacker) + MECH_HEIGHT) * INCH, state.footing(target) * INCH
    hidden = 0
    for height in SIGHT_HEIGHTS:
        ends = eye + (feet + height - eye) * start // length, feet + height
        hidden += any(space.passes_below(line, it.shape, it.height * INCH, ends) for it in blocks)
    return behind_solid(hidden)


def behind_solid(hidden: int) -> list[Part]:
    """`hidden` is in quarters of the target."""
    return [Part(f"{25 * hidden}% behind solid ground", -hidden, SOLID_COVER)] if hidden else []


def _woods(state: State, attacker: Mech, target: Mech, line: Line, start: int) -> list[Part]:
    space = state.field.space
    if attacker.airborne and target.airborne:
        return []
    near, far = attacker.radius, space.line_length(line) - target.radius
    start = max(start, near, far - NEARBY if attacker.airborne else 0)
    end = min(far, near + NEARBY) if target.airborne else far
    covers = state.field.covers
    return through_woods(lambda it: space.depth(line, covers[it], start, end) // WOODS_DEPTH)


def through_woods(lengths_of: Callable[[str], int]) -> list[Part]:
    return [
        Part(label, -points * lengths, _RULES[points])
        for density, label, points in _WOODS
        if (lengths := lengths_of(density))
    ]


def _mechs(state: State, attacker: Mech, target: Mech, line: Line, start: int) -> list[Part]:
    if attacker.airborne or target.airborne:
        return []
    return [
        screened_by(mech)
        for mech in state.grounded(but=attacker)
        if mech.id != target.id
        and not mech.toppled
        and any(span.exit >= start for span in state.field.space.spans(line, mech.base))
    ]


def screened_by(mech: Mech) -> Part:
    return Part(f"{mech.name} in the way", -_BULK[mech.design.frame.size_class], "cover.mechs")


def blast_round(centre: Mech, radius: int) -> Disc:
    return Disc(centre.at, centre.radius + radius * INCH)


def caught_near(state: State, centre: Mech, radius: int) -> list[Mech]:
    """The other mechs within so many inches of a base: nearest first, then by initiative."""
    space = state.field.space
    near = [
        mech
        for mech in state.in_initiative_order()
        if mech.fighting
        and mech.id != centre.id
        and space.near(centre.base, mech.base, radius * INCH)
    ]
    return sorted(near, key=lambda mech: space.gap(centre.base, mech.base))


def splashed(state: State, arm: Arm, target: Mech) -> list[Mech]:
    """Who else would be hit along with the target, as far as a board can tell."""
    bursts = arm.ammo == "HE" and not state.hearsay
    return caught_near(state, target, state.rules.blast_radius) if bursts else []
