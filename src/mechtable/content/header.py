"""The keys at the top of a file that say what it is."""

from dataclasses import dataclass, replace
from difflib import get_close_matches

from mechtable.content.document import Document
from mechtable.content.library import noun_of
from mechtable.content.problems import ContentError
from mechtable.content.spelling import plain
from mechtable.content.tidying import too_many_keys

VERSION = 1
PREFIX = "mechtable"


@dataclass(frozen=True)
class Header:
    """As typed, or None where the file does not say. `body` is the rest of the file."""

    game: str | None
    noun: str | None
    body: Document


def header_for(game: str, kind: str) -> dict[str, object]:
    return {"game": game, "format": f"{PREFIX} {noun_of(kind)}", "version": VERSION}


def read_header(document: Document) -> Header:
    if not isinstance(document.data, dict):
        raise ContentError.at(document.file, document.line(), "Expected keys and values.")
    if excess := too_many_keys(document.data):
        raise ContentError.at(document.file, document.line(), excess)
    typed: dict[str, str] = {}
    for key in document.data:
        if plain(key) in ("game", "format", "version"):
            if first := typed.get(plain(key)):
                message = f"{key!r} is repeated; it is also on line {document.line(first)}."
                raise ContentError.at(document.file, document.line(key), message)
            typed[plain(key)] = key
    said = {name: str(document.data[key]).strip() for name, key in typed.items()}
    if "game" not in said:  # A misspelt key stays in the body, to be reported with the rest.
        keys = [key for key in document.data if plain(key) != "name"]
        for key in get_close_matches("game", keys, 1, 0.75):
            said["game"] = str(document.data[key])
    body = replace(
        document,
        data={key: value for key, value in document.data.items() if key not in typed.values()},
        respelt={(name,): key for name, key in typed.items()},
    )
    _check_version(said.get("version", str(VERSION)), body)
    noun = plain(said["format"]).removeprefix(PREFIX).strip("-") if "format" in said else None
    return Header(said.get("game"), noun, body)


def _check_version(version: str, body: Document) -> None:
    if version.removesuffix(".0") == str(VERSION):
        return
    if version.isascii() and version.isdigit() and version.lstrip("0") not in ("", str(VERSION)):
        message = "This file is from a newer Mechtable; upgrade to open it."
    else:
        message = f"Expected the version {VERSION}, but found {version[:40]!r}."
    raise ContentError.at(body.file, body.line("version"), message)
