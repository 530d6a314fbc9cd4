"""The fate re-roll: one throw of any of the dice that it covers."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations

from mechtable.engine.answers import FormAnswer
from mechtable.engine.question import Option, Vetter, accepts
from mechtable.engine.table import Table
from mechtable.errors import Refused
from mechtable.games.mechasquad.events.attack import Thrown
from mechtable.games.mechasquad.rules.pool import may_reroll
from mechtable.games.mechasquad.rules.scoring import damage_scale
from mechtable.games.mechasquad.state import State, Turn
from mechtable.games.mechasquad.words import REROLLS, SIDES


@dataclass(frozen=True, slots=True)
class Throw:
    """The places of the dice to throw again."""

    places: tuple[int, ...]


def rerollable(turn: Turn) -> list[int]:
    return [place for place, die in enumerate(turn.dice) if may_reroll(turn.reroll, die.colour)]


def throw_options(turn: Turn) -> list[Option[Throw]]:
    """Dice that are alike make only one option."""
    places, kinds = rerollable(turn), [(die.colour, die.face, die.touched) for die in turn.dice]
    throws = {
        tuple(sorted(kinds[place] for place in some)): some
        for count in range(1, len(places) + 1)
        for some in combinations(places, count)
    }
    return [
        Option(
            "reroll:" + "".join(map(str, some)),
            "Re-roll " + ", ".join(f"{colour} {face}" for colour, face, _ in dice),
            Throw(some),
            tool="reroll",
        )
        for dice, some in throws.items()
    ]


def any_throw(turn: Turn) -> Vetter[Throw]:
    return accepts(FormAnswer, partial(_vet, turn))


def _vet(turn: Turn, answer: FormAnswer) -> Throw:
    if not answer.dice or answer.choices:
        raise Refused("Pick at least one die to re-roll, and nothing else.")
    if not set(answer.dice) <= set(rerollable(turn)):
        raise Refused(f"You have {REROLLS[turn.reroll]}, which does not cover all those dice.")
    return Throw(tuple(sorted(set(answer.dice))))


async def throw_again(table: Table[State], places: tuple[int, ...], rule: str) -> None:
    state, dice = table.state, table.state.turn.dice
    label = ", then ".join(dice[place].colour for place in places)
    faces = await table.roll(len(places), SIDES, seat=state.pilot.seat, label=label)
    before = tuple(dice)
    for place, face in zip(places, faces, strict=True):
        dice[place] = replace(dice[place], face=face)
    table.note(Thrown(state.pilot.seat, tuple(dice), places, damage_scale(state), rule, before))
