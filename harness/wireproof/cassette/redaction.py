"""Removes secrets from traffic and from messages, and changes no other byte.

A secret goes from its own place. If ordinary text would not hold it by chance, it also goes from wherever else it
shows: as it is, escaped for JSON or a URL, or split over a stream's events.
"""

import json
import re
from bisect import bisect_right
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import accumulate
from typing import Literal, TypeAlias
from urllib.parse import quote, quote_plus

from wireproof.cassette.options import listed
from wireproof.cassette.secrets import REDACTED
from wireproof.cassette.secrets.headers import is_doubtful_header, is_secret_header, unexplained_token
from wireproof.cassette.secrets.names import names_an_owner
from wireproof.cassette.secrets.needles import Needles
from wireproof.cassette.secrets.places import (
    USERINFO,
    Secrets,
    invented_in,
    is_error,
    owner_ids,
    secrets_in_text,
    secrets_of,
)
from wireproof.cassette.secrets.shapes import is_a_name, is_wordy
from wireproof.cassette.splices import Splice, is_framed, merged, resized, spliced
from wireproof.model import Exchange, Headers, HttpRequest, HttpResponse

_MARK = REDACTED.encode()
_STRING_FIELD = re.compile(rb'"(\w+)": ?"([^"\\]*(?:\\.[^"\\]*)*)"')
# Not part of a longer word, and no bare JSON number.
_STARTS_ALONE = re.compile(rb'(?:(?<![\w-])|(?<=\\[nrt]))(?<!":)(?<!": )')
# Nor a JSON key.
_GOES_ON = re.compile(rb'[\w-]|" ?:')
_LABEL = re.compile(
    rb"(?i)(?:key|token|bearer|secret|password|credential)s?(?: (?:is|was|provided))?(?:\\[nrt]|[\s:='\"`\\]){1,8}\Z"
)
# A bare quote or half an escape at either end of a secret would take the JSON around a look-alike with it.
_LOOSE_END = re.compile(rb'\A"+|(?<!\\)((?:\\\\)*)(?:\\|"+)\Z')
_MAY_HOLD_A_SECRET = re.compile("[?{#@]")
_WEAK_KEPT, _STREAMS_KEPT = 64, 16

# A refusal is an answer that turns the credentials down.
_Context: TypeAlias = Literal["conversation", "error", "refusal"]


def redact(exchanges: Iterable[Exchange], secrets: Iterable[str] = ()) -> tuple[Exchange, ...]:
    """The exchanges without any credential that any of them shows, and without `secrets`."""
    redactor = Redactor(secrets)
    searched = [(each, *_secrets_of_both(each)) for each in exchanges]
    for _, asked, answered in searched:
        redactor._remember(asked)
        redactor._remember(answered)
    return tuple([redactor._exchange(*each) for each in searched])


