"""The server's own errors, in the shape that the asking client's protocol gives them."""

from wireproof.model import REPLAYED_HEADER, HttpRequest, HttpResponse
from wireproof.wire import CODECS, jsontext, protocol_of

_DEFAULT_PROTOCOL = "openai-chat"
# The official SDKs obey x-should-retry and prefer retry-after-ms, which keeps retry tests quick.
_RETRY = (("retry-after", "1"), ("retry-after-ms", "20"))
_NO_RETRY = (("x-should-retry", "false"),)
# Tells a live check or a recorder that no provider gave this answer.
_MADE_UP = (REPLAYED_HEADER, "none")
# The protocols that name their stream events.
_EVENT_LINE = {"anthropic": b"event: error\n", "openai-responses": b"event: error\n"}


def error_response(request: HttpRequest, status: int, message: str, retry: bool = False) -> HttpResponse:
    body = CODECS[protocol_of(request) or _DEFAULT_PROTOCOL].writer.error_body(status, message)
    headers = (("content-type", "application/json"), _MADE_UP, *(_RETRY if retry else _NO_RETRY))
    return HttpResponse(status, headers, jsontext.dumps(body).encode())


def error_event(protocol: str | None, stream: bytes, message: str) -> bytes:
    """A failure in mid-reply, framed as `stream` is."""
    protocol = protocol or _DEFAULT_PROTOCOL
    body = CODECS[protocol].writer.error_body(500, message)
    if stream.lstrip().startswith((b"{", b"[")):
        return jsontext.dumps(body).encode() + b"\n"
    if protocol in _EVENT_LINE:
        body = {"type": "error", **body}
    return _EVENT_LINE.get(protocol, b"") + b"data: " + jsontext.dumps(body).encode() + b"\n\n"
