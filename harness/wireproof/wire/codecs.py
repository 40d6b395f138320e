"""The protocols we speak: where each lives, how it authenticates, and which modules read and write it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from wireproof.model import Finding, HttpRequest, JsonObject, Request, RequestStyle, WireproofError
from wireproof.wire import request_rules
from wireproof.wire.jsontext import dumps, loads
from wireproof.wire.replies.anthropic import AnthropicReader
from wireproof.wire.replies.gemini import GeminiReader
from wireproof.wire.replies.ollama import OllamaGenerateReader, OllamaReader
from wireproof.wire.replies.openai_chat import OpenAIChatReader
from wireproof.wire.replies.openai_responses import OpenAIResponsesReader
from wireproof.wire.replies.reader import Reader
from wireproof.wire.requests import anthropic, gemini, ollama, openai_chat, openai_responses
from wireproof.wire.requests.common import merge_fields


def _openai_error(status: int, message: str) -> JsonObject:
    kind = "invalid_request_error" if status < 500 else "server_error"
    return {"error": {"message": message, "type": kind, "param": None, "code": None}}


def _anthropic_error(status: int, message: str) -> JsonObject:
    kinds = {401: "authentication_error", 404: "not_found_error", 429: "rate_limit_error"}
    kind = kinds.get(status, "invalid_request_error" if status < 500 else "api_error")
    return {"type": "error", "error": {"type": kind, "message": message}}


def _gemini_error(status: int, message: str) -> JsonObject:
    kinds = {401: "UNAUTHENTICATED", 404: "NOT_FOUND", 429: "RESOURCE_EXHAUSTED"}
    kind = kinds.get(status, "INVALID_ARGUMENT" if status < 500 else "INTERNAL")
    return {"error": {"code": status, "message": message, "status": kind}}


def _ollama_error(status: int, message: str) -> JsonObject:
    return {"error": message}


@dataclass(frozen=True, slots=True)
class Codec:
    # What to add to a base URL, and the URL paths that mean this protocol.
    path: Callable[[Request], str]
    route: str
    write: Callable[[Request, RequestStyle], JsonObject]
    read: Callable[[str, JsonObject], Request]
    reader: type[Reader]
    error_body: Callable[[int, str], JsonObject]
    streams_as: Literal["sse", "sse or array", "lines"] = "sse"
    key_header: str = "authorization"
    fixed_headers: dict[str, str] = field(default_factory=dict)

    def headers(self, api_key: str | None) -> dict[str, str]:
        scheme = "Bearer " if self.key_header == "authorization" else ""
        credential = {self.key_header: scheme + api_key} if api_key else {}
        return {"content-type": "application/json", **self.fixed_headers, **credential}


CODECS = {
    "openai-chat": Codec(
        lambda _: "/chat/completions",
        "/chat/completions",
        openai_chat.write,
        openai_chat.read,
        OpenAIChatReader,
        _openai_error,
    ),
    "openai-responses": Codec(
        lambda _: "/responses",
        "/responses",
        openai_responses.write,
        openai_responses.read,
        OpenAIResponsesReader,
        _openai_error,
    ),
    "anthropic": Codec(
        lambda _: "/v1/messages",
        r"/(?:v1|anthropic)/messages|/anthropic/models/[^/]+:(?:streamR|r)awPredict",
        anthropic.write,
        anthropic.read,
        AnthropicReader,
        _anthropic_error,
        key_header="x-api-key",
        fixed_headers={"anthropic-version": "2023-06-01"},
    ),
    "gemini": Codec(
        gemini.path,
        "(?::|%3A)(?:streamG|g)enerateContent",
        gemini.write,
        gemini.read,
        GeminiReader,
        _gemini_error,
        "sse or array",
        "x-goog-api-key",
    ),
    "ollama-chat": Codec(
        lambda _: "/api/chat", "/api/chat", ollama.write_chat, ollama.read_chat, OllamaReader, _ollama_error, "lines"
    ),
    "ollama-generate": Codec(
        lambda _: "/api/generate",
        "/api/generate",
        ollama.write_generate,
        ollama.read_generate,
        OllamaGenerateReader,
        _ollama_error,
        "lines",
    ),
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
