"""Step 6: what each figure in the attack dice would do."""

from collections.abc import Sequence
from dataclasses import dataclass

from mechtable.games.mechasquad.figures import figures_in
from mechtable.games.mechasquad.hands import Scale
from mechtable.games.mechasquad.rules.monster import shrugs_off
from mechtable.games.mechasquad.sheet import Sheet
from mechtable.games.mechasquad.state import AttackDie, State
from mechtable.games.mechasquad.words import COLOURS, FIGURES, Bonus, FigureName, Mood


@dataclass(frozen=True, slots=True)
class Claim:
    """A figure, the places of the dice that form it, and what it deals and earns."""

    figure: FigureName
    places: tuple[int, ...]
    damage: int
    bonuses: tuple[Bonus, ...]


def damage_of(sheet: Sheet, mood: Mood, figure: FigureName) -> int:
    return 0 if shrugs_off(mood, figure) else sheet.figures[figure].damage


def scale_for(sheet: Sheet, mood: Mood) -> Scale:
    return tuple((figure, damage_of(sheet, mood, figure)) for figure in FIGURES)


def damage_scale(state: State) -> Scale:
    return scale_for(state.stage.sheet, state.turn.mood)


def claims_in(state: State, dice: Sequence[AttackDie]) -> list[Claim]:
    """One claim for each figure, in one colour if it can be; the most damage comes first."""
    claims: dict[FigureName, Claim] = {}
    for colours in (*((colour,) for colour in COLOURS), COLOURS):
        faces = [die.face if die.colour in colours else 0 for die in dice]
        for figure, needed in figures_in(faces):
            if figure not in claims:
                places = _places_of(needed, faces)
                claims[figure] = _claim(state, figure, places, one_colour=len(colours) == 1)
    return sorted(claims.values(), key=lambda claim: (-claim.damage, -len(claim.places)))


def _places_of(needed: Sequence[int], faces: Sequence[int]) -> tuple[int, ...]:
    left, places = list(faces), []
    for face in needed:
        places.append(left.index(face))
        left[places[-1]] = 0
    return tuple(places)


def _claim(state: State, figure: FigureName, places: tuple[int, ...], *, one_colour: bool) -> Claim:
    sheet, mood = state.stage.sheet, state.turn.mood
    earned = [
        sheet.figures[figure].one_colour if one_colour else None,
        sheet.figures[figure].always,
    ]
    if shrugs_off(mood, figure) and state.rules.execute_denies_bonus:
        earned = []
    return Claim(figure, places, damage_of(sheet, mood, figure), tuple(filter(None, earned)))
