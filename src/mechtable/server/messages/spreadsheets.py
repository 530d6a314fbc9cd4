"""Importing a table of units or weapons."""

from mechtable.engine.screen.parts import Shown
from mechtable.server.messages import Sent
from mechtable.server.messages.library import Flaw
from mechtable.server.messages.tables import Upload


class SpreadsheetFile(Sent):
    """`columns` has, for each heading, the id of the field that it gives; by default our guess.

    With `update`, a row takes the place of the host's own entry of that name.
    """

    file: Upload
    columns: list[str | None] | None = None
    update: bool = False


class SpreadsheetField(Shown):
    id: str
    title: str


class SpreadsheetRow(Shown):
    """One that the library already has is `known`, and is passed over."""

    line: int
    cells: tuple[str, ...]
    problems: tuple[Flaw, ...]
    warnings: tuple[Flaw, ...]
    known: bool
    updates: bool
    """Whether `update` would put it in the place of an entry."""


class SpreadsheetPreview(Shown):
    """It is `ready` when every row can be read, though some may break the game's rules."""

    headings: tuple[str, ...]
    columns: tuple[str | None, ...]
    fields: tuple[SpreadsheetField, ...]
    rows: tuple[SpreadsheetRow, ...]
    problems: tuple[str, ...]
    ready: bool
