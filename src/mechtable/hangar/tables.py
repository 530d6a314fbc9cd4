"""A kind's entries as the rows of a spreadsheet, and back."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property
from typing import Any

from mechtable.content import ContentError, Document, Library, Problem
from mechtable.content.forms import Form
from mechtable.content.kinds import AnyKind, Data
from mechtable.content.library import noun_of
from mechtable.content.problems import KeyPath
from mechtable.content.spelling import meant, plain
from mechtable.content.spreadsheets import Line, Table, as_csv, read_table
from mechtable.content.writing import written
from mechtable.engine.game import AnyGame
from mechtable.errors import MechtableError, no_such
from mechtable.hangar.captions import is_missing
from mechtable.hangar.columns import (
    MOST_IN_A_GROUP,
    Column,
    cells_of,
    columns_of,
    heading_key,
    headings_for,
    value_in,
)
from mechtable.hangar.entries import Entry, name_in

GROUPS_OFFERED = 3

_NEARLY = 0.85  # Armour is nearly armor, but rank is not range.
_SHORTEST_STEM = 4
_PRICES = ("points", "pts", "cost", "price", "vp")


def table_of(game: AnyGame, kind: AnyKind, entries: Iterable[Data]) -> str:
    """Every plain field has a column, used or not, so that the table is one to fill in."""
    columns = {column.path: column for column in columns_of(game, kind, MOST_IN_A_GROUP)}
    rows = [cells_of(data, columns) for data in entries]
    used = {path for row in rows for path in row}
    split = {path[:1] for path in columns if len(path) > 1}
    shown = [
        column
        for path, column in columns.items()
        if path in used or (len(path) == 1 and path not in split and not _is_shorthand(column))
    ]
    shown.sort(
        key=lambda column: (column.path != ("name",), column.path[0] in ("origin", "source"))
    )
    return as_csv([[it.id for it in shown], *([row.get(it.path) for it in shown] for row in rows)])


def _is_shorthand(column: Column) -> bool:
    return "replaces" in column.form.schemas[0]


@dataclass(frozen=True)
class Row:
    line: int
    entry: Entry
    problems: tuple[Problem, ...]


@dataclass(frozen=True)
class Spreadsheet:
    """`matched` has the column that each heading stands for, or None where it is left out."""

    game: AnyGame
    kind: AnyKind
    library: Library
    table: Table
    columns: list[Column]
    matched: list[Column | None]

    @classmethod
    def read(
        cls, game: AnyGame, kind: AnyKind, library: Library, text: str, file: str
    ) -> "Spreadsheet":
        if not kind.tabular:
            raise MechtableError(f"{kind.plural} do not go in a table.")
        known = headings_for(columns_of(game, kind, MOST_IN_A_GROUP))
        table = read_table(text, file, lambda heading: heading_key(heading) in known)
        matched = [known.get(heading_key(heading)) for heading in table.header.cells]
        places = (step for it in matched if it for step in it.path if isinstance(step, int))
        columns = columns_of(game, kind, max(GROUPS_OFFERED, max(places, default=0) + 1))
        return cls(game, kind, library, table, columns, matched)

    def matching(self, ids: Sequence[str | None]) -> "Spreadsheet":
        """With the user's own choice of a column for each heading."""
        by_id = {column.id: column for column in self.columns}
        if len(ids) != len(self.matched):
            raise MechtableError(f"The table has {len(self.matched)} columns, not {len(ids)}.")
        for id in ids:
            if id and id not in by_id:
                raise MechtableError(no_such("column", id, by_id))
        return replace(self, matched=[by_id[id] if id else None for id in ids])

    def guessing(self) -> "Spreadsheet":
        """With a spare column for each heading that is nearly its name, for the user to confirm."""
        known, noun = headings_for(self.columns), heading_key(noun_of(self.kind.id))
        if name := known.get("name"):
            known = dict.fromkeys([noun, f"{noun}name", heading_key(self.kind.title)], name) | known
        matched = list(self.matched)
        for guess in (_misspelt, _initials, _lengthened, _a_price):
            for place, heading in enumerate(self.table.header.cells):
                if not matched[place]:
                    taken = {column.path for column in matched if column}
                    spare = [key for key, column in known.items() if column.path not in taken]
                    found = {known[key].path: known[key] for key in guess(heading, spare)}
                    matched[place] = found.popitem()[1] if len(found) == 1 else None
        return replace(self, matched=matched)

    def lacks(self, problem: Problem) -> bool:
        """Whether a row's problem is only that the table has no column for something needed."""
        path = problem.path
        given = (column.path for column in self.matched if column)
        return is_missing(problem) and not any(it[: len(path)] == path[: len(it)] for it in given)

    def namesakes(self, row: Row) -> list[str]:
        """The ids of the library's entries that have its name."""
        return self._ids_of_names.get(plain(name_in(row.entry.document.data)), [])

    def is_known(self, row: Row) -> bool:
        """Whether the library already has just this."""
        for id in self.namesakes(row):
            with suppress(ContentError):
                other = Entry.named(self.game, self.kind, id, self.library)
                if written(other.draft) == written(row.entry.draft):
                    return True
        return False

    @cached_property
    def _ids_of_names(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for name, id in _names_in(self.library, self.kind.id):
            found.setdefault(name, []).append(id)
        return found

    def problems(self) -> Iterator[Problem]:
        """With the headings. Each row has its own."""
        header, seen = self.table.header, dict[KeyPath, str]()
        for heading, column in zip(header.cells, self.matched, strict=True):
            if column and column.path in seen:
                message = f"{seen[column.path]!r} and {heading[:80]!r} both give {column.title}."
                yield Problem(self.table.file, header.number, message)
            elif column:
                seen[column.path] = heading[:80]

    @cached_property
    def rows(self) -> list[Row]:
        return [self._row(line) for line in self.table.rows]

    def _row(self, line: Line) -> Row:
        file, values, faults = self.table.file, dict[KeyPath, object](), []
        if len(line.cells) > len(self.matched):
            faults.append(
                f"This row has {len(line.cells)} cells under {len(self.matched)} headings."
            )
        for cell, column in zip(line.cells, self.matched, strict=False):
            try:
                value = value_in(cell, column.form, self.table.delimiter) if column else None
            except ValueError as error:
                faults.append(f"{column and column.title}: {error}")
                continue
            if column and value is not None:
                values[column.path] = self._by_id(value, column.form)
        for path in [path for path in values if len(path) > 1 and path[:1] in values]:
            faults.append(f"{path[0]} is given both whole and in columns of its own.")
            del values[path]
        data = _nested(values)
        entry = Entry(self.game, self.kind, Document(data, file, {(): line.number}), self.library)
        problems = [Problem(file, line.number, fault) for fault in dict.fromkeys(faults)]
        return Row(line.number, entry, tuple(problems or entry.appraise().problems))

    def _by_id(self, value: Any, form: Form) -> object:
        """People list a unit's weapons by their names."""
        if isinstance(value, list):
            return [self._by_id(item, form.item) for item in value]
        kind = form.kind or form.bare_kind
        if not (kind and isinstance(value, str)) or meant(value, self.library.ids(kind)):
            return value
        if kind not in self._ids_by_name:
            self._ids_by_name[kind] = dict(_names_in(self.library, kind))
        return self._ids_by_name[kind].get(plain(value), value)

    @cached_property
    def _ids_by_name(self) -> dict[str, dict[str, str]]:
        return {}


def _misspelt(heading: str, keys: list[str]) -> list[str]:
    return get_close_matches(heading_key(heading), keys, 1, _NEARLY)


def _initials(heading: str, keys: list[str]) -> list[str]:
    """
    >>> _initials("Hit Points (max)", ["hp", "move"])
    ['hp']
    """
    words = re.findall(r"\w+", heading[:200].partition("(")[0].casefold())
    return [key for key in keys if words[1:] and key == "".join(word[0] for word in words)]


def _lengthened(heading: str, keys: list[str]) -> list[str]:
    """
    >>> _lengthened("Movement", ["move", "mode"]), _lengthened("Shoot", ["shooting"])
    (['move'], ['shooting'])
    """
    pairs = ((key, *sorted((key, heading_key(heading)), key=len)) for key in keys)
    return [
        key for key, stem, word in pairs if stem[_SHORTEST_STEM - 1 :] and word.startswith(stem)
    ]


def _a_price(heading: str, keys: list[str]) -> list[str]:
    return [key for key in keys if key in _PRICES and heading_key(heading) in _PRICES]


def _names_in(library: Library, kind: str) -> Iterator[tuple[str, str]]:
    for id in library.ids(kind):
        try:
            data = library.document(kind, id).data
        except ContentError:
            continue
        if isinstance(data, dict) and "name" in data:
            yield plain(data["name"]), id


def _nested(values: dict[KeyPath, object]) -> Data:
    """
    >>> _nested({("a",): 1, ("modes", 2, "spd"): 5, ("modes", 0, "spd"): 4})
    {'a': 1, 'modes': [{'spd': 4}, {'spd': 5}]}
    """
    data: dict[Any, Any] = {}
    for path, value in values.items():
        holder = data
        for step in path[:-1]:
            holder = holder.setdefault(step, {})
        holder[path[-1]] = value
    for key in {path[0] for path in values if len(path) == 3}:
        data[key] = [data[key][place] for place in sorted(data[key])]
    return data
