"""The command with which a pilot writes their name and alias on their sheet."""

from collections.abc import Mapping
from typing import Literal

from pydantic import JsonValue, ValidationError

from mechtable.content import plain_problems
from mechtable.engine.table import Table
from mechtable.errors import Refused
from mechtable.games.mechasquad.stage import Cadet
from mechtable.games.mechasquad.state import State


class Signature(Cadet):
    do: Literal["sign"]


def sign(table: Table[State], seat: str, command: Mapping[str, JsonValue]) -> None:
    try:
        signature = Signature.model_validate(command)
    except ValidationError as error:
        raise Refused(plain_problems(error)[0]) from None
    pilot = next(pilot for pilot in table.state.pilots if pilot.seat == seat)
    pilot.name, pilot.alias = signature.name or "", signature.alias
