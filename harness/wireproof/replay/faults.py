"""Faults to lay over any recorded reply. The same seed and reply always give the same bytes."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate
from random import Random
from typing import Self

from wireproof.model import Exchange, HttpResponse, WireproofError, suggest
from wireproof.replay.errors import DEFAULT_PROTOCOL, error_response
from wireproof.replay.regroup import regroup_deltas
from wireproof.wire import jsontext, protocol_of
from wireproof.wire.assembly.framing import split_events
from wireproof.wire.writing import Habit, write_error_event

STALL_SECONDS = 3600
# Reads this far apart reach a client one by one.
SPLIT_GAP_MS = 2
SPLITS = 16
# Inside a character and inside CRLF, where clients most often go wrong.
_DELICATE = re.compile(rb"[\x80-\xbf]|(?<=\r)\n")


def _regroup(exchange: Exchange, random: Random, _: int | None) -> HttpResponse:
    return replace(exchange.response, body=regroup_deltas(exchange, random), chunks=())


def _error(exchange: Exchange, random: Random, events_before: int | None, habits: Sequence[Habit] = ()) -> HttpResponse:
    response, protocol = exchange.response, protocol_of(exchange.request) or DEFAULT_PROTOCOL
    events = split_events(response.body)[:-1]
    message = "wireproof fault: the server failed while it was answering"
    with suppress(ValueError):
        # A reply that is one JSON value has no middle, and is replaced whole.
        jsontext.loads(response.body)
        whole = write_error_event(protocol, message, exchange.request, habits, stream=False)
        return replace(response, body=whole, chunks=())
    failure = write_error_event(protocol, message, exchange.request, habits)
    count = random.randint(1, max(1, len(events) // 2)) if events_before is None else events_before
    return replace(response, body=b"".join(events[:count]) + failure, chunks=())


def _cut(exchange: Exchange, random: Random, offset: int | None) -> HttpResponse:
    body = exchange.response.body
    return replace(exchange.response, body=body[: _early(body, random) if offset is None else offset], cut=True)


def _split(exchange: Exchange, random: Random, offset: int | None) -> HttpResponse:
    body = exchange.response.body
    pools = range(len(body)), [found.start() for found in _DELICATE.finditer(body)]
    seeded = [at for pool in pools for at in random.sample(pool, min(SPLITS, len(pool)))]
    return _pause_at(exchange.response, seeded if offset is None else [offset], SPLIT_GAP_MS)


def _stall(exchange: Exchange, random: Random, seconds: int | None) -> HttpResponse:
    pause = STALL_SECONDS if seconds is None else seconds
    return replace(_pause_at(exchange.response, [_early(exchange.response.body, random)], pause * 1000), stalls=True)


def _early(body: bytes, random: Random) -> int:
    """An offset late enough for some of the answer to be out, and too early for all of it."""
    return random.randint(len(body) // 4, len(body) // 2)


def _pause_at(response: HttpResponse, offsets: Iterable[int], pause_ms: int) -> HttpResponse:
    """The response with a pause before each offset, on top of the timing it has."""
    size = len(response.body)
    due = dict(zip(accumulate(length for length, _ in response.chunks), (ms for _, ms in response.chunks), strict=True))
    pauses = {offset for offset in offsets if 0 < offset < size}
    chunks, start, recorded_ms, delay = [], 0, 0, 0
    for end in sorted({*(end for end in due if end < size), *pauses, size}):
        recorded_ms = due.get(end, recorded_ms)
        delay += pause_ms if start in pauses else 0
        chunks.append((end - start, recorded_ms + delay))
        start = end
    return replace(response, chunks=tuple(chunks))


# In the order in which they combine: first what is sent, then how it arrives.
_EDITS: dict[str, Callable[[Exchange, Random, int | None], HttpResponse]] = {
    "regroup": _regroup,
    "error": _error,
    "cut": _cut,
    "split": _split,
    "stall": _stall,
}
_STATUSES = ("429", "500")
FAULT_NAMES = (*_EDITS, *_STATUSES)


@dataclass(frozen=True, slots=True)
class Fault:
    """`amount` replaces the seeded or default choice: a byte offset, a count of events or failures, or seconds."""

    name: str
    amount: int | None = None

    @classmethod
    def parse(cls, text: str) -> Self:
        name, colon, amount = text.partition(":")
        if name not in FAULT_NAMES:
            raise WireproofError(f"There is no fault {name!r}. {suggest(name, FAULT_NAMES)}")
        if colon and (name == "regroup" or not re.fullmatch("[0-9]{1,9}", amount)):
            raise WireproofError(f"Cannot read the fault {text!r}. Write a name, or a name and a number: cut, cut:100.")
        return cls(name, int(amount) if colon else None)


def attempts(
    exchange: Exchange, faults: Sequence[Fault], seed: int = 0, habits: Sequence[Habit] = ()
) -> list[HttpResponse]:
    """What successive attempts at this request get: any failing statuses, then the reply with the other faults."""
    failures, edits = [], _EDITS | {"error": partial(_error, habits=habits)}
    for fault in sorted(faults, key=lambda fault: FAULT_NAMES.index(fault.name)):
        if fault.name in _STATUSES:
            failure = error_response(exchange.request, int(fault.name), "wireproof fault: try again", True, habits)
            failures += [failure] * (1 if fault.amount is None else min(fault.amount, 1000))
        else:
            random = Random(b"%d %s" % (seed, exchange.response.body))
            exchange = replace(exchange, response=edits[fault.name](exchange, random, fault.amount))
    return [*failures, exchange.response]
