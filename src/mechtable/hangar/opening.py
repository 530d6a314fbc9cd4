"""Finds out what a file is, or which bundled entry an id means."""

from collections.abc import Iterator
from os import PathLike
from pathlib import Path

from mechtable.content import ContentError, Document, read_document
from mechtable.content.forms import top_keys
from mechtable.content.header import Header, read_header
from mechtable.content.kinds import AnyKind
from mechtable.content.library import LIKE, noun_of
from mechtable.content.spelling import meant, plain
from mechtable.engine.game import AnyGame
from mechtable.errors import MechtableError, no_such
from mechtable.games import all_games, find_game, game_ids
from mechtable.hangar.entries import Entry
from mechtable.hangar.kinds import SCENARIOS, find_kind, kinds_of
from mechtable.scenarios import game_in, looks_like_a_file


def find_entry(reference: str | PathLike[str]) -> Entry:
    """`GAME/NAME`, `GAME/KIND/NAME`, or else the path of a file."""
    if isinstance(reference, str):
        if entry := _bundled(reference):
            return entry
        if not looks_like_a_file(Path(reference)):
            raise MechtableError(_no_such_entry(reference))
    return entry_in(read_document(reference))


def entry_in(document: Document) -> Entry:
    header = read_header(document)
    games = all_games() if header.game is None else [game_in(header)]
    if header.noun is not None and header.game is not None:
        return Entry(games[0], _kind_in(header, games[0]), header.body, games[0].library)
    return _likeliest(header, games)


def entry_of(game: AnyGame, kind: AnyKind, document: Document) -> Entry:
    """Where it is known what is wanted, the file need not say."""
    header = read_header(document)
    if header.game is not None and (other := game_in(header)) is not game:
        message = f"This file is for {other.title}, not {game.title}."
        raise ContentError.at(document.file, header.body.line("game"), message)
    if header.noun is not None and (said := _kind_in(header, game)) is not kind:
        message = f"This is a {noun_of(said.id)} file, not a {noun_of(kind.id)} file."
        raise ContentError.at(document.file, header.body.line("format"), message)
    return Entry(game, kind, header.body, game.library)


def _kind_in(header: Header, game: AnyGame) -> AnyKind:
    try:
        return find_kind(game, header.noun or "")
    except MechtableError as error:
        raise ContentError([header.body.problem(error, "format")]) from None


def _likeliest(header: Header, games: list[AnyGame]) -> Entry:
    """Of the kinds whose keys fit best, the one with least wrong."""
    body = header.body
    keys = {plain(key) for key in body.data} if isinstance(body.data, dict) else set()
    entries = [
        Entry(game, kind, body, game.library)
        for game in games
        for kind in kinds_of(game).values()
        if header.noun in (None, plain(noun_of(kind.id)))
    ]
    if header.game is not None and keys & {"title", "position"}:
        model = games[0].scenario_type_for(body.data)
        return next(entry for entry in entries if entry.kind.model is model)
    fits = [_fit(keys, entry) for entry in entries]
    if max(fits, default=0) <= 0:
        if header.game is not None:
            return next(entry for entry in entries if entry.kind.id == SCENARIOS)
        message = (
            "This file does not say what it is. Begin it with its 'game', one of "
            f"{', '.join(game_ids())}, and a line such as 'format: mechtable force'."
        )
        raise ContentError.at(body.file, body.line(), message)
    best = (entry for entry, fit in zip(entries, fits, strict=True) if fit == max(fits))
    entry = min(best, key=_faults)
    if header.game is None and entry.kind.id == SCENARIOS:
        game_in(header)  # Refuses it: a scenario that cannot be played must not pass.
    return entry


def _faults(entry: Entry) -> int:
    return sum(not problem.breaks_rules for problem in entry.appraise().problems)


def _fit(keys: set[str], entry: Entry) -> int:
    known = {plain(key) for key in (*top_keys(entry.kind.model), LIKE)}
    return len(keys & known - {"name", "summary"}) - (len(keys) - len(keys & known)) // 2


def _bundled(reference: str) -> Entry | None:
    game_id, *middle, name = [*reference.split("/"), *[""] * ("/" not in reference)]
    if not meant(game_id, game_ids()) or len(middle) > 1:
        return None
    game = find_game(game_id)
    for kind in _by_precedence(game):
        is_meant = not middle or plain(middle[0]) in (plain(kind.id), plain(noun_of(kind.id)))
        if is_meant and meant(name, game.library.ids(kind.id)):
            return Entry.named(game, kind, name, game.library)
    return None


def _by_precedence(game: AnyGame) -> Iterator[AnyKind]:
    kinds = kinds_of(game)
    yield kinds[SCENARIOS]
    yield from (kind for kind in kinds.values() if kind.id != SCENARIOS)


def _no_such_entry(reference: str) -> str:
    game_id = meant(reference.partition("/")[0], game_ids())
    if game_id is None:
        return no_such("file or bundled entry", reference, (f"{it}/intro" for it in game_ids()))
    game = find_game(game_id)
    ids = (
        f"{game.id}/{kind.id}/{id}" if reference.count("/") > 1 else f"{game.id}/{id}"
        for kind in _by_precedence(game)
        for id in game.library.ids(kind.id)
    )
    return no_such("bundled entry", reference, ids)
