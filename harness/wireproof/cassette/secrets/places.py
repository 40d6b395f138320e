"""Finds the secrets of a request or an answer. How sure a find must be depends on its place.

In headers, URLs and a body's settings, a secret's name is enough. In the conversation the value must be random too.
What a model says first is no secret whatever its name, since a model knows none but those that it was sent.
"""

import json
import re
from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from urllib.parse import unquote, unquote_plus

from wireproof.cassette.secrets.names import Secrecy, header_secrecy, names_an_owner, parameter_secrecy
from wireproof.cassette.secrets.pairs import Pair, named_values, unescaped
from wireproof.cassette.secrets.shapes import is_opaque, is_placeholder, is_random, vendor_keys
from wireproof.model import HttpRequest, HttpResponse, Json

USERINFO = re.compile(r"(?<=://)[^/?#\s]*@")
_PASSWORD_IN_A_URL = re.compile(rb"://[^/?#\s:@\"\\]*+:([^/?#\s@\"\\]++)@")
_BEARER = re.compile(rb"Bearer ([\w.~+/=:-]{20,})")
_LABELLED_SEGMENT = re.compile(r"(?i)/(?:(?:api[-_]?)?keys?|tokens?|secrets?|auth|webhooks/\d+)/([\w.~=-]{24,})")
_RANDOM_HEADER = re.compile(r"(?i)id$|ray$|etag$|trace|span|^report-to$|^nel$|request|security-policy|sha256$")
_SESSION_COOKIE = re.compile(r"(?i)sess|auth|token|jwt|key|login|csrf|id$|^__(?:secure|host)-")
_UUID = re.compile(r"(?i)[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_SETTING = re.compile(r"(?i)true|false|null|\d{1,3}|/.*")
# OpenAI and Groq name the organisation in an error's message, and OpenRouter the user in a field beside it.
_OWNER_ID = re.compile(rb"\b(?:org|proj|user)[-_][A-Za-z0-9]{20,}")
_TEXT_FIELD = re.compile(rb'"(\w+_id|\w+Id)": ?"([^"\\]{4,})"')

_ASKS_A_MODEL = frozenset({"model", "messages", "contents", "prompt", "instances", "requests"})
_MODELS_ANSWER = re.compile(
    rb'"(?:choices|candidates|contentBlockIndex|done)"|"(?:assistant"|content_block_|response\.)'
)
# What a provider's own tools fetched may hold real secrets.
_HOSTED_TOOLS = re.compile(rb"mcp_call|_tool_result|code_interpreter|shell_call_output|codeExecutionResult")
_CONVERSATION = frozenset(
    {"messages", "input", "contents", "system", "systemInstruction", "instructions", "prompt", "documents", "texts"}
    | {"choices", "candidates", "content", "output", "message", "response", "query", "instances", "prediction"}
)
_SCHEMA = frozenset({"properties", "$defs", "definitions", "description", "examples", "input_examples"})
_FORM_OR_XML = re.compile(rb"\s*<|--|[\w.%\[\]-]+=\S*\Z")
_SPOKEN_LENGTH = 20


@dataclass(slots=True)
class Secrets:
    # Removed wherever they show.
    opaque: set[str] = field(default_factory=set)
    # Credentials that ordinary text may hold too. They are removed from their `spans`, and where they are echoed.
    weak: set[str] = field(default_factory=set)
    # Names of an organisation or an account, which are removed from errors.
    owners: set[str] = field(default_factory=set)
    # What looks like a secret, but a model made it up.
    invented: set[str] = field(default_factory=set)
    # Places in the body, and in the URL.
    spans: list[tuple[int, int]] = field(default_factory=list)
    url_spans: list[tuple[int, int]] = field(default_factory=list)

    def add(self, *values: str) -> None:
        for value in values:
            if not is_placeholder(value):
                (self.opaque if is_opaque(value) else self.weak).add(value)


def is_error(response: HttpResponse) -> bool:
    return response.status >= 400 or response.body.lstrip().startswith(b'{"error"')


def secrets_of(message: HttpRequest | HttpResponse, *, doubtful_too: bool = False) -> Secrets:
    """With `doubtful_too`, any value under a name such as `key` counts, as if it stood in for a real one."""
    found = Secrets()
    for name, value in message.headers:
        credentials, owner = _of_header(name, value.strip())
        found.add(*credentials)
        if owner and isinstance(message, HttpRequest) and _OWNER_ID.fullmatch(owner.encode(errors="replace")):
            found.opaque.add(owner)
        elif owner:
            found.owners.add(owner)
    if isinstance(message, HttpRequest):
        url = secrets_in_text(message.url, doubtful_too=doubtful_too)
        found.opaque, found.weak, found.url_spans = found.opaque | url.opaque, found.weak | url.weak, url.spans
    elif is_error(message):
        found.owners.update(owner_ids(message.body))
    _Body(message, doubtful_too).search(found)
    return found


def secrets_in_text(text: str, *, doubtful_too: bool = False) -> Secrets:
    """Of a URL, a header's value or a message. The spans are in its UTF-8."""
    found, data = Secrets(), text.encode("utf-8", "backslashreplace")
    for pair in named_values(data) if b"=" in data or b'"' in data or b": " in data else ():
        level = parameter_secrecy(pair.name, text) if pair.in_url else pair.secrecy
        if _is_random(pair) or (not pair.in_prose and (doubtful_too or level.covers(unquote(pair.value)))):
            _take(pair, found)
    found.opaque.update(_by_shape(data), filter(_is_no_id, _LABELLED_SEGMENT.findall(text)))
    if "@" in text:
        found.add(*(unquote(userinfo[:-1].rpartition(":")[2]) for userinfo in USERINFO.findall(text)))
    return found


def owner_ids(error: bytes) -> Iterator[str]:
    yield from (found.decode() for found in _OWNER_ID.findall(error))
    for name, value in _TEXT_FIELD.findall(error):
        if names_an_owner(name.decode()) and not is_placeholder(text := value.decode(errors="replace")):
            yield text


def is_secret_header(name: str, value: str) -> bool:
    return header_secrecy(name).covers(value.rpartition(" ")[2])


@lru_cache(maxsize=256)
def _of_header(name: str, value: str) -> tuple[tuple[str, ...], str]:
    """The credentials in a header, and the owner that it names."""
    if "cookie" in name.lower():
        cookies = (
            cookie.strip().partition("=") for cookie in value.split(";")[: 1 if "set-" in name.lower() else None]
        )
        values = ((bool(_SESSION_COOKIE.search(key)), text.strip('"')) for key, _, text in cookies)
        # Any other cookie is a setting, such as a region.
        return tuple(text for named, text in values if _is_no_id(text) or (named and is_opaque(text))), ""
    if is_secret_header(name, value):
        return _credentials(value), ""
    if names_an_owner(name):
        return (), "" if is_placeholder(value) else value
    return () if len(value) < 16 or _RANDOM_HEADER.search(name) else tuple(secrets_in_text(value).opaque), ""


def _credentials(value: str) -> tuple[str, ...]:
    if signed := re.search(r"Credential=([^/]+).*Signature=(\w+)", value):
        return signed.groups()
    scheme, _, token = value.rpartition(" ")
    # iFlytek's bearer token is `KEY:SECRET`, and other schemes list named parts.
    values = [token, *token.split(":"), *filter(is_random, re.split(r'[\s=",;:]+', value))]
    if scheme.lower() == "basic":
        with suppress(ValueError):
            user, _, password = b64decode(token).decode().partition(":")
            values.append(password or user)
    return tuple(values)


class _Body:
    def __init__(self, message: HttpRequest | HttpResponse, doubtful_too: bool) -> None:
        self._data, self._is_request, self._doubtful_too = message.body, isinstance(message, HttpRequest), doubtful_too

    def search(self, found: Secrets) -> None:
        for pair in named_values(self._data):
            if self._is_a_setting(pair):
                # A request's stand-in goes too, so that it matches whichever key is used later.
                if self._is_request or not is_placeholder(pair.value):
                    _take(pair, found)
            elif _is_random(pair):
                is_invented = not pair.in_url and self._is_models_answer and not _HOSTED_TOOLS.search(self._data)
                found.invented.add(pair.value) if is_invented else _take(pair, found)
        found.opaque.update(_by_shape(self._data))
        for password in _PASSWORD_IN_A_URL.finditer(self._data) if b"@" in self._data else ():
            pair = Pair(
                "password", password[1].decode(errors="replace"), *password.span(1), Secrecy.ALWAYS, True, False
            )
            if _is_random(pair) or password[0] in self._settings:
                _take(pair, found)

    def _is_a_setting(self, pair: Pair) -> bool:
        value = unescaped(pair.value)
        if pair.in_prose or not (self._doubtful_too or pair.secrecy.covers(value)):
            return False
        if pair.secrecy is Secrecy.IF_RANDOM and not pair.in_url and _UUID.fullmatch(value):
            return False
        if " " in value:
            # A passphrase, or else a sentence about one.
            return isinstance(self._document, dict) and self._document.get(pair.name) == value
        return value in self._values_of_settings

    @cached_property
    def _values_of_settings(self) -> set[str]:
        return {unescaped(pair.value) for pair in named_values(self._settings)}

    @cached_property
    def _settings(self) -> bytes:
        """The body without its conversation and its schemas."""
        if (document := self._document) is None:
            return self._data if _FORM_OR_XML.match(self._data) else b""
        asks = isinstance(document, dict) and not _ASKS_A_MODEL.isdisjoint(document)
        left_out = _SCHEMA | _CONVERSATION if (asks if self._is_request else self._is_models_answer) else _SCHEMA
        with suppress(RecursionError):
            return json.dumps(_without(document, left_out)).encode()
        return b""

    @cached_property
    def _document(self) -> Json:
        with suppress(ValueError, RecursionError):
            return json.loads(self._data)
        return None

    @cached_property
    def _is_models_answer(self) -> bool:
        return not self._is_request and bool(_MODELS_ANSWER.search(self._data))


def _without(value: Json, names: frozenset[str]) -> Json:
    if isinstance(value, dict):
        # Azure's resources keep their settings, too, under `properties`.
        is_schema = "type" in value or "properties" not in value
        return {key: _without(item, names) for key, item in value.items() if not (key in names and is_schema)}
    return [_without(item, names) for item in value] if isinstance(value, list) else value


def _take(pair: Pair, found: Secrets) -> None:
    if not _SETTING.fullmatch(pair.value) or is_random(pair.value):
        found.spans.append((pair.start, pair.end))
        plain = unescaped(pair.value)
        found.add(pair.value, plain, *((unquote(plain), unquote_plus(plain)) if pair.in_url else ()))


def _is_random(pair: Pair) -> bool:
    """Sure enough for any place. A bare `key` is too common in data for that."""
    if pair.secrecy is Secrecy.IF_RANDOM and not pair.in_url and pair.name.lower() == "key":
        return False
    return len(pair.value) >= _SPOKEN_LENGTH and is_random(unescaped(pair.value))


def _by_shape(data: bytes) -> Iterator[str]:
    yield from vendor_keys(data)
    if b"Bearer " in data:
        yield from filter(is_random, (token.decode().rstrip(".") for token in _BEARER.findall(data)))


def _is_no_id(value: str) -> bool:
    return len(value) >= _SPOKEN_LENGTH and is_random(value) and not _UUID.fullmatch(value)
