"""Runs the server until it is stopped."""

import asyncio
import errno
import gc
import os
import re
import signal
import socket
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from threading import Thread

import uvicorn
from platformdirs import user_data_path

from mechtable.errors import MechtableError
from mechtable.lab.crews import all_cores
from mechtable.server.access import Door, host_key_in
from mechtable.server.annexes import Annex
from mechtable.server.app import CLIENT, create_app, serve_annex
from mechtable.server.guard import is_loopback
from mechtable.server.hall import Hall
from mechtable.server.limits import LARGEST_SOCKET_MESSAGE
from mechtable.server.store import Store

_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def run(
    host: str,
    port: int,
    data: Path | None,
    public_url: str | None,
    *,
    browser: bool,
    say: Callable[[str], None],
) -> None:
    folder = data or user_data_path("mechtable", appauthor=False)
    if public_url and not re.fullmatch(r"https?://[^\s/#?]+(/[^\s#?]*)?", public_url):
        raise MechtableError(f"--public-url is like https://table.example/, not {public_url!r}.")
    with _listen(host, port) as listener, closing(Store(folder)) as store:
        address = _address(host, listener.getsockname()[1])
        say(f"Mechtable is at {address} and keeps its games in {folder}. Ctrl-C stops it.")
        if not (CLIENT / "index.html").exists():
            say("The client has not been built, so only /api answers: run scripts/play.")
        door = Door()
        if public_url or not is_loopback(host):
            door = Door(host_key_in(folder), public_url and public_url.rstrip("/") + "/")
            address = f"{door.address or address}#/host/{door.host_key}"
            say(f"The host key is {door.host_key}. Keep it to yourself, and open {address}")
        if host in _EVERYWHERE and not public_url:
            say(
                f"For links that friends can open, put this machine's address on your network"
                f" in place of {_EVERYWHERE[host]}."
            )
        if browser:
            # A text-mode browser would otherwise hold up the very server that it waits for.
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        annexes = [Annex(partial(run_annex, folder, door)) for _ in range(1, all_cores())]
        settings = uvicorn.Config(
            create_app(store, door, annexes),
            log_level="warning",
            ws_max_size=LARGEST_SOCKET_MESSAGE,
            ws_per_message_deflate=False,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=3,
        )
        _collect_garbage_sparingly()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(settings).run([listener])


def run_annex(folder: Path, door: Door, end: socket.socket) -> None:
    """It lasts as long as the server's end of the socket, however the server stops."""

    async def serve() -> None:
        await serve_annex(end, Hall(Store(folder, is_first=False), door))
        # A bot that is still thinking must not store a move once another server has the folder.
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _collect_garbage_sparingly()
    asyncio.run(serve())


def _collect_garbage_sparingly() -> None:
    """Play makes few cycles, and a search of all memory for them stops every table for a second."""
    gc.set_threshold(2000, 2000, 1)


def _listen(host: str, port: int) -> socket.socket:
    """Binds before anything else is done, so that a port in use is one sentence."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # asyncio turns Nagle's delay off only on sockets that say they are TCP.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen()
    except (OSError, TypeError) as error:
        listener.close()
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise MechtableError(f"Port {port} is in use; choose another with --port.") from None
        cause = getattr(error, "strerror", None) or error
        raise MechtableError(f"Cannot listen on {host}, port {port}: {cause}.") from None
    return listener


def _address(host: str, port: int) -> str:
    name = _EVERYWHERE.get(host, host)
    return f"http://[{name}]:{port}/" if ":" in name else f"http://{name}:{port}/"
