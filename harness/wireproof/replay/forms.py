"""The ways in which a request that holds secrets may stand in a cassette. They are tried when it misses as it is.

They go one way only: a mark in a recording stands for a secret, and a recorded word stands for nothing but itself.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from urllib.parse import unquote

from wireproof.cassette.redaction import Redactor
from wireproof.cassette.secrets import REDACTED
from wireproof.cassette.secrets.names import Secrecy, header_secrecy, names_an_owner, parameter_secrecy
from wireproof.cassette.secrets.shapes import is_placeholder, is_random
from wireproof.model import HttpRequest

_PARAMETER = re.compile(r"(?<=[?&])([^=&#?]+)=([^&#]*)(&?)")
_TOKEN = re.compile(
    rb"(?:(?<![\w.~+\\-])|(?<=\\[nrt])|(?<=\\\\)(?![nrt])|(?<=\\u\w{4}))[\w.~+-]{15,256}\w(?![\w~+-])=*"
)
# More random values than this are the pieces of an image.
_MOST_SECRETS = 16
_STAND_IN = re.compile(r"(?i)redacted|test|fake|dummy|mock|key|token")
_SHORT_WORD = re.compile(r"(?is).{4,5}|[a-z]{6,7}|[\d.]{6,10}")
_LABEL = re.compile(rb"(?i)key|token|bearer|secret|passw|auth|credential|organi[sz]ation")


class StoredForms:
    def __init__(self, requests: Sequence[HttpRequest], secrets: Sequence[str]) -> None:
        self._requests, self._secrets = requests, secrets
        self.redactor = Redactor(secrets)

    @cached_property
    def recorded(self) -> list[HttpRequest]:
        """The cassette's requests without secrets, which another recorder may have left in the clear."""
        redactor = Redactor(self._secrets)
        for request in self._requests:
            redactor.learn(request)
        return list(map(redactor.request, self._requests))

    def of(self, request: HttpRequest) -> Iterator[HttpRequest]:
        seen: list[HttpRequest] = []
        for form in self._all_of(request):
            if form not in seen:
                seen.append(form)
                yield form

    def _all_of(self, request: HttpRequest) -> Iterator[HttpRequest]:
        yield (redacted := self.redactor.request(request))
        # Replayed with a stand-in where the recording had a real key.
        yield self.redactor.request(request, doubtful_too=True)
        yield _filtered(redacted)
        yield self.redactor.request(_as_version_0_1_stored(request))
        # The recorder may have learnt only from an answer that a value is a secret.
        unknown = (token.decode() for token in _tokens(redacted) - self._recorded_tokens)
        if 0 < len(secrets := list(islice(filter(is_random, unknown), _MOST_SECRETS + 1))) <= _MOST_SECRETS:
            yield Redactor(secrets).request(redacted)

    @cached_property
    def _recorded_tokens(self) -> set[bytes]:
        return {token for request in self.recorded for token in _tokens(request)}


def _tokens(request: HttpRequest) -> set[bytes]:
    return set(_TOKEN.findall(request.url.encode(errors="replace") + b" " + request.body))


def _filtered(request: HttpRequest) -> HttpRequest:
    """Without its keys in the query, as vcrpy's `filter_query_parameters` stores it."""

    def kept(pair: re.Match[str]) -> str:
        is_key = parameter_secrecy(pair[1], request.url) is not Secrecy.NEVER and _STAND_IN.search(pair[2])
        return "" if is_key else pair[0]

    return replace(request, url=_PARAMETER.sub(kept, request.url).rstrip("?&"))


def _as_version_0_1_stored(request: HttpRequest) -> HttpRequest:
    """It took any value under a doubtful name for a secret, projects and accounts too, and removed it everywhere.

    A short word went only if a label such as `key` came a little before it.
    """
    named = [(name, value) for name, value in request.headers if header_secrecy(name).value or names_an_owner(name)]
    parts = [(name, part) for name, value in named for part in re.split(r"[\s:;=]", value) + value.split()[-1:]]

    def masked(pair: re.Match[str]) -> str:
        if parameter_secrecy(pair[1], request.url) is Secrecy.NEVER and not names_an_owner(pair[1]):
            return pair[0]
        parts.append(("", unquote(pair[2])))
        return f"{pair[1]}={REDACTED}{pair[3]}"

    url, body = _PARAMETER.sub(masked, request.url), request.body
    values = {value: names_an_owner(name) and value.isalpha() for name, value in parts if not is_placeholder(value)}
    words = {value for value, is_name in values.items() if is_name or _SHORT_WORD.fullmatch(value)}
    for word in words:
        alone = rb"(?:(?<![\w-])|(?<=\\[nrt]))%s(?![\w-]|\" ?:)" % re.escape(word.encode(errors="replace"))
        body = re.sub(alone, _masked_after_a_label, body)
    return Redactor(values.keys() - words).request(replace(request, url=url, body=body))


def _masked_after_a_label(word: re.Match[bytes]) -> bytes:
    return REDACTED.encode() if _LABEL.search(word.string, max(word.start() - 32, 0), word.start()) else word[0]
