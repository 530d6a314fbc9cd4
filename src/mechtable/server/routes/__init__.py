"""The routes under /api. A change is stored before it is acknowledged."""

from fastapi import APIRouter

from mechtable.server.messages import Problem
from mechtable.server.routes import (
    charts,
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

router = APIRouter(prefix="/api", responses={"4XX": {"model": Problem}})
# Routes are tried in order, and nearly every request is for play.
for part in (play, tables, library, spreadsheets, sheets, charts, odds, room, overrides, socket):
    router.include_router(part.router)
