"""Tables of units and weapons, to and from CSV."""

from itertools import filterfalse

from fastapi import APIRouter, Response

from mechtable.content import ContentError, Problem
from mechtable.hangar.captions import place_of
from mechtable.hangar.references import editable
from mechtable.hangar.shelf import OWN, Shelf
from mechtable.hangar.tables import Row, Spreadsheet, table_of
from mechtable.server import library
from mechtable.server.hall import Hall
from mechtable.server.messages.library import Entry
from mechtable.server.messages.spreadsheets import (
    SpreadsheetField,
    SpreadsheetFile,
    SpreadsheetPreview,
    SpreadsheetRow,
)
from mechtable.server.routes.callers import HOST_ONLY, TheHall
from mechtable.server.routes.downloads import attachment
from mechtable.server.routes.library import shelf_of

router = APIRouter(prefix="/spreadsheets/{game}/{kind}", dependencies=HOST_ONLY)


@router.get("")
def export_table(game: str, kind: str, hall: TheHall, own: bool = False) -> Response:
    """Bundled entries and the host's or, with `own`, only the host's."""
    shelf, of_kind = shelf_of(hall, game, kind)
    rows = []
    for id in (id for id in shelf.ids(of_kind.id) if id.startswith(OWN) or not own):
        try:
            rows.append(editable(shelf.entry(of_kind, id)))
        except ContentError:
            rows.append(library.describe(shelf.game, of_kind, id, shelf).data)
    # Without the byte order mark, Excel misreads accents.
    table = table_of(shelf.game, of_kind, rows).encode("utf-8-sig")
    return attachment(table, f"{shelf.game.id}-{of_kind.id}.csv", "text/csv")


@router.post("/preview")
def preview_table(game: str, kind: str, sent: SpreadsheetFile, hall: TheHall) -> SpreadsheetPreview:
    _, sheet = _read(hall, game, kind, sent)
    updated = _updated(sheet)
    rows = (
        SpreadsheetRow(
            line=row.line,
            cells=line.cells,
            problems=library.flaws_of(filterfalse(sheet.lacks, row.problems), row.entry),
            warnings=library.flaws_of(row.entry.warnings(), row.entry),
            known=sheet.is_known(row),
            updates=row.line in updated,
        )
        for row, line in zip(sheet.rows, sheet.table.rows, strict=True)
    )
    problems = [problem.message for problem in sheet.problems()]
    lacking = (
        place_of(it, row.entry) for row in sheet.rows for it in row.problems if sheet.lacks(it)
    )
    if titles := ", ".join(dict.fromkeys(lacking)):
        problems.append(f"No column gives: {titles}. Choose one above, or add it to your table.")
    return SpreadsheetPreview(
        headings=sheet.table.header.cells,
        columns=[column.id if column else None for column in sheet.matched],
        fields=[SpreadsheetField(id=column.id, title=column.title) for column in sheet.columns],
        rows=tuple(rows),
        problems=problems,
        ready=not _unreadable(sheet),
    )


@router.post("", status_code=201)
def import_table(game: str, kind: str, sent: SpreadsheetFile, hall: TheHall) -> list[Entry]:
    """Every row that the library lacks is taken in or, if one cannot be read, none is."""
    shelf, sheet = _read(hall, game, kind, sent)
    if problems := _unreadable(sheet):
        raise ContentError(problems)
    updated = _updated(sheet) if sent.update else {}
    drafts = {row.line: editable(row.entry) for row in sheet.rows if not sheet.is_known(row)}
    ids = shelf.add(sheet.kind, [data for line, data in drafts.items() if line not in updated])
    for line, id in updated.items():
        shelf.replace(sheet.kind, id, drafts[line])
        ids.append(id)
    return [library.describe(shelf.game, sheet.kind, id, shelf) for id in ids]


def _read(hall: Hall, game: str, kind: str, sent: SpreadsheetFile) -> tuple[Shelf, Spreadsheet]:
    shelf, of_kind = shelf_of(hall, game, kind)
    sheet = Spreadsheet.read(shelf.game, of_kind, shelf, sent.file.text(), sent.file.name)
    return shelf, sheet.guessing() if sent.columns is None else sheet.matching(sent.columns)


def _updated(sheet: Spreadsheet) -> dict[int, str]:
    """By its line, the id of the entry that a row would replace, where there is no doubt."""
    rows: dict[tuple[str, ...], list[Row]] = {}
    for row in sheet.rows:
        if own := tuple(id for id in sheet.namesakes(row) if id.startswith(OWN)):
            rows.setdefault(own, []).append(row)
    changed = {own: [it for it in some if not sheet.is_known(it)] for own, some in rows.items()}
    return {some[0].line: own[0] for own, some in changed.items() if len(own) == len(some) == 1}


def _unreadable(sheet: Spreadsheet) -> list[Problem]:
    in_rows = (problem for row in sheet.rows for problem in row.problems)
    return [*sheet.problems(), *(problem for problem in in_rows if not problem.breaks_rules)]
