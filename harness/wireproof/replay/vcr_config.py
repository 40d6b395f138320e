"""A session under the settings of a suite that was written for vcrpy. Its filters and hooks run as vcrpy runs them."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Any

from wireproof.cassette import Cassette, load
from wireproof.cassette.encodings import decode
from wireproof.cassette.layouts import pairs
from wireproof.cassette.store import PHRASES, grouped
from wireproof.model import Exchange, HttpRequest, HttpResponse, JsonObject, WireproofError, suggest
from wireproof.replay.session import use_cassette

__tracebackhide__ = True

_MODES = {"none": "none", "once": "once", "new_episodes": "missed", "all": "all", "any": "all", "rewrite": "all"}
_HOOKS = frozenset(
    [
        *("filter_headers", "filter_query_parameters", "filter_post_data_parameters", "before_record"),
        *("filter_nested_post_data_parameters", "before_record_request", "before_record_response"),
    ]
)
# wireproof does these its own way, or they are the old plugin's to act on.
_SETTLED = frozenset(
    [
        *("record_mode", "match_on", "serializer", "decode_compressed_response", "record_on_exception"),
        *("drop_unused_requests", "allowed_hosts", "allow_private_ips"),
        *("ignore_hosts", "ignore_localhost", "allow_playback_repeats"),
    ]
)
_MATCHED_ANYWAY = frozenset(["method", "uri", "url", "scheme", "host", "port", "path", "query", "body", "raw_body"])
_LOCALHOST = ("localhost", "127.0.0.1", "0.0.0.0", "::1")


class VcrSession(use_cassette):
    """`more` are cassettes that are replayed too, and never written. As under vcrpy, an exchange may go unplayed."""

    def __init__(self, path: Path, settings: Mapping[str, Any], more: Sequence[Path] = (), **options: Any) -> None:
        mode = getattr(settings["record_mode"], "value", settings["record_mode"])
        if mode not in _MODES:
            raise WireproofError(f"There is no record_mode {mode!r}. {suggest(str(mode), _MODES)}")
        hosts = [*settings.get("ignore_hosts", ()), *(_LOCALHOST if settings.get("ignore_localhost") else ())]
        repeat = bool(settings.get("allow_playback_repeats"))
        options = {"record": _MODES[mode], "allow_unplayed": not options.get("trial"), **options}
        super().__init__(path, ignore_hosts=hosts, repeat=repeat, **options)
        self._more = more
        self._ignored = sorted(name for name in settings.keys() - _HOOKS - _SETTLED if settings[name])
        matchers = (f"match_on {name!r}" for name in settings.get("match_on", ()) if name not in _MATCHED_ANYWAY)
        self.unsupported = [*self._ignored, *matchers]
        self._hooks = {name: settings[name] for name in settings.keys() & _HOOKS if settings[name]}
        self._filters: JsonObject = {}

    def load_cassette(self) -> Cassette | None:
        found = [load(path) for path in dict.fromkeys([self.path, *self._more]) if path.exists()]
        if not found:
            return None
        # A cassette may be older than the filters, so they apply to both sides.
        exchanges = (each for cassette in found for each in cassette.exchanges)
        kept = (replace(each, request=sent) for each in exchanges if (sent := self.edit_request(each.request)))
        return replace(found[0], exchanges=tuple(kept))

    def edit_request(self, request: HttpRequest) -> HttpRequest | None:
        # Headers are never matched, so a replay can do without importing vcrpy for them.
        if self._hooks.keys() <= {"filter_headers", "before_record_response"} and self._record == "none":
            return request
        if (edited := self._filter("before_record_request")(_as_vcr_request(request))) is None:
            return None
        body = edited.body.encode() if isinstance(edited.body, str) else bytes(edited.body or b"")
        return HttpRequest(edited.method, edited.uri, pairs(dict(edited.headers)), body)

    def edit_exchange(self, exchange: Exchange) -> Exchange | None:
        if self._ignored:
            raise WireproofError(
                f"Nothing was recorded: {', '.join(self._ignored)} in vcr_config is not supported, and may be what "
                "keeps a secret out of the cassette. Take it out, or record with vcrpy."
            )
        response = exchange.response
        if "before_record_response" not in self._hooks:
            return exchange
        if (edited := self._filter("before_record_response")(deepcopy(_as_vcr_response(response)))) is None:
            return None
        body = edited["body"]["string"]
        headers, body = decode(pairs(edited["headers"]), body.encode() if isinstance(body, str) else body or b"")
        chunks = response.chunks if len(body) == len(response.body) else ()
        return Exchange(exchange.request, HttpResponse(edited["status"]["code"], headers, body, chunks, response.cut))

    def _filter(self, name: str) -> Any:
        if not self._filters:
            from vcr import VCR

            self._filters = VCR(**self._hooks).get_merged_config()
        return self._filters[name]


class VcrCassette:
    """What tests read of vcrpy's cassette object."""

    def __init__(self, session: use_cassette) -> None:
        self._session = session

    def __len__(self) -> int:
        return len(self._exchanges)

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(
            f"wireproof does not support the cassette's {name!r}. It has requests, responses, data, play_count and "
            "all_played, and the wireproof_transcript fixture has the traffic decoded."
        )

    @property
    def requests(self) -> list[Any]:
        return [_as_vcr_request(each.request) for each in self._exchanges]

    @property
    def responses(self) -> list[JsonObject]:
        return [_as_vcr_response(each.response) for each in self._exchanges]

    @property
    def data(self) -> list[tuple[Any, JsonObject]]:
        return list(zip(self.requests, self.responses, strict=True))

    @property
    def play_count(self) -> int:
        return 0 if self._session.recorder else len(self._session.exchanges)

    @property
    def all_played(self) -> bool:
        return self.play_count >= len(self)

    @property
    def _exchanges(self) -> tuple[Exchange, ...]:
        return self._session.exchanges if self._session.recorder else self._session.cassette.exchanges


def _as_vcr_request(request: HttpRequest) -> Any:
    from vcr.request import Request

    return Request(request.method, request.url, request.body or None, dict(request.headers))


def _as_vcr_response(response: HttpResponse) -> JsonObject:
    status = {"code": response.status, "message": PHRASES.get(response.status, "")}
    return {"status": status, "headers": grouped(response.headers, response.body), "body": {"string": response.body}}
