"""The functions of the public API."""

import warnings
from collections.abc import Mapping
from os import PathLike

from mechtable.bots import make_bot
from mechtable.bots.bot import Bot
from mechtable.engine.game import AnyGame
from mechtable.engine.match import Match, as_path
from mechtable.engine.savefile import Save
from mechtable.engine.saving import resume
from mechtable.errors import MechtableError, no_such
from mechtable.games import saved_game
from mechtable.hangar.house_rules import with_house_rules
from mechtable.scenarios import find_scenario, seed_from


def start(
    scenario: str | PathLike[str],
    *,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    dice: str = "seeded",
) -> Match:
    """Begin a bundled scenario (`GAME/NAME`) or one from a file.

    `options` sets rulings and rule constants. With `dice="manual"` each roll is a question.
    """
    if dice not in ("seeded", "manual"):
        raise MechtableError(no_such("kind of dice", dice, ("seeded", "manual")))
    found = find_scenario(scenario if isinstance(scenario, str) else as_path(scenario))
    return Match(
        found.open(seed_from(seed), _options(found.game, options), manual_dice=dice == "manual")
    )


def load(path: str | PathLike[str]) -> Match:
    """Resume a saved game. If its last answers no longer fit the rules, a warning says so."""
    save = Save.read(as_path(path))
    position, notice = resume(saved_game(save.opening), save)
    if notice:
        warnings.warn(notice, stacklevel=2)
    return Match(position)


def bot(name: str, *, seed: int | None = None, simulations: int | None = None) -> Bot:
    """`random`, `rookie`, `veteran`, or `ace`, with up to so many `simulations` a question."""
    return make_bot(name, seed_from(seed), simulations)


def _options(game: AnyGame, options: object) -> Mapping[str, object]:
    if options is not None and not isinstance(options, Mapping):
        raise MechtableError("Options are a dict of names and values.")
    return with_house_rules(game, options or {})
