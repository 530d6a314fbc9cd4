"""Users' files and bundled data, read into models, with errors that say where the fault is."""

from mechtable.content.document import Document, read_document
from mechtable.content.files import read_text, text_of, write_atomically
from mechtable.content.library import Bundled, Library
from mechtable.content.models import Breach, Content, Mention, Name, Origin, Sourced, Word, named
from mechtable.content.problems import ContentError, Problem
from mechtable.content.wording import plain_problems

__all__ = [
    "Breach",
    "Bundled",
    "Content",
    "ContentError",
    "Document",
    "Library",
    "Mention",
    "Name",
    "Origin",
    "Problem",
    "Sourced",
    "Word",
    "named",
    "plain_problems",
    "read_document",
    "read_text",
    "text_of",
    "write_atomically",
]
