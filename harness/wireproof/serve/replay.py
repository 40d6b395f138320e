"""What a set of cassettes answers to one request: a recording, the provider's refusal, or a miss.

The answer follows from the request alone, so concurrent conversations cannot disturb each other. Only a request that
one cassette holds several times has a history: it gets those answers in turn, round and round.
"""

import logging
import re
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import cycle, repeat
from urllib.parse import quote

from pydantic_core import to_json

from wireproof.cassette import Cassette
from wireproof.model import (
    REPLAYED_HEADER,
    Exchange,
    Finding,
    HttpRequest,
    HttpResponse,
    Json,
    RequestStyle,
    WireproofError,
    printable,
)
from wireproof.replay.errors import error_response
from wireproof.replay.faults import Fault, attempts
from wireproof.replay.keys import TURNS, RequestKey, conversation, exact
from wireproof.replay.player import Player
from wireproof.replay.spelling import respelled
from wireproof.serve.asgi import Outgoing
from wireproof.wire import jsontext, protocol_of, request_findings
from wireproof.wire.writing import Habit

_log = logging.getLogger("wireproof.serve")


@dataclass(frozen=True, slots=True)
class Source:
    """A cassette, the name it goes by, and the request rules of its provider, each with its status."""

    name: str
    cassette: Cassette
    rules: Mapping[str, int]
    # They give a fault the provider's own shape.
    habits: Sequence[Habit] = ()


@dataclass(frozen=True, slots=True)
class Settings:
    # Match on the conversation alone, whatever the model, the options and the tools' schemas.
    loose: bool = False
    ignore_fields: tuple[str, ...] = ()
    ignore_patterns: tuple[str, ...] = ()
    # Scales the recorded delays. 0 sends each reply in one write.
    pace: float = 0
    faults: tuple[Fault, ...] = ()
    seed: int = 0
    # Ends the message on a miss.
    advice: str = "To record again or let requests vary, see `wireproof serve --help`: --record, --ignore-field."


@dataclass(frozen=True, slots=True)
class Served:
    """`complaint` is for the server's log, where the answer is a refusal."""

    outgoing: Outgoing
    complaint: str = ""


