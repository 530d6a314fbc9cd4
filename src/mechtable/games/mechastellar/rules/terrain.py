"""Destroying terrain, and what falls with it."""

from dataclasses import replace

from mechtable.engine.deeds import Did
from mechtable.engine.question import Option
from mechtable.games.mechastellar.events.combat import Tested
from mechtable.games.mechastellar.events.deeds import Deed
from mechtable.games.mechastellar.events.dice import SIDES, Throw
from mechtable.games.mechastellar.field import RUBBLE, Piece
from mechtable.games.mechastellar.rules.situation import Attack
from mechtable.games.mechastellar.rules.witness import told_of_collapse
from mechtable.games.mechastellar.state import Play, State
from mechtable.games.mechastellar.unit import Unit
from mechtable.space import Obstacle, Point

DIRECT_CHECKS = 5
DAMAGE_PER_PIP = 100


def survives_on(damage: int) -> int:
    """The face that a check needs.

    >>> [survives_on(damage) for damage in (100, 150, 500, 1100)]
    [1, 2, 5, 11]
    """
    return -(-damage // DAMAGE_PER_PIP)


def is_standing(state: State, piece: Piece) -> bool:
    return any(it.id == piece.id and not it.is_rubble for it in state.field.pieces)


async def batter(
    table: Play, by: Unit, piece: Piece, damage: int, checks: int = DIRECT_CHECKS
) -> bool:
    """Whether the piece falls. Nothing is rolled where no face could fail."""
    needs = survives_on(damage)
    if needs <= 1 or not is_standing(table.state, piece):
        return False
    faces = await table.roll(checks, SIDES, seat=by.seat, label=f"{piece.name} holds on {needs}+")
    throw = Throw(faces, needs)
    rule = "terrain.direct" if checks == DIRECT_CHECKS else "terrain.check"
    table.note(Tested(by.seat, piece.id, "terrain check", rule, throw))
    if throw.failures:
        await demolish(table, by, piece)
    return throw.failures > 0


async def check_cover(table: Play, attack: Attack, unblocked: int) -> None:
    state, target, damage = table.state, attack.target, attack.weapon.damage
    options = [
        Option(piece.id, piece.name, piece, token=piece.id)
        for piece in attack.situation.cover_pieces
        if piece.kind.destructible and is_standing(state, piece)
    ]
    if options and survives_on(damage) > 1 and (state.rules.cover_checks_always or not unblocked):
        prompt = f"Which of {target.name}'s cover takes the blow?"
        piece = await table.ask(target.seat, "cover", prompt, options)
        await batter(table, attack.attacker, piece, damage, checks=1)


async def demolish(table: Play, by: Unit, piece: Piece) -> None:
    state = table.state
    table.note(Did(Deed.PIECE_FALLS, by.seat, piece.id))
    if state.hearsay:
        await lose_told_piece(table, by)
        return
    state.field = state.field.changed(replace(piece, kind=RUBBLE))
    drop_the_unsupported(table)


def drop_the_unsupported(table: Play) -> None:
    state = table.state
    for unit in state.units.values():
        if unit.on_table and state.field.level_at(unit.at) < unit.level:
            unit.at = room_near(state, unit, unit.at)
            fall(table, unit, state.field.level_at(unit.at))


def fall(table: Play, unit: Unit, level: int) -> None:
    unit.level, unit.fallen = level, True
    table.note(Did(Deed.FALLS, unit.seat, unit.id))


async def lose_told_piece(table: Play, by: Unit) -> None:
    for unit in await told_of_collapse(table, by):
        fall(table, unit, 0)


def room_near(state: State, unit: Unit, point: Point) -> Point:
    """The nearest place where a unit that fell or was flung can stand."""
    level = state.field.level_at(point)
    obstacles: list[Obstacle] = [other.base for other in state.others(unit)]
    obstacles += [it.shape for it in state.field.tall if (it.kind.high_ground or 1) > level]
    return state.space.nearest_free(unit.base._replace(centre=point), obstacles) or point
