"""The library, and drafts that are not in it. Only the host has entries of their own."""

from dataclasses import replace

from fastapi import APIRouter, Response

from mechtable.content.kinds import AnyKind
from mechtable.games import find_game
from mechtable.hangar.kinds import find_kind
from mechtable.hangar.opening import entry_in
from mechtable.hangar.shelf import Shelf, slug_of
from mechtable.server import library
from mechtable.server.catalogue import prospect_of
from mechtable.server.hall import Hall
from mechtable.server.messages.library import Appraisal, Entry, EntryData, KindInfo
from mechtable.server.messages.tables import Draft, Plan, Prospect, Upload
from mechtable.server.plans import settled
from mechtable.server.routes.callers import ANYONE, HOST_ONLY, TheHall, TheReader
from mechtable.server.routes.downloads import attachment

router = APIRouter()


@router.get("/library/{game}", dependencies=ANYONE)
def kinds(game: str) -> list[KindInfo]:
    return library.list_kinds(find_game(game))


@router.get("/library/{game}/{kind}")
def entries(game: str, kind: str, reader: TheReader) -> list[Entry]:
    found = find_game(game)
    of_kind, held = find_kind(found, kind), reader.library(found)
    return [library.describe(found, of_kind, id, held) for id in held.ids(of_kind.id)]


@router.get("/library/{game}/{kind}/{id}")
def entry(game: str, kind: str, id: str, reader: TheReader) -> Entry:
    found = find_game(game)
    return library.describe(found, find_kind(found, kind), id, reader.library(found))


@router.post("/library/{game}/{kind}", status_code=201, dependencies=HOST_ONLY)
def add_entry(game: str, kind: str, sent: EntryData, hall: TheHall) -> Entry:
    """Any draft is kept, whatever is wrong with it."""
    shelf, of_kind = shelf_of(hall, game, kind)
    (id,) = shelf.add(of_kind, [library.vetted(sent.data, of_kind)])
    return library.describe(shelf.game, of_kind, id, shelf)


@router.put("/library/{game}/{kind}/{id}", dependencies=HOST_ONLY)
def change_entry(game: str, kind: str, id: str, sent: EntryData, hall: TheHall) -> Entry:
    shelf, of_kind = shelf_of(hall, game, kind)
    shelf.replace(of_kind, id, library.vetted(sent.data, of_kind))
    return library.describe(shelf.game, of_kind, id, shelf)


@router.delete("/library/{game}/{kind}/{id}", status_code=204, dependencies=HOST_ONLY)
def delete_entry(game: str, kind: str, id: str, hall: TheHall) -> None:
    shelf, of_kind = shelf_of(hall, game, kind)
    shelf.delete(of_kind, id)


@router.post("/library", status_code=201, dependencies=HOST_ONLY)
def import_entry(file: Upload, hall: TheHall, reader: TheReader) -> Entry:
    """A file that breaks a game's rules is kept, with its warnings; an unreadable one is not."""
    draft = read_draft(file, reader)
    assert isinstance(draft.data, dict)
    return add_entry(draft.game, draft.kind, EntryData(data=draft.data), hall)


@router.post("/drafts")
def read_draft(file: Upload, reader: TheReader) -> Draft:
    found = entry_in(file.document())
    return library.to_edit(replace(found, library=reader.library(found.game)))


@router.post("/drafts/appraisal")
def appraise(draft: Draft, reader: TheReader) -> Appraisal:
    found = reader.entry(draft)
    return library.appraisal_of(found.appraise(), found)


@router.post("/drafts/prospect")
def preview(draft: Draft, reader: TheReader) -> Prospect:
    """Its trial as it stands before anything is deployed, for the record sheets."""
    return prospect_of(settled(Plan(scenario=draft), reader), deployed=False)


@router.post("/drafts/file")
def export(draft: Draft, reader: TheReader) -> Response:
    found = reader.entry(draft)
    name = slug_of(found.name) or slug_of(found.kind.title)
    return attachment(found.as_file(), f"{name}.yaml", "application/yaml")


def shelf_of(hall: Hall, game: str, kind: str) -> tuple[Shelf, AnyKind]:
    found = find_game(game)
    return Shelf(found, hall.store.library), find_kind(found, kind)
