"""Replacements for aiohttp's and tornado's request methods, built on vcrpy's stubs, which read an answer whole.

vcrpy imports every HTTP library that is installed, so it is loaded only when one of these makes a request.
"""

import json
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from wireproof.cassette.encodings import decode
from wireproof.cassette.layouts import pairs
from wireproof.cassette.store import PHRASES, grouped
from wireproof.model import Headers, HttpRequest, HttpResponse, Json, JsonObject, WireproofError
from wireproof.replay.interception.bindings import Answerer, current

if TYPE_CHECKING:
    from wireproof.replay.recorder import Take

# pytest prints the arguments of each frame that it shows, and here they hold credentials.
__tracebackhide__ = True


def aiohttp_request(original: Any) -> Any:
    async def request(client: Any, method: str, url: Any, **options: Any) -> Any:
        if (session := current()) is None:
            return await original(client, method, url, **options)
        stubs, plug = import_module("vcr.stubs.aiohttp_stubs"), _Plug(session)

        async def keeping_a_cut(*args: Any, **kwargs: Any) -> Any:
            response = await original(*args, **kwargs)
            if plug.take:
                body = bytearray()
                try:
                    async for piece in response.content.iter_any():
                        body += piece
                except Exception:
                    plug.keep(response.status, tuple(response.headers.items()), bytes(body), cut=True)
                    raise
                response.content = stubs.MockStream(bytes(body))
            return response

        url = url if client._base_url is None else client._build_url(url)
        return await stubs.vcr_request(lambda: plug, keeping_a_cut)(client, method, url, **options)

    return request


def tornado_fetch(original: Any) -> Any:
    def fetch(client: Any, request: Any, callback: Any) -> Any:
        if (session := current()) is None:
            return original(client, request, callback)
        stub = import_module("vcr.stubs.tornado_stubs").vcr_fetch_impl(lambda: _Plug(session), original)
        return stub(client, request, callback)

    return fetch


class _Plug:
    """What a stub takes for its cassette, during one request and its redirects."""

    write_protected = False

    def __init__(self, session: Answerer) -> None:
        self._session = session
        self.take: Take | None = None

    def _try_play_response(self, request: Any) -> JsonObject | None:
        answer = None if self._session.ignores(request.uri) else self._session.answer(_from_vcr(request))
        if not isinstance(answer, HttpResponse):
            self.take = answer
            return None
        # These stubs read a whole answer before they return, so this is where a stall or a cut shows.
        if answer.stalls:
            raise TimeoutError("the answer stalled")
        if answer.cut:
            raise _cut_error()("the connection was cut when this answer was recorded")
        status = {"code": answer.status, "message": PHRASES.get(answer.status, "")}
        return {"status": status, "headers": grouped(answer.headers, answer.body), "body": {"string": answer.body}}

    def find_requests_with_most_matches(self, request: Any) -> list[tuple[Any]]:
        """The aiohttp stub follows a redirect by playing each of these."""
        return [(request,)]

    def filter_request(self, _: Any) -> bool:
        return self.take is not None

    def append(self, request: Any, response: JsonObject) -> None:
        if self.take and self.take.finished:
            # aiohttp has followed a redirect by itself.
            self._try_play_response(request)
        body = response["body"].get("string") or b""
        self.keep(response["status"]["code"], *decode(pairs(dict(response["headers"])), body))

    def keep(self, status: int, headers: Headers, body: bytes, cut: bool = False) -> None:
        if self.take and not self.take.finished:
            self.take.respond(status, tuple((str(name), value) for name, value in headers))
            self.take.feed(body)
            self.take.finish(cut=cut)


@cache
def _cut_error() -> type[Exception]:
    try:
        return type("ConnectionCut", (ConnectionResetError, import_module("aiohttp").ClientPayloadError), {})
    except ImportError:
        return ConnectionResetError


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
