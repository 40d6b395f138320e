"""Transports that replay and record, for sync and async clients of httpx and httpx2."""

import re
import sys
from collections.abc import Iterable
from typing import Any

import httpx

from wireproof.cassette.files import PathLike
from wireproof.cassette.store import Cassette
from wireproof.model import Evidence, Exchange
from wireproof.network import Network
from wireproof.replay.keys import RequestKey, exact
from wireproof.replay.player import Player
from wireproof.replay.recorder import Recorder
from wireproof.replay.responses import from_httpx, recorded, replayed

# pytest prints the arguments of each frame that it shows, and here they hold credentials.
__tracebackhide__ = True


class ReplayTransport(httpx.BaseTransport, httpx.AsyncBaseTransport):
    """Answers from a cassette, and raises ReplayMiss for anything else. Pass a Player for other ways to match.

    `pace` scales the recorded delays: 0 is at once and 1 is as recorded. See `RequestKey` for the ignore options.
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
            keys = exact, RequestKey(ignore_fields, ignore_patterns)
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
    The cassette is written when the client closes. Until then, or if it closes because of an exception, the finished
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
        self._earlier_errors = _errors()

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
        self._transport.close()
        self._finish()

    async def aclose(self) -> None:
        await self._transport.aclose()
        self._finish()

    def _finish(self) -> None:
        """An SDK's `with` block, a `finally` and a fixture all close a client without passing on their exception."""
        new = [error for error in _errors() if error not in self._earlier_errors]
        failed = any(error.code if isinstance(error, SystemExit) else True for error in new)
        self.recorder.stop() if failed else self.recorder.save()


def _errors() -> list[BaseException]:
    """The exception under way, and the last that pytest or the interpreter reported."""
    return [error for error in (sys.exception(), getattr(sys, "last_value", None)) if error is not None]
