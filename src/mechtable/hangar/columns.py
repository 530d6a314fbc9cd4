"""An entry's fields as a spreadsheet's columns, and its values as cells."""

import json
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from mechtable.content import ContentError, Document
from mechtable.content.forms import Form
from mechtable.content.kinds import AnyKind, Data
from mechtable.content.problems import KeyPath
from mechtable.content.spelling import plain
from mechtable.engine.game import AnyGame
from mechtable.hangar.schemas import titled_form

MOST_IN_A_GROUP = 40
"""Columns such as modes.2.spd count no higher."""

_TRUE = {"true", "yes", "y", "x", "1", "✓", "✔", "wahr", "vrai", "verdadero", "ja", "oui", "sí"}
_FALSE = {"false", "no", "n", "0", "falsch", "faux", "falso", "nein", "non"}
_NOTHING = {"-", "–", "—", "n/a", "na", "null", "none"}
_INCHES = re.compile(r'\s*("|”|′′|in\.?|inch|inches)$', re.IGNORECASE)
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([,.' ’])\d{3}(\1\d{3})*")
_NUMBER = re.compile(r"[-+]?(\d{1,15}([.,]\d{0,15})?|[.,]\d{1,15})([eE][-+]?\d\d?)?")


@dataclass(frozen=True)
class Column:
    path: KeyPath
    title: str
    form: Form

    @property
    def id(self) -> str:
        return ".".join(str(step + 1) if isinstance(step, int) else step for step in self.path)


def columns_of(game: AnyGame, kind: AnyKind, group_size: int) -> list[Column]:
    """Every field; the fields inside it too; and for a list of such, so many numbered groups."""
    columns = []
    for column in _inside(Column((), "", titled_form(game, kind))):
        columns.append(column)
        if _is_nested(column.form):
            columns += _inside(column)
        elif _is_nested(column.form.item):
            most = min(shape.get("maxItems", group_size) for shape in column.form.shapes)
            for place in range(min(most, group_size)):
                title = f"{column.title} {place + 1}"
                columns += _inside(Column((*column.path, place), title, column.form.item))
    return columns


def _inside(whole: Column) -> Iterator[Column]:
    for key, form in whole.form.fields.items():
        title = form.schemas[0].get("title", key.capitalize())
        yield Column((*whole.path, key), f"{whole.title}: {title}".removeprefix(": "), form)


def _is_nested(form: Form) -> bool:
    return bool(form.fields) and not form.kind


def headings_for(columns: list[Column]) -> dict[str, Column]:
    """By `heading_key`. A field of the first group also goes by its own name, as in "SPD"."""
    found: dict[str, Column] = {}
    inner = [it for it in columns if len(it.path) == 3 and it.path[1] == 0]
    for named in (
        ((it.id, it) for it in columns),
        ((it.title, it) for it in columns),
        ((str(it.path[-1]), it) for it in inner if it.path[0] != "abilities"),
        ((it.title.partition(": ")[2], it) for it in inner if it.path[0] != "abilities"),
    ):
        for name, column in named:
            found.setdefault(heading_key(name), column)
    return found


def heading_key(heading: str) -> str:
    """
    >>> [heading_key(it) for it in (" Range (in) ", "rapid_fire.range", "RapidFire: Range")]
    ['range', 'rapidfirerange', 'rapidfirerange']
    """
    return re.sub(r"\([^()]*\)|[\W_]", "", plain(heading[:200]))


def cells_of(data: Data, columns: dict[KeyPath, Column]) -> dict[KeyPath, object]:
    """Each value goes in the narrowest columns that can hold it."""
    cells: dict[KeyPath, object] = {}
    for key, value in data.items():
        parts: dict[KeyPath, object] = {}
        if isinstance(value, dict):
            parts = {(key, name): part for name, part in value.items()}
        elif isinstance(value, list) and all(it and isinstance(it, dict) for it in value):
            parts = {(key, n, name): it[name] for n, it in enumerate(value) for name in it}
        cells |= parts if parts and parts.keys() <= columns.keys() else {(key,): value}
    return {path: _cell(value) for path, value in cells.items()}


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    words = value if isinstance(value, list) else []
    if words and all(isinstance(it, str) and not re.search(r"[,;\[{]", it) for it in words):
        return ", ".join(words)
    return json.dumps(value, ensure_ascii=False) if isinstance(value, list | dict) else value


def value_in(cell: str, form: Form, delimiter: str) -> Any:
    """None for an empty cell. It raises ValueError where a cell can be read in two ways."""
    types = form.types - {"null"}
    if not cell or (types == {"string"} and not form.words):
        return cell or None
    if cell.casefold() in _NOTHING and cell.casefold() not in form.words:
        return None
    if cell.startswith(("[", "{")):
        try:
            return Document.from_text(cell, "").data
        except ContentError as error:
            raise ValueError(error.problems[0].message) from None
    if "array" in types:
        return [word.strip() for word in re.split(r"[,;\n]", cell) if word.strip()]
    if "boolean" in types and cell.casefold() in _TRUE | _FALSE:
        return cell.casefold() in _TRUE
    if types & {"integer", "number"}:
        return _number(cell, delimiter, whole="number" not in types)
    return cell


def _number(cell: str, delimiter: str, *, whole: bool) -> object:
    """
    >>> _number("1,5", ";", whole=False), _number("1,200", ",", whole=True)
    (1.5, 1200)
    >>> _number("1.000", ";", whole=True), _number('12"', ",", whole=True)
    (1000, 12)
    """
    text = (
        _INCHES.sub("", unicodedata.normalize("NFKC", cell[:100]))
        .replace("−", "-")
        .replace("–", "-")
    )
    if whole and (grouped := _GROUPED.fullmatch(text)):
        digits = text.replace(grouped[1], "")
        decimal_marks = {",": ".", ";": ","}.get(delimiter, ".,")
        if grouped[1] in decimal_marks and not grouped[2] and text.endswith("000"):
            raise ValueError(f"{cell} could be {text[:-4]} or {digits}; write it as one of those.")
        return int(digits)
    if not _NUMBER.fullmatch(text):
        return cell
    number = float(text.replace(",", "."))
    return int(number) if number.is_integer() else number
