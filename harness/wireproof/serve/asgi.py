"""HTTP values in and out of ASGI, with no framework between."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeAlias

from wireproof.model import Headers, HttpRequest, HttpResponse, limits
from wireproof.replay.errors import error_response

Scope: TypeAlias = Mapping[str, Any]
Receive: TypeAlias = Callable[[], Awaitable[Mapping[str, Any]]]
Send: TypeAlias = Callable[[Mapping[str, Any]], Awaitable[None]]
App: TypeAlias = Callable[[Scope, Receive, Send], Awaitable[None]]

# These describe one connection, or an encoding that is no longer on the body.
_NOT_PASSED_ON = frozenset(
    [
        "connection",
        "keep-alive",
        "proxy-connection",
        "proxy-authorization",
        "te",
        "trailer",
        "transfer-encoding",
        "upgrade",
        "content-length",
        "host",
        "expect",
    ]
)
_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)
_CONTROL = re.compile("[\x00-\x1f\x7f]")


class Cut(Exception):
    """Raised to make the server drop the connection, which ASGI has no message for."""


def target_of(scope: Scope) -> str:
    """The path and query as the client wrote them."""
    query = scope["query_string"]
    return str((scope["raw_path"] + b"?" + query if query else scope["raw_path"]).decode("latin-1"))


def headers_of(scope: Scope) -> Headers:
    return tuple([(name.decode("latin-1"), value.decode("latin-1")) for name, value in scope["headers"]])


def end_to_end(headers: Headers, *also_dropped: str) -> list[tuple[bytes, bytes]]:
    """The headers that may go on to another connection. No value can break out of its line."""
    dropped = _NOT_PASSED_ON.union(also_dropped)
    return [
        (name.encode(), _CONTROL.sub(" ", value).strip().encode("latin-1", "backslashreplace"))
        for name, value in headers
        if name.lower() not in dropped and _HEADER_NAME.fullmatch(name)
    ]


async def read_body(scope: Scope, receive: Receive, send: Send) -> bytes | None:
    """The request's body, or None once the client has left or been refused for its size."""
    message = await receive()
    if message["type"] == "http.request" and not message["more_body"]:
        return bytes(message["body"])
    body = bytearray()
    announced = int(dict(scope["headers"]).get(b"content-length", 0))
    while message["type"] == "http.request":
        body += message["body"]
        if max(announced, len(body)) > limits.SERVER_REQUEST_BYTES:
            refusal = f"wireproof: a request may have at most {limits.SERVER_REQUEST_BYTES // limits.MIB} MiB."
            request = HttpRequest(scope["method"], target_of(scope))
            await Outgoing(error_response(request, 413, refusal)).send(receive, send)
            break
        if not message["more_body"]:
            return bytes(body)
        message = await receive()
    return None


class Outgoing:
    """A response made ready once and sent many times: in one write, or by its chunks' timing if it has any."""

    __slots__ = ("_start", "_whole", "response")

    def __init__(self, response: HttpResponse) -> None:
        self.response = response
        headers = end_to_end(response.headers, "content-encoding")
        at_once = not (response.chunks or response.cut)
        if at_once:
            headers.append((b"content-length", b"%d" % len(response.body)))
        self._start = {"type": "http.response.start", "status": response.status, "headers": headers}
        self._whole = {"type": "http.response.body", "body": response.body} if at_once else None

    async def send(self, receive: Receive, send: Send) -> None:
        await send(self._start)
        await (send(self._whole) if self._whole else self._send_timed(receive, send))

    async def _send_timed(self, receive: Receive, send: Send) -> None:
        clock, body = asyncio.get_running_loop().time, self.response.body
        started, offset = clock(), 0
        # With the body read, the only message left to receive says that the client has gone.
        gone = asyncio.ensure_future(receive())
        try:
            for size, due_ms in (*self.response.chunks, (len(body), 0)):
                if offset >= len(body):
                    break
                await asyncio.wait([gone], timeout=max(0, started + due_ms / 1000 - clock()))
                if gone.done():
                    return
                await send({"type": "http.response.body", "body": body[offset : offset + size], "more_body": True})
                offset += size
        finally:
            gone.cancel()
        if self.response.cut:
            raise Cut
        await send({"type": "http.response.body"})
