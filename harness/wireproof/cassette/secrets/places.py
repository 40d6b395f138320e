"""Finds the secrets of a request or an answer. How sure a find must be depends on its place.

In headers, URLs and a body's settings, a secret's name is enough. In the conversation the value must be random too.
What a model says first is no secret whatever its name, since a model knows none but those that it was sent.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from urllib.parse import unquote, unquote_plus

from wireproof.cassette.secrets.headers import RANDOM_HEADER, credentials, unexplained_token
from wireproof.cassette.secrets.names import Secrecy, names_an_owner, parameter_secrecy
from wireproof.cassette.secrets.pairs import Pair, named_values, unescaped
from wireproof.cassette.secrets.shapes import (
    SHORTEST_KEY,
    UUID,
    is_a_name,
    is_an_example,
    is_no_id,
    is_no_sample,
    is_opaque,
    is_placeholder,
    is_random,
    vendor_keys,
)
from wireproof.model import HttpRequest, HttpResponse, Json

USERINFO = re.compile(r"(?<=://)[^/?#\s]*@")
_PASSWORD_IN_A_URL = re.compile(rb"://(?:[^/?#\s:@\"\\]*+:|(?=\w{20}))([^/?#\s@\"\\]++)@")
_BEARER = re.compile(rb"Bearer ([\w.~+/=:-]{20,})")
_LABELLED_SEGMENT = re.compile(r"(?i)/(?:(?:api[-_]?)?keys?|tokens?|secrets?|auth)/([\w.~=-]{24,})")
_KEY_SEGMENT = re.compile(r"(?i)/api[-_]?key/([\w.~=%-]{12,})")
# Whoever knows the address of a webhook or of a hosted MCP server may use it.
_PRIVATE_ADDRESS = re.compile(
    rb"://(?=[^\s\"?]{0,300}?(?:\bmcp(?![\w-])|hooks?[./]|/services/T))[^/\s\"]++([^\s\"?\\]++)"
)
_SEGMENT = re.compile(rb"/(?<!/blob/)(?<!/tree/)(?<!/commit/)(?<!/commits/)(?![a-z]{2,8}_)([\w=-]{24,}+)(?!\.)")
_HANDS_OUT_SECRETS = re.compile(r"(?i)(?:token|login|/secrets/.*|list\w*keys)\Z")
_HANDED_OUT = re.compile(rb'(?i)(?:\A\s*"?|(?:"value|"data|key\d?)": ?")([\w.~+/=:-]{20,}+)(?:"|\s*\Z)')
_LAST_EVENT_FAILS = re.compile(rb'\ndata: ?\{(?=[^\n]*"error": ?\{)')
_SETTING = re.compile(r"(?i)true|false|null|\d{1,3}|/.*|[\s,:\[\]{}]+")
# OpenAI and Groq name the organisation in an error's message, and OpenRouter the user in a field beside it.
_OWNER_ID = re.compile(rb"\b(?:org|proj|user)[-_][A-Za-z0-9]{20,}")
_TEXT_FIELD = re.compile(rb'"(\w+_id|\w+Id)": ?"([^"\\]{4,})"')

_ASKS_A_MODEL = frozenset({"model", "messages", "contents", "prompt", "instances", "requests"})
_MODELS_ANSWER = re.compile(
    rb'"(?:choices|candidates|contentBlockIndex|done)"|"(?:assistant"|content_block_|response\.)'
)
# What a provider's own tools fetched may hold real secrets.
_HOSTED_TOOLS = (b"mcp_call", b"_tool_result", b"code_interpreter", b"shell_call_output", b"codeExecutionResult")
_CONVERSATION = frozenset(
    {"messages", "input", "contents", "system", "systemInstruction", "instructions", "prompt", "documents", "texts"}
    | {"choices", "candidates", "content", "output", "message", "response", "query", "instances", "prediction"}
)
# What any API calls free text, which talks of passwords more often than it sets one.
_FREE_TEXT = re.compile(
    r"(?i)(?:text|content|query|prompt|inputs?|preamble|markdown|snippet|transcript|answer|question|summary)s?\Z"
)
_SCHEMA = frozenset({"properties", "$defs", "definitions", "description", "examples", "input_examples"})
# Fields that hold credentials under names of any kind.
_HOLDERS = ("eaders", "env", "redentials", "ecrets", "_keys", "Keys")
_HOLDER_ENDS = [f'{name}"'.encode() for name in _HOLDERS]
# A stream is no JSON document, and is often long.
_EVENT_FIELDS = (b"data:", b"event:")
_UPLOAD = re.compile(rb'(?s); filename=".*?\r\n--')
_FORM_OR_XML = re.compile(rb"\s*<(?!(?i:!doctype|html))|--|[\w.%\[\]-]+=\S*\Z")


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
    # Those that a client has used as credentials, whoever said them first.
    proven: set[str] = field(default_factory=set)
    # The body, if it is a model's stream.
    stream: bytes = b""
    # Places in the body, and in the URL.
    spans: list[tuple[int, int]] = field(default_factory=list)
    url_spans: list[tuple[int, int]] = field(default_factory=list)

    def add(self, *values: str) -> None:
        for value in values:
            if not is_placeholder(value):
                (self.opaque if is_opaque(value) else self.weak).add(value)


def is_error(response: HttpResponse) -> bool:
    return response.status >= 400 or response.body.lstrip().startswith(b'{"error"')


def secrets_of(message: HttpRequest | HttpResponse, *, doubtful_too: bool = False, asked: str = "") -> Secrets:
    """With `doubtful_too`, any value under a name such as `key` counts, as if it stood in for a real one.

    `asked` is the URL that an answer came from.
    """
    found, is_request = Secrets(), isinstance(message, HttpRequest)
    for name, value in message.headers:
        if each := _of_header(name, value.strip(), is_request):
            found.opaque |= each.opaque
            found.weak |= each.weak
            found.owners |= each.owners
    if isinstance(message, HttpRequest):
        found.proven = set(found.opaque)
        url = _of_url(message.url, doubtful_too)
        found.opaque, found.weak, found.url_spans = found.opaque | url.opaque, found.weak | url.weak, url.spans
    elif is_error(message):
        found.owners.update(owner_ids(message.body))
    elif failure := _LAST_EVENT_FAILS.search(message.body, max(len(message.body) - 4096, 0)):
        found.spans += [owner.span() for owner in _OWNER_ID.finditer(message.body, failure.start())]
    if _HANDS_OUT_SECRETS.search(asked.partition("?")[0]) or b'"SecureString"' in message.body:
        found.opaque.update(filter(is_random, map(bytes.decode, _HANDED_OUT.findall(message.body))))
    _Body(message, doubtful_too).search(found)
    return found


@lru_cache(maxsize=256)
def _of_url(url: str, doubtful_too: bool) -> Secrets:
    return secrets_in_text(url, doubtful_too=doubtful_too)


@lru_cache(maxsize=1024)
def _of_header(name: str, value: str, is_request: bool) -> Secrets | None:
    found = Secrets()
    if values := credentials(name, value):
        found.add(*values)
    elif names_an_owner(name) and not is_placeholder(value):
        is_id = is_request and _OWNER_ID.fullmatch(value.encode(errors="replace"))
        (found.opaque if is_id else found.owners).add(value)
    elif len(value) >= 16 and not RANDOM_HEADER.search(name) and "cookie" not in name.lower():
        found.opaque = secrets_in_text(value).opaque
        if is_request and (token := unexplained_token(name, value)):
            found.weak.add(token)
    return found if found.opaque or found.weak or found.owners else None


def invented_in(stream: bytes) -> set[str]:
    """What only looks like a secret in a model's answer whose pieces have been joined."""
    named = {pair.value for pair in named_values(stream) if not _signs(pair)}
    return named.union(filter(is_an_example, _by_shape(stream)))


