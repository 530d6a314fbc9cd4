"""Odds, for anyone. Only the host's take in the host's own library."""

from fastapi import APIRouter, Response

from mechtable.content.spreadsheets import as_csv
from mechtable.engine.finder import Finder
from mechtable.games import find_calculator, find_game
from mechtable.server import odds
from mechtable.server.library import Reader
from mechtable.server.messages.odds import (
    Comparison,
    ComparisonAsked,
    OddsAsked,
    OddsForm,
    Reckoning,
)
from mechtable.server.odds_form import form_for
from mechtable.server.routes.callers import TheReader
from mechtable.server.routes.downloads import attachment

router = APIRouter()


@router.get("/odds/{game}")
def odds_form(game: str, reader: TheReader) -> OddsForm:
    found = find_game(game)
    return form_for(find_calculator(game), Finder(found.id, reader.library(found)))


@router.post("/odds/{game}")
def reckon(game: str, asked: OddsAsked, reader: TheReader) -> Reckoning:
    return odds.reckon(_reckoner(game, asked, reader))


@router.post("/odds/{game}/csv")
def reckon_as_csv(game: str, asked: OddsAsked, reader: TheReader) -> Response:
    return _csv(odds.distribution_rows(_reckoner(game, asked, reader).odds()), "odds.csv")


@router.post("/odds/{game}/comparison")
def compare(game: str, asked: ComparisonAsked, reader: TheReader) -> Comparison:
    return odds.compare(_reckoner(game, asked, reader), asked)


@router.post("/odds/{game}/comparison/csv")
def compare_as_csv(game: str, asked: ComparisonAsked, reader: TheReader) -> Response:
    return _csv(odds.comparison_rows(compare(game, asked, reader)), "weapons.csv")


def _reckoner(game: str, asked: OddsAsked, reader: Reader) -> odds.Reckoner:
    found = find_game(game)
    return odds.Reckoner(found, reader.library(found), asked)


def _csv(rows: list[list[object]], name: str) -> Response:
    """The byte order mark is for Excel, which would otherwise garble accents."""
    return attachment(as_csv(rows).encode("utf-8-sig"), name, "text/csv")
