"""Finds out who made a request, and holds them to their rate."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from mechtable.errors import MechtableError
from mechtable.server.access import Caller, NoKey
from mechtable.server.hall import Hall
from mechtable.server.library import Reader


def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


async def _hall(connection: HTTPConnection) -> Hall:
    return hall_of(connection)


TheHall = Annotated[Hall, Depends(_hall)]


def key_of(connection: HTTPConnection) -> str | None:
    """Keys never travel in an address, which would put them in a proxy's log."""
    return connection.headers.get("authorization", "").removeprefix("Bearer").strip() or None


def admit(hall: Hall, connection: HTTPConnection, table: str, key: str | None) -> Caller:
    try:
        caller = hall.admit(table, key)
    except MechtableError:
        _count_a_stranger(hall, connection, key)
        raise
    if not caller.is_host:
        hall.rates.requests.spend((table, caller.holder))
    return caller


def _count_a_stranger(hall: Hall, connection: HTTPConnection, key: str | None) -> None:
    if not hall.door.is_host(key):
        hall.rates.strangers.spend(connection.client and connection.client.host)


async def _caller(connection: HTTPConnection, table: str) -> Caller:
    return admit(hall_of(connection), connection, table, key_of(connection))


async def _anyone(hall: TheHall, connection: HTTPConnection) -> None:
    _count_a_stranger(hall, connection, key_of(connection))


async def _the_host(hall: TheHall, connection: HTTPConnection) -> None:
    _count_a_stranger(hall, connection, key_of(connection))
    if not hall.door.is_host(key_of(connection)):
        raise NoKey("That needs the host key, which Mechtable printed when it started.")


async def _reader(hall: TheHall, connection: HTTPConnection) -> Reader:
    _count_a_stranger(hall, connection, key_of(connection))
    return Reader(hall.store.library if hall.door.is_host(key_of(connection)) else None)


async def _a_printer(hall: TheHall, connection: HTTPConnection) -> None:
    if not hall.door.is_host(key_of(connection)):
        hall.rates.printing.spend(connection.client and connection.client.host)


TheReader = Annotated[Reader, Depends(_reader)]
TheCaller = Annotated[Caller, Depends(_caller)]
ANYONE = [Depends(_anyone)]
HOST_ONLY = [Depends(_the_host)]
PRINTING = [Depends(_a_printer)]
