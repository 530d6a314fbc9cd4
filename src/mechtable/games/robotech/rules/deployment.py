"""Choosing edges, and setting down a squadron at a time."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial

from mechtable.engine.answers import FormAnswer, GroupAnswer, SpotAnswer
from mechtable.engine.battlefield import box, point_of
from mechtable.engine.deeds import Did
from mechtable.engine.maps.tabletop import Zone
from mechtable.engine.question import Option, accepts
from mechtable.errors import Refused, no_such
from mechtable.games.robotech.events.deeds import Deed
from mechtable.games.robotech.mecha import INCH, Mecha
from mechtable.games.robotech.rules.command import roll_off
from mechtable.games.robotech.rules.movement import mode_called
from mechtable.games.robotech.state import Edge, Play, Squadron, State
from mechtable.space import Disc, Point, Shape

SPACING = 2800
"""Far enough apart that one Blast does not catch two."""
_STATIONS = {"centre": 6, "left": 4, "right": 8, "far-left": 2, "far-right": 10}
_RANKS = sorted(
    ((file, rank) for file in range(-12, 13) for rank in range(-4, 5)),
    key=lambda it: (it[0] ** 2 + 5 * it[1] ** 2, it),
)


@dataclass(frozen=True, slots=True)
class Formation:
    """Ranks round a centre, but for the mecha with spots of their `own`."""

    squadron: str
    centre: Point
    facing: int | None = None
    own: Mapping[str, SpotAnswer] = field(default_factory=dict)


async def choose_edges(table: Play) -> None:
    state = table.state
    while (winner := await roll_off(table, "the choice of edge", "house.deployment")) is None:
        pass
    options: list[Option[tuple[Edge, Edge]]] = [
        Option("south", "The south edge", ("south", "north")),
        Option("north", "The north edge", ("north", "south")),
    ]
    seat = state.captain(winner)
    ours, theirs = await table.ask(seat, "edge", "Pick your table edge.", options)
    state.edges = {winner: ours, state.rival(winner): theirs}
    state.go, state.phase = winner, "deployment"
    table.note(Did(Deed.TAKES_EDGE, seat, what=ours))


def _bounds(state: State, team: str) -> Zone:
    return state.field.map.zone(state.edges[team], state.rules.zone_depth)


def zone(state: State, team: str) -> Shape:
    return box(*_bounds(state, team))


def undeployed(state: State, squadron: str) -> list[Mecha]:
    return [mecha for mecha in state.members(squadron) if not mecha.fighting]


def _to_deploy(state: State, team: str) -> list[Squadron]:
    return [it for it in state.squadrons.values() if it.team == team and undeployed(state, it.id)]


async def deploy_squadron(table: Play) -> None:
    state, team = table.state, table.state.go
    if waiting := _to_deploy(state, team):
        choices = [Option(it.id, it.name, it) for it in waiting]
        squadron = await table.ask(waiting[0].seat, "enter", "Deploy which squadron?", choices)
        members = undeployed(state, squadron.id)
        formation = await table.ask(
            squadron.seat,
            "deploy",
            f"Deploy {squadron.name}.",
            list(_stations(state, squadron)),
            free={"deploy": accepts(GroupAnswer, partial(_vet, state, squadron))},
            about=squadron.id,
        )
        for id, (at, facing) in places(state, formation).items():
            state.put(state.mecha[id], at)
            state.mecha[id].facing, state.mecha[id].status = facing, "fighting"
        table.note(Did(Deed.DEPLOYS, squadron.seat, squadron.id))
        await choose_modes(table, squadron, [it for it in members if it.design.modes[1:]])
    state.go = state.rival(team)
    if not (_to_deploy(state, team) or _to_deploy(state, state.go)):
        state.phase = "command"


def _stations(state: State, squadron: Squadron) -> Iterator[Option[Formation]]:
    """Along the front of the zone, the emptiest first."""
    left, top, right, bottom = _bounds(state, squadron.team)
    y = top * INCH + 1100 if state.edges[squadron.team] == "south" else bottom * INCH - 1100
    friends = [mecha.at.x for mecha in state.army(squadron.team)]
    spots = {id: left * INCH + (right - left) * INCH * part // 12 for id, part in _STATIONS.items()}
    for id in sorted(spots, key=lambda id: sum(abs(x - spots[id]) < 5 * INCH for x in friends)):
        words = (
            "Deploy in the centre" if id == "centre" else f"Deploy on the {id.replace('-', ' ')}"
        )
        yield Option(id, words, Formation(squadron.id, Point(spots[id], y)), tool="deploy")


def _vet(state: State, squadron: Squadron, answer: GroupAnswer) -> Formation:
    centre = point_of(state.field.space, answer.to)
    edge, bounds = state.edges[squadron.team], _bounds(state, squadron.team)
    if not bounds.holds(Disc(centre)):
        raise Refused(f"Deploy within {state.field.map.zone_words(edge, bounds)}.")
    ids = [mecha.id for mecha in undeployed(state, squadron.id)]
    for id in answer.adjust:
        if id not in ids:
            raise Refused(no_such("mecha to deploy called", id, ids))
    formation = Formation(squadron.id, centre, answer.facing, answer.adjust)
    places(state, formation)
    return formation


def places(state: State, formation: Formation) -> dict[str, tuple[Point, int]]:
    """Each mecha's spot and facing. Only a spot of its own can be refused."""
    space, team = state.field.space, state.squadrons[formation.squadron].team
    members, bounds = undeployed(state, formation.squadron), _bounds(state, team)
    taken = [mecha.base for mecha in state.fighting()]
    inward = 0 if state.edges[team] == "south" else 180
    ahead = inward if formation.facing is None else formation.facing
    found = {}

    def fits(base: Disc) -> bool:
        return bounds.holds(base) and state.field.can_stand(base, taken)

    for id, answer in formation.own.items():
        base = Disc(point_of(space, answer.to), state.mecha[id].radius)
        if not fits(base):
            raise Refused(f"{state.mecha[id].name} needs a free spot wholly inside your zone.")
        found[id] = (
            base.centre,
            space.snap_facing(ahead if answer.facing is None else answer.facing),
        )
        taken.append(base)
    widest, (x, y) = max(mecha.radius for mecha in members), formation.centre
    y = min(max(y, bounds.top * INCH + widest), bounds.bottom * INCH - widest)
    pitch = max(SPACING, 2 * widest)
    slots = (Point(x + file * pitch, y + rank * pitch) for file, rank in _RANKS)
    for mecha in members:
        # Even one with a spot of its own uses up a slot, so that its mates stay where they were.
        at = next((slot for slot in slots if fits(Disc(slot, mecha.radius))), None)
        if mecha.id not in found:
            at = at or _squeezed_in(state, team, Disc(Point(x, y), mecha.radius), taken)
            found[mecha.id] = at, space.snap_facing(ahead)
            taken.append(Disc(at, mecha.radius))
    return found


