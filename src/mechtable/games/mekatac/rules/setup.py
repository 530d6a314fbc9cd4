"""Laying out the game, choosing edges and deploying."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from mechtable.engine.answers import SpotAnswer
from mechtable.engine.battlefield import box, facing_of, lattice, point_of
from mechtable.engine.maps.tabletop import Zone
from mechtable.engine.question import Option, accepts
from mechtable.engine.seats import seats_of
from mechtable.errors import BreaksRules, Refused
from mechtable.games.mekatac.events.turn import Did, TookEdge
from mechtable.games.mekatac.field import Field
from mechtable.games.mekatac.mech import INCH, Mech
from mechtable.games.mekatac.rules.initiative import roll_off
from mechtable.games.mekatac.rules.occasions import new_mech
from mechtable.games.mekatac.schemas.scenarios import Army, Battle
from mechtable.games.mekatac.settings import Settings
from mechtable.games.mekatac.state import Edge, Play, State
from mechtable.space import Disc, Point, Shape

INWARD: dict[Edge, int] = {"south": 0, "north": 180}


class Placement(NamedTuple):
    mech: str
    at: Point
    facing: int


def set_up(battle: Battle, rules: Settings) -> State:
    battle.map.check_zones(rules.home_depth)
    mechs = [
        mech for side, army in zip("ab", battle.sides, strict=True) for mech in _muster(side, army)
    ]
    teams = tuple(army.team for army in battle.sides)
    pile = [card for card, kind in battle.deck.cards.items() for _ in range(kind.copies)]
    return State(
        rules,
        Field(battle.map),
        battle.deck,
        teams,
        mechs={mech.id: mech for mech in mechs},
        hands={seat: [] for seat in seats_of(teams)},
        draw_pile=sorted(pile) if rules.cards else [],
        discards=[],
        edges={},
        order=[],
        waiting=[],
    )


def _muster(side: str, army: Army) -> list[Mech]:
    owners = army.owners()
    names = [member.name or member.unit.name for member in army.force.units]
    seen: Counter[str] = Counter()
    mechs = []
    for number, (member, name) in enumerate(zip(army.force.units, names, strict=True), start=1):
        seen[name] += 1
        label = f"{name} {seen[name]}" if names.count(name) > 1 else name
        mechs.append(new_mech(f"{side}{number}", label, army.name, owners[number - 1], member.unit))
    return mechs


async def choose_edges(table: Play) -> None:
    state = table.state
    leaders = {team.name: team.seats[0] for team in state.teams}
    winner, loser = await roll_off(table, leaders, "the choice of edge", "house.deployment")
    options = [Option(edge, f"The {edge} edge", edge) for edge in INWARD]
    edge = await table.ask(leaders[winner], "edge", "Which edge will you deploy on?", options)
    state.edges = {winner: edge, loser: "north" if edge == "south" else "south"}
    state.first = list(leaders).index(winner)
    state.phase, state.waiting = "deployment", [winner, loser]
    table.note(TookEdge(leaders[winner], edge))


async def deploy(table: Play) -> None:
    """The side whose go it is places one mech; a side with none left drops out."""
    state = table.state
    team = state.waiting[0]
    reserve = [it for it in state.mechs.values() if it.team == team and it.status == "reserve"]
    seat = reserve[0].seat
    own = [mech for mech in reserve if mech.seat == seat]
    placement = await table.ask(
        seat,
        "deploy",
        "Place a mech in your zone.",
        [option for mech in own for option in _suggestions(state, mech)],
        free={f"place-{it.id}": accepts(SpotAnswer, partial(_vet, state, it)) for it in own},
    )
    mech = state.mechs[placement.mech]
    mech.status, mech.at, mech.facing = "fighting", placement.at, placement.facing
    state.waiting = state.waiting[1:] + [team] * (len(reserve) > 1)
    table.note(Did(seat, mech.id, "deployed"))


def _bounds(state: State, team: str) -> Zone:
    return state.field.map.zone(state.edges[team], state.rules.home_depth)


def home_zone(state: State, team: str, inset: float = 0) -> Shape:
    left, top, right, bottom = _bounds(state, team)
    return box(left + inset, top + inset, right - inset, bottom - inset + 0.01)


def _objection(state: State, mech: Mech, at: Point) -> str | None:
    zone, radius = _bounds(state, mech.team), mech.radius
    if not state.field.space.on_table(Disc(at, radius)):
        return "The whole base must be on the table."
    if not zone.holds(Disc(at, radius)):
        where = state.field.map.zone_words(state.edges[mech.team], zone)
        return f"The whole base must be within {where}."
    return None if state.has_room(mech, at) else "There is no room to stand there."


def _vet(state: State, mech: Mech, answer: SpotAnswer) -> Placement:
    space = state.field.space
    at = point_of(space, answer.to)
    if objection := _objection(state, mech, at):
        raise Refused(objection)
    return Placement(mech.id, at, facing_of(space, answer, INWARD[state.edges[mech.team]]))


def _suggestions(state: State, mech: Mech) -> list[Option[Placement]]:
    """Places along the front of the zone, from the middle outwards."""
    space, edge = state.field.space, state.edges[mech.team]
    left, top, right, bottom = _bounds(state, mech.team)
    front = (
        bottom - mech.design.frame.base / 2 if edge == "north" else top + mech.design.frame.base / 2
    )
    for places in (
        lattice(space, (left, front), (right, front), 7, 1),
        lattice(space, (left, top), (right, bottom), right - left, 2 * (bottom - top) + 1),
    ):
        if free := [at for at in places if not _objection(state, mech, at)]:
            break
    else:
        raise BreaksRules(f"The {edge} deployment zone has no room for {mech.name}.")
    free.sort(key=lambda at: abs(2 * at.x - (left + right) * INCH))
    return [
        Option(
            f"place-{mech.id}:{number}",
            f"{mech.name}, {at.x / INCH:.0f} in from the left",
            Placement(mech.id, at, INWARD[edge]),
            tool=f"place-{mech.id}",
        )
        for number, at in enumerate(free[:7])
    ]
