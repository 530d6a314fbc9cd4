"""The monster's life track and its states."""

from mechtable.engine.table import Table
from mechtable.games.mechasquad.events.turn import Ended
from mechtable.games.mechasquad.state import Ending, State
from mechtable.games.mechasquad.words import FigureName, Mood

HIT_MODIFIERS: dict[Mood, int] = {"raged": 2, "moribund": -1}


def mood_of(state: State) -> Mood:
    """The state of the first box that is not crossed."""
    left = state.life
    for band in reversed(state.stage.track):
        left -= band.length(len(state.pilots))
        if left <= 0:
            break
    return band.state


def shrugs_off(mood: Mood, figure: FigureName) -> bool:
    return mood == "execute" and figure in ("pair", "three-kind")


def end_game(table: Table[State], ending: Ending) -> None:
    table.state.ending = ending
    table.note(Ended(ending))
