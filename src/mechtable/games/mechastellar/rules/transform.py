"""Units with a second mode."""

from mechtable.engine.deeds import Did
from mechtable.engine.question import Option
from mechtable.games.mechastellar.events.deeds import Deed
from mechtable.games.mechastellar.state import Play
from mechtable.games.mechastellar.unit import Unit

WALKING = "walking mode"


def other_mode(unit: Unit) -> str:
    mode = unit.profile.mode
    return WALKING if unit.transformed or mode is None else mode.name


def transform(table: Play, unit: Unit) -> None:
    table.note(Did(Deed.TRANSFORMS, unit.seat, unit.id, what=other_mode(unit)))
    unit.transformed = not unit.transformed


async def offer_transform(table: Play, unit: Unit, kind: str = "transform") -> None:
    if unit.profile.mode:
        options = [
            Option("no", "Stay as it is", False),
            Option("transform", f"Change to {other_mode(unit)}", True),
        ]
        prompt = f"Does {unit.name} transform?"
        if await table.ask(unit.seat, kind, prompt, options, token=unit.id):
            transform(table, unit)
