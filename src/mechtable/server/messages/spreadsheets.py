"""Importing a table of units or weapons."""

from mechtable.engine.screen.parts import Shown
from mechtable.server.messages import Sent
from mechtable.server.messages.library import Flaw
from mechtable.server.messages.tables import Upload


class SpreadsheetFile(Sent):
    """`columns` has, for each heading, the id of the field that it gives; by default our guess."""

    file: Upload
    columns: list[str | None] | None = None


class SpreadsheetField(Shown):
    id: str
    title: str


class SpreadsheetRow(Shown):
    line: int
    cells: tuple[str, ...]
    problems: tuple[Flaw, ...]


class SpreadsheetPreview(Shown):
    """It is `ready` when every row can be read, though some may break the game's rules."""

    headings: tuple[str, ...]
    columns: tuple[str | None, ...]
    fields: tuple[SpreadsheetField, ...]
    rows: tuple[SpreadsheetRow, ...]
    problems: tuple[str, ...]
    ready: bool
