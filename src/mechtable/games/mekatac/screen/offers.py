"""The tools for a question's free answers, and why other things are not allowed."""

from collections.abc import Callable, Iterator

from mechtable.engine.battlefield import ground_area, joined, outline_area, without
from mechtable.engine.question import Question
from mechtable.engine.remembered import remembered
from mechtable.engine.screen.offer import Barred, Offer, Tool
from mechtable.engine.screen.parts import Area
from mechtable.games.mekatac.mech import INCH, Mech
from mechtable.games.mekatac.rules.attack import Shot, why_not_usable
from mechtable.games.mekatac.rules.courses import Stance, bends, stance_of, strider
from mechtable.games.mekatac.rules.cover import Sighting
from mechtable.games.mekatac.rules.movement import Gait, gaits, moved, points_left
from mechtable.games.mekatac.rules.setup import home_zone
from mechtable.games.mekatac.rules.shots import why_no_shot
from mechtable.games.mekatac.state import State
from mechtable.space import Disc
from mechtable.space.compass import UNIT, heading

# Neither looks dead ahead, where saving the turn would draw a spike.
_ALL_ROUND = range(1, 360, 4)
_ONWARD = range(-87, 90, 6)

_BRAWLING = 4 * INCH
"""Beyond this nobody needs telling that a punch would not reach."""

_joined = remembered(lambda *areas: joined(areas))

_HELP = {
    "walk": "An inch or a turn of up to 90° costs 1 move point (MP), and bad ground more.",
    "jump": "1 MP an inch, over anything, to a free spot.",
    "fly": "1 MP an inch, over anything. The mech stays aloft until it lands.",
}


def offer(state: State, question: Question) -> Offer:
    if question.kind == "deploy":
        mechs = (state.mechs[do.removeprefix("place-")] for do in question.free)
        return Offer(tools=tuple(_placing(state, mech) for mech in mechs))
    if question.kind != "action":
        return Offer()
    return Offer(
        tools=tuple(_moving(state, gait) for gait in gaits(state)),
        barred=tuple(_barred(state)),
        note=_note(state),
        unspent=_unspent(state, question),
    )


def _placing(state: State, mech: Mech) -> Tool:
    zone = home_zone(state, mech.team, inset=mech.design.frame.base / 2)
    return Tool(
        do=f"place-{mech.id}",
        label=mech.name,
        input="placement",
        token=mech.id,
        area=outline_area(state.field.space, zone),
        turns=True,
    )


def _moving(state: State, gait: Gait) -> Tool:
    return Tool(
        do=gait,
        label=gait.title(),
        input="path",
        help=_HELP[gait],
        token=state.actor.id,
        area=_reach(state, gait),
        turns=True,
    )


@remembered
def _fan(stance: Stance, turns: range) -> Area:
    """Where one straight leg can end, at these angles to the mech's facing."""
    bearings = [(stance.facing + turn) % 360 for turn in turns]
    x, y = hub = stance.field.space.spot(stance.base.centre)
    stride = strider(stance)
    lengths = _sampled(lambda bearing: stride(bearing, stance.most), bearings)
    rim = [
        (round(x + dx * length / UNIT / INCH, 3), round(y + dy * length / UNIT / INCH, 3))
        for (dx, dy), length in zip(map(heading, bearings), lengths, strict=True)
    ]
    return Area(rings=((*rim,) if turns is _ALL_ROUND else (hub, *rim),))


def _sampled(stride: Callable[[int], int], bearings: list[int]) -> list[int]:
    """The stride on each bearing. One that lies between two that agree is not measured."""
    lengths = [stride(bearings[0])]
    for start in range(1, len(bearings), 2):
        *between, last = bearings[start : start + 2]
        length = stride(last)
        lengths += [length if length == lengths[-1] else stride(it) for it in between]
        lengths.append(length)
    return lengths


def _reach(state: State, gait: Gait) -> Area:
    """A drawing of where the mech can get with one bend at most. Waypoints may get it farther."""
    mech, space, points = state.actor, state.field.space, points_left(state)
    onward = [
        _fan(stance_of(state, moved(mech, bend), gait, points - bend.cost), _ONWARD)
        for bend in (bends(state) if gait == "walk" else ())
    ]
    area = _fan(stance_of(state, mech, gait, points), _ALL_ROUND)
    if onward:
        area = _joined(area, *onward)
    for other in state.grounded(but=mech) if gait == "jump" else ():
        if space.near(mech.base, other.base, points * INCH):
            taken = Disc(other.at, other.radius + mech.radius)
            area = without(area, ground_area(space, taken))
    return area


def _unspent(state: State, question: Question) -> str:
    if any(isinstance(it.value, Shot) and not it.card for it in question.options):
        return f"{state.actor.name} can still attack."
    is_idle = gaits(state) and not (state.active.spent or state.active.used)
    return f"{state.actor.name} has not moved." if is_idle else ""


def _note(state: State) -> str:
    mech = state.actor
    if mech.leg_destroyed:
        return "Its leg is gone, so it fights from where it lies."
    if mech.toppled:
        return "It is down. It can still attack, but standing up takes a whole activation."
    if state.active.holding_still:
        return "It is holding still, so it cannot move."
    return ""


def _barred(state: State) -> Iterator[Barred]:
    mech = state.actor
    for enemy in state.enemies_of(mech):
        sighting = Sighting(state, mech, enemy)
        for place, arm in enumerate(mech.arms):
            if arm.is_melee and sighting.gap > _BRAWLING:
                continue
            reason = why_not_usable(state, place)
            if reason := reason or why_no_shot(state.rules, arm, sighting.situation(arm)):
                yield Barred(label=f"{arm.name} at {enemy.name}", reason=reason, token=enemy.id)
    if mech.airborne and not state.has_room(mech, mech.at):
        yield Barred(label="Land", reason="There is no room to stand below.")