class Replay:
    def __init__(self, sources: Sequence[Source], settings: Settings) -> None:
        self.sources, self._settings = sources, settings
        self._meaning = RequestKey(settings.ignore_fields, settings.ignore_patterns)
        self._ignored_options = [name for name in settings.ignore_fields if name not in TURNS]
        self._entries = [
            (source, number, exchange)
            for source in sources
            for number, exchange in enumerate(source.cassette.exchanges)
        ]
        self._turns: dict[tuple[int, ...], Iterator[Served]] = {}

    def answer(self, request: HttpRequest) -> Served:
        # A request that is the recorded JSON breaks no rule that the recording did not.
        if not (group := self._verbatim.get(exact(request)) or self._verbatim.get(self._same_json(request))):
            group = self._likest(request, self._player.matches(request))
            if refused := self._refusal(request, group):
                return refused
        if group not in self._turns:
            self._turns[group] = self._choose(request, group)
        return next(self._turns[group])

    def _likest(self, request: HttpRequest, group: Sequence[int]) -> tuple[int, ...]:
        """The same JSON in another order tells apart recordings that differ only in their call ids."""
        if len(group) > 1 and (sent := self._same_json(request, jsontext.canonical)):
            recorded = ((number, self._cassette.exchanges[number].request) for number in group)
            group = [n for n, each in recorded if self._same_json(each, jsontext.canonical) == sent] or group
        return tuple(group)

    def _refusal(self, request: HttpRequest, group: tuple[int, ...]) -> Served | None:
        source, _, recorded = self._entries[group[0]] if group else (self.sources[0], 0, None)
        rules = source.rules if group or all(each.rules == source.rules for each in self.sources) else {}
        miss = [] if group else [self._player.explain(request)]
        for breach in new_breaches(request, recorded, rules):
            complaint = f"The provider refuses this request: {breach.message} (see `wireproof rules {breach.rule}`)."
            return refusal(request, rules[breach.rule], "\n".join([complaint, *miss]))
        return refusal(request, 404, miss[0]) if miss else None

    @cached_property
    def _cassette(self) -> Cassette:
        return Cassette(tuple(replace(each, request=_without_host(each.request)) for _, _, each in self._entries))

    @cached_property
    def _verbatim(self) -> dict[Hashable, tuple[int, ...]]:
        index: dict[Hashable, list[int]] = {}
        for number, each in enumerate(self._cassette.exchanges):
            for key in {exact(each.request), self._same_json(each.request)} - {None}:
                index.setdefault(key, []).append(number)
        return {key: tuple(numbers) for key, numbers in index.items()}

    @cached_property
    def _player(self) -> Player:
        return Player(
            self._cassette,
            keys=(self._meaning, conversation if self._settings.loose else partial(respelled, self._meaning)),
            names=[f"{number} of {source.name}" for source, number, _ in self._entries],
            advice=self._settings.advice,
        )

    def _same_json(self, request: HttpRequest, write: Callable[[Json], Hashable] = to_json) -> Hashable:
        """The request but for spacing, escapes and ignored options. It is far quicker than the meaning."""
        try:
            body = jsontext.loads(request.body)
            for name in self._ignored_options if isinstance(body, dict) else ():
                body.pop(name, None)
            return "json", request.method, request.url, write(body)
        except ValueError:
            return None

    def _choose(self, request: HttpRequest, group: tuple[int, ...]) -> Iterator[Served]:
        entries = [self._entries[number] for number in group]
        first = entries[0][0]
        if len({(each.response.status, each.response.body) for _, _, each in entries}) > 1:
            places = ", ".join(f"exchange {number} of {source.name}" for source, number, _ in entries[:5])
            if len({self._meaning(_without_host(each.request)) for _, _, each in entries}) > 1:
                complaint = f"This request is equally like several that got different answers: {places}."
                return repeat(refusal(request, 400, f"{complaint} Send one of them as it was recorded."))
            if entries[-1][0] is not first:
                _log.warning(
                    printable(
                        f"This request was recorded with different answers: {places}. The first cassette answers. "
                        "For another, put /@ITS-NAME before the path."
                    )
                )
        return cycle([answer for entry in entries if entry[0] is first for answer in self._prepared(*entry)])

    def _prepared(self, source: Source, number: int, recorded: Exchange) -> Iterator[Served]:
        response, pace = recorded.response, self._settings.pace
        # A redirect must not lead a client to the real provider.
        headers = [
            (name, without_origin(value) if name.lower() == "location" and "//" in value else value)
            for name, value in response.headers
        ]
        headers.append((REPLAYED_HEADER, f"{quote(source.name, errors='replace')}#{number}"))
        chunks = tuple((size, round(due * pace)) for size, due in response.chunks) if pace else ()
        status = response.status if 200 <= response.status < 600 else 502
        played = Exchange(recorded.request, HttpResponse(status, tuple(headers), response.body, chunks, response.cut))
        for attempt in attempts(played, self._settings.faults, self._settings.seed, source.habits):
            yield Served(Outgoing(attempt))


def refusal(request: HttpRequest, status: int, complaint: str) -> Served:
    return Served(Outgoing(error_response(request, status, f"wireproof: {complaint}")), complaint)


def breaches_of(request: HttpRequest, rules: Mapping[str, int]) -> list[Finding]:
    protocol = protocol_of(request) if rules else None
    try:
        return request_findings(protocol, request.url, request.body, RequestStyle(rules)) if protocol else []
    except WireproofError:
        return []


def new_breaches(request: HttpRequest, recorded: Exchange | None, rules: Mapping[str, int]) -> list[Finding]:
    """Where the recorded request broke a rule too, the recording knows best what the provider does about it."""
    breaches = breaches_of(request, rules)
    if not (breaches and recorded):
        return breaches
    excused = {each.rule for each in breaches_of(recorded.request, rules)}
    with suppress(ValueError, TypeError):
        # The reply was given under the recorded settings, and those can lift a rule: no thinking, nothing to echo.
        settled = jsontext.dumps(jsontext.loads(recorded.request.body) | jsontext.loads(request.body))
        breaches = breaches_of(replace(request, body=settled.encode()), rules)
    return [each for each in breaches if each.rule not in excused]


def _without_host(request: HttpRequest) -> HttpRequest:
    return replace(request, url=without_origin(request.url))


def without_origin(url: str) -> str:
    """The path and query. Some recorders leave a placeholder, such as <API_BASE>, for the scheme and host."""
    return "/" + re.sub(r"^(?:[^/?]*//)?[^/?]*/?", "", url, count=1)
