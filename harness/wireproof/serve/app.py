"""The replay server as an ASGI app: each Replay, or a script, under its own path prefix."""

import logging
from collections.abc import Mapping
from typing import Protocol
from urllib.parse import unquote

from wireproof.cassette.encodings import decode
from wireproof.model import HttpRequest, printable
from wireproof.serve.asgi import Receive, Scope, Send, headers_of, read_body, target_of
from wireproof.serve.replay import Served, refusal

_log = logging.getLogger("wireproof.serve")


class Answers(Protocol):
    def answer(self, request: HttpRequest) -> Served: ...


class ReplayApp:
    """`mounts` maps a prefix, such as "" or "/spark", to what answers there. The longest prefix wins."""

    def __init__(self, mounts: Mapping[str, Answers]) -> None:
        self._mounts = mounts
        self._depth = max((prefix.count("/") for prefix in mounts), default=0)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = await read_body(scope, receive, send)
        if body is not None:
            prefix, target = self._route(target_of(scope))
            answer = self._answer(prefix, HttpRequest(scope["method"], target, headers_of(scope), body))
            if answer.complaint:
                _log.warning(printable(answer.complaint))
            await answer.outgoing.send(receive, send)

    def _route(self, target: str) -> tuple[str, str]:
        segments = target.split("/", self._depth + 1)
        for depth in range(len(segments) - 1, 1, -1):
            if (prefix := unquote("/".join(segments[:depth]))) in self._mounts:
                return prefix, "/" + "/".join(segments[depth:])
        return "", target

    def _answer(self, prefix: str, request: HttpRequest) -> Served:
        if prefix not in self._mounts:
            return refusal(request, 404, "Nothing is served at this path. Use the whole base URL.")
        try:
            if request.body[:1] not in (b"{", b""):
                request = HttpRequest(request.method, request.url, *decode(request.headers, request.body))
        except ValueError as error:
            return refusal(request, 400, f"Cannot read the request's body: {error}.")
        return self._mounts[prefix].answer(request)
