"""Answers requests from a cassette through hash indexes, from any thread. It never opens a connection."""

import re
import threading
from collections import deque
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias

from wireproof.cassette.files import PathLike
from wireproof.cassette.options import listed
from wireproof.cassette.secrets import REDACTED
from wireproof.cassette.store import Cassette, load
from wireproof.model import Exchange, HttpRequest, WireproofError, printable
from wireproof.replay.keys import Key, RequestKey, exact

# The rules for secrets take longer to load than a whole suite takes to replay, and most replays need none.
if TYPE_CHECKING:
    from wireproof.cassette.redaction import Redactor
    from wireproof.replay.forms import StoredForms

# pytest prints the arguments of each frame that it shows, and here they hold credentials.
__tracebackhide__ = True

_ORIGIN = re.compile(r"^\w+://[^/?]*")
_LISTED, _EXPLAINED = 5, 10
_ADVICE = 'If the change is meant, record again, as with use_cassette(..., record="all").'

_Index: TypeAlias = dict[Hashable, list[int]]


class ReplayMiss(WireproofError):
    """A request that the cassette does not answer."""


class Unplayed(WireproofError):
    """The cassette holds exchanges that were never asked for."""


class Player:
    """Tries `keys` in order, and plays the first unplayed exchange that one of them finds.

    Each exchange plays once; with `repeat`, the last that matches plays for ever. With `any_host`, or if the recorder
    kept no hosts, only path and query count. Complaints call the exchanges by their `names` or else their numbers,
    show none of `secrets`, and end with `advice` on how to record again.
    """

    def __init__(
        self,
        cassette: Cassette | PathLike,
        *,
        keys: Sequence[Key] = (exact, RequestKey()),
        repeat: bool = False,
        any_host: bool = False,
        advice: str = _ADVICE,
        names: Sequence[str] = (),
        secrets: Iterable[str] = (),
    ) -> None:
        self.cassette = cassette = cassette if isinstance(cassette, Cassette) else load(cassette)
        self._name = str(cassette.path or "the cassette")
        if cassette.partial:
            raise WireproofError(f"{self._name} is what an interrupted recording left, so it is not replayed. {advice}")
        self._keys, self._repeat, self._advice = keys, repeat, advice
        self._names, self._secrets, self._learnt = names or range(len(cassette.exchanges)), listed(secrets), 0
        self._any_host = any_host or any(each.request.url.startswith("/") for each in cassette.exchanges)
        self._lock = threading.RLock()
        self._indexes: dict[tuple[int, bool], _Index] = {}
        self._queues: dict[int, deque[int]] = {}
        self._played = [False] * len(cassette.exchanges)
        # What `play` was asked and answered, and what it missed. A server that runs for ever uses `find`.
        self.seen: list[Exchange] = []
        self.missed: list[HttpRequest] = []
        self._first_miss, self._is_playing = "", False

    def matches(self, request: HttpRequest) -> list[int]:
        """The numbers of all exchanges that the first key to find any finds, played or not."""
        return list(next(self._groups(request), ()))

    def find(self, request: HttpRequest) -> Exchange | None:
        """Plays the cassette's own Exchange for `request`. On a miss it notes and explains nothing."""
        with self._lock:
            self._is_playing = True
            for group in self._groups(request):
                if (queue := self._queues.get(id(group))) is None:
                    queue = self._queues[id(group)] = deque(group)
                while queue:
                    if not self._played[number := queue.popleft()]:
                        self._played[number] = True
                        return self.cassette.exchanges[number]
                if self._repeat:
                    return self.cassette.exchanges[group[-1]]
            return None

    def play(self, request: HttpRequest) -> Exchange:
        """As `find`, but raises ReplayMiss, which `verify` raises again in case a client swallows it."""
        if (exchange := self.find(request)) is None:
            # Each explanation reads the whole cassette, and a loop may swallow thousands of misses.
            explanation = self.explain(request) if len(self.missed) < _EXPLAINED else self._like_the_first(request)
            # Kept, since later requests change which exchange is the nearest unplayed one.
            self._first_miss = self._first_miss or explanation
            self.missed.append(request)
            raise ReplayMiss(explanation)
        self.seen.append(Exchange(request, exchange.response))
        return exchange

    @property
    def unplayed(self) -> tuple[Exchange, ...]:
        return tuple(each for each, played in zip(self.cassette.exchanges, self._played, strict=True) if not played)

    def verify(self, *, allow_unplayed: bool = False) -> None:
        """Raises the first miss, or else Unplayed."""
        if self.missed:
            raise ReplayMiss(self.explain(self.missed[0]))
        left = [number for number, played in enumerate(self._played) if not played]
        if left and not allow_unplayed:
            shown = [(self._names[number], self.cassette.exchanges[number].request) for number in left[:_LISTED]]
            lines = [f"  exchange {name}: {self._title(request)}" for name, request in shown]
            head = f"{len(left)} of the {len(self._played)} exchanges in {self._name} went unplayed:"
            raise Unplayed(printable("\n".join([head, *lines, self._advice])))

    def explain(self, request: HttpRequest) -> str:
        """Why `request` misses: the nearest recorded request, the difference, and the advice. It shows no secret."""
        return self._first_miss if self.missed and request is self.missed[0] else self.compare(request)[1]

    def compare(self, request: HttpRequest, among: Sequence[int] = ()) -> tuple[tuple[str, ...], str]:
        """The places where `request` differs from the nearest exchange, of all or of those named, and the message."""
        lines = [f"No exchange in {self._name} answers {self._title(request)}."]
        paths: tuple[str, ...] = ()
        if not among and (same := self.matches(request)):
            lines.append(f"It matches exchange {self._names[same[-1]]}, which was already played.")
        elif self.cassette.exchanges:
            paths, difference = self._difference(request, among)
            lines += difference
            if any(REDACTED in line for line in difference):
                lines.append(f"{REDACTED} stands for a secret. A request that holds one matches if `secrets` names it.")
        return paths, printable(self._forms.redactor.knowing(request).text("\n".join([*lines, self._advice])))

    def _like_the_first(self, request: HttpRequest) -> str:
        return printable(f"{self._title(request)} misses too. The first miss was:\n{self._first_miss}")

    def _difference(self, request: HttpRequest, among: Sequence[int]) -> tuple[tuple[str, ...], list[str]]:
        from wireproof.replay.misses import described, nearest

        # Redacted first, since a value that is shown in part could no longer be recognised.
        request = self._addressed(self._informed().request(request))
        for tier, key in reversed(list(enumerate(self._keys))):
            if isinstance(sent := key(request), str) and (index := self._index(tier, redacted=True)):
                recorded = {number: str(text) for text, group in index.items() for number in group}
                wanted = {number: recorded[number] for number in among or sorted(recorded) if number in recorded}
                if wanted:
                    number, differences = nearest(sent, wanted, self._played if self._is_playing else None)
                    head = f"The nearest is exchange {self._names[number]}, which differs at:"
                    return tuple(path for path, _, _ in differences), [head, *described(differences)]
        return (), []

    def _groups(self, request: HttpRequest) -> Iterator[list[int]]:
        if not self.cassette.exchanges:
            return
        yield from self._lookup(request, redacted=False)
        self._informed()
        for form in self._forms.of(request):
            yield from self._lookup(form, redacted=True)

    def _lookup(self, request: HttpRequest, *, redacted: bool) -> Iterator[list[int]]:
        request = self._addressed(request)
        for tier, key in enumerate(self._keys):
            if (value := key(request)) is not None and (group := self._index(tier, redacted).get(value)):
                yield group

    def _index(self, tier: int, redacted: bool) -> _Index:
        """Built on first use: a client that sends the recorded bytes never pays for parsing them."""
        with self._lock:
            if (tier, redacted) not in self._indexes:
                index: _Index = {}
                requests = self._forms.recorded if redacted else (each.request for each in self.cassette.exchanges)
                for number, request in enumerate(requests):
                    if (value := self._keys[tier](self._addressed(request))) is not None:
                        index.setdefault(value, []).append(number)
                self._indexes[tier, redacted] = index
            return self._indexes[tier, redacted]

    @cached_property
    def _forms(self) -> "StoredForms":
        from wireproof.replay.forms import StoredForms

        return StoredForms([each.request for each in self.cassette.exchanges], self._secrets)

    def _informed(self) -> "Redactor":
        """A redactor that knows the secrets of the requests so far, as the recorder did."""
        with self._lock:
            for each in self.seen[self._learnt :]:
                self._forms.redactor.learn(each.request)
                self._learnt += 1
            return self._forms.redactor

    def _addressed(self, request: HttpRequest) -> HttpRequest:
        return replace(request, url=_ORIGIN.sub("", request.url)) if self._any_host else request

    def _title(self, request: HttpRequest) -> str:
        return self._forms.redactor.knowing(request).text(f"{request.method} {request.url}")
