"""Builds HTML in which text stays text."""

from collections.abc import Iterable
from html import escape


class Markup(str):
    """Made only by `tag`, so it is not escaped again."""


def tag(name: str, *inside: str | Iterable[str], **attributes: object) -> Markup:
    """`name` may carry classes, after dots.

    >>> tag("p.note", "a < b", tag("b", "!"), data_game=3)
    '<p class="note" data-game="3">a &lt; b<b>!</b></p>'
    """
    name, *classes = name.split(".")
    named = {"class": " ".join(classes)} | attributes if classes else attributes
    written = "".join(f' {key.replace("_", "-")}="{escape(str(it))}"' for key, it in named.items())
    parts = (part for it in inside for part in ([it] if isinstance(it, str) else it))
    content = "".join(part if isinstance(part, Markup) else escape(part) for part in parts)
    return Markup(f"<{name}{written}>{content}</{name}>")
