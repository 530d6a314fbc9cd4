"""Tables to and from CSV, as spreadsheets write it."""

import csv
import io
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from mechtable.content.problems import ContentError

MOST_ROWS = 1_000
MOST_COLUMNS = 300
HEADER_WITHIN = 30

_DELIMITERS = ",;\t|"
# Where the list separator is not a comma, a spreadsheet starts a cell there, whatever the quotes.
_CELL_START = r"(?:^|(?<=[;\t\r\n]))"
_SIGN = r"""(?=['"\s]{0,200}[-=+@＝＋－＠]|['"\s]{200})"""
_FORMULA = re.compile(_CELL_START + _SIGN)
_GUARD = re.compile(f"{_CELL_START}'{_SIGN}")
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    """Text that a spreadsheet would run gets an apostrophe before it; pass numbers as numbers.

    >>> as_csv([["=1+1", -2, None, "a,b"]])
    '\\'=1+1,-2,,"a,b"\\r\\n'
    """
    out = io.StringIO()
    csv.writer(out).writerows(map(_guarded, row) for row in rows)
    return out.getvalue()


def _guarded(value: object) -> object:
    return (
        value if value is None or isinstance(value, int | float) else _FORMULA.sub("'", str(value))
    )


def _unguarded(cell: str) -> str:
    return _GUARD.sub("", cell).strip().strip("\u200b\ufeff")


class Line(NamedTuple):
    number: int
    cells: list[str]


@dataclass(frozen=True)
class Table:
    file: str
    delimiter: str
    header: Line
    rows: list[Line]


def read_table(text: str, file: str, is_known: Callable[[str], bool]) -> Table:
    """It finds the delimiter, and the header under any title, by the headings that `is_known`."""
    delimiters = _DELIMITERS
    if stated := _SEPARATOR_LINE.match(text):
        delimiters, text = stated[1], "\n" + text[stated.end() :]
    starts = []
    for delimiter in delimiters:
        lines = _lines(text, file, delimiter, HEADER_WITHIN, strict=False)
        starts += [(_headedness(line, lines, is_known), delimiter, line.number) for line in lines]
    if not starts:
        raise ContentError.at(file, None, "The file is empty.")
    _, delimiter, number = max(starts, key=lambda start: start[0])
    lines = _lines(text, file, delimiter, HEADER_WITHIN + MOST_ROWS + 1, strict=True)
    header, *below = [line for line in lines if line.number >= number]
    rows = [line for line in below if line.cells != header.cells]
    if len(rows) > MOST_ROWS:
        raise ContentError.at(file, None, f"A table may have {MOST_ROWS:,} rows.")
    if not rows:
        raise ContentError.at(file, header.number, "There are no rows under the headings.")
    return Table(file, delimiter, header, rows)


def _headedness(line: Line, lines: list[Line], is_known: Callable[[str], bool]) -> tuple[int, ...]:
    """Most known headings; failing two, the fullest line without figures; then the first."""
    known = sum(map(is_known, set(line.cells)))
    has_figures = any(cell[:1].isdigit() for cell in line.cells)
    alike = sum(len(other.cells) == len(line.cells) > 1 for other in lines)
    filled = sum(map(bool, line.cells))
    return known if known > 1 else 0, filled > 1, not has_figures, filled, alike, -line.number


def _lines(text: str, file: str, delimiter: str, most: int, *, strict: bool) -> list[Line]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    lines: list[Line] = []
    number = 1
    try:
        for cells in reader:
            while cells and not cells[-1].strip():
                cells.pop()
            if strict and len(cells) > MOST_COLUMNS:
                raise ContentError.at(file, number, f"A table may have {MOST_COLUMNS} columns.")
            if cells:
                lines.append(Line(number, [_unguarded(cell) for cell in cells[:MOST_COLUMNS]]))
            if len(lines) == most:
                break
            number = reader.line_num + 1
    except csv.Error:
        if strict:
            raise ContentError.at(file, number, "A cell here is far too long.") from None
    return lines
