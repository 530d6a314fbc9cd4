"""`mechtable.odds`. It loads one game's odds and nothing of play, so that it starts quickly."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from pydantic import ValidationError

from mechtable.engine.finder import Finder
from mechtable.engine.odds import AnyCalculator, Odds
from mechtable.errors import MechtableError
from mechtable.games import find_calculator

CHANCES = {
    "hit": "To hit",
    "critical": "Critical",
    "damage_step": "Damage Step",
    "destroy": "To destroy",
}


def odds(game: str, *, options: Mapping[str, object] | None = None, **attack: object) -> Odds:
    """The exact damage of one attack. The keywords are the flags of `mechtable odds GAME`."""
    calculator = find_calculator(game)
    game_id = calculator.folder.name
    finder = Finder(game_id, calculator.library, partial(_read_file, game_id))
    return calculator.answer(query_of(calculator, attack), _rules(calculator, options), finder)


def query_of(calculator: AnyCalculator, attack: Mapping[str, object]) -> Any:
    model = calculator.query_type
    with suppress(ValidationError):
        return model.model_validate(attack)
    from mechtable.content.forms import form_of
    from mechtable.content.tidying import Tidier
    from mechtable.content.wording import faults

    try:
        return model.model_validate(Tidier().tidy(dict(attack), form_of(model)))
    except ValidationError as error:
        raise MechtableError("; ".join(map(str, faults(error, model)))) from None


def _rules(calculator: AnyCalculator, options: object) -> Any:
    if options is not None and not isinstance(options, Mapping):
        raise MechtableError("Options are a dict of names and values.")
    if not options:
        return calculator.usual_rules
    if any("house" in str(key).lower() for key in options):
        from mechtable.games import find_game
        from mechtable.hangar.house_rules import with_house_rules

        options = with_house_rules(find_game(calculator.folder.name), options)
    return calculator.rules_type.with_options(options)


def _read_file(game_id: str, kind: str, path: str) -> Any:
    from mechtable.content import read_document
    from mechtable.games import find_game
    from mechtable.hangar.kinds import kinds_of
    from mechtable.hangar.opening import entry_of

    game = find_game(game_id)
    return entry_of(game, kinds_of(game)[kind], read_document(path)).legal()
