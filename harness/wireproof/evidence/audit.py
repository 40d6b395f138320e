"""Reads recordings in any layout and says what each provider did. One file is in memory at a time.

Nothing is passed over in silence: traffic that is not read is told by its host and path.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import TypeAlias

from wireproof.cassette import NotACassette, find_cassettes, load, redact
from wireproof.evidence.addresses import host_and_path
from wireproof.model import (
    Evidence,
    Exchange,
    HttpRequest,
    HttpResponse,
    JsonObject,
    RequestStyle,
    Round,
    WireproofError,
)
from wireproof.suite.profile import Profile
from wireproof.wire import protocol_of, read_exchange, refusal_findings, request_findings

# These hold wherever a provider reads the conversation at all.
_COMMON_STYLE = RequestStyle(rules={"request-orphan-result": 400, "request-call-name-empty": 400})
# A part of a path that names one file, thread or job, and would give each request a line of its own.
# Some services, such as webhooks, take their secret there too.
_IDENTIFIER = re.compile(
    r"(?<=[/:])(?:\d+|(?=[\w-]*(?:\d|[A-Z]{2}))[\w-]*[A-Za-z0-9]{12}[\w-]*|(?=[\w-]*\d)(?=[\w-]*[A-Z])[\w-]{20,})(?=[/:]|$)"
)


@dataclass(frozen=True, slots=True)
class Reading:
    """One chat exchange, without its secrets. Its findings include those on the request."""

    file: str
    number: int
    host: str
    exchange: Exchange
    round: Round
    evidence: Evidence | None

    @property
    def model(self) -> str:
        return self.round.request.model or self.round.reply.model

    def as_json(self) -> JsonObject:
        reply = self.round.reply
        return {
            "file": self.file,
            "exchange": self.number,
            "protocol": self.round.protocol,
            "host": self.host,
            "model": self.model,
            "stream": self.round.request.stream,
            "status": self.exchange.response.status,
            "kind": reply.kind,
            "text": reply.text,
            "reasoning": reply.reasoning,
            "tool_calls": [
                {"id": call.id, "name": call.name, "arguments": call.arguments} for call in reply.tool_calls
            ],
            "finish": reply.finish,
            "raw_finish": reply.raw_finish,
            "error": reply.error and reply.error.message,
            "findings": list(map(asdict, reply.findings)),
        }


@dataclass(frozen=True, slots=True)
class Unread:
    """An exchange that is in no protocol of ours, or whose reply the recorder left out."""

    host: str
    path: str
    cause: str


@dataclass(frozen=True, slots=True)
class Unreadable:
    file: str
    cause: str


@dataclass(frozen=True, slots=True)
class OtherFile:
    """It has a recording's file ending, but no layout that wireproof reads."""

    file: str


Found: TypeAlias = Reading | Unread | Unreadable | OtherFile


def recordings(paths: Sequence[Path]) -> Iterator[tuple[str, Path]]:
    """Each file that may be a cassette, with its name: relative to its folder when only one was given."""
    for root in paths:
        for path in find_cassettes([root]):
            relative = Path(path.name) if path == root else path.relative_to(root)
            yield (path if paths[1:] else relative).as_posix(), path


class Auditor:
    """Holds requests to the rules of the profile for their host, or to those of `only`."""

    def __init__(self, profiles: Iterable[Profile], only: Profile | None = None) -> None:
        self._only = only
        self._profiles = list(profiles)
        self._by_address: dict[tuple[str, str, str], Profile | None] = {}

    def read(self, name: str, path: Path) -> Iterator[Found]:
        try:
            cassette = load(path)
        except NotACassette:
            yield OtherFile(name)
            return
        except (WireproofError, OSError) as error:
            yield Unreadable(name, str(error))
            return
        needed = (each if protocol_of(each.request, each.response) else _envelope(each) for each in cassette.exchanges)
        for number, exchange in enumerate(redact(needed)):
            host, where = host_and_path(exchange.request.url)
            if (reading := read_exchange(exchange)) is None:
                yield Unread(host, _IDENTIFIER.sub("*", where), "not a chat protocol that wireproof reads")
            elif exchange.response.unrecorded:
                yield Unread(host, _IDENTIFIER.sub("*", where), "the reply's body was not recorded")
            else:
                yield Reading(
                    name, number, host, exchange, self._with_request_findings(exchange, reading), cassette.evidence
                )

    def _with_request_findings(self, exchange: Exchange, reading: Round) -> Round:
        request, profile = exchange.request, self._profile(reading.protocol, *host_and_path(exchange.request.url))
        style = profile.for_model(reading.request.model).requests if profile else _COMMON_STYLE
        with suppress(WireproofError):
            failure = reading.reply.error
            causes = refusal_findings(reading.protocol, request, failure, style) if failure else []
            if broken := causes or request_findings(
                reading.protocol, request.url, request.body, style, reading.request
            ):
                return replace(reading, reply=replace(reading.reply, findings=(*reading.reply.findings, *broken)))
        return reading

    def _profile(self, protocol: str, host: str, path: str) -> Profile | None:
        if self._only and self._only.protocol == protocol:
            return self._only
        if (address := (protocol, host, path)) not in self._by_address:
            matching = (each for each in self._profiles if each.protocol == protocol and each.answers_at(host, path))
            self._by_address[address] = next(matching, None)
        return self._by_address[address]


def _envelope(exchange: Exchange) -> Exchange:
    """Of other traffic only the address is told, so its bodies, which may be huge, are not searched for secrets."""
    request = exchange.request
    return Exchange(HttpRequest("GET", request.url, request.headers), HttpResponse(exchange.response.status))
