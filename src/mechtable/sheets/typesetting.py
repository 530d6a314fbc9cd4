"""Chapters to a PDF. They reach the template as JSON, so that no name can be taken for markup."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from mechtable.engine.printing.blocks import Chapter

if TYPE_CHECKING:
    import typst

PAPERS = {"a4": "a4", "letter": "us-letter"}

_TEMPLATE = Path(__file__).parent / "templates" / "book.typ"


@dataclass(frozen=True)
class Book:
    title: str
    game: str
    credit: str
    colour: str
    chapters: Sequence[Chapter]


def as_pdf(book: Book, paper: str) -> bytes:
    import typst  # It is large, and most runs never print.

    inputs = {
        "book": json.dumps(book, default=lambda it: {"is": type(it).__name__, **vars(it)}),
        "paper": PAPERS[paper],
    }
    return typst.compile(str(_TEMPLATE), font_paths=_fonts(), sys_inputs=inputs, pdf_tags=False)


@cache
def _fonts() -> "typst.Fonts":
    """Ours has Latin, Greek and Cyrillic; the computer's own fonts supply other scripts."""
    import typst

    package = find_spec("font_source_sans_pro")
    assert package is not None
    return typst.Fonts(font_paths=list(package.submodule_search_locations or ()))
