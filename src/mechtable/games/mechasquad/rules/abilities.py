"""Spending abilities on the attack dice."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from mechtable.engine.question import Option
from mechtable.engine.table import Table
from mechtable.games.mechasquad.events.attack import AbilitySpent
from mechtable.games.mechasquad.rules.rerolls import throw_again
from mechtable.games.mechasquad.state import AttackDie, State
from mechtable.games.mechasquad.words import EFFECTS, FACES, SIDES, Circle, Colour, Effect

_NEW_FACES: dict[Effect, Callable[[int], Iterable[int | None]]] = {
    "nudge": lambda face: (new for new in (face - 1, face + 1) if new in FACES),
    "reroll": lambda face: (None,),
    "flip": lambda face: (SIDES + 1 - face,),
    "set": lambda face: (new for new in FACES if new != face),
}


@dataclass(frozen=True, slots=True)
class Use:
    """One use of the ability of a grid's line on one die. With no `face`, the die is thrown."""

    line: str
    place: int
    face: int | None

    @property
    def id(self) -> str:
        return f"use:{self.line}:{self.place}:{self.face or 'roll'}"


def effect_of(state: State, line: str) -> Effect:
    return state.stage.sheet.grid.lines[line].ability.effect


def circle_for(circles: Sequence[Circle], colour: Colour) -> Circle | None:
    """The die's own colour goes first, which keeps the more useful circle."""
    return colour if colour in circles else "any" if "any" in circles else None


def uses_of(state: State) -> list[Use]:
    if state.turn.abilities_locked:
        return []
    return [
        Use(line, place, face)
        for line, circles in state.pilot.abilities.items()
        for place, die in enumerate(state.turn.dice)
        if not die.touched and circle_for(circles, die.colour)
        for face in _NEW_FACES[effect_of(state, line)](die.face)
    ]


def use_option(state: State, use: Use) -> Option[Use]:
    die = state.turn.dice[use.place]
    change = f"{die.colour} {die.face}" + (f" to {use.face}" if use.face else "")
    return Option(use.id, f"{EFFECTS[effect_of(state, use.line)]}: {change}", use)


async def spend(table: Table[State], use: Use) -> None:
    state, turn = table.state, table.state.turn
    die, circles = turn.dice[use.place], state.pilot.abilities[use.line]
    circles.remove(circle_for(circles, die.colour) or "any")
    turn.dice[use.place] = AttackDie(die.colour, use.face or die.face, touched=True)
    if not state.rules.abilities_before_reroll:
        turn.reroll = "none"
    table.note(AbilitySpent(state.pilot.seat, effect_of(state, use.line), die, use.face))
    if use.face is None:
        await throw_again(table, (use.place,), "ability.reroll")
