"""A Reply to a response's bytes, in any protocol. The same input always gives the same bytes."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from wireproof.model import HttpResponse, Json, Reply, Request
from wireproof.wire.codecs import CODECS
from wireproof.wire.protocols.writer import CannotCarry, Delivery, Event, Writer
from wireproof.wire.writing.habits import Habit

__all__ = ["CannotCarry", "Delivery", "Habit", "draw_delivery", "write_reply"]

_JSON = "application/json"
# What a seed picks from. A value that is listed twice is picked twice as often.
_CHOICES: dict[str, tuple[Json, ...]] = {
    "piece": (None, 0, 1, 1, 2, 3, 16, 100),
    "escape": ("separators", "all", "none"),
    "newline": ("\n", "\n", "\r\n", "\r\n", "\r"),
    "space_after_colon": (True, True, False),
    "read": (0, 0, 1, 2, 7, 64, 4096),
    **dict.fromkeys(("uneven", "interleave", "packed"), (False, True)),
    **dict.fromkeys(("empty_deltas", "nulls", "spaced", "comments", "event_ids", "multiline"), (False, False, True)),
}


def draw_delivery(protocol: str, seed: int) -> Delivery:
    """Seed 0 gives the ordinary delivery. Any other gives a legal one that the vendor's own SDK can read."""
    if not seed:
        return Delivery()
    random, fixed = Random(seed), CODECS[protocol].writer.fixed
    drawn = {name: random.choice(values) for name, values in _CHOICES.items()}
    return Delivery(**{name: value for name, value in drawn.items() if name not in fixed})


def write_reply(
    protocol: str,
    reply: Reply,
    request: Request,
    *,
    habits: Sequence[Habit] = (),
    seed: int = 0,
    delivery: Delivery | None = None,
) -> HttpResponse:
    """Streamed when the request asks for that. Raises CannotCarry for what the protocol has no place for.

    A reply with an `error` gives its status, or for a status below 300 its parts and then a failure in mid-stream.
    """
    codec = CODECS[protocol]
    if reply.raw_finish and codec.reader.finishes.get(reply.raw_finish, "") != reply.finish:
        reply = replace(reply, raw_finish=None)
    writer = codec.writer(protocol, reply, request, delivery or draw_delivery(protocol, seed), seed)
    failure = reply.error
    status = failure.status if failure and failure.status >= 300 else 200
    streams = request.stream and status == 200
    if streams:
        events = [*writer.events(), *([writer.error_event(failure.message)] if failure else [])]
    elif failure:
        events = [Event("error", writer.error_body(500 if status == 200 else status, failure.message))]
    else:
        events = [Event("whole", writer.whole())]
    pieces = writer.frame(events) if streams else [writer.encode(events[0].payload, writer.delivery.multiline).encode()]
    content_type = writer.stream_type if streams and not writer.delivery.array else _JSON
    headers = (("content-type", content_type), *(writer.error_headers(status) if status != 200 else ()))
    return HttpResponse(status, headers, b"".join(pieces), _reads(writer, pieces))


def _reads(writer: Writer, pieces: list[bytes]) -> tuple[tuple[int, int], ...]:
    most, left = writer.delivery.read, sum(map(len, pieces))
    if not most:
        return tuple((len(piece), 0) for piece in pieces) if pieces[1:] else ()
    sizes = []
    while left:
        sizes.append(min(left, writer.random.randint(1, most)))
        left -= sizes[-1]
    return tuple((size, 0) for size in sizes)
