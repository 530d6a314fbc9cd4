"""Entries and drafts, as the client sends and gets them."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from mechtable.content import ContentError, Document, Library, Problem
from mechtable.content.header import read_header
from mechtable.content.kinds import AnyKind, Data
from mechtable.content.writing import written
from mechtable.engine.game import AnyGame
from mechtable.games import find_game
from mechtable.hangar import entries
from mechtable.hangar.captions import place_of, reason_of
from mechtable.hangar.kinds import find_kind, is_scenario, kinds_of
from mechtable.hangar.references import editable
from mechtable.hangar.schemas import form_schema
from mechtable.hangar.shelf import OWN, Shelf
from mechtable.server.messages.library import Appraisal, Entry, Flaw, KeyFigure, KindInfo, Price
from mechtable.server.messages.tables import Draft


@dataclass(frozen=True)
class Reader:
    """Someone with the host's own entries in `home`, or a guest, who has only the bundled ones."""

    home: Path | None = None

    def library(self, game: AnyGame) -> Library:
        return Shelf(game, self.home) if self.home else game.library

    def entry(self, draft: Draft) -> entries.Entry:
        game = find_game(draft.game)
        kind, library = find_kind(game, draft.kind), self.library(game)
        if isinstance(draft.data, str):
            return entries.Entry.named(game, kind, draft.data, library)
        return entries.Entry(game, kind, Document(vetted(draft.data, kind), kind.title), library)


GUEST_READER = Reader()


def vetted(data: Data, kind: AnyKind) -> Data:
    """Held to the limits on a file, and without a header."""
    body = read_header(Document.from_text(json.dumps(data), kind.title)).body.data
    assert isinstance(body, dict)
    return body


def whole(entry: entries.Entry) -> Draft:
    """It names nothing, so no later change to the library reaches it."""
    return Draft(game=entry.game.id, kind=entry.kind.id, data=written(entry.draft))


def to_edit(entry: entries.Entry) -> Draft:
    return Draft(game=entry.game.id, kind=entry.kind.id, data=_data_of(entry))


def list_kinds(game: AnyGame) -> list[KindInfo]:
    return [
        KindInfo(
            id=kind.id,
            title=kind.title,
            plural=kind.plural,
            summary=kind.summary,
            json_schema=form_schema(game, kind),
            blank={key: value for key, value in kind.blank.items() if key != "game"},
            playable=is_scenario(kind) or kind.trials is not None,
            tabular=kind.tabular,
        )
        for kind in kinds_of(game).values()
    ]


def describe(game: AnyGame, kind: AnyKind, id: str, library: Library) -> Entry:
    id = library.find(kind.id, id)
    if not (isinstance(library, Shelf) and id.startswith(OWN)):
        return _bundled(game, kind, id)
    try:
        entry = library.entry(kind, id)
    except ContentError as error:  # A file spoilt by hand is listed, to be mended or deleted.
        entry = entries.Entry(game, kind, Document({"name": id}, id), library)
        return _described(entry, id, {}, entries.Appraisal(error.problems))
    assert isinstance(entry.document.data, dict)
    return _described(entry, id, entry.document.data, entry.appraise())


def flaws_of(problems: Iterable[Problem], entry: entries.Entry) -> tuple[Flaw, ...]:
    return tuple(
        Flaw(
            path=problem.path,
            place=place_of(problem, entry),
            message=reason_of(problem),
            breaks_rules=problem.breaks_rules,
        )
        for problem in problems
    )


def appraisal_of(found: entries.Appraisal, entry: entries.Entry) -> Appraisal:
    return Appraisal(
        readable=found.readable,
        legal=not found.problems,
        cost=Price(**found.cost._asdict()) if found.cost else None,
        figures=tuple(KeyFigure(**figure._asdict()) for figure in found.figures),
        problems=flaws_of(found.problems, entry),
        warnings=flaws_of(entry.warnings(), entry),
    )


@cache
def _bundled(game: AnyGame, kind: AnyKind, id: str) -> Entry:
    entry = entries.Entry.named(game, kind, id, game.library)
    return _described(entry, id, _data_of(entry), entry.appraise())


def _data_of(entry: entries.Entry) -> Data:
    return {key: value for key, value in editable(entry).items() if key != "game"}


def _described(entry: entries.Entry, id: str, data: Data, found: entries.Appraisal) -> Entry:
    try:
        draft = entry.draft
    except ContentError:
        draft = None
    return Entry(
        game=entry.game.id,
        kind=entry.kind.id,
        id=id,
        own=id.startswith(OWN),
        name=entries.name_of(draft) or str(data.get("name") or id.removeprefix(OWN).capitalize()),
        summary=getattr(draft, "summary", ""),
        origin=getattr(draft, "origin", "house"),
        art=entry.kind.art(draft) if draft else None,
        data=data,
        appraisal=appraisal_of(found, entry),
    )
