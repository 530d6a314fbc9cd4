"""Chapters to a PDF. They reach the template as JSON, so that no name can be taken for markup."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mechtable.engine.printing.blocks import Chapter
from mechtable.errors import MechtableError
from mechtable.sheets.fonts import fonts, missing_glyphs

PAPERS = {"a4": "a4", "letter": "us-letter"}

MOST_MARKS = 40_000
MOST_CHARACTERS = 2_000_000

_TOO_MUCH = f"This is too much for one PDF, which holds {MOST_MARKS:,} boxes; print it in parts."
_TEMPLATE = Path(__file__).parent / "templates" / "book.typ"


@dataclass(frozen=True)
class Book:
    title: str
    game: str
    credit: str
    colour: str
    chapters: Sequence[Chapter]
    secrets: str = ""
    """Whose it holds, if it is not for all to read."""


def as_pdf(book: Book, paper: str) -> bytes:
    import typst  # It is large, and most runs never print.

    inputs = {"book": _as_json(book), "paper": PAPERS[paper]}
    return typst.compile(str(_TEMPLATE), font_paths=fonts(), sys_inputs=inputs, pdf_tags=False)


def warning_about(book: Book) -> str:
    """What its reader should be told, or nothing."""
    return missing_glyphs(_as_json(book))


def _as_json(book: Book) -> str:
    marks = 0

    def fields(block: object) -> dict[str, object]:
        nonlocal marks
        marks += len(getattr(block, "labels", " "))
        if marks > MOST_MARKS:
            raise MechtableError(_TOO_MUCH)
        return {"is": type(block).__name__, **vars(block)}

    text = json.dumps(book, default=fields, ensure_ascii=False)
    if len(text) > MOST_CHARACTERS:
        raise MechtableError(_TOO_MUCH)
    return text
