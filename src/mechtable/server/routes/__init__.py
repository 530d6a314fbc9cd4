"""The routes under /api. A change is stored before it is acknowledged."""

from fastapi import FastAPI

from mechtable.server.messages import Problem
from mechtable.server.routes import (
    charts,
    lab,
    library,
    odds,
    overrides,
    play,
    room,
    sheets,
    socket,
    spreadsheets,
    tables,
)

# Routes are tried in order, and nearly every request is for play.
_PARTS = (play, tables, library, spreadsheets, sheets, charts, odds, room, overrides, socket, lab)


def add_routes(app: FastAPI) -> None:
    for part in _PARTS:
        app.include_router(part.router, prefix="/api", responses={"4XX": {"model": Problem}})
