"""The leaf chat client: any protocol in `wire`, over httpx.

It keeps no connection between requests, so it needs no closing and works from any event loop. It follows no
redirect, and its key shows in no message.
"""

import asyncio
import time
from collections.abc import AsyncGenerator, Awaitable, Mapping
from contextlib import AsyncExitStack, aclosing
from dataclasses import KW_ONLY, dataclass, field, replace
from itertools import count
from typing import TypeVar

import httpx

from wireproof.agent.chat import ChatRequest, Retry, TimedRound, Update
from wireproof.agent.retries import CodeMeaning, Retries, asked_wait, may_pass
from wireproof.cassette import Redactor
from wireproof.model import HttpRequest, Reply, Request, RequestStyle, WireproofError, suggest
from wireproof.model.limits import REPLY_BYTES
from wireproof.network import Network, parse_base_url, time_limits
from wireproof.wire import CODECS, Decoder, write_request
from wireproof.wire.codecs import request_path

_T = TypeVar("_T")
# How much of a body is kept, in case it is an error that asks for a wait.
_ERROR_BYTES = 16384


class Unreachable(WireproofError):
    """No reply came: the server could not be reached, hung up, or stayed silent."""


@dataclass(eq=False)
class HttpChatClient:
    """`timeout` is the longest silence and `deadline` the longest reply, by default five times that, in seconds.

    A `transport` belongs to the caller and is left open.
    """

    protocol: str
    base_url: str = field(repr=False)
    model: str
    api_key: str | None = field(default=None, repr=False)
    style: RequestStyle = field(default_factory=RequestStyle, repr=False)
    transport: httpx.AsyncBaseTransport | None = field(default=None, repr=False)
    _: KW_ONLY
    stream: bool = True
    error_codes: Mapping[str, CodeMeaning] = field(default_factory=dict, repr=False)
    retries: Retries = field(default_factory=Retries, repr=False)
    timeout: float = 300
    deadline: float | None = None

    def __post_init__(self) -> None:
        if self.protocol not in CODECS:
            raise WireproofError(f"There is no protocol {self.protocol!r}. {suggest(self.protocol, CODECS)}")
        self.api_key = (self.api_key or "").strip() or None
        # The HTTP library would quote the key in its own complaint.
        if self.api_key and not (self.api_key.isascii() and self.api_key.isprintable()):
            raise WireproofError("The API key holds a line break or a character outside ASCII. Copy it again.")
        url = parse_base_url(self.base_url)
        # Without the user name and the query, which may hold secrets.
        self._address = f"{url.scheme}://{url.netloc.decode()}{url.path}"
        self._deadline = self.deadline or 5 * self.timeout

    async def chat(self, request: ChatRequest) -> AsyncGenerator[Update, None]:
        """Nothing is retried once a piece of the reply has been yielded."""
        specs = tuple(tool.spec for tool in request.tools)
        asked = Request(self.model, request.messages, specs, self.stream, request.options)
        for attempt in count():
            retry = None
            async with aclosing(self._attempt(asked, attempt)) as updates:
                async for update in updates:
                    retry = update if isinstance(update, Retry) else None
                    yield update
            if retry is None:
                return
            await self.retries.sleep(retry.seconds)

    async def _attempt(self, request: Request, attempt: int) -> AsyncGenerator[Update, None]:
        async with AsyncExitStack() as stack:
            http = httpx.AsyncClient(transport=self.transport or await stack.enter_async_context(Network()))
            started = time.monotonic()
            try:
                response = await self._in_time(http.send(self._http_request(request), stream=True), started)
            except (TimeoutError, httpx.TransportError) as error:
                reason = self._without_secrets(f"No reply from {self._address}: {self._cause(error, started)}.")
                timed_out = isinstance(error, TimeoutError | httpx.TimeoutException)
                if timed_out or (wait := self.retries.wait(attempt)) is None:
                    raise Unreachable(f"{reason} Check the address and that the server is running.") from None
                yield Retry(reason, wait)
                return
            stack.push_async_callback(response.aclose)
            headers = tuple(response.headers.multi_items())
            decoder = Decoder(self.protocol, request, response.status_code, headers=headers)
            chunks = response.aiter_bytes()
            size, broke, start = 0, "", b""
            first_bytes = first_piece = None
            try:
                while size <= REPLY_BYTES and (chunk := await self._in_time(anext(chunks, None), started)):
                    first_bytes = first_bytes or time.monotonic()
                    size += len(chunk)
                    start += chunk[: _ERROR_BYTES - len(start)]
                    decoder.feed(chunk)
                    for piece in decoder.take():
                        first_piece = first_piece or time.monotonic()
                        yield piece
            except (TimeoutError, httpx.RequestError) as error:
                broke = self._cause(error, started)
        reply = decoder.close(cut=bool(broke) or size > REPLY_BYTES)
        first_token_ms = round(((first_piece or first_bytes or time.monotonic()) - started) * 1000)
        done = TimedRound(self.protocol, request, self._explained(reply, response, broke), first_token_ms)
        if failure := done.reply.error:
            passing = first_piece is None and may_pass(failure, self.error_codes.get(failure.code or ""), headers)
            if passing and (wait := self.retries.wait(attempt, asked_wait(headers, start))) is not None:
                yield Retry(failure.message, wait, done)
                return
        else:
            for piece in decoder.take():
                yield piece
        yield done

    def _http_request(self, request: Request) -> httpx.Request:
        codec = CODECS[self.protocol]
        base, _, query = self.base_url.partition("?")
        url = base.rstrip("/") + request_path(self.protocol, request, self.style)
        return httpx.Request(
            "POST",
            url + (query and ("&" if "?" in url else "?") + query),
            # A compressing server may hold a stream back until its buffer fills.
            headers={"content-type": "application/json", "accept-encoding": "identity", "user-agent": "wireproof"}
            | codec.headers(self.api_key, self.style.key_header),
            content=write_request(self.protocol, request, self.style),
            extensions={"timeout": time_limits(silence=None)},
        )

    async def _in_time(self, step: Awaitable[_T], started: float) -> _T:
        left = started + self._deadline - time.monotonic()
        # A transport that always has bytes ready never gives asyncio the chance to interrupt it.
        async with asyncio.timeout(min(self.timeout, left)):
            done = await step
        if left <= 0:
            raise TimeoutError
        return done

    def _cause(self, error: Exception, started: float) -> str:
        if not isinstance(error, TimeoutError):
            return str(error).rstrip(".") or type(error).__name__
        if time.monotonic() - started >= self._deadline:
            return f"timed out, still unfinished after {self._deadline:g} s"
        return f"timed out after {self.timeout:g} s of silence"

    def _explained(self, reply: Reply, response: httpx.Response, broke: str) -> Reply:
        """Adds what only the client knows to an error's message, and takes secrets out of it."""
        failure = reply.error
        if failure is None:
            return reply
        notes = [broke]
        if code := self.error_codes.get(failure.code or ""):
            notes.append(f"code {failure.code}: {code.meaning}")
        if response.has_redirect_location:
            notes.append(f"redirects are not followed; it points to {response.headers['location'].partition('?')[0]}")
        message = failure.message + "".join(f" ({note})" for note in notes if note)
        findings = tuple(replace(finding, message=self._without_secrets(finding.message)) for finding in reply.findings)
        return replace(reply, error=replace(failure, message=self._without_secrets(message)), findings=findings)

    def _without_secrets(self, text: str) -> str:
        headers = tuple(CODECS[self.protocol].headers(self.api_key).items())
        return Redactor().knowing(HttpRequest("POST", self.base_url, headers)).text(text)
