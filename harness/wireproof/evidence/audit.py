"""Reads recordings in any layout and says what each provider did. One file is in memory at a time."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from urllib.parse import urlsplit

from wireproof.cassette import NotACassette, find_cassettes, load, redact
from wireproof.model import Evidence, Exchange, JsonObject, RequestStyle, Round, WireproofError
from wireproof.suite.profile import Profile
from wireproof.wire import protocol_of, read_exchange, request_findings

# These hold wherever a provider reads the conversation at all.
_COMMON_STYLE = RequestStyle(rules={"request-orphan-result": 400, "request-call-name-empty": 400})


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
class Unreadable:
    file: str
    cause: str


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
        self._profiles = [(urlsplit(profile.base_url), profile) for profile in profiles]

    def read(self, name: str, path: Path) -> Iterator[Reading | Unreadable]:
        try:
            cassette = load(path)
        except NotACassette:
            return
        except (WireproofError, OSError) as error:
            yield Unreadable(name, str(error))
            return
        chat = {number: each for number, each in enumerate(cassette.exchanges) if protocol_of(each.request)}
        for number, exchange in zip(chat, redact(chat.values()), strict=True):
            if reading := read_exchange(exchange):
                host, request = _host(exchange.request.url), exchange.request
                with suppress(WireproofError):
                    style = self._style(reading.protocol, host, request.url)
                    if broken := request_findings(reading.protocol, request.url, request.body, style):
                        reply = replace(reading.reply, findings=(*reading.reply.findings, *broken))
                        reading = replace(reading, reply=reply)
                yield Reading(name, number, host, exchange, reading, cassette.evidence)

    def _style(self, protocol: str, host: str, url: str) -> RequestStyle:
        if self._only and self._only.protocol == protocol:
            return self._only.requests
        matching = (
            profile.requests
            for base, profile in self._profiles
            if (profile.protocol, base.netloc) == (protocol, host) and host + base.path in url
        )
        return next(matching, _COMMON_STYLE)


def _host(url: str) -> str:
    with suppress(ValueError):
        return urlsplit(url).netloc.removesuffix(":443")
    return ""
