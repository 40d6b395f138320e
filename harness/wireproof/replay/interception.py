"""Plugs a session into vcrpy, which patches the HTTP libraries and knows which session each thread is in.

vcrpy's own httpx stubs buffer a whole answer, so httpx's network transports get ours as custom patches.
Its other stubs stay, wrapped so that an answer which is cut is recorded too.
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
import vcr.stubs

from wireproof.cassette.encodings import decode, plain_headers
from wireproof.cassette.layouts import pairs
from wireproof.cassette.store import PHRASES, grouped
from wireproof.model import Exchange, HttpRequest, HttpResponse, Json, JsonObject, WireproofError
from wireproof.replay.responses import from_httpx, recorded, replayed

if TYPE_CHECKING:
    from wireproof.replay.session import use_cassette

# pytest prints the arguments of each frame that it shows, and here they hold credentials.
__tracebackhide__ = True


def intercepting(session: "use_cassette") -> AbstractContextManager[object]:
    return cast(AbstractContextManager[object], vcr.patch.patch_cassette(_Plug(session)))


class _Plug(vcr.cassette.Cassette):  # type: ignore[misc]
    """What vcrpy's stubs see: a cassette whose matching and storage are the session's."""

    def __init__(self, session: "use_cassette") -> None:
        mode = vcr.mode.ALL if session.recorder else vcr.mode.NONE
        super().__init__(str(session.path), record_mode=mode, custom_patches=_PATCHES)
        self.session = session

    def filter_request(self, request: Any) -> Any:
        return None if self.session.ignores(request.uri) else request

    def can_play_response_for(self, request: Any) -> bool:
        return not self.session.ignores(request.uri)

    def play_response(self, request: Any) -> JsonObject | None:
        # Kept for `append`, because sending uses up a form.
        request.as_sent = _from_vcr(request)
        if (response := self.session.answer(request.as_sent)) is None:
            assert self.session.recorder
            # It refuses to pay for an answer that cannot be kept.
            self.session.recorder.begin(request.as_sent)
            return None
        if response.cut:
            # These stubs read a whole answer before they return, so this is where a cut shows.
            raise _cut_error()("the connection was cut when this answer was recorded")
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
            self.add(request, HttpResponse(response["status"]["code"], headers, body))
            # The stub hands this same mapping to the client, which so gets what it will get on replay.
            response.update(headers=grouped(headers, body), body={"string": body})

    _append_filtered_request = append

    def add(self, request: Any, response: HttpResponse) -> None:
        if self.session.recorder:
            self.session.recorder.add(Exchange(getattr(request, "as_sent", None) or _from_vcr(request), response))


@cache
def _cut_error() -> type[Exception]:
    """What http.client's users catch, and aiohttp's."""
    if not find_spec("aiohttp"):
        return ConnectionResetError
    return type("ConnectionCut", (ConnectionResetError, import_module("aiohttp").ClientPayloadError), {})


def _add_cut(cassette: Any, request: Any, response: Any, body: bytes) -> None:
    if isinstance(cassette, _Plug):
        headers = plain_headers(tuple((str(name), value) for name, value in response.headers.items()))
        cassette.add(request, HttpResponse(response.status, headers, body, cut=True))


def _http_client_patch() -> tuple[Any, str, Any]:
    get_whole = vcr.stubs.VCRConnection.getresponse

    def getresponse(stub: Any, *args: Any, **kwargs: Any) -> Any:
        live: Any = None
        real = stub.real_connection

        def watch(*args: Any, **kwargs: Any) -> Any:
            nonlocal live
            return (live := type(real).response_class(*args, **kwargs))

        real.response_class = watch
        try:
            return get_whole(stub, *args, **kwargs)
        except Exception as error:
            if live is not None and live.headers is not None:
                # urllib3 wraps the IncompleteRead that holds what arrived. Part of a compressed body is of no use.
                arrived = getattr(error, "partial", None) or getattr(error.__cause__, "partial", None)
                if not isinstance(arrived, bytes) or "content-encoding" in live.headers:
                    arrived = b""
                _add_cut(stub._request_cassette, stub._vcr_request, live, arrived)
            raise
        finally:
            del real.response_class

    return vcr.stubs.VCRConnection, "getresponse", getresponse


def _aiohttp_patch() -> tuple[Any, str, Any]:
    stubs = import_module("vcr.stubs.aiohttp_stubs")
    record_whole = stubs.record_response

    async def record_response(cassette: Any, request: Any, response: Any) -> None:
        # aiohttp has already let go of the body of a redirect that it followed.
        if isinstance(cassette, _Plug) and response.status // 100 != 3:
            body = bytearray()
            try:
                async for piece in response.content.iter_any():
                    body += piece
            except Exception:
                _add_cut(cassette, request, response, bytes(body))
                raise
            response.content = stubs.MockStream(bytes(body))
        await record_whole(cassette, request, response)

    return stubs, "record_response", record_response


def _from_vcr(request: Any) -> HttpRequest:
    body = _plain(request.body)
    if not isinstance(body, bytes):
        # aiohttp's `json=` and `data=` arrive as they were passed.
        body = json.dumps(body, ensure_ascii=False, default=_field).encode("utf-8", "backslashreplace")
    return HttpRequest(request.method.upper(), request.uri, *decode(pairs(dict(request.headers)), body))


def _plain(body: Any) -> Any:
    """Bytes for whatever holds bytes or text, without using it up. Anything else is returned as it is."""
    if body is None or isinstance(body, bytes | bytearray | memoryview):
        return bytes(body or b"")
    if isinstance(body, str):
        return body.encode()
    if hasattr(body, "seekable") and body.seekable():
        position, content = body.tell(), body.read()
        body.seek(position)
        return _plain(content)
    # vcrpy has already copied an iterator that is a whole body.
    return b"".join(map(_plain, body)) if type(body) is type(iter([])) else body


def _field(value: Any) -> Json:
    if isinstance(content := _plain(value), bytes):
        return content.decode("utf-8", "backslashreplace")
    if hasattr(value, "items"):
        return list(value.items())
    if type(value).__name__ == "FormData":
        return value._fields
    raise WireproofError(f"Cannot record or match a request body of type {type(value).__name__}. Send it as bytes.")


def _httpx_patches(library: Any) -> Iterator[tuple[type, str, Any]]:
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


_PATCHES = (
    *(patch for name in ("httpx", "httpx2") if find_spec(name) for patch in _httpx_patches(import_module(name))),
    _http_client_patch(),
    *([_aiohttp_patch()] if find_spec("aiohttp") else ()),
)