def _squeezed_in(state: State, team: str, base: Disc, taken: list[Disc]) -> Point:
    """Where ranks do not fit. Only a zone choked with terrain makes it spill over."""
    space, (left, top, right, bottom) = state.field.space, _bounds(state, team)
    width, height = space.size
    margins = (
        (0, 0, width, top),
        (0, bottom, width, height),
        (0, 0, left, height),
        (right, 0, width, height),
    )
    outside = [box(*it) for it in margins if it[0] < it[2] and it[1] < it[3]]
    walls = state.field.walls(0)
    return (
        space.nearest_free(base, [*taken, *walls, *outside])
        or space.nearest_free(base, [*taken, *walls])
        or space.nearest_free(base, taken)
        or base.centre
    )


async def choose_modes(table: Play, squadron: Squadron, able: list[Mecha]) -> None:
    if not able:
        return
    modes = {mecha.id: [mode.name for mode in mecha.design.modes] for mecha in able}

    def vet(answer: FormAnswer) -> dict[str, str]:
        for id, name in answer.choices.items():
            if id not in modes:
                raise Refused(no_such("mecha with modes called", id, modes))
            if name not in modes[id]:
                raise Refused(no_such("mode", name, modes[id]))
        return answer.choices

    options = [
        Option(name, f"{name} mode", {id: name for id in modes if name in modes[id]})
        for name in dict.fromkeys(name for names in modes.values() for name in names)
    ]
    chosen = await table.ask(
        squadron.seat,
        "modes",
        f"Which mode does {squadron.name} start in?",
        options,
        free={"modes": accepts(FormAnswer, vet)},
        about=tuple(modes),
    )
    for mecha in able:
        mecha.mode = mode_called(mecha, chosen.get(mecha.id, mecha.profile.name))
    alike = len({mecha.profile.name for mecha in able}) == 1
    for mecha in able[:1] if alike else able:
        who = squadron.id if alike else mecha.id
        table.note(Did(Deed.STARTS_IN_MODE, squadron.seat, who, what=mecha.profile.name))
