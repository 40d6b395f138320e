"""Says which values in a request or a response are credentials: those that travel under a secret's name."""

import json
import re
from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from urllib.parse import unquote, unquote_plus

from wireproof.model import HttpRequest, HttpResponse

_OWNER = r"organi[sz]ation|org|project|account|workspace"
_SECRET_NAME = re.compile(
    r"(?:^|[-_.])(?:auth|authentication|authorization|cookie2?|(?:api|access|secret|private|subscription)?key"
    r"|(?:api|access|auth)?token|jwt|(?:api|client)?secret|pass|password|passwd|credentials?|signature|sig"
    rf"|assertion|bearer|{_OWNER})(?:[-_]?(?:id|\d))?$"
)
_HARMLESS_NAME = re.compile(
    r"(?:idempotency|page|next|continuation|websocket|cache|ratelimit|per)[-_]?(?:key|token)$|^access-control"
)
# The fields of a token request or its answer. In JSON they count at the top level only: deeper is the conversation.
BODY_FIELDS = (
    "api_key",
    "apiKey",
    "access_token",
    "refresh_token",
    "id_token",
    "client_secret",
    "password",
    "assertion",
)
_BODY_HINTS = (b"api_key", b"apiKey", b'_token"', b"_token=", b"client_secret", b"password", b"assertion")
USERINFO = re.compile(r"(?<=://)[^/?#\s]*@")
PARAMETER = re.compile(r"(?<=[?&#])([^=&#?\s]+)=([^&#\s]*)")
# What people type where a server wants no key. Removing these from bodies would only damage them.
_PLACEHOLDER = re.compile(
    r"(?is).{0,3}|\W*redacted\W*|<\w+>|ollama|empty|none|null|true|false|test|fake|dummy|token|bearer|invalid|unused"
    r"|not-needed|lm-studio|api[-_]?key|anything|whatever|placeholder|required|password|personal|default|undefined"
)
_WORD = re.compile(r"(?is).{4,5}|[a-z]{6,7}|[\d.]{6,10}")
_LABEL = re.compile(rb"(?i)key|token|bearer|secret|passw|auth|credential|organi[sz]ation")
_LABEL_REACH = 32
_ALONE = re.compile(rb'(?:(?<![\w-])|(?<=\\[nrt]))(?<!":)(?<!": )')
# OpenAI and Groq name the organisation in a rate limit's message.
_ORGANISATION_ID = re.compile(rb"\borg[-_][A-Za-z0-9]{20,}")


class Word(str):
    """A credential that ordinary text may hold too, since it is short, a plain word or a number."""

    __slots__ = ()


def is_echo(data: bytes, start: int, end: int, *, in_error: bool) -> bool:
    """Whether a Word found here is the credential: it stands alone, in an error or soon after a label such as `key`.

    A JSON key or a bare JSON number never is.
    """
    if not _ALONE.match(data, start) or re.match(rb'[\w-]|" ?:', data[end : end + 3]):
        return False
    return in_error or bool(_LABEL.search(data, max(start - _LABEL_REACH, 0), start))


@lru_cache(maxsize=1024)
def is_secret(name: str) -> bool:
    """Whether a header or a query parameter of this name holds a credential."""
    name = unquote(name).lower()
    return bool(_SECRET_NAME.search(name)) and not _HARMLESS_NAME.search(name)


def credentials(message: HttpRequest | HttpResponse) -> Iterator[tuple[str, bool]]:
    """Each credential, and whether it lasts. A signature or a new cookie belongs to its own exchange alone."""
    for name, value in message.headers:
        if is_secret(name):
            for found, lasting in _of_header(name.lower(), value.strip()):
                # OpenAI answers with the organisation's name, which prompts may well use, and replay cannot know it.
                if isinstance(message, HttpRequest) or not isinstance(found, Word):
                    yield found, lasting
                elif message.status >= 400:
                    yield found, False
    if isinstance(message, HttpRequest):
        yield from _real(*_of_url(message.url))
    elif message.status >= 400:
        yield from ((found.decode(), True) for found in _ORGANISATION_ID.findall(message.body))
    if any(hint in message.body for hint in _BODY_HINTS):
        yield from _real(*_of_body(message))


def _real(*values: str, lasting: bool = True) -> list[tuple[str, bool]]:
    real = (value for value in values if not _PLACEHOLDER.fullmatch(value))
    return [(Word(value) if _WORD.fullmatch(value) else value, lasting) for value in real]


@lru_cache(maxsize=64)
def _of_header(name: str, value: str) -> list[tuple[str, bool]]:
    if "cookie" in name:
        is_new = "set-cookie" in name
        cookies = value.split(";")[: 1 if is_new else None]
        found = _real(*(cookie.split("=", 1)[-1].strip(' "') for cookie in cookies), lasting=not is_new)
        # A short cookie is a setting, such as a theme.
        return [pair for pair in found if not isinstance(pair[0], Word)]
    if re.search(rf"(?:{_OWNER})$", name) and value.isalpha():
        return [(Word(word), lasting) for word, lasting in _real(value)]
    if signed := re.search(r"Credential=([^/]+).*Signature=(\w+)", value):
        return _real(signed[1]) + _real(signed[2], lasting=False)
    scheme, _, token = value.rpartition(" ")
    # iFlytek's bearer token is `KEY:SECRET`.
    values = [token, *token.split(":")]
    if scheme.lower() == "basic":
        with suppress(ValueError):
            user, _, password = b64decode(token).decode().partition(":")
            values.append(password or user)
    return _real(*values)


def _of_url(url: str) -> Iterator[str]:
    if userinfo := USERINFO.search(url):
        yield unquote(userinfo[0][:-1].rpartition(":")[2])
    for name, value in PARAMETER.findall(url):
        if is_secret(name):
            yield from (value, unquote(value), unquote_plus(value))


def _of_body(message: HttpRequest | HttpResponse) -> list[str]:
    text = message.body.decode(errors="replace")
    try:
        fields = dict(json.loads(text))
    except (ValueError, TypeError, RecursionError):
        is_form = any("x-www-form-urlencoded" in value for _, value in message.headers)
        fields = {name: unquote_plus(value) for name, value in PARAMETER.findall("?" + text) if is_form}
    return [value for name in BODY_FIELDS if isinstance(value := fields.get(name), str)]
