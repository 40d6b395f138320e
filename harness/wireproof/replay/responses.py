"""Goes between httpx's objects and ours, keeping chunk boundaries, timing and cut streams.

It serves httpx and its fork httpx2 alike: a request says which library it came from, and neither is imported here.
"""

from __future__ import annotations

import inspect
import sys
import time
from collections.abc import AsyncIterator, Iterator
from functools import cache
from typing import TYPE_CHECKING, Any

from wireproof.cassette.encodings import decode, plain_headers
from wireproof.model import Headers, HttpRequest, HttpResponse, WireproofError

if TYPE_CHECKING:
    import httpx

    from wireproof.replay.recorder import Take

_FOR_EVER_SECONDS = 3600


def from_httpx(request: httpx.Request) -> HttpRequest:
    """`request`, whose body has been read, as a value."""
    headers, body = _pairs(request.headers), request.content
    if body[:1] not in (b"{", b""):
        headers, body = decode(headers, body)
    return HttpRequest(request.method, str(request.url), headers, body)


def replayed(request: httpx.Request, response: HttpResponse, pace: float = 0) -> httpx.Response:
    library = _library(request)
    stream = _stream_class(_Replayed, library)(response, pace, library, request)
    answer = _response_class(library)(response.status, stream=stream, extensions={"replayed": stream})
    try:
        # Set afterwards, since the constructor would copy them and then work out their encoding again.
        answer.headers = library.Headers(response.headers, encoding="ascii")
    except UnicodeEncodeError:
        answer.headers = library.Headers(raw_headers(response.headers))
    return answer


def recorded(request: httpx.Request, live: httpx.Response, take: Take) -> httpx.Response:
    """`live` with its content encoding removed, feeding `take` as it is read."""
    library, headers = _library(request), _pairs(live.headers)
    take.respond(live.status_code, headers)
    live.request = request
    if "content-encoding" in live.headers:
        headers = plain_headers(headers)
    raw = raw_headers(headers)
    stream = _stream_class(_Recorded, library)(live, take)
    answer: httpx.Response = library.Response(live.status_code, headers=raw, stream=stream, extensions=live.extensions)
    return answer


def _pairs(headers: httpx.Headers) -> Headers:
    return tuple([(name.decode("latin-1"), value.decode("latin-1")) for name, value in headers.raw])


def raw_headers(headers: Headers) -> list[tuple[bytes, bytes]]:
    try:
        return [(name.encode("latin-1"), value.encode("latin-1")) for name, value in headers]
    except UnicodeEncodeError:
        # Another recorder read them as UTF-8.
        return [(name.encode(errors="replace"), value.encode(errors="replace")) for name, value in headers]


def _library(request: httpx.Request) -> Any:
    return sys.modules[type(request).__mro__[-2].__module__.partition(".")[0]]


@cache
def _stream_class(behaviour: type, library: Any) -> Any:
    """A client takes only streams that derive from its own library's classes."""
    return type(behaviour.__name__, (behaviour, library.SyncByteStream, library.AsyncByteStream), {})


@cache
def _response_class(library: Any) -> type[httpx.Response]:
    class Response(library.Response):  # type: ignore[misc]
        """A reader that wants the whole body gets it in one piece, because httpx charges for every chunk."""

        def read(self) -> Any:
            self.extensions["replayed"].at_once = True
            return super().read()

        async def aread(self) -> Any:
            self.extensions["replayed"].at_once = True
            return await super().aread()

        def __reduce__(self) -> tuple[Any, ...]:
            return object.__new__, (library.Response,), self.__getstate__()

    return Response


def paced(response: HttpResponse, pace: float, patience: float | None) -> Iterator[bytes]:
    """The body in its recorded reads, each when it is due."""
    asked = time.monotonic()
    for piece, milliseconds in _reads(response, patience, TimeoutError):
        if pace:
            time.sleep(_wait(asked, milliseconds * pace))
        yield piece


def _reads(response: HttpResponse, patience: float | None, timeout: type[Exception]) -> Iterator[tuple[bytes, int]]:
    """A stall that is longer than the client's `patience`, in seconds, is its `timeout` at once."""
    body, start, previous = response.body, 0, 0
    for size, milliseconds in response.chunks or ((len(body), 0),):
        if response.stalls:
            silence, previous = (milliseconds - previous) / 1000, milliseconds
            if patience is not None and silence > patience:
                raise timeout("The read operation timed out")
            if patience is None and silence >= _FOR_EVER_SECONDS:
                raise WireproofError(
                    "The reply stalled, and this client has no time limit, so it would wait for ever. "
                    "Give it a timeout."
                )
        yield body[start : start + size], milliseconds
        start += size


def _wait(asked: float, milliseconds: float) -> float:
    return max(asked + milliseconds / 1000 - time.monotonic(), 0)


class _Replayed:
    """Like a real stream, it goes on where it stopped if it is iterated again. SDKs do that to drain it."""

    at_once = False

    def __init__(self, response: HttpResponse, pace: float, library: Any, request: httpx.Request) -> None:
        self._response, self._pace, self._library, self._asked = response, pace, library, time.monotonic()
        self._unread = self._pieces(request.extensions.get("timeout", {}).get("read"))

    def __iter__(self) -> Iterator[bytes]:
        for piece, milliseconds in self._unread:
            if self._pace:
                time.sleep(_wait(self._asked, milliseconds * self._pace))
            yield piece

    async def __aiter__(self) -> AsyncIterator[bytes]:
        for piece, milliseconds in self._unread:
            if self._pace:
                import anyio

                await anyio.sleep(_wait(self._asked, milliseconds * self._pace))
            yield piece

    def _pieces(self, patience: float | None) -> Iterator[tuple[bytes, int]]:
        response = self._response
        if (self.at_once or not response.chunks) and not response.stalls:
            yield response.body, response.chunks[-1][1] if self._pace and response.chunks else 0
        else:
            yield from _reads(response, patience, self._library.ReadTimeout)
        if response.cut:
            raise self._library.RemoteProtocolError("peer closed connection without sending complete message body")


class _Recorded:
    """It too goes on where it stopped."""

    def __init__(self, live: httpx.Response, take: Take) -> None:
        self._live, self._take = live, take
        self._unread, self._unread_async = live.iter_bytes(), live.aiter_bytes()

    def __iter__(self) -> Iterator[bytes]:
        try:
            for piece in self._unread:
                self._take.feed(piece)
                yield piece
        except Exception:
            self._take.finish(cut=True)
            raise
        self._take.finish()

    async def __aiter__(self) -> AsyncIterator[bytes]:
        try:
            async for piece in self._unread_async:
                self._take.feed(piece)
                yield piece
        except Exception:
            self._take.finish(cut=True)
            raise
        self._take.finish()

    def close(self) -> None:
        self._take.abandon()
        self._live.close()

    async def aclose(self) -> None:
        self._take.abandon()
        await self._live.aclose()
        if inspect.isasyncgen(self._unread_async) and not self._unread_async.ag_running:
            await self._unread_async.aclose()
