"""Entries as plain data, and plain data as YAML that is pleasant to edit."""

import re
import sys
from typing import Any

import yaml
from pydantic import BaseModel

_NEEDS_ESCAPING = re.compile("[\x85\u2028\u2029\xa0]")


def written(entry: BaseModel) -> dict[str, Any]:
    """In full, naming nothing else, and without what is at its default."""
    return entry.model_dump(mode="json", exclude_defaults=True, by_alias=True)


def as_yaml(data: object) -> str:
    text = yaml.dump(data, Dumper=_Writer, allow_unicode=True, sort_keys=False, width=sys.maxsize)
    return text.replace("\xa0", "\\_")  # Our reader takes some bare no-break spaces for layout.


class _Writer(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def _text(writer: _Writer, text: str) -> yaml.Node:
    style = '"' if _NEEDS_ESCAPING.search(text) else "|" if "\n" in text else None
    return writer.represent_scalar("tag:yaml.org,2002:str", text, style)


def _list(writer: _Writer, items: list[object]) -> yaml.Node:
    on_one_line = all(isinstance(item, int | float) for item in items)
    return writer.represent_sequence("tag:yaml.org,2002:seq", items, on_one_line)


def _number(writer: _Writer, number: float) -> yaml.Node:
    if number.is_integer():
        return writer.represent_int(int(number))
    return writer.represent_float(number)


_Writer.add_representer(str, _text)
_Writer.add_representer(list, _list)
_Writer.add_representer(float, _number)
# PyYAML writes YAML 1.1, in which 1e3 is a word; to a reader of 1.2 it is a number.
_Writer.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"[-+]?[0-9.]+([eE][-+]?[0-9]+)?$"), "-+.0123456789"
)
