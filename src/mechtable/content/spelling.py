"""Words that mean the same however they are typed."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

_LONGEST_WORD = 400
_GAPS = re.compile(r"[\s_-]+")


def plain(word: object) -> str:
    """
    >>> plain(" Melee  Defence "), plain("melee_defence")
    ('melee-defence', 'melee-defence')
    """
    return _plain(str(word)[:_LONGEST_WORD])


@lru_cache(maxsize=4096)
def _plain(word: str) -> str:
    return _GAPS.sub("-", unicodedata.normalize("NFKC", word).strip().casefold())


def meant(word: object, known: Iterable[str]) -> str | None:
    """The known word that this is, letter case and spacing apart, if just one fits.

    >>> meant("he ", ["AP", "HE"]), meant("t", ["t", "T"]), meant("x", ["y"])
    ('HE', 't', None)
    """
    words = list(known)
    if word in words:
        return str(word)
    wanted = plain(word)
    alike = {each for each in words if plain(each) == wanted}
    return alike.pop() if len(alike) == 1 else None


def nearest(word: object, known: Iterable[str]) -> str | None:
    """The known word that this is a misspelling of.

    >>> nearest("Budgit", ["name", "budget"]), nearest("colour", ["name", "budget"])
    ('budget', None)
    """
    return next(iter(get_close_matches(str(word)[:80].lower(), known, 1, 0.75)), None)