class Redactor:
    """Knows the `secrets` it was given, and those of each message that `learn` has been shown, in their order."""

    def __init__(self, secrets: Iterable[str] = (), _base: "Redactor | None" = None) -> None:
        self._base = _base
        self._known: set[str] = set()
        self._invented: set[str] = _base._invented if _base else set()
        self._needles = Needles()
        # Searched for in messages, but not in other exchanges, where they are likely to be ordinary words.
        self._weak: set[str] = set(_base._weak) if _base else set()
        self._streams: deque[bytes] = deque(maxlen=_STREAMS_KEPT)
        self._add(filter(None, listed(secrets)))

    def learn(self, message: HttpRequest | HttpResponse) -> set[str]:
        """Remembers the secrets in `message`, and returns those that are new."""
        return self._remember(secrets_of(message))

    def knowing(self, *messages: HttpRequest | HttpResponse) -> "Redactor":
        """One that also knows the secrets in `messages`. This one stays as it is."""
        return self._knowing(*map(secrets_of, messages))

    def text(self, text: str) -> str:
        """`text`, such as a URL or an error message, made safe to show."""
        found = secrets_in_text(text)
        found.owners.update(owner_ids(text.encode(errors="replace")))
        return self._knowing(found)._text(text, found.spans, "error", found.owners)

    def body(self, body: bytes) -> bytes:
        """`body` without the known secrets."""
        return spliced(body, merged(self._splices(body, [], "conversation")))

    def request(self, request: HttpRequest, *, doubtful_too: bool = False) -> HttpRequest:
        """`request` as it would be stored. See `secrets_of` for `doubtful_too`."""
        found = secrets_of(request, doubtful_too=doubtful_too)
        return self._knowing(found)._request(request, found)

    def exchange(self, exchange: Exchange) -> Exchange:
        """`exchange` without the known secrets and without its own."""
        return self._exchange(exchange, *_secrets_of_both(exchange))

    def _remember(self, found: Secrets) -> set[str]:
        invented = found.invented - found.opaque
        # Joining a stream's pieces takes time, so it waits until there is a new value that the model may have said.
        while self._streams and not self._known >= found.opaque - found.proven:
            for pieces in _fields(self._streams.pop()):
                invented |= invented_in(b"".join([piece[2] for piece in pieces]))
        if found.stream:
            self._streams.append(found.stream)
        self._invented |= invented - self._known
        self._invented -= found.proven
        if len(self._weak) < _WEAK_KEPT:
            self._weak |= found.weak
        return self._add(found.opaque - self._invented)

    def _knowing(self, *found: Secrets) -> "Redactor":
        wider = Redactor(_base=self)
        for each in found:
            wider._weak |= each.weak
            wider._add(value for value in each.opaque if value not in self._invented)
        return wider

    def _knows(self, value: str) -> bool:
        return value in self._known or bool(self._base and self._base._knows(value))

    def _add(self, values: Iterable[str]) -> set[str]:
        news = {value for value in values if not self._knows(value)}
        self._known |= news
        for spelling in {spelling for value in news for spelling in _spellings(value)}:
            self._needles.add(spelling)
        return news

    def _exchange(self, exchange: Exchange, asked: Secrets, answered: Secrets) -> Exchange:
        own, answer = self._knowing(asked, answered), exchange.response
        own._weak = asked.weak | answered.weak
        context: _Context = "conversation"
        if is_error(answer):
            context = "refusal" if answer.status in (401, 403) else "error"
        # Any other error that names a project is about what was asked for.
        about_the_account = answer.status in (401, 402, 403, 429)
        owners = {owner for owner in asked.owners | answered.owners if about_the_account or not is_a_name(owner)}
        splices = own._splices(answer.body, answered.spans, context, owners)
        splices = merged([*splices, *own._split_over_events(answer.body)])
        # A client may read a token from a header, so that one stays, without its value.
        headers = [
            (name, REDACTED if is_secret_header(name, value) else own._header(value, context, owners))
            for name, value in answer.headers
            if not names_an_owner(name) and "cookie" not in name.lower()
        ]
        body, chunks = spliced(answer.body, splices), resized(answer.chunks, splices)
        redacted = replace(answer, headers=tuple(headers), body=body, chunks=chunks)
        # A replay has only the request to go by.
        own._weak = asked.weak
        return Exchange(own._request(exchange.request, asked), redacted)

    def _request(self, request: HttpRequest, found: Secrets) -> HttpRequest:
        headers: Headers = tuple(
            (name, self._header(value, "conversation"))
            for name, value in request.headers
            if not (names_an_owner(name) or is_doubtful_header(name, value) or unexplained_token(name, value))
        )
        body = spliced(request.body, merged(self._splices(request.body, found.spans, "conversation")))
        return HttpRequest(request.method, self._text(request.url, found.url_spans, "conversation"), headers, body)

    def _header(self, value: str, context: _Context, owners: Iterable[str] = ()) -> str:
        if _MAY_HOLD_A_SECRET.search(value):
            return self._text(value, secrets_in_text(value).spans, context, owners)
        return self._text(value, [], context, owners) if owners or self._weak or self._has_secrets() else value

    def _text(self, text: str, spans: list[tuple[int, int]], context: _Context, owners: Iterable[str] = ()) -> str:
        data = text.encode("utf-8", "backslashreplace")
        if splices := self._splices(data, spans, context, owners):
            text = spliced(data, merged(splices)).decode(errors="replace")
        return USERINFO.sub("", text) if "@" in text else text

    def _splices(
        self, data: bytes, spans: list[tuple[int, int]], context: _Context, owners: Iterable[str] = ()
    ) -> list[Splice]:
        places = [span for span in spans if data[span[0] : span[1]].decode(errors="replace") not in self._invented]
        places += self._occurrences(data)
        for value in self._weak:
            if context != "conversation" or not is_wordy(value):
                anywhere = context == "refusal" or (context == "error" and not is_wordy(value))
                places += _echoes(data, value, needs_label=not anywhere)
        for owner in owners if context != "conversation" else ():
            places += _echoes(data, owner, needs_label=False)
        return [(start, end, _MARK) for start, end in places]

    def _occurrences(self, data: bytes) -> list[tuple[int, int]]:
        found = list(self._needles.find(data)) if self._known else []
        return found + self._base._occurrences(data) if self._base else found

    def _has_secrets(self) -> bool:
        return bool(self._known or (self._base and self._base._has_secrets()))

    def _split_over_events(self, body: bytes) -> Iterator[Splice]:
        """A model that repeats a key streams it token by token, so each field's pieces are searched as one text."""
        if not self._has_secrets() or not (b"\n" in body or is_framed(body)):
            return
        for pieces in _fields(body):
            texts = [piece[2] for piece in pieces]
            starts = [0, *accumulate(map(len, texts))]
            for start, end in self._occurrences(b"".join(texts)):
                mark = _MARK
                for index in range(bisect_right(starts, start) - 1, bisect_right(starts, end - 1)):
                    shift = pieces[index].start(2) - starts[index]
                    yield max(start, starts[index]) + shift, min(end, starts[index + 1]) + shift, mark
                    mark = b""


