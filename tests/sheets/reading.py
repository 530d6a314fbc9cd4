from io import BytesIO

from pypdf import PdfReader


def pages_of(pdf):
    return PdfReader(BytesIO(pdf)).pages


def letters(text):
    """Lines break where they must, so spaces are left out."""
    return "".join(text.split())


def letters_in(pdf):
    return letters("".join(page.extract_text() for page in pages_of(pdf)))
