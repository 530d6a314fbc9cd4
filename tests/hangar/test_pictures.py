"""The names of pictures that files are checked against are those that the client draws."""

import re
from pathlib import Path

from mechtable.engine.pictures import ARTS, LOOKS

CLIENT = Path(__file__).parents[2] / "web/src"


def keys_after(start, file, indent):
    table = (CLIENT / file).read_text(encoding="utf-8").partition(start)[2]
    return re.findall(rf'^ {{{indent}}}"?([a-z-]+)"?[:,]', table, re.MULTILINE)


def test_the_shared_looks_and_silhouettes_are_the_clients():
    assert keys_after("const LOOKS", "board/looks.tsx", 4) == LOOKS.split()
    assert keys_after("const SILHOUETTES", "art/silhouettes.ts", 2) == ARTS.split()
