"""Finds a scenario, bundled or in a file, and opens a game on it."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from mechtable.content import Document, read_document
from mechtable.engine.dice import DiceStream
from mechtable.engine.game import AnyGame
from mechtable.engine.history import Checkpoint
from mechtable.engine.position import Position, Setup
from mechtable.engine.rules import Rules
from mechtable.engine.scenario import Scenario
from mechtable.errors import MechtableError, no_such
from mechtable.games import all_games, find_game, game_ids

_FIRST = ("intro", "mirror")


@dataclass(frozen=True)
class Found:
    id: str
    game: AnyGame
    scenario: Scenario

    def rules(self, options: Mapping[str, object]) -> Rules:
        rules: Rules = self.game.rules_type.with_options(self.scenario.options, options)
        return rules

    def open(
        self, seed: int, options: Mapping[str, object], *, manual_dice: bool = False
    ) -> Position:
        game, scenario = self.game, self.scenario
        state = game.set_up(scenario, self.rules(options))
        setup = Setup(game, game.teams(state), self.id, scenario.title, scenario.guide, manual_dice)
        return Position(setup, Checkpoint(state), DiceStream(seed))


def fresh_seed() -> int:
    # A JSON reader that holds numbers as doubles keeps 53 bits.
    return secrets.randbits(53)


def scenario_ids(game: AnyGame) -> list[str]:
    names = game.library.ids("scenarios")
    ordered = [name for name in _FIRST if name in names] + sorted(set(names) - set(_FIRST))
    return [f"{game.id}/{name}" for name in ordered]


def all_scenario_ids() -> list[str]:
    return [scenario for game in all_games() for scenario in scenario_ids(game)]


def find_bundled(scenario_id: str, forces: Mapping[int, str] | None = None) -> Found:
    """`forces` puts bundled forces in place of the scenario's own, by the number of the side."""
    if not _is_bundled(scenario_id):
        raise MechtableError(no_such("scenario", scenario_id, all_scenario_ids()))
    game_id, _, name = scenario_id.partition("/")
    game = find_game(game_id)
    scenario = game.library.get("scenarios", name, game.scenario_type)
    if forces:
        sides = len(getattr(scenario, "sides", ()))
        if not all(0 <= side < sides for side in forces):
            raise MechtableError(f"{scenario_id} has {sides} sides whose force can be chosen.")
        scenario = game.library.document("scenarios", name).parse(
            game.scenario_type,
            game.library,
            changes={("sides", side, "force"): force for side, force in forces.items()},
        )
    return Found(scenario_id, game, scenario)


def find_scenario(reference: str | PathLike[str]) -> Found:
    """A bundled id, or else the path of a file."""
    path = Path(reference)
    if isinstance(reference, str) and (_is_bundled(reference) or not _looks_like_a_file(path)):
        return find_bundled(reference)
    document = read_document(path)
    game = find_game(_game_named_in(document, path))
    return Found(path.name, game, document.parse(game.scenario_type, game.library))


def _is_bundled(scenario_id: str) -> bool:
    game_id = scenario_id.partition("/")[0]
    return game_id in game_ids() and scenario_id in scenario_ids(find_game(game_id))


def _looks_like_a_file(path: Path) -> bool:
    try:
        return bool(path.suffix) or path.is_file()
    except OSError:
        return False


def _game_named_in(document: Document, path: Path) -> object:
    if not isinstance(document.data, dict) or "game" not in document.data:
        raise MechtableError(f"{path} is not a scenario: it needs a 'game' key at the top.")
    return document.data["game"]
