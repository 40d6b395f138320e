"""Replacements for the methods of an httpx transport. An answer streams through while it is recorded."""

from typing import Any

from wireproof.model import HttpResponse
from wireproof.replay.interception.bindings import current
from wireproof.replay.responses import from_httpx, recorded, replayed

# pytest prints the arguments of each frame that it shows, and here they hold credentials.
__tracebackhide__ = True


def handle_request(send: Any) -> Any:
    def handle(transport: Any, request: Any) -> Any:
        if (session := current()) is None or session.ignores(request.url):
            return send(transport, request)
        request.read()
        if isinstance(answer := session.answer(from_httpx(request)), HttpResponse):
            return replayed(request, answer, session.pace)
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
        live = await send(transport, request)
        return recorded(request, live, answer) if answer else live

    return handle
