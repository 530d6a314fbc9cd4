"""The Body Block's push, and the fall that may end it."""

from typing import NamedTuple

from mechtable.engine.answers import FacingAnswer
from mechtable.engine.battlefield import spots_of
from mechtable.engine.deeds import Did
from mechtable.engine.question import Option, accepts
from mechtable.engine.sums import Part
from mechtable.errors import Refused
from mechtable.games.robotech.events.combat import Pushed
from mechtable.games.robotech.events.deeds import Deed
from mechtable.games.robotech.mecha import INCH, Mecha
from mechtable.games.robotech.rules.defence import Hit, suffer
from mechtable.games.robotech.rules.survey import touching
from mechtable.games.robotech.rules.witness import told_of_push
from mechtable.games.robotech.state import Play, State
from mechtable.space import Disc, Point, turn_between

HARMFUL_DROP = 2
_SLANTS = {0: "Straight back", -35: "Back and left", 35: "Back and right", -75: "Left", 75: "Right"}


class Landing(NamedTuple):
    at: Point
    drop: int = 0


def landing(state: State, target: Mecha, direction: int, length: int) -> Landing:
    space, relief = state.field.space, state.field.relief
    bases = [other.base for other in state.fighting() if other.id != target.id]
    goal = space.along(target.at, direction, length)
    end = space.slide(target.base, goal, [*bases, *relief.above(target.level)]).end
    for stretch in relief.under(space.line(target.at, end)):
        if stretch.level < target.level:
            brink = Disc(space.toward(target.at, goal, stretch.start), target.radius)
            below = space.nearest_free(brink, [*bases, *relief.above(stretch.level)]) or target.at
            return Landing(below, target.level - relief.level_at(below))
    return Landing(end)


def fall_damage(target: Mecha, drop: int) -> int:
    return drop if drop >= HARMFUL_DROP and not target.profile.flight else 0


async def push(table: Play, mecha: Mecha, target: Mecha) -> None:
    state = table.state
    if target.radius > mecha.radius:
        table.note(Did(Deed.TOO_BIG, mecha.seat, target.id))
        return
    face = await table.roll_one(6, seat=mecha.seat, label=f"how far {target.name} is pushed")
    pushing = told_of_push if state.hearsay else _push_on_the_board
    if (drop := await pushing(table, mecha, target, face)) is None:
        return
    if drop:
        table.note(Did(Deed.FALLS, target.seat, target.id, what=drop))
    if md := fall_damage(target, drop):
        await suffer(table, Hit(mecha.id, target.id, (Part("Fall", md, "house.falling"),)))
    for enemy in touching(state, target) if target.fighting else ():
        table.note(Did(Deed.ENGAGES, enemy.seat, enemy.id, target.id))


async def _push_on_the_board(table: Play, mecha: Mecha, target: Mecha, face: int) -> int | None:
    """The drop, or None if there is no room."""
    state, space = table.state, table.state.field.space
    away = space.bearing(mecha.at, target.at)

    def vet(answer: FacingAnswer) -> Landing:
        if abs(turn_between(away, answer.facing)) >= 90:
            raise Refused(f"The push must lead away from {mecha.name}.")
        return landing(state, target, answer.facing, face * INCH)

    options = [
        Option(
            f"slant:{slant}", words, landing(state, target, away + slant, face * INCH), tool="push"
        )
        for slant, words in _SLANTS.items()
    ]
    end = await table.ask(
        mecha.seat,
        "push",
        f"You rolled {face} in. Which way is {target.name} pushed?",
        options,
        free={"push": accepts(FacingAnswer, vet)},
        token=target.id,
    )
    if end.at == target.at:
        table.note(Did(Deed.NO_ROOM, mecha.seat, target.id))
        return None
    path = target.at, end.at
    table.note(Pushed(mecha.seat, target.id, face, spots_of(space, path), space.distance(*path)))
    state.put(target, end.at)
    return end.drop
