"""The routes under /api. A change is stored before it is acknowledged."""

from fastapi import APIRouter

from mechtable.server.messages import Problem
from mechtable.server.routes import (
    charts,
    library,
    overrides,
    play,
    room,
    socket,
    spreadsheets,
    tables,
)

router = APIRouter(prefix="/api", responses={"4XX": {"model": Problem}})
for part in (tables, library, spreadsheets, charts, play, room, overrides, socket):
    router.include_router(part.router)
