"""Plugs a session into vcrpy, which patches the HTTP libraries and knows which session each thread is in.

vcrpy's own httpx stubs buffer a whole answer, so httpx's network transports get ours as custom patches.
"""

import http.client
import inspect
import json
from collections.abc import Iterator
from contextlib import AbstractContextManager
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, cast

import vcr.cassette
import vcr.patch

from wireproof.cassette.encodings import decode
from wireproof.cassette.layouts import pairs
from wireproof.cassette.responses import from_httpx, recorded, replayed
from wireproof.cassette.store import PHRASES, grouped
from wireproof.model import Exchange, HttpRequest, HttpResponse, Json, JsonObject

if TYPE_CHECKING:
    from wireproof.cassette.session import use_cassette

# pytest prints the arguments of each frame that it shows, and here they hold credentials.
__tracebackhide__ = True


def intercepting(session: "use_cassette") -> AbstractContextManager[object]:
    return cast(AbstractContextManager[object], vcr.patch.patch_cassette(_Plug(session)))


class _Plug(vcr.cassette.Cassette):  # type: ignore[misc]
    """What vcrpy's stubs see: a cassette whose matching and storage are the session's."""

    def __init__(self, session: "use_cassette") -> None:
        mode = vcr.mode.ALL if session.recorder else vcr.mode.NONE
        super().__init__(str(session.path), record_mode=mode, custom_patches=_httpx_patches())
        self.session = session

    def filter_request(self, request: Any) -> Any:
        return None if self.session.ignores(request.uri) else request

    def can_play_response_for(self, request: Any) -> bool:
        return not self.session.ignores(request.uri)

    def play_response(self, request: Any) -> JsonObject | None:
        if (response := self.session.answer(_from_vcr(request))) is None:
            return None
        if response.cut:
            # These stubs read a whole answer before they return, so this is where a cut shows.
            raise ConnectionResetError("the connection was cut when this answer was recorded")
        status = {"code": response.status, "message": PHRASES.get(response.status, "")}
        return {
            "status": status,
            "headers": grouped(response.headers, response.body),
            "body": {"string": response.body},
        }

    def find_requests_with_most_matches(self, request: Any) -> list[tuple[Any]]:
        """The aiohttp stub follows a redirect by playing each of these."""
        return [(request,)]

    def append(self, request: Any, response: JsonObject) -> None:
        if self.session.recorder and self.filter_request(request):
            headers, body = decode(pairs(response["headers"]), response["body"].get("string") or b"")
            self.session.recorder.add(
                Exchange(_from_vcr(request), HttpResponse(response["status"]["code"], headers, body))
            )
            # The stub hands this same mapping to the client, which so gets what it will get on replay.
            response.update(headers=grouped(headers, body), body={"string": body})

    _append_filtered_request = append


def _from_vcr(request: Any) -> HttpRequest:
    body = request.body
    if hasattr(body, "read"):
        body = body.read()
    elif isinstance(body, Iterator):
        body = b"".join(piece.encode() if isinstance(piece, str) else piece for piece in body)
    if not isinstance(body, bytes | bytearray | memoryview | None):
        # aiohttp's `json=` and `data=` arrive as they were passed.
        body = json.dumps(body, ensure_ascii=False, default=_plain_data).encode("utf-8", "backslashreplace")
    return HttpRequest(request.method.upper(), request.uri, *decode(pairs(dict(request.headers)), bytes(body or b"")))


def _plain_data(value: Any) -> Json:
    if isinstance(value, bytes):
        return value.decode("utf-8", "backslashreplace")
    if hasattr(value, "items"):
        return list(value.items())
    # The fields of an aiohttp.FormData. A file among them cannot be read without using it up.
    return getattr(value, "_fields", type(value).__name__)


@cache
def _httpx_patches() -> tuple[tuple[type, str, Any], ...]:
    return tuple(patch for name in ("httpx", "httpx2") if find_spec(name) for patch in _patches_of(import_module(name)))


def _patches_of(library: Any) -> Iterator[tuple[type, str, Any]]:
    # Unwrapped, in case another vcrpy cassette is in use right now.
    send = inspect.unwrap(library.HTTPTransport.handle_request)
    send_async = inspect.unwrap(library.AsyncHTTPTransport.handle_async_request)

    def handle(transport: Any, request: Any) -> Any:
        session = _current_session()
        if session.ignores(str(request.url)):
            return send(transport, request)
        request.read()
        if response := session.answer(asked := from_httpx(request)):
            return replayed(request, response, session.pace)
        assert session.recorder
        take = session.recorder.begin(asked)
        return recorded(request, send(transport, request), take)

    async def handle_async(transport: Any, request: Any) -> Any:
        session = _current_session()
        if session.ignores(str(request.url)):
            return await send_async(transport, request)
        await request.aread()
        if response := session.answer(asked := from_httpx(request)):
            return replayed(request, response, session.pace)
        assert session.recorder
        take = session.recorder.begin(asked)
        return recorded(request, await send_async(transport, request), take)

    yield library.HTTPTransport, "handle_request", handle
    yield library.AsyncHTTPTransport, "handle_async_request", handle_async
    # An application served in the same process is the code under test: it runs, and its own calls are what replays.
    for kind, method in ((library.WSGITransport, "handle_request"), (library.ASGITransport, "handle_async_request")):
        yield kind, method, inspect.unwrap(getattr(kind, method))


def _current_session() -> "use_cassette":
    """vcrpy's stand-in for HTTPConnection names the calling thread's cassette."""
    plug: _Plug = cast(Any, http.client.HTTPConnection).cassette
    return plug.session
