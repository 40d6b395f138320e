"""Transports that replay and record, for sync and async clients of httpx and httpx2."""

import re
from collections.abc import Iterable
from typing import Any, Self

import httpx

from wireproof.cassette.files import PathLike
from wireproof.cassette.redaction import listed
from wireproof.cassette.store import Cassette
from wireproof.model import Evidence, Exchange
from wireproof.network import Network
from wireproof.replay.keys import Meaning, exact
from wireproof.replay.player import Player
from wireproof.replay.recorder import Recorder
from wireproof.replay.responses import from_httpx, recorded, replayed

# pytest prints the arguments of each frame that it shows, and here they hold credentials.
__tracebackhide__ = True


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
        secrets: Iterable[str] = (),
        repeat: bool = False,
        pace: float = 0,
    ) -> None:
        if not isinstance(cassette, Player):
            keys = exact, Meaning(ignore_fields, ignore_patterns, secrets := listed(secrets))
            cassette = Player(cassette, keys=keys, repeat=repeat, secrets=secrets)
        self.player = cassette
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
        self.player.verify()

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        request.read()
        return replayed(request, self.player.play(from_httpx(request)).response, self._pace)

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        await request.aread()
        return replayed(request, self.player.play(from_httpx(request)).response, self._pace)


class RecordingTransport(httpx.BaseTransport, httpx.AsyncBaseTransport):
    """Passes requests to `transport` and records the answers as they stream through.

    The default is the network, with the proxy settings of the environment.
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
        self._transport = transport or Network()

    @property
    def exchanges(self) -> tuple[Exchange, ...]:
        """Those finished so far, without secrets."""
        return self.recorder.exchanges

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        request.read()
        take = self.recorder.begin(from_httpx(request))
        return recorded(request, self._transport.handle_request(request), take)

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        await request.aread()
        take = self.recorder.begin(from_httpx(request))
        return recorded(request, await self._transport.handle_async_request(request), take)

    def close(self) -> None:
        self.__exit__()

    async def aclose(self) -> None:
        await self.__aexit__()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None = None, *_: object) -> None:
        self._transport.close()
        self.recorder.stop() if kind else self.recorder.save()

    async def __aexit__(self, kind: type[BaseException] | None = None, *_: object) -> None:
        await self._transport.aclose()
        self.recorder.stop() if kind else self.recorder.save()
