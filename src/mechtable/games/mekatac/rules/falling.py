"""Toppling, knockback, falls and collisions."""

from typing import NamedTuple

from mechtable.engine.battlefield import spots_of
from mechtable.engine.sums import Part
from mechtable.games.mekatac.events.combat import Befell, Collided, Pushed
from mechtable.games.mekatac.mech import INCH, Mech
from mechtable.games.mekatac.rules.damage import Harm, take_damage
from mechtable.games.mekatac.rules.initiative import roll_off
from mechtable.games.mekatac.rules.witness import beneath, told_of_push
from mechtable.games.mekatac.state import Play, State
from mechtable.space import Disc, Point

SAFE_DROP = 1
COMPASS = ("north", "north-east", "south-east", "south", "south-west", "north-west")


class Landing(NamedTuple):
    """Where forced movement ends, and the drop or the mech that ended it."""

    at: Point
    drop: int = 0
    met: str | None = None


def _direction(face: int) -> int:
    return 60 * (face - 1)


async def topple(table: Play, mech: Mech, *, spin: bool) -> None:
    mech.toppled = True
    if spin and not mech.leg_destroyed:
        face = await table.roll_one(6, seat=mech.seat, label=f"which way {mech.name} falls")
        mech.facing = _direction(face)
        table.note(Befell(mech.id, "spun", face, COMPASS[face - 1]))
    else:
        table.note(Befell(mech.id, "toppled"))
    await lose_flight(table, mech)


async def lose_flight(table: Play, mech: Mech) -> None:
    if mech.airborne:
        mech.airborne = False
        await _settle(table, mech, Landing(mech.at, table.state.rules.flight_height), [mech.id])


async def knock_back(table: Play, mech: Mech, source: Point) -> None:
    state = table.state
    goal = state.field.space.toward(mech.at, source, -state.rules.knockback * INCH)
    landing = await _push(table, mech, goal, "away from the blow", [mech.id], "crit.knockback")
    face = await table.roll_one(6, seat=mech.seat, label=f"whether {mech.name} topples")
    table.note(Befell(mech.id, "reels" if face == 1 else "steady", face))
    if face == 1:
        await topple(table, mech, spin=True)
    await _settle(table, mech, landing, [mech.id])


def landing_of(state: State, mech: Mech, goal: Point, passed: list[str]) -> Landing:
    """Forced movement stops at higher ground, the table's edge, a mech, or below a drop."""
    field, space, footing = state.field, state.field.space, state.footing(mech)
    others = [
        other
        for other in state.grounded(but=mech)
        if not mech.airborne and other.id not in passed and state.footing(other) >= footing
    ]
    slide = space.slide(
        mech.base, goal, [*(it.base for it in others), *field.relief.above(footing)]
    )
    if not mech.airborne:
        for stretch in field.relief.under(space.line(mech.at, slide.end)):
            if stretch.level < footing:
                brink = Disc(space.toward(mech.at, goal, stretch.start), mech.radius)
                clear = space.nearest_free(brink, field.relief.above(stretch.level)) or slide.end
                return Landing(clear, drop=footing - field.relief.level_at(clear))
    if slide.hit is not None and slide.hit < len(others):
        return Landing(slide.end, met=others[slide.hit].id)
    return Landing(slide.end)


async def _push(
    table: Play, mech: Mech, goal: Point, way: str, passed: list[str], rule: str
) -> Landing:
    if table.state.hearsay:
        return Landing(mech.at, *await told_of_push(table, mech, way, passed))
    landing = landing_of(table.state, mech, goal, passed)
    _carry(table, mech, landing.at, rule)
    return landing


def _carry(table: Play, mech: Mech, to: Point, rule: str) -> None:
    space = table.state.field.space
    table.note(Pushed(mech.id, spots_of(space, (mech.at, to)), space.distance(mech.at, to), rule))
    mech.at = to


async def _settle(table: Play, mech: Mech, landing: Landing, passed: list[str]) -> None:
    """The fall, then the collision. `passed` lists the mechs that this chain has already met."""
    state, met = table.state, landing.met
    if landing.drop and mech.fighting:
        await _fall(table, mech, landing.drop)
        met = await beneath(table, mech, passed)
    if met and mech.fighting and state.mechs[met].fighting:
        await _collide(table, mech, state.mechs[met], [*passed, met])
    if mech.fighting and not (mech.airborne or state.hearsay or state.has_room(mech, mech.at)):
        bases = [other.base for other in state.grounded(but=mech)]
        free = state.field.space.nearest_free(mech.base, [*bases, *state.field.walls(mech.at)])
        _carry(table, mech, free or mech.at, "collision.chain")


async def _fall(table: Play, mech: Mech, drop: int) -> None:
    table.note(Befell(mech.id, "fell", what=drop))
    if drop > SAFE_DROP:
        faces = await table.roll(2, 6, seat=mech.seat, label=f"the fall of {mech.name}")
        damage = -(-mech.design.hits * sum(faces) // 10)
        part = Part(f"{10 * sum(faces)}% of {mech.design.hits} hits", damage, "fall.damage")
        take_damage(table, mech, Harm("fall.damage", 6, faces, [part]))


async def _collide(table: Play, mover: Mech, other: Mech, passed: list[str]) -> None:
    state = table.state
    table.note(Collided(mover.id, other.id))
    loser = min(mover, other, key=lambda mech: mech.design.size)
    if mover.design.size == other.design.size:
        seats = {mover.id: mover.seat, other.id: other.seat}
        loser = state.mechs[(await roll_off(table, seats, "the spot", "collision.tie"))[1]]
    face = await table.roll_one(6, seat=loser.seat, label=f"which way {loser.name} is shoved")
    table.note(Befell(loser.id, "shoved", face, COMPASS[face - 1]))
    goal = state.field.space.along(loser.at, _direction(face), state.rules.knockback * INCH)
    landing = await _push(table, loser, goal, COMPASS[face - 1], passed, "collision.larger-stays")
    for mech in (mover, other):
        face = await table.roll_one(6, seat=mech.seat, label=f"whether {mech.name} topples")
        table.note(Befell(mech.id, "tripped" if face <= 3 else "braced", face))
        if face <= 3:
            await topple(table, mech, spin=True)
    await _settle(table, loser, landing, passed)
