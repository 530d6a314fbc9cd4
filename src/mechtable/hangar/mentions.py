"""Names in an entry that match nothing.

They are warnings and break no rule, since what they name may be in somebody else's library.
"""

from collections.abc import Iterator
from contextlib import suppress

from mechtable.content import Library, Mention
from mechtable.content.legality import contents_in
from mechtable.content.problems import KeyPath
from mechtable.content.spelling import plain
from mechtable.engine.game import AnyGame
from mechtable.errors import MechtableError, no_such
from mechtable.hangar.kinds import kinds_of

MOST_WARNINGS = 20


def stray_names(game: AnyGame, draft: object, library: Library) -> Iterator[tuple[KeyPath, str]]:
    """The place of each, and a sentence about it."""
    contents = list(contents_in(draft))
    for path, content in contents:
        for mention in content.mentions():
            known = {plain(name): name for _, it in contents for name in mention.names(it)}
            if plain(mention.name) not in known:
                known |= {plain(name): name for name in _in_library(game, library, mention)}
            if plain(mention.name) not in known:
                yield (*path, *mention.path), no_such(mention.noun, mention.name, known.values())


def _in_library(game: AnyGame, library: Library, mention: Mention) -> Iterator[str]:
    for kind in mention.kinds:
        for id in library.ids(kind):
            with suppress(MechtableError):
                for _, content in contents_in(library.get(kind, id, kinds_of(game)[kind].model)):
                    yield from mention.names(content)
