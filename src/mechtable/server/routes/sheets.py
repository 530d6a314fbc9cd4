"""Printable sheets: of a draft, of what set-up has planned, and of a game as it stands."""

from typing import Literal
from urllib.parse import quote

from fastapi import APIRouter, Response

from mechtable.hangar.shelf import slug_of
from mechtable.server.messages.tables import Draft, Plan
from mechtable.server.plans import find_planned, settled
from mechtable.server.routes.callers import HOST_ONLY, PRINTING, TheCaller, TheHall, TheReader
from mechtable.server.routes.downloads import attachment
from mechtable.sheets.books import entry_book, scenario_book, table_book
from mechtable.sheets.typesetting import Book, as_pdf, warning_about

Paper = Literal["a4", "letter"]

router = APIRouter(dependencies=PRINTING)


@router.post("/drafts/sheets")
def print_draft(draft: Draft, reader: TheReader, paper: Paper = "a4") -> Response:
    return _pdf(entry_book(reader.entry(draft), {}), paper)


@router.post("/prospects/sheets", dependencies=HOST_ONLY)
def print_plan(
    plan: Plan, reader: TheReader, seat: str | None = None, paper: Paper = "a4"
) -> Response:
    """With what that seat's team may know or, for a referee, with everything."""
    plan = settled(plan, reader)
    return _pdf(scenario_book(find_planned(plan), plan.options, seat or None), paper)


@router.get("/tables/{table}/sheets")
def print_table(
    table: str, hall: TheHall, caller: TheCaller, seat: str | None = None, paper: Paper = "a4"
) -> Response:
    with hall.open(table) as sitting:
        caller.check_eyes(sitting.room, seat or None)
        book = table_book(sitting.position, sitting.viewer(seat or None))
    return _pdf(book, paper)


def _pdf(book: Book, paper: Paper) -> Response:
    name = f"{slug_of(book.title) or 'sheets'}.pdf"
    reply = attachment(as_pdf(book, paper), name, "application/pdf")
    if warning := warning_about(book):
        reply.headers["Mechtable-Warning"] = quote(warning)
    return reply
