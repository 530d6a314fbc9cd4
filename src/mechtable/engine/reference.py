"""Reads a game's rules.md, the player's reference."""

import re
from functools import cache
from pathlib import Path

from mechtable.engine.screen.parts import Shown

_RULE = re.compile(r"- `(?P<slug>[a-z0-9.-]+)` \((?P<origin>book|ruling|house)\) (?P<text>.+)")


class Rule(Shown):
    slug: str
    origin: str
    text: str
    topic: str


@cache
def read_reference(path: Path) -> dict[str, Rule]:
    """Rules by slug. Each is one line under a "## Topic": "- `slug` (book|ruling|house) Text"."""
    rules, topic = {}, ""
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("## "):
            topic = line.removeprefix("## ")
        elif found := _RULE.fullmatch(line):
            rules[found["slug"]] = Rule(topic=topic, **found.groupdict())
    return rules
