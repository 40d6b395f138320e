"""Lays faults over a run of replies, so that an application which tries again gets through."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from typing import TypeAlias

from wireproof.model import Exchange, HttpRequest, HttpResponse
from wireproof.replay.errors import MADE_UP
from wireproof.replay.faults import Fault, attempts
from wireproof.wire.writing import Habit

# One reply, written for whichever request asks for it: a second attempt need not stream because the first did.
Say: TypeAlias = Callable[[HttpRequest], HttpResponse]
FaultSource: TypeAlias = str | int | Iterable[str | int] | None

_BREAKING = ("cut", "error", "stall")


def read_faults(source: FaultSource) -> tuple[Fault, ...]:
    """One fault, or several that combine."""
    named = () if source is None else [source] if isinstance(source, str | int) else source
    return tuple(Fault.parse(str(each)) for each in named)


class Attempts:
    """Each reply meets the faults once. An attempt with the same `key` after that gets it whole."""

    def __init__(self, faults: Sequence[Fault] = (), seed: int = 0) -> None:
        self._faults, self._seed = faults, seed
        self._harmless = [fault for fault in faults if fault.name not in _BREAKING]
        self._owed: dict[Hashable, tuple[Say, int]] = {}

    @property
    def gave_up(self) -> bool:
        """A reply met a fault, and was not asked for again."""
        return bool(self._owed)

    def answer(
        self, request: HttpRequest, key: Hashable, take: Callable[[], Say], habits: Sequence[Habit]
    ) -> HttpResponse:
        """`take` gives the next reply. It is called only when this request is no retry."""
        if not self._faults:
            return take()(request)
        say, tried = self._owed.pop(key) if key in self._owed else (take(), 0)
        exchange = Exchange(request, say(request))
        if exchange.response.status >= 400:
            return exchange.response
        responses = attempts(exchange, self._faults, self._seed, habits)
        if len(self._harmless) < len(self._faults):
            responses.append(attempts(exchange, self._harmless, self._seed, habits)[-1])
        if tried + 1 < len(responses):
            self._owed[key] = say, tried + 1
        spoiled = responses[tried]
        return spoiled if MADE_UP in spoiled.headers else replace(spoiled, headers=(*spoiled.headers, MADE_UP))

    def note(self) -> str:
        names = " and ".join(fault.name for fault in self._faults)
        return f"wireproof laid the fault {names} over the first attempt at each reply." if names else ""