def secrets_in_text(text: str, *, doubtful_too: bool = False) -> Secrets:
    """Of a URL, a header's value or a message. The spans are in its UTF-8."""
    found, data = Secrets(), text.encode("utf-8", "backslashreplace")
    for pair in named_values(data, is_url=True) if b"=" in data or b'"' in data or b" " in data or b"%" in data else ():
        level = parameter_secrecy(pair.name, text) if pair.in_url else pair.secrecy
        if _is_random(pair) or (not pair.in_prose and (doubtful_too or level.covers(unquote_plus(pair.value)))):
            _take(pair, found)
    found.opaque.update(_by_shape(data), filter(is_no_id, _LABELLED_SEGMENT.findall(text)))
    found.opaque.update(filter(is_opaque, _KEY_SEGMENT.findall(text)))
    if "@" in text:
        found.add(*(unquote(userinfo[:-1].rpartition(":")[2]) for userinfo in USERINFO.findall(text)))
    return found


def owner_ids(error: bytes) -> Iterator[str]:
    yield from (found.decode() for found in _OWNER_ID.findall(error))
    for name, value in _TEXT_FIELD.findall(error):
        if names_an_owner(name.decode()) and not is_placeholder(text := value.decode(errors="replace")):
            yield from () if is_a_name(text) else (text,)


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
                found.invented.add(pair.value) if self._is_models_own and not _signs(pair) else _take(pair, found)
        for key in _by_shape(self._data):
            (found.invented if is_an_example(key) and self._is_models_own else found.opaque).add(key)
        if not self._data.startswith(_EVENT_FIELDS) and any(word in self._data for word in _HOLDER_ENDS):
            for name, value in _held_in(json.loads(self._settings) if self._document and self._settings else None):
                found.add(*credentials(name, value), unexplained_token(name, value))
        if not self._data.endswith(b"}") and self._is_models_own:
            found.stream = self._data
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
        if pair.secrecy is Secrecy.IF_RANDOM and not pair.in_url and UUID.fullmatch(value):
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
            return _UPLOAD.sub(b"", self._data) if _FORM_OR_XML.match(self._data) else b""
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
    def _is_models_own(self) -> bool:
        return self._is_models_answer and not any(word in self._data for word in _HOSTED_TOOLS)

    @cached_property
    def _is_models_answer(self) -> bool:
        return not self._is_request and bool(_MODELS_ANSWER.search(self._data))


