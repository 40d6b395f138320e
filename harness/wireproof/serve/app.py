"""The replay server as an ASGI app: each Replay under its own path prefix."""

import logging
from collections.abc import Callable, Iterator, Mapping
from itertools import repeat
from urllib.parse import unquote

from wireproof.cassette.encodings import decode
from wireproof.model import HttpRequest, limits, printable
from wireproof.serve.asgi import Receive, Scope, Send, headers_of, read_body, target_of
from wireproof.serve.replay import Answer, Replay, refusal

_REMEMBERED_BYTES = 64 * limits.MIB
_ENTRY_BYTES = 500
_log = logging.getLogger("wireproof.serve")

Observer = Callable[[str, HttpRequest, Answer], None]


class ReplayApp:
    """`mounts` maps a prefix, such as "" or "/spark", to what answers there. The longest prefix wins.

    `observe` gets each request's prefix, the request without it, and its answer. With none, misses are logged.
    """

    def __init__(self, mounts: Mapping[str, Replay], observe: Observer | None = None) -> None:
        self._mounts, self._observe = mounts, observe
        self._depth = max((prefix.count("/") for prefix in mounts), default=0)
        # Tests send the same bytes again and again, and those need reading only once.
        self._remembered: dict[tuple[str, bytes, bytes, bytes], Iterator[Answer]] = {}
        self._remembered_bytes = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = await read_body(scope, receive, send)
        if body is not None:
            answers = self._remembered.get((scope["method"], scope["raw_path"], scope["query_string"], body))
            answer = next(answers) if answers else self._first_answer(scope, body)
            await answer.outgoing.send(receive, send)

    def _first_answer(self, scope: Scope, body: bytes) -> Answer:
        prefix, target = self._route(target_of(scope))
        request = HttpRequest(scope["method"], target, headers_of(scope), body)
        answers = self._answers(prefix, request)
        answer = next(answers)
        if self._observe:
            self._observe(prefix, request, answer)
        elif answer.complaint:
            _log.warning(printable(answer.complaint))
        else:
            self._remembered_bytes += len(body) + len(target) + _ENTRY_BYTES
            if self._remembered_bytes > _REMEMBERED_BYTES:
                self._remembered, self._remembered_bytes = {}, 0
            else:
                self._remembered[scope["method"], scope["raw_path"], scope["query_string"], body] = answers
        return answer

    def _route(self, target: str) -> tuple[str, str]:
        segments = target.split("/", self._depth + 1)
        for depth in range(len(segments) - 1, 1, -1):
            if (prefix := unquote("/".join(segments[:depth]))) in self._mounts:
                return prefix, "/" + "/".join(segments[depth:])
        return "", target

    def _answers(self, prefix: str, request: HttpRequest) -> Iterator[Answer]:
        if prefix not in self._mounts:
            return repeat(refusal(request, 404, "Nothing is served at this path. Use the whole base URL."))
        try:
            if request.body[:1] not in (b"{", b""):
                request = HttpRequest(request.method, request.url, *decode(request.headers, request.body))
        except ValueError as error:
            return repeat(refusal(request, 400, f"Cannot read the request's body: {error}."))
        return self._mounts[prefix].answers(request)
