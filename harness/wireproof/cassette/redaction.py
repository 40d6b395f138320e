"""Removes credentials from traffic and from messages, and changes no other byte.

A header that holds one is dropped. Its value is then replaced wherever else it shows: as it is, escaped for JSON or a
URL, or split over a stream's events.
"""

import json
import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import TypeVar, cast
from urllib.parse import quote, quote_plus

from wireproof.cassette.chunks import Chunk
from wireproof.cassette.credentials import PARAMETER, USERINFO, Word, credentials, is_echo, is_secret
from wireproof.model import Exchange, Headers, HttpRequest, HttpResponse

REDACTED = "REDACTED"
_MARK = REDACTED.encode()
_STRING_FIELD = re.compile(rb'"(\w+)": ?"([^"\\]*(?:\\.[^"\\]*)*)"')

# A start, an end, and what replaces the bytes between them.
Span = tuple[int, int, bytes]
Value = TypeVar("Value")


def listed(values: Iterable[Value]) -> list[Value]:
    """An option's values, where one value may stand without its list."""
    return [cast(Value, values)] if isinstance(values, str | re.Pattern) else list(values)


def redact(exchanges: Iterable[Exchange], secrets: Iterable[str] = ()) -> tuple[Exchange, ...]:
    """The exchanges without any credential that any of them shows, and without `secrets`."""
    exchanges, redactor = tuple(exchanges), Redactor(secrets)
    for exchange in exchanges:
        redactor.learn(exchange.request)
        redactor.learn(exchange.response)
    return tuple(map(redactor.exchange, exchanges))


class Redactor:
    """Knows the `secrets` it was given, and the credentials of each message that `learn` has been shown."""

    def __init__(self, secrets: Iterable[str] = ()) -> None:
        # Replaced and never changed, so that other threads can read it meanwhile.
        self._secrets = frozenset(filter(None, listed(secrets)))
        # Some servers set a new cookie every time. Searching all traffic for each of them would be quadratic.
        self._fleeting: set[str] = set()

    def learn(self, message: HttpRequest | HttpResponse) -> set[str]:
        """Remembers the lasting credentials in `message`, and returns those that are new."""
        found = list(credentials(message))
        self._fleeting.update(value for value, lasting in found if not lasting)
        news = {value for value, _ in found if value not in self._fleeting} - self._secrets
        self._secrets |= news
        return news

    def knowing(self, *messages: HttpRequest | HttpResponse) -> "Redactor":
        """A copy that also knows every credential in `messages`."""
        return Redactor([*self._secrets, *(value for message in messages for value, _ in credentials(message))])

    def text(self, text: str) -> str:
        """`text`, such as a URL or an error message, made safe to show."""
        if "@" in text:
            text = USERINFO.sub("", text)
        if "=" in text:
            text = PARAMETER.sub(lambda pair: f"{pair[1]}={REDACTED}" if is_secret(pair[1]) else pair[0], text)
        return self.body(text.encode("utf-8", "backslashreplace")).decode()

    def body(self, body: bytes) -> bytes:
        return _replace(body, self._occurrences(body))

    def exchange(self, exchange: Exchange) -> Exchange:
        """`exchange` without the known secrets and without its own."""
        asked, answer = exchange.request, exchange.response
        own = self.knowing(asked, answer)
        found = own._occurrences(answer.body, in_error=answer.status >= 400)
        spans = _merged(found + own._split_over_events(answer.body))
        body, chunks = _replace(answer.body, spans), _resized(answer.chunks, spans)
        return Exchange(
            HttpRequest(asked.method, own.text(asked.url), own._headers(asked.headers), own.body(asked.body)),
            HttpResponse(answer.status, own._headers(answer.headers), body, chunks, answer.cut),
        )

    def _occurrences(self, data: bytes, *, in_error: bool = False) -> list[Span]:
        spans = []
        for secret in self._secrets:
            for spelling in _spellings(secret):
                end = 0
                while (start := data.find(spelling, end)) >= 0:
                    end = start + len(spelling)
                    if not isinstance(secret, Word) or is_echo(data, start, end, in_error=in_error):
                        spans.append((start, end, _MARK))
        return _merged(spans)

    def _headers(self, headers: Headers) -> Headers:
        return tuple([(name, self.text(value)) for name, value in headers if not is_secret(name)])

    def _split_over_events(self, body: bytes) -> list[Span]:
        """A model that repeats a key streams it token by token, so each field's pieces are searched as one text."""
        if not self._secrets or b"\n" not in body:
            return []
        fields: dict[bytes, list[re.Match[bytes]]] = {}
        for piece in _STRING_FIELD.finditer(body):
            fields.setdefault(piece[1], []).append(piece)
        spans = []
        for pieces in fields.values():
            texts = [piece[2] for piece in pieces]
            starts = [0, *accumulate(map(len, texts))]
            for start, end, mark in self._occurrences(b"".join(texts)):
                for index in range(bisect_right(starts, start) - 1, bisect_right(starts, end - 1)):
                    shift = pieces[index].start(2) - starts[index]
                    spans.append((max(start, starts[index]) + shift, min(end, starts[index + 1]) + shift, mark))
                    mark = b""
        return spans


@lru_cache(maxsize=1024)
def _spellings(secret: str) -> frozenset[bytes]:
    raw, escaped = secret.encode("utf-8", "replace"), json.dumps(secret)[1:-1]
    html_safe = re.sub("[<>&=']", lambda found: f"\\u{ord(found[0]):04x}", escaped)
    forms = (escaped, escaped.replace("/", "\\/"), html_safe, quote(raw), quote(raw, safe=""), quote_plus(raw))
    return frozenset({raw, *(form.encode() for form in forms)})


def _merged(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end, mark in sorted(spans):
        if merged and start < merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]), merged[-1][2] or mark)
        else:
            merged.append((start, end, mark))
    return merged


def _replace(data: bytes, spans: list[Span]) -> bytes:
    pieces, position = [], 0
    for start, end, mark in spans:
        pieces += [data[position:start], mark]
        position = end
    return b"".join([*pieces, data[position:]]) if spans else data


def _resized(chunks: Sequence[Chunk], spans: list[Span]) -> Sequence[Chunk]:
    """The same reads of the redacted body. One that ended inside a secret now ends after its mark."""
    if not spans:
        return chunks
    starts = [start for start, _, _ in spans]
    growth = [0, *accumulate(len(mark) - (end - start) for start, end, mark in spans)]
    resized, boundary, previous = [], 0, 0
    for size, milliseconds in chunks:
        boundary += size
        begun = bisect_right(starts, boundary - 1)
        moved = max(boundary, spans[begun - 1][1] if begun else 0) + growth[begun]
        if moved > previous:
            resized.append((moved - previous, milliseconds))
        previous = moved
    return tuple(resized)
