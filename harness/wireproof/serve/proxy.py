"""The recording proxy: forwards to one upstream, streams its answers back live, and records them.

It follows no redirect and adds no credential. Stopping it saves the cassette; after a kill, the finished exchanges
are in the recorder's journal, which the next recording to the same path takes up.
"""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path

import httpx

from wireproof.cassette import load
from wireproof.model import Exchange, HttpRequest, WireproofError, printable
from wireproof.network import parse_base_url
from wireproof.replay.errors import error_response
from wireproof.replay.keys import Meaning
from wireproof.replay.recorder import Recorder, journal_path
from wireproof.replay.transports import RecordingTransport
from wireproof.serve.asgi import Cut, Outgoing, Receive, Scope, Send, end_to_end, headers_of, read_body, target_of

_log = logging.getLogger("wireproof.serve")


class RecordingProxy:
    def __init__(self, upstream: str, path: Path) -> None:
        self._upstream = _checked(upstream)
        self.base_path = self._upstream.raw_path.decode().rstrip("/")
        self._recorder = Recorder(path)
        self._earlier = _extendable(path)
        for exchange in _extendable(journal_path(path)):
            self._recorder.add(exchange, journal=False)
        self._transport = RecordingTransport(self._recorder)

    def save(self) -> int:
        """Writes the cassette, keeping earlier exchanges that were not asked again. Gives the number of new ones."""
        self._recorder.stop()
        meaning, new = Meaning(), self._recorder.exchanges
        asked = {meaning(exchange.request) for exchange in new}
        if new:
            for exchange in self._earlier:
                if meaning(exchange.request) not in asked:
                    self._recorder.add(exchange, journal=False)
            self._recorder.save()
        return len(new)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = await read_body(scope, receive, send)
        if body is None:
            return
        request = HttpRequest(scope["method"], target_of(scope), headers_of(scope), body)
        relay = asyncio.ensure_future(self._relay(request, receive, send))
        # A client that leaves must stop the upstream too, which would go on charging for tokens.
        gone = asyncio.ensure_future(receive())
        gone.add_done_callback(lambda _: relay.cancel())
        try:
            await asyncio.wait([relay])
        finally:
            gone.cancel()
        if not relay.cancelled():
            relay.result()

    async def _relay(self, request: HttpRequest, receive: Receive, send: Send) -> None:
        try:
            response = await self._transport.handle_async_request(self._forwarded(request))
        except (httpx.HTTPError, httpx.InvalidURL, WireproofError, ValueError) as error:
            cause = self._recorder.redactor.knowing(request).text(str(error) or type(error).__name__)
            complaint = f"Cannot forward to {self._upstream}: {cause}"
            _log.warning(printable(complaint))
            await Outgoing(error_response(request, 502, f"wireproof: {complaint}")).send(receive, send)
            return
        try:
            headers = tuple((name.decode("latin-1"), value.decode("latin-1")) for name, value in response.headers.raw)
            await send({"type": "http.response.start", "status": response.status_code, "headers": end_to_end(headers)})
            async for piece in response.aiter_raw():
                await send({"type": "http.response.body", "body": piece, "more_body": True})
        except (httpx.HTTPError, WireproofError) as error:
            raise Cut from error
        finally:
            await response.aclose()
        await send({"type": "http.response.body"})

    def _forwarded(self, request: HttpRequest) -> httpx.Request:
        """Only the path comes from the client. It may leave out the upstream's own."""
        within = request.url.startswith(f"{self.base_path}/")
        target = request.url if within else f"{self.base_path}/{request.url.lstrip('/')}"
        return httpx.Request(
            request.method,
            self._upstream.copy_with(raw_path=target.encode("latin-1")),
            # Compression would only delay a stream, since the recorder takes it off again.
            headers=[*end_to_end(request.headers, "accept-encoding"), (b"accept-encoding", b"identity")],
            content=request.body,
        )


def _checked(upstream: str) -> httpx.URL:
    with suppress(WireproofError):
        url = parse_base_url(upstream)
        if not url.userinfo and not url.query:
            return url
    raise WireproofError("--upstream must look like https://host/path, with no user name and no query.")


def _extendable(path: Path) -> tuple[Exchange, ...]:
    if not path.exists():
        return ()
    cassette = load(path)
    if cassette.evidence and cassette.evidence.grade != "recorded":
        raise WireproofError(
            f"{path} holds {cassette.evidence.grade} evidence, which a recording cannot join. Record to another path."
        )
    return cassette.exchanges
