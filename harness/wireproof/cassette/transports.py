"""httpx transports that replay and record, keeping chunk boundaries, timing and cut streams.

Each serves sync and async clients, of httpx and of its fork httpx2: a request says which library it came from.
"""

import re
import sys
import time
from collections.abc import AsyncIterator, Iterable, Iterator
from functools import cache
from typing import Any, Self

import httpx

from wireproof.cassette.encodings import decode, plain_headers
from wireproof.cassette.files import PathLike
from wireproof.cassette.keys import Meaning, exact
from wireproof.cassette.player import Player
from wireproof.cassette.recorder import Recorder, Take
from wireproof.cassette.store import Cassette
from wireproof.model import Evidence, Exchange, Headers, HttpRequest, HttpResponse


class ReplayTransport(httpx.BaseTransport, httpx.AsyncBaseTransport):
    """Answers from a cassette, and raises ReplayMiss for anything else. Pass a Player for other ways to match.

    `pace` scales the recorded delays: 0 is at once and 1 is as recorded. See `Meaning` for the ignore options.
    """

    def __init__(
        self,
        cassette: PathLike | Cassette | Player,
        *,
        ignore_fields: Iterable[str] = (),
        ignore_patterns: Iterable[str | re.Pattern[str]] = (),
        repeat: bool = False,
        pace: float = 0,
    ) -> None:
        keys = exact, Meaning(ignore_fields, ignore_patterns)
        self.player = cassette if isinstance(cassette, Player) else Player(cassette, keys=keys, repeat=repeat)
        self._pace = pace

    @property
    def exchanges(self) -> tuple[Exchange, ...]:
        """Each request as it was sent, with the answer it got."""
        return tuple(self.player.seen)

    @property
    def unplayed(self) -> tuple[Exchange, ...]:
        return self.player.unplayed

    def verify(self) -> None:
        """Raises if a request missed, even one whose error was swallowed, or if an exchange went unplayed."""
        __tracebackhide__ = True
        self.player.verify()

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        request.read()
        return replayed(request, self.player.play(from_httpx(request)).response, self._pace)

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        await request.aread()
        return replayed(request, self.player.play(from_httpx(request)).response, self._pace)


class RecordingTransport(httpx.BaseTransport, httpx.AsyncBaseTransport):
    """Passes requests to `transport` (by default the network) and records the answers as they stream through.

    The cassette is written when the client closes. Until then, or if the client's `with` block raises, the finished
    exchanges are in the Recorder's journal. With no `path` they stay in memory.
    """

    def __init__(
        self,
        path: PathLike | Recorder | None = None,
        transport: Any = None,
        *,
        evidence: Evidence | None = None,
        secrets: Iterable[str] = (),
    ) -> None:
        self.recorder = path if isinstance(path, Recorder) else Recorder(path, evidence=evidence, secrets=secrets)
        self._inner, self._owns_inner = transport, transport is None

    @property
    def exchanges(self) -> tuple[Exchange, ...]:
        """Those finished so far, without secrets."""
        return self.recorder.exchanges

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        self._inner = self._inner or _library(request).HTTPTransport()
        request.read()
        take = self.recorder.begin(from_httpx(request))
        return recorded(request, self._inner.handle_request(request), take)

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        self._inner = self._inner or _library(request).AsyncHTTPTransport()
        await request.aread()
        take = self.recorder.begin(from_httpx(request))
        return recorded(request, await self._inner.handle_async_request(request), take)

    def close(self) -> None:
        self.__exit__()

    async def aclose(self) -> None:
        await self.__aexit__()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None = None, *_: object) -> None:
        if inner := self._release():
            inner.close()
        self.recorder.stop() if kind else self.recorder.save()

    async def __aexit__(self, kind: type[BaseException] | None = None, *_: object) -> None:
        if inner := self._release():
            await inner.aclose()
        self.recorder.stop() if kind else self.recorder.save()

    def _release(self) -> Any:
        inner, self._inner = self._inner, None if self._owns_inner else self._inner
        return inner


def from_httpx(request: httpx.Request) -> HttpRequest:
    """`request`, whose body has been read, as a value."""
    headers, body = _pairs(request.headers), request.content
    if body[:1] not in (b"{", b""):
        headers, body = decode(headers, body)
    return HttpRequest(request.method, str(request.url), headers, body)


def replayed(request: httpx.Request, response: HttpResponse, pace: float = 0) -> httpx.Response:
    library = _library(request)
    headers = [(name.encode(), value.encode(errors="replace")) for name, value in response.headers]
    stream = _stream_class(_Replayed, library)(response, pace, library)
    answer: httpx.Response = library.Response(response.status, headers=headers, stream=stream)
    return answer


def recorded(request: httpx.Request, live: httpx.Response, take: Take) -> httpx.Response:
    """`live` with its content encoding removed, feeding `take` as it is read."""
    library, headers = _library(request), _pairs(live.headers)
    take.respond(live.status_code, headers)
    live.request = request
    if "content-encoding" in live.headers:
        headers = plain_headers(headers)
    raw = [(name.encode("latin-1"), value.encode("latin-1")) for name, value in headers]
    stream = _stream_class(_Recorded, library)(live, take)
    answer: httpx.Response = library.Response(live.status_code, headers=raw, stream=stream, extensions=live.extensions)
    return answer


def _pairs(headers: httpx.Headers) -> Headers:
    return tuple([(name.decode("latin-1"), value.decode("latin-1")) for name, value in headers.raw])


def _library(request: httpx.Request) -> Any:
    return httpx if isinstance(request, httpx.Request) else sys.modules["httpx2"]


@cache
def _stream_class(behaviour: type, library: Any) -> Any:
    """A client takes only streams that derive from its own library's classes."""
    return type(behaviour.__name__, (behaviour, library.SyncByteStream, library.AsyncByteStream), {})


class _Replayed:
    def __init__(self, response: HttpResponse, pace: float, library: Any) -> None:
        self._response, self._pace, self._library, self._asked = response, pace, library, time.monotonic()

    def __iter__(self) -> Iterator[bytes]:
        for piece, milliseconds in self._pieces():
            if self._pace:
                time.sleep(self._wait(milliseconds))
            yield piece

    async def __aiter__(self) -> AsyncIterator[bytes]:
        for piece, milliseconds in self._pieces():
            if self._pace:
                import anyio

                await anyio.sleep(self._wait(milliseconds))
            yield piece

    def _pieces(self) -> Iterator[tuple[bytes, int]]:
        body, start = self._response.body, 0
        for size, milliseconds in self._response.chunks or ((len(body), 0),):
            yield body[start : start + size], milliseconds
            start += size
        if self._response.cut:
            raise self._library.RemoteProtocolError("peer closed connection without sending complete message body")

    def _wait(self, milliseconds: int) -> float:
        return max(self._asked + milliseconds / 1000 * self._pace - time.monotonic(), 0)


class _Recorded:
    def __init__(self, live: httpx.Response, take: Take) -> None:
        self._live, self._take = live, take

    def __iter__(self) -> Iterator[bytes]:
        try:
            for piece in self._live.iter_bytes():
                self._take.feed(piece)
                yield piece
        except Exception:
            self._take.finish(cut=True)
            raise
        self._take.finish()

    async def __aiter__(self) -> AsyncIterator[bytes]:
        try:
            async for piece in self._live.aiter_bytes():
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
