"""Every protocol that has a folder in `protocols`, and what is done the same way for each."""

import re
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from urllib.parse import quote

from wireproof.model import (
    Exchange,
    Failure,
    Finding,
    HttpRequest,
    HttpResponse,
    JsonObject,
    Request,
    RequestStyle,
    WireproofError,
    header,
)
from wireproof.wire.jsontext import dumps, loads
from wireproof.wire.protocols.codec import Codec
from wireproof.wire.protocols.common import merge_fields
from wireproof.wire.protocols.features import require_carried
from wireproof.wire.rules.obeying import obey

# The commonest protocols come first, since detection tries them in this order.
_FOLDERS = sorted(
    (path.parent.name for path in Path(__file__).with_name("protocols").glob("*/codec.py")),
    key=lambda name: (not name.startswith("openai"), name),
)
CODECS: dict[str, Codec] = {
    name: codec
    for folder in _FOLDERS
    for name, codec in import_module(f"wireproof.wire.protocols.{folder}.codec").CODECS.items()
}
_ROUTES = re.compile(
    "(?:{})/?$".format("|".join(f"(?P<_{at}>{each.route})" for at, each in enumerate(CODECS.values())))
)
# An address that lost its path to redaction: no path at all, or a placeholder at its end.
_HIDDEN = re.compile(r"[^/]+|.*(?:redacted|filtered|scrubbed)[^/]*/?", re.I)
_REPLY_START = 4096
_OF_REQUEST = re.compile(r"^4(00|22) |tool|role|template|item|signature|content|argument|messages|param|invalid", re.I)


def protocol_of(request: HttpRequest, response: HttpResponse | None = None) -> str | None:
    """The chat protocol that a request speaks, or None for other traffic.

    The URL's path says which. Where a recorder redacted that, the shape of the bodies does.
    """
    if request.method.upper() != "POST":
        return None
    address = request.url.partition("#")[0].partition("?")[0]
    if (found := _ROUTES.search(address)) and found.lastgroup:
        protocol = list(CODECS)[int(found.lastgroup[1:])]
        return protocol if CODECS[protocol].is_meant(request) else None
    return _protocol_by_shape(request, response) if _HIDDEN.fullmatch(address) else None


def _protocol_by_shape(request: HttpRequest, response: HttpResponse | None) -> str | None:
    try:
        body = _request_object(request.body)
    except WireproofError:
        return None
    fitting = [name for name, codec in CODECS.items() if not body.keys().isdisjoint(codec.request_keys)]
    if response and response.status < 300:
        # Only the reply tells a chat from a request for embeddings, say.
        fitting = [name for name in fitting if re.search(CODECS[name].reply_sign, response.body[:_REPLY_START])]
    signed = (name for name in fitting if any(header(request.headers, key) for key in CODECS[name].fixed_headers))
    return next(signed, fitting[0] if fitting else None)


def request_of(exchange: Exchange) -> tuple[str, Request] | None:
    """The protocol and the request of a recorded exchange, or None if it is not chat traffic."""
    sent = exchange.request
    if (protocol := protocol_of(sent, exchange.response)) is None:
        return None
    try:
        request = read_request(protocol, sent.url, sent.body)
    except WireproofError:
        # Some recorders leave request bodies out. The reply can still be read.
        request = read_request(protocol, sent.url, b"{}")
    if request.options.extra and not (request.model or request.messages):
        # Another kind of API, such as one for surveys or text messages, that happens to use the same path.
        return None
    if _HIDDEN.fullmatch(sent.url) and exchange.response.body.startswith(b"data:"):
        # Some protocols ask for a stream in the URL.
        request = replace(request, stream=True)
    return protocol, request


def request_path(protocol: str, request: Request, style: RequestStyle) -> str:
    """What to add to the provider's base URL."""
    path = (style.stream_path if request.stream else None) or style.path
    return path.replace("{model}", quote(request.model, safe=":@")) if path else CODECS[protocol].path(request)


def write_request(protocol: str, request: Request, style: RequestStyle | None = None) -> bytes:
    """Raises NotCarried for a part or an option that the protocol has no way to say."""
    style = style or RequestStyle()
    require_carried(protocol, request, CODECS[protocol].lacks)
    body: JsonObject = {}
    # The profile's fields are defaults, so the request's own come later.
    for fields in (
        style.extra,
        style.extra_with_tools if request.tools else {},
        style.extra_with_reasoning if request.options.reasoning else {},
        CODECS[protocol].write(obey(request, CODECS[protocol].refusals, style.rules), style),
        request.options.extra,
    ):
        body = merge_fields(body, dict(fields))
    return dumps({key: value for key, value in body.items() if key not in style.omit}).encode()


def read_request(protocol: str, url: str, body: bytes) -> Request:
    """What a request means, whichever client wrote it."""
    return CODECS[protocol].read(url, _request_object(body))


def request_findings(
    protocol: str, url: str, body: bytes, style: RequestStyle, request: Request | None = None
) -> list[Finding]:
    """The request rules of `style` that a request breaks. `request` is its reading, if the caller has that."""
    written = _request_object(body)
    request = request or CODECS[protocol].read(url, written)
    return CODECS[protocol].refusals.breaches(request, written, style.rules)


def refusal_findings(protocol: str, sent: HttpRequest, failure: Failure, style: RequestStyle) -> list[Finding]:
    """What in a request made its host refuse it, as far as the rules tell. `style` is the host's."""
    # Local servers answer 500 when a chat template raises, OpenAI answers 404 for an item that it did not store,
    # and gateways pass a refusal on inside a 200.
    unclear = failure.status in (404, 500) or failure.rule == "error-in-200"
    if failure.status not in (400, 422) and not (unclear and _OF_REQUEST.search(f"{failure.code} {failure.message}")):
        return []
    written = _request_object(sent.body)
    request = CODECS[protocol].read(sent.url, written)
    return CODECS[protocol].refusals.explain(request, written, style.rules, failure.message)


def _request_object(body: bytes) -> JsonObject:
    try:
        written = loads(body)
    except ValueError as error:
        raise WireproofError(f"The request body is not JSON ({error}). Send one JSON object.") from None
    if not isinstance(written, dict):
        raise WireproofError("The request body is not a JSON object. Send one JSON object.")
    return written
