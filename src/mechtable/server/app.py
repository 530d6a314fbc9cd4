"""Puts the web application together."""

from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles

from mechtable.errors import MechtableError
from mechtable.server.guard import Guard, problem
from mechtable.server.hall import Hall
from mechtable.server.routes import router
from mechtable.server.sitting import Stale
from mechtable.server.store import NoSuchTable, Store, StoreFailed

CLIENT = Path(__file__).parent / "client"

_STATUS: dict[type[Exception], int] = {NoSuchTable: 404, Stale: 409, StoreFailed: 507}


def api() -> FastAPI:
    # FastAPI's documentation pages load their scripts from the internet.
    app = FastAPI(title="Mechtable", docs_url=None, redoc_url=None, openapi_url=None)
    app.include_router(router)
    app.add_exception_handler(MechtableError, _refused)
    app.add_exception_handler(RequestValidationError, _unreadable)
    app.add_exception_handler(Exception, _broken)
    return app


def create_app(store: Store, *, local_only: bool = True) -> FastAPI:
    app = api()
    app.state.hall = Hall(store)
    app.add_middleware(Guard, local_only=local_only)
    app.mount("/", StaticFiles(directory=CLIENT, html=True, check_dir=False))
    return app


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
