"""Names in an entry that match nothing.

They are warnings and break no rule, since what they name may be in somebody else's library.
"""

from collections.abc import Iterator
from contextlib import suppress

from mechtable.content import Library, Mention
from mechtable.content.legality import contents_in
from mechtable.content.problems import KeyPath
from mechtable.content.spelling import plain
from mechtable.engine.abilities.choice import IN_DEFENCE, OWN
from mechtable.engine.dice import ROLL
from mechtable.engine.game import AnyGame
from mechtable.engine.scenario import Tip
from mechtable.errors import MechtableError, no_such
from mechtable.games import declared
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
        if isinstance(content, Tip) and (asked := kinds_asked(game)):
            moments = [*game.reference] if "." in content.when else asked
            if content.when not in moments:
                noun = "rule" if "." in content.when else "kind of question"
                yield (*path, "when"), no_such(noun, content.when, moments)


def kinds_asked(game: AnyGame) -> list[str]:
    """With the briefing, and those that the engine asks in any game; none if it lists none."""
    own = declared(game, "kinds", "QUESTIONS")
    return ["start", *own.split(), ROLL, OWN, IN_DEFENCE] if own else []


def _in_library(game: AnyGame, library: Library, mention: Mention) -> Iterator[str]:
    for kind in mention.kinds:
        for id in library.ids(kind):
            with suppress(MechtableError):
                for _, content in contents_in(library.get(kind, id, kinds_of(game)[kind].model)):
                    yield from mention.names(content)