def _secrets_of_both(exchange: Exchange) -> tuple[Secrets, Secrets]:
    return secrets_of(exchange.request), secrets_of(exchange.response, asked=exchange.request.url)


def _fields(stream: bytes) -> Iterable[list[re.Match[bytes]]]:
    fields: dict[bytes, list[re.Match[bytes]]] = {}
    for piece in _STRING_FIELD.finditer(stream):
        fields.setdefault(piece[1], []).append(piece)
    return fields.values()


def _echoes(data: bytes, value: str, *, needs_label: bool) -> Iterator[tuple[int, int]]:
    for spelling in _spellings(value):
        end = 0
        while (start := data.find(spelling, end)) >= 0:
            end = start + len(spelling)
            is_alone = _STARTS_ALONE.match(data, start) and not _GOES_ON.match(data, end)
            if is_alone and (not needs_label or _LABEL.search(data, max(start - 32, 0), start)):
                yield start, end


def _spellings(secret: str) -> set[bytes]:
    raw = secret.encode("utf-8", "replace")
    if re.fullmatch(rb"[\w.-]+", raw):
        return {raw}
    escaped = json.dumps(secret)[1:-1]
    html_safe = re.sub("[<>&=']", lambda found: f"\\u{ord(found[0]):04x}", escaped)
    in_json = (escaped, json.dumps(escaped)[1:-1], escaped.replace("/", "\\/"), html_safe)
    bare = _LOOSE_END.sub(rb"\1", raw) or raw
    return {bare, *(form.encode() for form in (*in_json, quote(raw), quote(raw, safe=""), quote_plus(raw)))}
