"""A file of house rules, given among a game's options."""

from collections.abc import Mapping
from os import PathLike

from mechtable.content import read_document
from mechtable.content.spelling import plain
from mechtable.engine.game import AnyGame
from mechtable.errors import MechtableError
from mechtable.hangar.kinds import HOUSE_RULES, kinds_of
from mechtable.hangar.opening import entry_of


def with_house_rules(game: AnyGame, options: Mapping[str, object]) -> dict[str, object]:
    """The option `house_rules` names a file, and the other options overrule what it holds.

    Only for options from the command line or Python: no file or request may name a path.
    """
    chosen: dict[str, object] = {}
    others = {}
    for key, value in options.items():
        if plain(key) != plain(HOUSE_RULES):
            others[key] = value
        elif isinstance(value, str | PathLike):
            chosen = (
                entry_of(game, kinds_of(game)[HOUSE_RULES], read_document(value)).legal().chosen
            )
        else:
            raise MechtableError(f"The option {HOUSE_RULES} is the path of a file.")
    return chosen | others
