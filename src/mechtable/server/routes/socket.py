"""A table's WebSocket. The client sends its key, or an empty text, and then only listens."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from mechtable.errors import MechtableError
from mechtable.server.live import Listener
from mechtable.server.messages.room import News
from mechtable.server.routes.callers import TheHall, admit

SECONDS_TO_GIVE_A_KEY = 10
SECONDS_OF_SILENCE = 10
REFUSED = 1008

router = APIRouter()


@router.websocket("/tables/{table}/live")
async def live(table: str, socket: WebSocket, hall: TheHall) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            first = await asyncio.wait_for(socket.receive(), SECONDS_TO_GIVE_A_KEY)
            caller = admit(hall, socket, table, first.get("text") or None)
            with hall.gallery.listen(table, caller) as listener:
                await _relay(listener, socket)
        except (MechtableError, TimeoutError) as refusal:
            await socket.close(REFUSED, str(refusal)[:100])
        else:
            await socket.close()


async def _relay(listener: Listener, socket: WebSocket) -> None:
    """Until the client leaves or speaks again, or its link is revoked."""
    leaving = asyncio.ensure_future(socket.receive())
    leaving.add_done_callback(lambda _: listener.queue.put_nowait(None))
    try:
        while news := await _next_news(listener):
            await socket.send_text(news.model_dump_json())
    finally:
        leaving.cancel()


async def _next_news(listener: Listener) -> News | None:
    """Never long in coming, so that a client can tell a quiet table from a dead connection."""
    try:
        async with asyncio.timeout(SECONDS_OF_SILENCE):
            return await listener.queue.get()
    except TimeoutError:
        return News(kind="quiet")
