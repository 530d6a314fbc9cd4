"""Moving several mecha with one answer. Each still makes its own legal move, one after another."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from mechtable.engine.answers import GroupAnswer, SpotAnswer
from mechtable.engine.battlefield import point_of
from mechtable.engine.copier import copy_state
from mechtable.errors import Refused, no_such
from mechtable.games.robotech.mecha import INCH, Mecha
from mechtable.games.robotech.rules.courses import Course, Move
from mechtable.games.robotech.state import State
from mechtable.space import Disc, Point

STAND_OFF = 4 * INCH
_SWERVES = {
    "left": (-45, "Advance to the left"),
    "right": (45, "Advance to the right"),
    "far-left": (-90, "Sidestep left"),
    "far-right": (90, "Sidestep right"),
    "back": (180, "Fall back"),
}


@dataclass(frozen=True, slots=True)
class March:
    """The movers all head off by `shift`, or `charge` an enemy, but for those with `own` moves.

    Engaged mecha only turn, unless nobody else is moving.
    """

    movers: tuple[str, ...]
    shift: tuple[int, int] = (0, 0)
    charge: str | None = None
    facing: int | None = None
    own: Mapping[str, SpotAnswer] = field(default_factory=dict)


def lead_of(movers: Sequence[Mecha]) -> Mecha:
    """The one in the middle, which goes where the player points."""
    count = len(movers)
    x, y = sum(it.at.x for it in movers), sum(it.at.y for it in movers)
    return min(movers, key=lambda it: (it.at.x * count - x) ** 2 + (it.at.y * count - y) ** 2)


def make(state: State, move: Move) -> int:
    """Returns the Command Points paid."""
    mecha = state.mecha[move.who]
    state.put(mecha, move.path[-1])
    mecha.facing = move.facing
    return state.pay(mecha, move.fee)


def planned(state: State, march: March) -> tuple[list[Move], State]:
    """The moves, and a copy of the state after them. Only `own` moves and facings are refused."""
    after, space = copy_state(state), state.field.space
    movers = [after.mecha[id] for id in march.movers]
    foe, (dx, dy) = after.mecha.get(march.charge or ""), march.shift
    # Those in front go first, to make room for the rest.
    movers.sort(
        key=lambda it: space.distance(it.at, foe.at) if foe else -it.at.x * dx - it.at.y * dy
    )
    reserved = [
        Disc(point_of(space, it.to), after.mecha[id].radius) for id, it in march.own.items()
    ]
    breaking_off = not foe and all(Course(after, it).held_by for it in movers)
    moves: list[Move] = []
    queue = [(mecha, False) for mecha in movers]
    for mecha, last_try in queue:
        if mecha.id in march.own:
            try:
                move = Course(after, mecha).as_drawn(march.own[mecha.id])
            except Refused as refusal:
                # A mate that has yet to move may be standing on its spot.
                if last_try:
                    raise Refused(
                        f"{mecha.name}: {refusal}" if movers[1:] else f"{refusal}"
                    ) from None
                queue.append((mecha, True))
                continue
        else:
            course = Course(after, mecha, reserved)
            if course.held_by and not breaking_off:
                move = course.staying(march.facing)
            elif foe:
                move = course.charging(foe) or course.toward(foe.at)
            else:
                move = course.toward(Point(mecha.at.x + dx, mecha.at.y + dy), march.facing)
        make(after, move)
        moves.append(move)
    return moves, after


def vet_group(state: State, movers: Sequence[Mecha], answer: GroupAnswer) -> March:
    space, ids, lead = state.field.space, tuple(it.id for it in movers), lead_of(movers)
    for id in answer.adjust:
        if id not in ids:
            raise Refused(no_such("mecha to move called", id, ids))
    to = point_of(space, answer.to)
    facing = None if answer.facing is None else space.snap_facing(answer.facing)
    march = March(ids, (to.x - lead.at.x, to.y - lead.at.y), facing=facing, own=answer.adjust)
    planned(state, march)
    return march


def vet_single(state: State, mecha: Mecha, answer: SpotAnswer) -> March:
    Course(state, mecha).as_drawn(answer)
    return March((mecha.id,), own={mecha.id: answer})


def candidates(state: State, movers: Sequence[Mecha]) -> Iterator[tuple[str, str, March]]:
    """Marches to and round the nearest enemy, each with an id and a few words."""
    space, ids, lead = state.field.space, tuple(it.id for it in movers), lead_of(movers)
    nearest = min(state.enemies_of(lead), key=lambda it: space.distance(lead.at, it.at))
    speed, ahead = max(it.speed for it in movers) * INCH, space.bearing(lead.at, nearest.at)

    def march(swerve: int, length: int) -> March:
        x, y = space.along(Point(0, 0), ahead + swerve, length)
        return March(ids, (x, y))

    if (run := min(speed, space.distance(lead.at, nearest.at) - STAND_OFF)) >= INCH:
        yield "advance", "Advance", march(0, run)
        yield "half", "Advance halfway", march(0, run // 2)
    for id, (swerve, words) in _SWERVES.items():
        yield id, words, march(swerve, speed)


def chargeable(state: State, movers: Sequence[Mecha]) -> Iterator[Mecha]:
    """The enemies that an unengaged mover can reach."""
    space = state.field.space
    reaches = [(it, it.base, it.speed * INCH) for it in movers if not it.profile.aloof]
    courses: dict[str, Course] = {}
    for enemy in state.enemies_of(movers[0]):
        base = enemy.base
        for mecha in (it for it, own, speed in reaches if space.near(own, base, speed)):
            course = courses.get(mecha.id) or courses.setdefault(mecha.id, Course(state, mecha))
            if not course.held_by and course.charging(enemy):
                yield enemy
                break
