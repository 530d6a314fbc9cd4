"""Keeps other websites, and oversized requests, away from the table."""

from ipaddress import ip_address

from starlette.datastructures import URL, Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from mechtable.server.access import Door
from mechtable.server.limits import LARGEST_IMPORT, LARGEST_REQUEST

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:;"
        " font-src 'self' data:; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False


class Guard:
    """A door with no key refuses foreign host names too, which is what stops DNS rebinding."""

    def __init__(self, app: ASGIApp, door: Door) -> None:
        self._app = app
        self._local_only = door.host_key is None
        self._public_host = URL(door.address).netloc if door.address else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        refusal = self._refusal(scope) if scope["type"] != "lifespan" else None
        if refusal and scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        else:
            await (refusal or self._app)(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> JSONResponse | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        if self._local_only and not is_loopback(_host_name(host)):
            return problem(403, "This table answers only at localhost.")
        if origin is not None and origin.partition("://")[2] not in (host, self._public_host):
            return problem(403, "This table takes no requests from other websites.")
        if "transfer-encoding" in headers:
            return problem(411, "A request must state its length.")
        largest = LARGEST_IMPORT if scope["path"] == "/api/imports" else LARGEST_REQUEST
        if int(headers.get("content-length", 0)) > largest:
            return problem(413, f"This request may hold at most {largest:,} bytes.")
        return None


def problem(status: int, sentence: str) -> JSONResponse:
    return JSONResponse({"detail": sentence}, status)


def _host_name(host: str) -> str | None:
    try:
        return URL(f"//{host}").hostname
    except ValueError:
        return None
