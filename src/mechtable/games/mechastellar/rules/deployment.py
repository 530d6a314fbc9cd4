"""From the muster to the first round."""

from functools import partial

from mechtable.engine.answers import FacingAnswer
from mechtable.engine.battlefield import box
from mechtable.engine.deeds import Did
from mechtable.engine.question import Option, accepts
from mechtable.games.mechastellar.events.battle import RolledOff
from mechtable.games.mechastellar.events.deeds import Deed
from mechtable.games.mechastellar.events.dice import SIDES
from mechtable.games.mechastellar.rules.challenges import choice_of
from mechtable.games.mechastellar.rules.momentum import set_starting_momentum
from mechtable.games.mechastellar.rules.movement import facings_worth_trying
from mechtable.games.mechastellar.rules.placing import Placement, Site, home_zone, place, spots_in
from mechtable.games.mechastellar.rules.sight import sees
from mechtable.games.mechastellar.rules.transform import offer_transform
from mechtable.games.mechastellar.rules.warships import embark, ships_with_room
from mechtable.games.mechastellar.state import Play, State
from mechtable.games.mechastellar.unit import Unit

KEEP_APART = 20


async def roll_off(table: Play, purpose: str, rule: str) -> int:
    """The side that rolls higher. Ties are rolled again."""
    sides = table.state.sides
    while True:
        faces = [await table.roll_one(SIDES, seat=side.seat, label=purpose) for side in sides]
        table.note(RolledOff(purpose, rule, ((sides[0].name, faces[0]), (sides[1].name, faces[1]))))
        if faces[0] != faces[1]:
            return int(faces[1] > faces[0])


async def muster(table: Play) -> None:
    state = table.state
    levels = [unit.profile.performance for unit in state.units.values()]
    if (band := max(levels) - min(levels) + 1) > state.rules.performance_band:
        table.note(Did(Deed.MISMATCHED, "", what=band))
    set_starting_momentum(table)
    first, second = (len(state.army(side, "undeployed")) for side in (0, 1))
    if first == second:
        state.go = 1 - await roll_off(table, "Roll-off to deploy second", "deploy.order")
    else:
        state.go = int(second > first)
    state.phase, state.deploys_first = "deploy", state.go
    table.note(Did(Deed.DEPLOYS_FIRST, state.sides[state.go].seat))


async def deploy(table: Play) -> None:
    """One unit. Ships go first unless their owner says otherwise, so that others can board."""
    state = table.state
    waiting = state.army(state.go, "undeployed") or state.army(1 - state.go, "undeployed")
    if not waiting:
        state.phase, state.go = "face", state.deploys_first
        state.to_face = [unit.id for unit in state.units.values() if unit.on_table]
        return
    waiting.sort(key=lambda it: not it.is_warship)
    alternates = state.rules.deployment == "alternate"
    options = [Option(it.id, it.name, it) for it in (waiting if alternates else waiting[:1])]
    seat = state.sides[waiting[0].side].seat
    unit = await table.ask(seat, "deploy-next", "Which unit do you deploy next?", options)
    instead: list[Option[Unit | str]] = [
        Option(f"aboard:{ship.id}", f"Start aboard {ship.name}", ship)
        for ship in ships_with_room(state, unit)
    ]
    if len(waiting) > 1 or state.army(unit.side):
        instead.append(Option("reserve", "Hold in reserve", "reserve"))
    site = _anywhere(state, unit) if alternates else _home_zone(state, unit)
    match await place(table, site, "deploy", f"Deploy {unit.name} {site.where}.", instead):
        case Placement():
            table.note(
                Did(Deed.DEPLOYS_FORWARD if alternates else Deed.DEPLOYS, unit.seat, unit.id)
            )
            await offer_transform(table, unit, "deploy-mode")
        case Unit() as ship:
            embark(unit, ship)
            table.note(Did(Deed.STARTS_ABOARD, unit.seat, unit.id, ship.id))
        case None:
            unit.where = "delayed"
            table.note(Did(Deed.DELAYED, unit.seat, unit.id))
        case _:
            unit.where = "reserve"
            table.note(Did(Deed.HELD_IN_RESERVE, unit.seat, unit.id))
    state.go = 1 - unit.side if alternates else unit.side


def _home_zone(state: State, unit: Unit) -> Site:
    zone, front = home_zone(state, unit.side), home_zone(state, unit.side, depth=2)
    spots = [*spots_in(state, front, 13, 1), *spots_in(state, zone, 12, 4)]
    return Site(unit, [zone], spots, "in its side's zone")


def _anywhere(state: State, unit: Unit) -> Site:
    table = box(0, 0, *state.space.size)
    where = f"anywhere but High Ground, and not in sight of an enemy within {KEEP_APART}"
    return Site(unit, [table], spots_in(state, table, 12, 12), where, partial(_too_bold, state))


def _too_bold(state: State, placed: Unit) -> str:
    if placed.level:
        return "A unit cannot deploy on High Ground."
    for other in state.enemies(placed) if state.rules.allies_deploy_close else state.others(placed):
        if state.within(placed.at, other.at, KEEP_APART) and sees(state, placed, other):
            return f"That is within {KEEP_APART} of {other.name}, and in its sight."
    return ""


async def adjust_facing(table: Play) -> None:
    """One unit's turn, or one side's word that it is ready."""
    state, side = table.state, table.state.go
    units = [unit for unit in state.army(side) if unit.id in state.to_face]
    options = [Option("ready", "Ready", None), *choice_of(units)]
    prompt = "Turn any of your units before the battle begins."
    unit = await table.ask(state.sides[side].seat, "deploy-turn", prompt, options)
    if unit is None:
        if side != state.deploys_first:
            state.phase, state.to_face = "new-round", []
        state.go = 1 - side
        return
    facings = [
        Option(f"turn:{facing}", f"Face {facing}°", facing, tool="turn")
        for facing in (unit.facing, *facings_worth_trying(state, unit))
    ]
    free = {"turn": accepts(FacingAnswer, lambda answer: state.space.snap_facing(answer.facing))}
    prompt = f"Which way does {unit.name} face?"
    unit.facing = await table.ask(
        unit.seat, "deploy-facing", prompt, facings, free=free, token=unit.id
    )
    state.to_face.remove(unit.id)
    table.note(Did(Deed.ADJUSTS_FACING, unit.seat, unit.id))
