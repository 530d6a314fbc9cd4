"""Everything that is wrong with any of our files."""

import re
from pathlib import Path

from mechtable.content import ContentError, Document, Problem, read_text
from mechtable.content.files import LARGEST_FILE
from mechtable.content.syntax import parse_text
from mechtable.engine.savefile import FORMAT, LARGEST_SAVE, Save
from mechtable.engine.saving import resume
from mechtable.errors import MechtableError, no_such
from mechtable.games import all_games, saved_game
from mechtable.hangar.kinds import kinds_of
from mechtable.hangar.opening import entry_in
from mechtable.hangar.tables import Spreadsheet

_SAVE = re.compile(rf'"format"\s*:\s*"{FORMAT}"')


def problems_in(file: str) -> list[Problem]:
    try:
        text = read_text(file, LARGEST_SAVE if _starts_as_a_save(file) else LARGEST_FILE)
        if text.lstrip().startswith("{") and _SAVE.search(text):
            return _in_a_save(text, file)
        is_table = Path(file).suffix.lower() in (".csv", ".tsv")
        found = _in_a_table(text, file) if is_table else _in_an_entry(text, file)
    except ContentError as error:
        found = list(error.problems)
    return sorted(found, key=lambda problem: problem.line or 0)


def _starts_as_a_save(file: str) -> bool:
    try:
        if not Path(file).is_file():  # A pipe can be read only once.
            return False
        with Path(file).open("rb") as opened:
            return FORMAT.encode() in opened.read(1000).replace(b"\0", b"")
    except (OSError, ValueError):
        return False


def _in_an_entry(text: str, file: str) -> list[Problem]:
    data, lines, repeats = parse_text(text, file)
    try:
        entry = entry_in(Document(data, file, lines))
        return [*repeats, *entry.appraise().problems, *entry.warnings()]
    except ContentError as error:
        return [*repeats, *error.problems]


def _in_a_save(text: str, file: str) -> list[Problem]:
    try:
        save = Save.from_text(text, "This")
        if save.opening.seed is not None:  # A seat's own replay cannot be played on.
            resume(saved_game(save.opening), save)
    except MechtableError as error:
        return [Problem(file, 1, str(error))]
    return []


def _in_a_table(text: str, file: str) -> list[Problem]:
    """A table does not say what it holds, so it is read as the kind that its headings fit best."""
    readings = [
        Spreadsheet.read(game, kind, game.library, text, file)
        for game in all_games()
        for kind in kinds_of(game).values()
        if kind.tabular
    ]
    sheet = max(readings, key=lambda it: (sum(map(bool, it.matched)), -len(it.columns)))
    header, ids = sheet.table.header, [column.id for column in sheet.columns]
    unknown = [
        Problem(file, header.number, no_such("column", heading, ids))
        for heading, column in zip(header.cells, sheet.matched, strict=True)
        if heading and not column
    ]
    return [*unknown, *sheet.problems(), *(it for row in sheet.rows for it in row.problems)]
