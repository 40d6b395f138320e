"""Replacements for the methods of an httpx transport. An answer streams through while it is recorded.

A tracer may have bound a transport's method before it was replaced, so the pool under the transport is watched too.
"""

import sys
from importlib import import_module
from typing import Any

from wireproof.model import HttpResponse
from wireproof.replay.interception.bindings import current
from wireproof.replay.responses import from_httpx, recorded, replayed

# pytest prints the arguments of each frame that it shows, and here they hold credentials.
__tracebackhide__ = True

_GOES_LIVE = "wireproof_goes_live"


def handle_request(send: Any) -> Any:
    def handle(transport: Any, request: Any) -> Any:
        if (session := current()) is None or session.ignores(request.url):
            return send(transport, request)
        request.read()
        if isinstance(answer := session.answer(from_httpx(request)), HttpResponse):
            return replayed(request, answer, session.pace)
        request.extensions[_GOES_LIVE] = True
        live = send(transport, request)
        return recorded(request, live, answer) if answer else live

    return handle


def handle_async_request(send: Any) -> Any:
    async def handle(transport: Any, request: Any) -> Any:
        if (session := current()) is None or session.ignores(request.url):
            return await send(transport, request)
        await request.aread()
        if isinstance(answer := session.answer(from_httpx(request)), HttpResponse):
            return replayed(request, answer, session.pace)
        request.extensions[_GOES_LIVE] = True
        live = await send(transport, request)
        return recorded(request, live, answer) if answer else live

    return handle


def pool_request(send: Any) -> Any:
    def handle(pool: Any, request: Any) -> Any:
        if not (lifted := _lifted(pool, request, "HTTPTransport")):
            return send(pool, request)
        return _lowered(request, lifted[0].handle_request(lifted[1]))

    return handle


def async_pool_request(send: Any) -> Any:
    async def handle(pool: Any, request: Any) -> Any:
        if not (lifted := _lifted(pool, request, "AsyncHTTPTransport")):
            return await send(pool, request)
        return _lowered(request, await lifted[0].handle_async_request(lifted[1]))

    return handle


def _lifted(pool: Any, request: Any, kind: str) -> tuple[Any, Any] | None:
    """httpcore's pool and request as httpx's transport and request, unless the session has seen or ignores it."""
    if _GOES_LIVE in request.extensions or (session := current()) is None:
        return None
    if session.ignores(url := bytes(request.url).decode()):
        return None
    library = import_module(type(request).__module__.partition(".")[0].replace("httpcore", "httpx"))
    transport = object.__new__(getattr(library, kind))
    transport._pool = pool
    extensions = {**request.extensions, _GOES_LIVE: True}
    method = request.method.decode()
    return transport, library.Request(
        method, url, headers=request.headers, stream=request.stream, extensions=extensions
    )


def _lowered(request: Any, response: Any) -> Any:
    library = sys.modules[type(request).__module__]
    return library.Response(response.status_code, headers=response.headers.raw, content=response.stream)
