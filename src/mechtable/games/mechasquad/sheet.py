"""The pilot's sheet, as a stage file writes it."""

from functools import cached_property
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from mechtable.content import Content, Sourced
from mechtable.games.mechasquad.words import (
    FIGURES,
    Bonus,
    Circle,
    Effect,
    FigureName,
    Part,
    Reroll,
)

Boxes = Annotated[int, Field(ge=1, le=30)]
Face = Annotated[int, Field(ge=1, le=6)]
DiceCount = Annotated[int, Field(ge=0, le=8)]


class Parts(Sourced):
    head: Boxes
    arms: Boxes
    legs: Boxes
    core: Boxes

    def boxes(self, part: Part) -> int:
        boxes: int = getattr(self, part)
        return boxes


class Ability(Sourced):
    effect: Effect
    circles: tuple[Circle, ...] = Field(min_length=1, max_length=6)


class GridLine(NamedTuple):
    """A row or a column. Boxes are counted from 0, row by row."""

    boxes: frozenset[int]
    ability: Ability


class Grid(Sourced):
    numbers: tuple[tuple[Face, ...], ...] = Field(min_length=2, max_length=6)
    rows: tuple[Ability, ...]
    columns: tuple[Ability, ...] = Field(min_length=2, max_length=6)

    @model_validator(mode="after")
    def _each_line_has_its_ability(self) -> Self:
        if len(self.rows) != len(self.numbers):
            raise ValueError(f"'rows' needs {len(self.numbers)} abilities, one for each row.")
        if any(len(row) != len(self.columns) for row in self.numbers):
            raise ValueError(f"Each row needs {len(self.columns)} numbers, one for each column.")
        return self

    @cached_property
    def boxes(self) -> tuple[int, ...]:
        return tuple(number for row in self.numbers for number in row)

    @cached_property
    def lines(self) -> dict[str, GridLine]:
        width, size = len(self.columns), len(self.boxes)
        return {
            f"row-{row + 1}": GridLine(frozenset(range(row * width, (row + 1) * width)), ability)
            for row, ability in enumerate(self.rows)
        } | {
            f"column-{column + 1}": GridLine(frozenset(range(column, size, width)), ability)
            for column, ability in enumerate(self.columns)
        }


class Allowance(Sourced):
    """The attack dice for one gap. The pilot picks the colours of `any`."""

    red: DiceCount = 0
    white: DiceCount = 0
    any: DiceCount = 0


class Figure(Sourced):
    damage: int = Field(ge=0, le=100)
    one_colour: Bonus | None = None
    always: Bonus | None = None


class Sheet(Content):
    parts: Parts
    grid: Grid
    dice_by_gap: tuple[Allowance, ...] = Field(min_length=6, max_length=6)
    reroll_from: dict[Reroll, Annotated[int, Field(ge=0, le=15)]]
    """The least total that gives each re-roll."""
    figures: dict[FigureName, Figure]

    @model_validator(mode="after")
    def _every_figure_is_there(self) -> Self:
        if missing := [name for name in FIGURES if name not in self.figures]:
            raise ValueError(f"'figures' lacks {', '.join(missing)}.")
        return self
