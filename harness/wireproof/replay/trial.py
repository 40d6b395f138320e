"""A player that fails nothing, for finding out how far a suite has drifted from its cassettes."""

from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlsplit

from wireproof.model import Exchange, HttpRequest
from wireproof.replay.player import Player, ReplayMiss, Unplayed

# pytest prints the arguments of each frame that it shows, and here they hold credentials.
__tracebackhide__ = True

NO_CASSETTE, NO_EXCHANGE_LEFT, UNPLAYED = "no cassette", "no exchange left", "unplayed"


@dataclass(frozen=True, slots=True)
class Drift:
    """`paths` are the places that differ, such as `body.messages[0].content`, or one of the three words above."""

    paths: tuple[str, ...]
    explanation: str


class TrialPlayer(Player):
    """Answers a miss with the next unplayed exchange of the same method and path. With none it raises, unnoted."""

    @cached_property
    def drift(self) -> list[Drift]:
        return []

    def play(self, request: HttpRequest) -> Exchange:
        with self._lock:
            if (exchange := self.find(request)) is None:
                exchange = self._stand_in(request)
            self.seen.append(Exchange(request, exchange.response))
            return exchange

    def verify(self, *, allow_unplayed: bool = False) -> None:
        try:
            super().verify(allow_unplayed=allow_unplayed)
        except Unplayed as unplayed:
            self.drift.append(Drift((UNPLAYED,), str(unplayed)))

    def _stand_in(self, request: HttpRequest) -> Exchange:
        for number, exchange in enumerate(self.cassette.exchanges):
            if not self._played[number] and _route(exchange.request) == _route(request):
                paths, explanation = self.compare(request, among=[number])
                self.drift.append(Drift(paths, explanation))
                self._played[number] = True
                return exchange
        explanation = self.explain(request)
        self.drift.append(Drift((NO_EXCHANGE_LEFT if self.cassette.exchanges else NO_CASSETTE,), explanation))
        raise ReplayMiss(explanation)


def _route(request: HttpRequest) -> tuple[str, str]:
    return request.method, urlsplit(request.url).path
