"""The server's own errors, in the shape that the asking client's protocol, or its provider, gives them."""

from collections.abc import Sequence
from dataclasses import replace

from wireproof.model import REPLAYED_HEADER, Failure, HttpRequest, HttpResponse, Message, Reply, Request
from wireproof.wire import protocol_of
from wireproof.wire.writing import Habit, write_reply

DEFAULT_PROTOCOL = "openai-chat"
# The official SDKs obey x-should-retry and prefer retry-after-ms, which keeps retry tests quick.
RETRY = (("retry-after", "0"), ("retry-after-ms", "1"))
_NO_RETRY = (("x-should-retry", "false"),)
# Tells a live check or a recorder that no provider gave this answer.
MADE_UP = (REPLAYED_HEADER, "none")


def error_response(
    request: HttpRequest, status: int, message: str, retry: bool = False, habits: Sequence[Habit] = ()
) -> HttpResponse:
    reply = Reply("error", Message("assistant"), error=Failure(message, status))
    response = write_reply(protocol_of(request) or DEFAULT_PROTOCOL, reply, Request("", ()), habits=habits)
    return replace(response, headers=(*response.headers, MADE_UP, *(RETRY if retry else _NO_RETRY)))
