"""The recording proxy: forwards to one upstream, streams its answers back live, and records them.

It follows no redirect and adds no credential. Stopping it saves the cassette; after a kill, the finished exchanges
are in the recorder's journal, which the next recording to the same path takes up.
"""

import asyncio
import logging
import os
import time
from contextlib import suppress
from pathlib import Path

import httpx

from wireproof.cassette import load
from wireproof.model import Exchange, HttpRequest, WireproofError, printable
from wireproof.network import parse_base_url
from wireproof.replay.attempts import joined
from wireproof.replay.errors import error_response
from wireproof.replay.journal import journal_path
from wireproof.replay.recorder import Recorder
from wireproof.replay.transports import RecordingTransport
from wireproof.serve.asgi import Cut, Outgoing, Receive, Scope, Send, end_to_end, headers_of, read_body, target_of

_log = logging.getLogger("wireproof.serve")


class RecordingProxy:
    def __init__(self, upstream: str, path: Path) -> None:
        self._upstream = _checked(upstream)
        self.base_path = self._upstream.raw_path.decode().rstrip("/")
        if path.is_dir() or not (path.suffix or path.exists()):
            # Parallel jobs start in the same second.
            path /= time.strftime(f"recording-%Y%m%d-%H%M%S-{os.urandom(3).hex()}.yaml")
        self.path, self._recorder = path, Recorder(path)
        assert self._recorder.journal
        self._recorder.journal.claim()
        self._earlier = _extendable(path)
        for exchange in _extendable(journal_path(path)):
            self._recorder.reuse(exchange)
        self._transport = RecordingTransport(self._recorder)

    def save(self) -> int:
        """Writes the cassette, keeping each earlier answer that got no good successor. Gives the number of new ones."""
        self._recorder.end_takes()
        if not (new := self._recorder.exchanges):
            self._recorder.stop()
            return 0
        self._recorder.write(whole := joined(self._earlier, new))
        kept = len(set(map(id, new)).intersection(map(id, whole)))
        if kept < len(new):
            _log.warning(f"{len(new) - kept} request(s) failed, and keep the good answers that they had.")
        return kept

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
