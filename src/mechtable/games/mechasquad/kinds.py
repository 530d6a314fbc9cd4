"""What a user can make for Mecha Squad."""

from collections.abc import Callable, Iterator
from pathlib import Path

from mechtable.content import Library
from mechtable.content.kinds import AnyKind, Data, Figure, Kind, copies_of
from mechtable.games.mechasquad.sheet import Sheet
from mechtable.games.mechasquad.stage import Overload, Stage, Trampling

_BUNDLED = Library(Path(__file__).parent / "data")


def _stage_figures(stage: Stage) -> Iterator[Figure]:
    yield Figure("Monster", stage.monster)
    yield Figure("Life, solo", stage.life(1))
    yield Figure("Life, 4 pilots", stage.life(4))


def _in_the_first_stage(key: str) -> Callable[[object, Library], list[Data]]:
    return lambda part, library: [{"stage": {"like": "stage-1", key: part}}]


KINDS: tuple[AnyKind, ...] = (
    Kind(
        "stages",
        Stage,
        "Stage",
        "Stages",
        "A monster, its life track and its blows, and the city that it tramples.",
        blank=copies_of("stages", _BUNDLED)[0] | {"name": "New stage", "monster": "The monster"},
        figures=_stage_figures,
        trials=lambda stage, library: [{"stage": stage}],
    ),
    Kind(
        "sheets",
        Sheet,
        "Pilot's sheet",
        "Pilots' sheets",
        "The mecha's parts, the ability grid, the attack dice and the figures.",
        blank=copies_of("sheets", _BUNDLED)[0],
        trials=_in_the_first_stage("sheet"),
    ),
    Kind(
        "tramplings",
        Trampling,
        "Trampling table",
        "Trampling tables",
        "The shape that the monster flattens for each sum.",
        blank=copies_of("tramplings", _BUNDLED)[0],
        trials=_in_the_first_stage("trampling"),
    ),
    Kind(
        "overloads",
        Overload,
        "Overload table",
        "Overload tables",
        "What an overload costs the mecha or the city.",
        blank=copies_of("overloads", _BUNDLED)[0],
        trials=_in_the_first_stage("overload"),
    ),
)

QUESTIONS = """
    attack box fate free-box part pool trail unlock
    """
"""The kinds that the rules ask, for which a tip may wait."""