def _without(value: Json, names: frozenset[str]) -> Json:
    if isinstance(value, dict):
        # Azure's resources keep their settings, too, under `properties`.
        is_schema = "type" in value or "properties" not in value
        kept = ((key, item) for key, item in value.items() if not (key in names and is_schema))
        return {key: _without(item, names) for key, item in kept if not (_is_prose(item) and _FREE_TEXT.search(key))}
    return [_without(item, names) for item in value] if isinstance(value, list) else value


def _is_prose(value: Json) -> bool:
    first = value[0] if value and isinstance(value, list) else value
    return isinstance(first, str) and not first.startswith(("{", "["))


def _held_in(value: Json, name: str = "") -> Iterator[tuple[str, str]]:
    """Names and values such as the headers that a body tells a provider to send on to an MCP server."""
    holds = name.endswith(_HOLDERS)
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            match item if isinstance(key, int) else [key, item]:
                case [str(header), str(text)] | {"name": str(header), "value": str(text)} if holds:
                    yield header, text
                case str(text) if holds:
                    yield "", text
                case _:
                    yield from _held_in(item, str(key))


def _signs(pair: Pair) -> bool:
    """A signed link in a model's answer is the provider's, such as that of an image."""
    return pair.in_url and pair.secrecy is not Secrecy.IF_RANDOM


def _take(pair: Pair, found: Secrets) -> None:
    if not _SETTING.fullmatch(pair.value) or is_random(pair.value):
        found.spans.append((pair.start, pair.end))
        plain = unescaped(pair.value)
        found.add(pair.value, plain, *((unquote(plain), unquote_plus(plain)) if pair.in_url else ()))


def _is_random(pair: Pair) -> bool:
    """Sure enough for any place. A bare `key` is too common in data for that."""
    if pair.secrecy is Secrecy.IF_RANDOM and not pair.in_url and pair.name.lower() == "key":
        return False
    value = unescaped(pair.value)
    if pair.secrecy is Secrecy.ALWAYS:
        # People discuss passwords, so one must look made up by a machine. A key need only look unlike a sample.
        return is_random(value) or ("pass" not in pair.name.lower() and is_no_sample(value))
    return len(pair.value) >= SHORTEST_KEY and is_random(value)


def _by_shape(data: bytes) -> Iterator[str]:
    yield from vendor_keys(data)
    for path in _PRIVATE_ADDRESS.findall(data) if b"://" in data else ():
        yield from filter(is_no_id, map(bytes.decode, _SEGMENT.findall(path)))
    if b"Bearer " in data:
        yield from filter(is_random, (token.decode().rstrip(".") for token in _BEARER.findall(data)))
