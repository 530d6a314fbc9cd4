"""Finds a scenario, bundled or in a file, and opens a game on it."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any, SupportsIndex

from pydantic import ValidationError

from mechtable.content import (
    ContentError,
    Document,
    Library,
    Problem,
    plain_problems,
    read_document,
)
from mechtable.content.header import Header, read_header
from mechtable.content.problems import MOST_FAULTS
from mechtable.content.spelling import meant, plain
from mechtable.engine.dice import DiceStream
from mechtable.engine.game import AnyGame
from mechtable.engine.history import Checkpoint
from mechtable.engine.position import Position, Setup
from mechtable.engine.rules import Rules
from mechtable.engine.scenario import Scenario
from mechtable.errors import MechtableError, no_such
from mechtable.games import all_games, companion_of, find_game, game_ids

_FIRST = ("intro", "mirror")


Changes = Mapping[tuple[str | int, ...], object]
"""Values to put into a scenario before it is read, each at its path of keys."""


class SetPiece(Scenario):
    """A scenario that starts from a game's state, rules included."""

    position: dict[str, Any]
    companion: bool = False

    def state(self, game: AnyGame, options: Mapping[str, object]) -> object:
        if options or self.options:
            raise MechtableError("A saved position keeps its own rules, so it takes no options.")
        try:
            return game.state_schema.validate_python(self.position)
        except ValidationError as error:
            raise MechtableError(f"The position is damaged: {plain_problems(error)[0]}") from None


@dataclass(frozen=True)
class Found:
    id: str
    game: AnyGame
    scenario: Scenario

    def rules(self, options: Mapping[str, object]) -> Rules:
        model: type[Rules] = self.game.rules_type_for(self.scenario)
        return model.with_options(self.scenario.options, options)

    def open(
        self, seed: int, options: Mapping[str, object], *, manual_dice: bool = False
    ) -> Position:
        game, scenario, state = self.game, self.scenario, self._first_state(options)
        setup = Setup(game, game.teams(state), self.id, scenario.title, scenario.guide, manual_dice)
        return Position(setup, Checkpoint(state), DiceStream(seed))

    def with_miniatures(self) -> "Found":
        if isinstance(self.scenario, SetPiece) and not self.scenario.companion:
            raise MechtableError("A position saved from the board cannot go on in the companion.")
        # The guide speaks of clicking on the board.
        scenario = self.scenario.model_copy(update={"guide": ()})
        return Found(self.id, companion_of(self.game), scenario)

    def bad_options(self, document: Document) -> list[Problem]:
        return bad_options(self.game.rules_type_for(self.scenario), self.scenario.options, document)

    def faults_in_setting_up(self, document: Document) -> list[Problem]:
        try:
            self._first_state({})
        except MechtableError as error:
            return [document.problem(error)]
        return []

    def _first_state(self, options: Mapping[str, object]) -> Any:
        if isinstance(self.scenario, SetPiece):
            return self.scenario.state(self.game, options)
        return self.game.set_up(self.scenario, self.rules(options))


def bad_options(
    rules: type[Rules], options: Mapping[str, object], document: Document
) -> list[Problem]:
    problems = []
    for key, value in islice(options.items(), MOST_FAULTS):
        try:
            rules.with_options({key: value})
        except MechtableError as error:
            problems.append(document.problem(error, "options", key))
    return problems


def fresh_seed() -> int:
    # A JSON reader that holds numbers as doubles keeps 53 bits.
    return secrets.randbits(53)


def seed_from(seed: object) -> int:
    if seed is None:
        return fresh_seed()
    if not isinstance(seed, SupportsIndex):
        raise MechtableError(f"A seed is a whole number, not {seed!r}.")
    return int(seed)


def scenario_ids(game: AnyGame) -> list[str]:
    names = _folders_by_name(game)
    ordered = [name for name in _FIRST if name in names] + sorted(set(names) - set(_FIRST))
    return [f"{game.id}/{name}" for name in ordered]


def _folders_by_name(game: AnyGame) -> dict[str, str]:
    return {name: folder for folder in game.scenario_folders for name in game.library.ids(folder)}


def all_scenario_ids() -> list[str]:
    return [scenario for game in all_games() for scenario in scenario_ids(game)]


def find_bundled(scenario_id: str, changes: Changes | None = None) -> Found:
    if not _is_bundled(scenario_id):
        raise MechtableError(no_such("scenario", scenario_id, all_scenario_ids()))
    game_id, _, name = scenario_id.partition("/")
    game = find_game(game_id)
    folders = _folders_by_name(game)
    name = meant(name, folders) or name
    scenario_id, document = f"{game.id}/{name}", game.library.document(folders[name], name)
    model = game.scenario_type_for(document.data)
    if not changes:
        return Found(scenario_id, game, game.library.get(folders[name], name, model))
    return Found(scenario_id, game, document.parse(model, game.library, changes=changes))


def find_scenario(reference: str | PathLike[str]) -> Found:
    """A bundled id, or else the path of a file."""
    path = Path(reference)
    if isinstance(reference, str) and (_is_bundled(reference) or not looks_like_a_file(path)):
        return find_bundled(reference)
    return find_in(read_document(path))


def find_in(document: Document, changes: Changes | None = None) -> Found:
    header = read_header(document)
    game = game_in(header)
    if header.noun not in (None, "scenario") and not meant("title", _keys_of(document)):
        message = f"This is a {header.noun} file, not a scenario; put it in one to play it."
        raise ContentError.at(document.file, header.body.line("format"), message)
    body = scenario_document(game, header.body, game.library)
    model = scenario_model(game, body)
    found = Found(Path(document.file).name, game, body.parse(model, game.library, changes=changes))
    if found.scenario.options and (problems := found.bad_options(body.tidied(model))):
        raise ContentError(problems)
    is_boardless = isinstance(found.scenario, SetPiece) and found.scenario.companion
    return found.with_miniatures() if is_boardless else found


def game_in(header: Header) -> AnyGame:
    body = header.body
    if header.game is None:
        message = "This is not a scenario: it needs a 'game' key at the top."
        raise ContentError.at(body.file, body.line(), message)
    try:
        return find_game(header.game)
    except MechtableError as error:
        raise ContentError([body.problem(error, "game")]) from None


def scenario_document(game: AnyGame, body: Document, library: Library) -> Document:
    return library.filled_in("scenarios", body).changed({("game",): game.id})


def scenario_model(game: AnyGame, document: Document) -> type[Scenario]:
    keys = dict.fromkeys(plain(key).replace("-", "_") for key in _keys_of(document))
    model: type[Scenario] = SetPiece if "position" in keys else game.scenario_type_for(keys)
    return model


def _keys_of(document: Document) -> list[str]:
    return list(document.data) if isinstance(document.data, dict) else []


def set_piece_of(position: Position) -> SetPiece:
    """A scenario that starts where this game's last step ended."""
    game, state = position.game, position.checkpoint.state
    return SetPiece(
        game=game.id,
        title=f"{position.setup.title[:60]}, from round {game.round(state)}",
        position=game.state_schema.dump_python(state, mode="json"),
        companion=game.is_companion,
    )


def _is_bundled(scenario_id: str) -> bool:
    game_id, _, name = scenario_id.partition("/")
    is_a_game = meant(game_id, game_ids())
    return bool(is_a_game and meant(name, _folders_by_name(find_game(game_id))))


def looks_like_a_file(path: Path) -> bool:
    try:
        return bool(path.suffix) or path.is_file()
    except OSError:
        return False
