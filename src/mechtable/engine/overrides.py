"""A game master's changes to the state, each checked and logged."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool, StrictInt, TypeAdapter

from mechtable.engine.answers import FreeAnswer, SpotAnswer
from mechtable.engine.copier import copy_state
from mechtable.engine.events import Event, Names
from mechtable.engine.game import AnyGame
from mechtable.engine.reference import Rule
from mechtable.engine.screen.line import Line
from mechtable.engine.seats import GAME_MASTER, WATCHER, Team, Viewer
from mechtable.engine.table import Table
from mechtable.errors import Refused, no_such

OVERRIDE_RULE = Rule(
    slug="table.override",
    origin="house",
    topic="At the table",
    text="A game master may overrule the game. Without one, any player may, if the others agree. "
    "Each change is logged, and play goes on by the usual rules.",
)


class SetValue(FreeAnswer):
    do: Literal["set"]
    id: str
    value: StrictBool | StrictInt


class PlaceUnit(SpotAnswer):
    """With "add", a new unit like this one is placed."""

    do: Literal["move", "add"]
    unit: str


class AffectUnit(FreeAnswer):
    do: Literal["remove", "hide", "reveal"]
    unit: str


Change = Annotated[SetValue | PlaceUnit | AffectUnit, Field(discriminator="do")]


@dataclass(frozen=True, slots=True)
class Overruled(Event):
    """`by` is the game master, or the seat that the others agreed with.

    The viewers in `unaware` learn only that something was changed.
    """

    by: str
    deed: str
    unaware: tuple[str, ...] = ()

    def seen_by(self, viewer: Viewer) -> "Overruled":
        return (
            replace(self, deed="change something secret") if viewer.name in self.unaware else self
        )

    def tell(self, names: Names) -> Line:
        who = "The game master rules" if self.by == GAME_MASTER.name else "The players agree"
        return Line(text=f"{who}: {self.deed}.", rule=OVERRIDE_RULE.slug)


def apply_change(
    game: AnyGame, teams: tuple[Team, ...], table: Table[Any], by: str, fields: object
) -> None:
    """Raises Refused, with nothing changed."""
    before, after = table.state, copy_state(table.state)
    deed = carry_out(game, after, TypeAdapter(Change).validate_python(fields))
    unaware = [
        viewer.name
        for viewer in (WATCHER, *(Viewer(team.name, team.seats) for team in teams))
        if after != before and game.known(after, viewer) == game.known(before, viewer)
    ]
    table.state = after
    table.note(Overruled(by, deed, tuple(unaware)))


def carry_out(game: AnyGame, state: object, change: Change) -> str:
    """Changes the state, and says how."""
    if isinstance(change, SetValue):
        return _set(game, state, change)
    units = {sheet.id: sheet.name for sheet in game.view(state, GAME_MASTER).sheets}
    if change.unit not in units:
        raise Refused(no_such("unit", change.unit, units))
    if isinstance(change, AffectUnit):
        if change.do == "remove":
            game.umpire.remove(state, change.unit)
        else:
            game.umpire.conceal(state, change.unit, hidden=change.do == "hide")
    elif change.do == "move":
        game.umpire.move(state, change.unit, change)
    else:
        added = game.umpire.add(state, change.unit, change)
        return f"add {game.names(state)[added]}"
    return f"{change.do} {units[change.unit]}"


def _set(game: AnyGame, state: object, change: SetValue) -> str:
    values = {tracked.id: tracked for tracked in game.umpire.tracked(state)}
    if change.id not in values:
        raise Refused(no_such("value", change.id, values))
    tracked, new = values[change.id], change.value
    what = f"{tracked.label} ({game.names(state).get(tracked.owner, tracked.owner)})"
    if isinstance(tracked.value, bool):
        if not isinstance(new, bool):
            raise Refused(f"{what} is either on or off.")
        deed = f"turn {what} {'on' if new else 'off'}"
    elif isinstance(new, bool) or not tracked.least <= new <= tracked.most:
        raise Refused(f"{what} is a number from {tracked.least} to {tracked.most}.")
    else:
        deed = f"set {what} from {tracked.value} to {new}"
    tracked.write(new)
    return deed
