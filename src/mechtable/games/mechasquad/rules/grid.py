"""Step 4: crossing boxes of the grid, and the abilities that its lines give."""

from collections.abc import Iterable

from mechtable.engine.question import Option
from mechtable.engine.table import Table
from mechtable.games.mechasquad.events.grid import AbilityGained, BoxCrossed, NothingGained
from mechtable.games.mechasquad.state import State
from mechtable.games.mechasquad.words import EFFECTS


def open_boxes(state: State) -> list[int]:
    boxes = range(len(state.stage.sheet.grid.boxes))
    return [box for box in boxes if box not in state.pilot.crossed]


def boxes_showing(state: State, face: int) -> list[int]:
    return [box for box in open_boxes(state) if state.stage.sheet.grid.boxes[box] == face]


def lines_finished_by(state: State, box: int) -> list[str]:
    crossed, lines = {box, *state.pilot.crossed}, state.stage.sheet.grid.lines
    return [name for name, line in lines.items() if box in line.boxes and line.boxes <= crossed]


def lines_to_gain(state: State) -> list[str]:
    return [name for name in state.stage.sheet.grid.lines if name not in state.pilot.abilities]


async def cross_free_boxes(table: Table[State]) -> None:
    state, pilot = table.state, table.state.pilot
    for left in range(min(len(state.pilots), state.rules.most_free_boxes), 0, -1):
        boxes = [box for box in open_boxes(state) if not lines_finished_by(state, box)]
        options: list[Option[int | None]] = [*_options(state, boxes), Option("done", "Skip", None)]
        prompt = f"Cross a free box of your grid ({left} left)."
        if (box := await table.ask(pilot.seat, "free-box", prompt, options)) is None:
            return
        _cross(table, box, free=True)


async def cross_a_box(table: Table[State]) -> None:
    state, pilot = table.state, table.state.pilot
    if state.turn.slot != "ability":
        return
    if not pilot.boxes["head"]:
        table.note(NothingGained(pilot.seat, "grid.head-lost-first"))
        return
    face = state.turn.own["black"]
    options = _options(state, boxes_showing(state, face))
    _cross(table, await table.ask(pilot.seat, "box", f"Cross a {face}.", options), free=False)


async def unlock_an_ability(table: Table[State]) -> None:
    state, pilot = table.state, table.state.pilot
    lines = state.stage.sheet.grid.lines
    options = [
        Option(name, f"{EFFECTS[lines[name].ability.effect]} ({name.replace('-', ' ')})", name)
        for name in lines_to_gain(state)
    ]
    if not options or not pilot.boxes["head"]:
        table.note(NothingGained(pilot.seat, "bonus.unlock"))
        return
    _gain(table, await table.ask(pilot.seat, "unlock", "Take an ability.", options), "bonus.unlock")


def _options(state: State, boxes: Iterable[int]) -> list[Option[int]]:
    grid = state.stage.sheet.grid
    places = {box: divmod(box, len(grid.columns)) for box in boxes}
    return [
        Option(f"box:{box}", f"The {grid.boxes[box]} in row {row + 1}, column {column + 1}", box)
        for box, (row, column) in places.items()
    ]


def _cross(table: Table[State], box: int, *, free: bool) -> None:
    state = table.state
    finished = lines_finished_by(state, box)
    state.pilot.crossed.append(box)
    table.note(BoxCrossed(state.pilot.seat, state.stage.sheet.grid.boxes[box], free))
    for line in finished:
        if line not in state.pilot.abilities:
            _gain(table, line, "grid.double-unlock" if finished[1:] else "grid.unlock")


def _gain(table: Table[State], line: str, rule: str) -> None:
    pilot, ability = table.state.pilot, table.state.stage.sheet.grid.lines[line].ability
    pilot.abilities[line] = list(ability.circles)
    table.note(AbilityGained(pilot.seat, ability, rule))
