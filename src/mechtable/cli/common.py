"""Flags and output that several commands share."""

import json
from typing import Annotated

import typer

from mechtable.errors import MechtableError

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
Options = Annotated[
    list[str] | None,
    typer.Option(
        "--option",
        metavar="KEY=VALUE",
        help="Set a ruling or a constant; house_rules=FILE sets all that the file holds.",
    ),
]


def read_options(pairs: list[str] | None, flag: str = "--option") -> dict[str, str]:
    options = {}
    for pair in pairs or ():
        key, equals, value = pair.partition("=")
        if not equals:
            raise MechtableError(f"{flag} takes KEY=VALUE, not {pair!r}.")
        options[key] = value.strip()
    return options


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2))
