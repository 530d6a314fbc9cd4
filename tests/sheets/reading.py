from typing import NamedTuple

from pypdfium2 import PdfDocument


class Page(NamedTuple):
    size: tuple[int, ...]
    text: str


def pages_of(pdf):
    with PdfDocument(pdf) as document:
        return [
            Page(tuple(map(round, page.get_size())), page.get_textpage().get_text_range())
            for page in document
        ]


def letters(text):
    """Lines break where they must, so spaces are left out. PDFium marks a hyphen that ends one."""
    return "".join(text.replace("\ufffe", "-").split())


def letters_in(pdf):
    return letters("".join(page.text for page in pages_of(pdf)))
