"""Every error that Mechtable raises on purpose."""

from collections.abc import Iterable
from difflib import get_close_matches

MOST_NAMES_LISTED = 12


class MechtableError(Exception):
    """Input that cannot be used. The message names the cause."""


class Refused(MechtableError):
    """An answer or a command that the rules do not allow now. Nothing has changed."""


class BreaksRules(MechtableError, ValueError):
    """A readable file that breaks a game's rules, such as a force over its budget.

    It is a ValueError so that pydantic reports it with its place, beside any other problems.
    """


def no_such(kind: str, name: object, known: Iterable[str]) -> str:
    """One sentence for a name that is not known, with the near match or the choices."""
    names = list(known)
    start = f"There is no {kind} {repr(name)[:80]}"
    spelt = {it.lower(): it for it in names}
    if near := get_close_matches(str(name)[:80].lower(), spelt, n=1, cutoff=0.75):
        return f"{start}; did you mean {spelt[near[0]]!r}?"
    if not names:
        return f"{start}."
    more = ", ..." if len(names) > MOST_NAMES_LISTED else ""
    return f"{start}; choose from {', '.join(names[:MOST_NAMES_LISTED])}{more}."
