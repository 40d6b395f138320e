"""Goes between httpx's objects and ours, keeping chunk boundaries, timing and cut streams.

It serves httpx and its fork httpx2 alike: a request says which library it came from.
"""

import inspect
import time
from collections.abc import AsyncIterator, Iterator
from functools import cache
from typing import Any

import httpx

from wireproof.cassette.encodings import decode, plain_headers
from wireproof.model import Headers, HttpRequest, HttpResponse
from wireproof.network import library_of
from wireproof.replay.recorder import Take


def from_httpx(request: httpx.Request) -> HttpRequest:
    """`request`, whose body has been read, as a value."""
    headers, body = _pairs(request.headers), request.content
    if body[:1] not in (b"{", b""):
        headers, body = decode(headers, body)
    return HttpRequest(request.method, str(request.url), headers, body)


def replayed(request: httpx.Request, response: HttpResponse, pace: float = 0) -> httpx.Response:
    library = library_of(request)
    headers = _raw(response.headers)
    stream = _stream_class(_Replayed, library)(response, pace, library)
    return _response_class(library)(response.status, headers=headers, stream=stream, extensions={"replayed": stream})


def recorded(request: httpx.Request, live: httpx.Response, take: Take) -> httpx.Response:
    """`live` with its content encoding removed, feeding `take` as it is read."""
    library, headers = library_of(request), _pairs(live.headers)
    take.respond(live.status_code, headers)
    live.request = request
    if "content-encoding" in live.headers:
        headers = plain_headers(headers)
    raw = _raw(headers)
    stream = _stream_class(_Recorded, library)(live, take)
    answer: httpx.Response = library.Response(live.status_code, headers=raw, stream=stream, extensions=live.extensions)
    return answer


def _pairs(headers: httpx.Headers) -> Headers:
    return tuple([(name.decode("latin-1"), value.decode("latin-1")) for name, value in headers.raw])


def _raw(headers: Headers) -> list[tuple[bytes, bytes]]:
    try:
        return [(name.encode("latin-1"), value.encode("latin-1")) for name, value in headers]
    except UnicodeEncodeError:
        # Another recorder read them as UTF-8.
        return [(name.encode(errors="replace"), value.encode(errors="replace")) for name, value in headers]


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


class _Replayed:
    """Like a real stream, it goes on where it stopped if it is iterated again. SDKs do that to drain it."""

    at_once = False

    def __init__(self, response: HttpResponse, pace: float, library: Any) -> None:
        self._response, self._pace, self._library, self._asked = response, pace, library, time.monotonic()
        self._unread = self._pieces()

    def __iter__(self) -> Iterator[bytes]:
        for piece, milliseconds in self._unread:
            if self._pace:
                time.sleep(self._wait(milliseconds))
            yield piece

    async def __aiter__(self) -> AsyncIterator[bytes]:
        for piece, milliseconds in self._unread:
            if self._pace:
                import anyio

                await anyio.sleep(self._wait(milliseconds))
            yield piece

    def _pieces(self) -> Iterator[tuple[bytes, int]]:
        body, chunks, start = self._response.body, self._response.chunks, 0
        if self.at_once or not chunks:
            chunks = ((len(body), chunks[-1][1] if self._pace and chunks else 0),)
        for size, milliseconds in chunks:
            yield body[start : start + size], milliseconds
            start += size
        if self._response.cut:
            raise self._library.RemoteProtocolError("peer closed connection without sending complete message body")

    def _wait(self, milliseconds: int) -> float:
        return max(self._asked + milliseconds / 1000 * self._pace - time.monotonic(), 0)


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
