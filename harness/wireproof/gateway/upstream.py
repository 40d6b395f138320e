"""The provider that the gateway believes it has behind it: an ASGI app that answers the rounds in play."""

import asyncio
import re
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from threading import Event
from typing import Any

from wireproof.clients.conversation import ServedStep
from wireproof.model import Exchange, HttpRequest, HttpResponse, WireproofError
from wireproof.replay.errors import error_response
from wireproof.serve.asgi import Outgoing, Receive, Scope, Send, headers_of, read_body, target_of
from wireproof.wire import protocol_of, read_request

# Long enough for a busy machine to pass on a few words, and all that a gateway which holds them back costs.
PATIENCE_SECONDS = 4
_TICKET = re.compile(rb"ticket-(\d+)")


@dataclass
class Attendance:
    """One round at the upstream. `step_for` writes the answer as the gateway's request asks for it."""

    step_for: Callable[[HttpRequest, bool], ServedStep]
    # Set once the first words have come out of the gateway. With none, the stream does not wait for that.
    heard: Event | None = None
    exchanges: list[Exchange] = field(default_factory=list)
    # The last answer was the whole reply, and not one of the step's failures.
    succeeded: bool = False
    was_held_back: bool = False


class Upstream:
    def __init__(self, protocol: str) -> None:
        self.protocol = protocol
        self.in_play: dict[int, Attendance] = {}
        # Requests that were not for a round in play, with their protocol if they have one.
        self.strays: list[tuple[str, str | None]] = []

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if (body := await read_body(scope, receive, send)) is None:
            return
        request = HttpRequest(scope["method"], target_of(scope), headers_of(scope), body)
        protocol, attendance = protocol_of(request), self._attendance(body)
        if protocol != self.protocol or attendance is None:
            self.strays.append((scope["path"], protocol))
            await Outgoing(error_response(request, 404, "wireproof: no case asks for this")).send(receive, send)
            return
        response = _answer(attendance, protocol, request)
        attendance.exchanges.append(Exchange(request, response))
        if attendance.heard and attendance.succeeded:
            half = response.body.find(b"\n", len(response.body) // 2) + 1 or len(response.body) // 2
            response, send = replace(response, chunks=((half, 0),)), _pausing(send, attendance, attendance.heard)
        await Outgoing(response).send(receive, send)

    def _attendance(self, body: bytes) -> Attendance | None:
        """By the ticket in the conversation. If the gateway lost that, it can only be the one round in play."""
        in_play = dict(self.in_play)
        if ticket := _TICKET.search(body):
            return in_play.get(int(ticket[1]))
        return next(iter(in_play.values())) if len(in_play) == 1 else None


def _answer(attendance: Attendance, protocol: str, request: HttpRequest) -> HttpResponse:
    try:
        step = attendance.step_for(request, read_request(protocol, request.url, request.body).stream)
    except WireproofError as error:
        return error_response(request, 400, f"wireproof: {error}")
    response = step.responses[min(len(attendance.exchanges), len(step.responses) - 1)]
    attendance.succeeded = response is step.response
    return response


def _pausing(send: Send, attendance: Attendance, heard: Event) -> Send:
    """Stops after the first piece of the body."""
    pieces = 0

    async def paused(message: Mapping[str, Any]) -> None:
        nonlocal pieces
        await send(message)
        if (pieces := pieces + bool(message.get("body"))) == 1 and message.get("body"):
            deadline = time.monotonic() + PATIENCE_SECONDS
            while not heard.is_set() and time.monotonic() < deadline:
                await asyncio.sleep(0.005)
            attendance.was_held_back = not heard.is_set()

    return paused
