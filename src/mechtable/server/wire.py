"""Carries ASGI calls, WebSockets included, to an application in another process of ours."""

import asyncio
import logging
import pickle
from collections.abc import AsyncIterator
from contextlib import suppress
from itertools import count
from socket import socket

from starlette.types import ASGIApp, Message, Receive, Scope, Send

_LENGTH_BYTES = 4
_MOST_MESSAGES_WAITING = 256
_NOT_CARRIED = ("app", "state", "extensions")
_END: Message = {"type": "end"}

_log = logging.getLogger(__name__)


class Cut(Exception):
    """The other process has gone, in the middle of a call."""


class _Wire:
    """Each parcel is a call's number and some messages. A call's first message is its scope."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    def put(self, number: int, *messages: Message) -> None:
        if not self._writer.is_closing():
            parcel = pickle.dumps((number, messages))
            self._writer.write(len(parcel).to_bytes(_LENGTH_BYTES) + parcel)

    async def parcels(self) -> AsyncIterator[tuple[int, tuple[Message, ...]]]:
        try:
            with suppress(asyncio.IncompleteReadError, OSError):
                while True:
                    length = int.from_bytes(await self._reader.readexactly(_LENGTH_BYTES))
                    yield pickle.loads(await self._reader.readexactly(length))
        finally:
            self._writer.close()


class Remote:
    """The application that `answer_calls` serves at the other end of the socket."""

    def __init__(self, end: socket) -> None:
        self._numbers = count()
        self._inboxes: dict[int, asyncio.Queue[Message | None]] = {}
        self._opening = asyncio.create_task(asyncio.open_connection(sock=end))
        self._sorting = asyncio.create_task(self._sort())

    @property
    def is_cut(self) -> bool:
        return self._sorting.done()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        number = next(self._numbers)
        inbox = self._inboxes[number] = asyncio.Queue()
        if self.is_cut:
            inbox.put_nowait(None)
        wire, first = _Wire(*await asyncio.shield(self._opening)), await receive()
        wire.put(number, {key: scope[key] for key in scope if key not in _NOT_CARRIED}, first)

        async def pass_on(message: Message) -> None:
            while message.get("more_body") or message["type"] in (
                "websocket.connect",
                "websocket.receive",
            ):
                wire.put(number, message := await receive())

        passing, reply = asyncio.create_task(pass_on(first)), None
        try:
            # A client that has fallen far behind is cut off; it catches up when it connects again.
            while inbox.qsize() < _MOST_MESSAGES_WAITING and (reply := await inbox.get()) != _END:
                if reply is None:
                    raise Cut
                await send(reply)
        finally:
            passing.cancel()
            del self._inboxes[number]
            if reply != _END:
                wire.put(number, {"type": f"{scope['type']}.disconnect", "code": 1006})

    async def _sort(self) -> None:
        async for number, messages in _Wire(*await self._opening).parcels():
            for message in messages if number in self._inboxes else ():
                self._inboxes[number].put_nowait(message)
        for inbox in self._inboxes.values():
            inbox.put_nowait(None)


async def answer_calls(end: socket, app: ASGIApp) -> None:
    """Until the other end is closed."""
    wire = _Wire(*await asyncio.open_connection(sock=end))
    calls: dict[int, tuple[asyncio.Queue[Message], asyncio.Task[None]]] = {}

    async def answer(number: int, scope: Scope, receive: Receive) -> None:
        reply: list[Message] = []

        async def send(message: Message) -> None:
            if scope["type"] == "http":
                reply.append(message)
            else:
                wire.put(number, message)

        try:
            await app(scope, receive, send)
        except Exception:
            _log.exception("A request failed.")
        del calls[number]
        wire.put(number, *reply, _END)

    async for number, messages in wire.parcels():
        for message in messages:
            if message["type"] in ("http", "websocket"):
                inbox: asyncio.Queue[Message] = asyncio.Queue()
                calls[number] = inbox, asyncio.create_task(answer(number, message, inbox.get))
            elif number in calls:
                calls[number][0].put_nowait(message)
