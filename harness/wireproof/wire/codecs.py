"""Every protocol that has a folder in `protocols`, and what is done the same way for each."""

import re
from importlib import import_module
from pathlib import Path

from wireproof.model import Finding, HttpRequest, JsonObject, Request, RequestStyle, WireproofError
from wireproof.wire.jsontext import dumps, loads
from wireproof.wire.protocols.codec import Codec
from wireproof.wire.protocols.common import merge_fields
from wireproof.wire.rules import requests as request_rules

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
_ROUTES = re.compile("(?:{})/?$".format("|".join(f"({codec.route})" for codec in CODECS.values())))


def protocol_of(request: HttpRequest) -> str | None:
    """The chat protocol that a request speaks, by its URL path, or None for other traffic."""
    found = _ROUTES.search(request.url.partition("?")[0]) if request.method.upper() == "POST" else None
    return list(CODECS)[found.lastindex - 1] if found and found.lastindex else None


def write_request(protocol: str, request: Request, style: RequestStyle | None = None) -> bytes:
    style = style or RequestStyle()
    body: JsonObject = {}
    # The profile's fields are defaults, so the request's own come later.
    for fields in (
        style.extra,
        style.extra_with_tools if request.tools else {},
        style.extra_with_reasoning if request.options.reasoning else {},
        CODECS[protocol].write(request_rules.obey(request, style.rules) if style.rules else request, style),
        request.options.extra,
    ):
        body = merge_fields(body, dict(fields))
    return dumps(body).encode()


def read_request(protocol: str, url: str, body: bytes) -> Request:
    """What a request means, whichever client wrote it."""
    return CODECS[protocol].read(url, _request_object(body))


def request_findings(protocol: str, url: str, body: bytes, style: RequestStyle) -> list[Finding]:
    """The request rules of `style` that a request breaks."""
    written = _request_object(body)
    return request_rules.breaches(CODECS[protocol].read(url, written), written, style.rules)


def _request_object(body: bytes) -> JsonObject:
    try:
        written = loads(body)
    except ValueError as error:
        raise WireproofError(f"The request body is not JSON ({error}). Send one JSON object.") from None
    if not isinstance(written, dict):
        raise WireproofError("The request body is not a JSON object. Send one JSON object.")
    return written
