"""Puts the web application together."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from socket import socket

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Receive, Scope, Send

from mechtable.errors import MechtableError
from mechtable.server.access import Door, Forbidden, NoKey
from mechtable.server.annexes import Annex, Usher
from mechtable.server.guard import Guard, problem
from mechtable.server.hall import SECONDS_BETWEEN_SWEEPS, Hall, Paused
from mechtable.server.lab import Lab, NoSuchRun
from mechtable.server.limits import TooMany
from mechtable.server.routes import add_routes
from mechtable.server.sitting import Stale
from mechtable.server.store import NoSuchTable, Store, StoreFailed
from mechtable.server.wire import answer_calls

CLIENT = Path(__file__).parent / "client"

_STATUS: dict[type[Exception], int] = {
    NoKey: 401,
    Forbidden: 403,
    NoSuchTable: 404,
    NoSuchRun: 404,
    Stale: 409,
    TooMany: 429,
    Paused: 500,
    StoreFailed: 507,
}


def api() -> FastAPI:
    # FastAPI's documentation pages load their scripts from the internet.
    app = FastAPI(
        title="Mechtable", docs_url=None, redoc_url=None, openapi_url=None, lifespan=_lifespan
    )
    add_routes(app)
    app.add_exception_handler(MechtableError, _refused)
    app.add_exception_handler(RequestValidationError, _unreadable)
    app.add_exception_handler(Exception, _broken)
    return app


def create_app(store: Store, door: Door, annexes: Sequence[Annex] = ()) -> FastAPI:
    app = api()
    app.state.hall = Hall(store, door)
    app.state.lab = Lab(store.lab)
    if annexes:
        app.add_middleware(Usher, store, annexes)
    app.add_middleware(_Compressing)
    app.add_middleware(Guard, door)
    app.mount("/", StaticFiles(directory=CLIENT, html=True, check_dir=False))
    return app


async def serve_annex(end: socket, hall: Hall) -> None:
    """Its calls have already passed the guard."""
    app = api()
    app.state.hall = hall
    sweeper = asyncio.create_task(_sweep(hall))
    await answer_calls(end, app)
    sweeper.cancel()


class _Compressing(GZipMiddleware):
    """All but play, where the time counts for more and a reply's size could betray a secret."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_play = scope.get("path", "").startswith("/api/tables/")
        await (self.app if is_play else super().__call__)(scope, receive, send)


async def _sweep(hall: Hall) -> None:
    while True:
        await asyncio.sleep(SECONDS_BETWEEN_SWEEPS)
        hall.clear_idle_tables()


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    sweeper = asyncio.create_task(_sweep(app.state.hall))
    yield
    sweeper.cancel()
    app.state.lab.close()


def _refused(request: Request, error: Exception) -> Response:
    # A name sent with half a surrogate pair is echoed in the message, and has no UTF-8.
    sentence = str(error).encode(errors="replace").decode()
    return problem(_STATUS.get(type(error), 400), sentence)


def _unreadable(request: Request, error: Exception) -> Response:
    first = error.errors()[0] if isinstance(error, RequestValidationError) else {}
    place = ".".join(str(part) for part in first.get("loc", ()))
    return problem(422, f"The request cannot be read at {place!a}: {first.get('msg')}.")


def _broken(request: Request, error: Exception) -> Response:
    return problem(500, "Mechtable met a fault of its own. The game is kept as it was last stored.")
