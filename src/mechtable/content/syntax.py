"""YAML 1.2 or JSON text to plain dicts and lists, with the line of every key and item.

Values are built here from the parser's events, not by a YAML loader. So limits apply before the
work is done, no tag can construct anything, and `no` stays a word instead of becoming false.
"""

import re
from collections.abc import Iterator

import yaml

from mechtable.content.advice import DEEPEST_NESTING, TOO_DEEP, syntax_problem
from mechtable.content.problems import MOST_FAULTS, ContentError, KeyPath, Problem

MOST_VALUES = 50_000  # An alias counts as everything that it stands for.
CHARACTERS_PER_VALUE = 100  # Long text counts as several values.

_PARSER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
_MERGE = "<<"
_WORDS: dict[str, bool | None] = {
    **dict.fromkeys(["", "~", "null", "Null", "NULL"]),
    **dict.fromkeys(["true", "True", "TRUE"], True),
    **dict.fromkeys(["false", "False", "FALSE"], False),
}
# Digits after a leading zero stay text: a number field still reads 007, and a name keeps it.
_INTEGER = re.compile(r"[-+]?(0|[1-9][0-9]{0,30})")
_DECIMAL = re.compile(r"[-+]?((0|[1-9][0-9]{0,30})(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]+)?")
_STANDARD_TAG = "tag:yaml.org,2002:"
_PLAIN_TAGS = {
    _STANDARD_TAG + name for name in ("str", "int", "float", "bool", "null", "seq", "map")
}
_JSON_ESCAPE = re.compile(r"\\\\|\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)
_RAW_ONLY_IN_JSON = re.compile(r"[\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_INDENT_OR_GAP = re.compile(r"^[- \xa0]+|:\xa0+", re.MULTILINE)


def parse_text(text: str, file: str) -> tuple[object, dict[KeyPath, int], list[Problem]]:
    """The data, its lines, and the keys that are repeated, of which the last stands."""
    if text.lstrip().startswith(("{", "[")):
        text = _JSON_ESCAPE.sub(_join_surrogates, text)
        text = _RAW_ONLY_IN_JSON.sub(lambda raw: f"\\u{ord(raw[0]):04x}", text)
    elif "\xa0" in text:  # Text copied from a web page is often laid out with no-break spaces.
        text = _INDENT_OR_GAP.sub(lambda gap: gap[0].replace("\xa0", " "), text)
    builder = _Builder(yaml.parse(text, _PARSER), file)
    try:
        data = builder.document()
    except yaml.MarkedYAMLError as error:
        raise ContentError([*builder.problems, syntax_problem(error, text, file)]) from None
    except yaml.reader.ReaderError as error:
        character = chr(error.character)
        line = text.count("\n", 0, text.find(character)) + 1
        message = f"The invisible character U+{ord(character):04X} is not allowed; delete it."
        raise ContentError.at(file, line, message) from None
    return data, builder.lines, builder.problems


def _join_surrogates(escape: re.Match[str]) -> str:
    """JSON spells an emoji as two escapes, which YAML parsers refuse."""
    return bytes.fromhex(escape[1] + escape[2]).decode("utf-16-be") if escape[1] else escape[0]


def _scalar(event: yaml.ScalarEvent) -> object:
    text = event.value
    if event.style or event.tag == _STANDARD_TAG + "str":
        return text
    if text in _WORDS:
        return _WORDS[text]
    if _INTEGER.fullmatch(text):
        return int(text)
    return float(text) if _DECIMAL.fullmatch(text) else text


def _height(value: object) -> int:
    if isinstance(value, dict):
        value = list(value.values())
    return 1 + max(map(_height, value)) if isinstance(value, list) and value else 0


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


class _Builder:
    def __init__(self, events: Iterator[yaml.Event], file: str) -> None:
        self.lines: dict[KeyPath, int] = {}
        self.problems: list[Problem] = []
        self._events = events
        self._file = file
        self._anchors: dict[str, tuple[object, int]] = {}
        self._values = 0

    def document(self) -> object:
        data = None
        for event in self._events:
            if not isinstance(event, yaml.NodeEvent):
                continue
            found = self._value(event, ())
            if data is None:
                data, self.lines[()] = found, _line(event)
            elif found is not None:
                raise self._refusal(event, "A second document starts here; keep one to a file.")
        if data is None:
            raise ContentError.at(self._file, None, "The file is empty.")
        return data

    def _value(self, event: yaml.Event, path: KeyPath) -> object:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, path)
        assert isinstance(event, yaml.ScalarEvent | yaml.CollectionStartEvent)
        if event.tag is not None and event.tag not in _PLAIN_TAGS:
            raise self._refusal(event, "Tags are not allowed; quote text that starts with '!'.")
        before = self._values
        self._admit(event, values=1, depth=len(path))
        if isinstance(event, yaml.ScalarEvent):
            self._values += len(event.value) // CHARACTERS_PER_VALUE
            value = _scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._list(path)
        else:
            value = self._mapping(path)
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _alias(self, event: yaml.AliasEvent, path: KeyPath) -> object:
        if event.anchor not in self._anchors:
            raise self._refusal(event, f"*{event.anchor} needs a finished &{event.anchor} above.")
        value, size = self._anchors[event.anchor]
        self._admit(event, size, depth=len(path) + _height(value))
        return value

    def _list(self, path: KeyPath) -> list[object]:
        items: list[object] = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            place = (*path, len(items))
            self.lines[place] = _line(event)
            items.append(self._value(event, place))
        return items

    def _mapping(self, path: KeyPath) -> dict[str, object]:
        fields: dict[str, object] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._refusal(event, "A key must be a word or a number.")
            key, place = event.value, (*path, event.value)
            if key in fields and len(self.problems) < MOST_FAULTS:
                message = f"{key[:80]!r} is repeated; it is also on line {self.lines[place]}."
                self.problems.append(Problem(self._file, _line(event), message))
            self.lines[place] = _line(event)
            fields[key] = self._value(next(self._events), place)
        return self._merged(fields, path) if _MERGE in fields else fields

    def _merged(self, fields: dict[str, object], path: KeyPath) -> dict[str, object]:
        merged = fields.pop(_MERGE)
        for base in merged if isinstance(merged, list) else [merged]:
            if not isinstance(base, dict):
                message = f"{_MERGE} takes keys and values, as in '{_MERGE}: *name'."
                raise ContentError.at(self._file, self.lines[*path, _MERGE], message)
            fields = base | fields
        return fields

    def _admit(self, event: yaml.Event, values: int, depth: int) -> None:
        if depth > DEEPEST_NESTING:
            raise self._refusal(event, TOO_DEEP)
        self._values += values
        if self._values > MOST_VALUES:
            raise self._refusal(event, f"A file may hold {MOST_VALUES:,} values, aliases included.")

    def _refusal(self, event: yaml.Event, message: str) -> ContentError:
        return ContentError.at(self._file, _line(event), message)
