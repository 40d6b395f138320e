"""A Reply to a response's bytes, in any protocol. The same input always gives the same bytes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random
from string import Template

from wireproof.model import Failure, HttpRequest, HttpResponse, Json, Message, Reply, Request
from wireproof.wire.codecs import CODECS
from wireproof.wire.protocols.writer import BINARY_STREAM, Delivery, Event, Writer
from wireproof.wire.writing.habits import Habit, apply_habits

__all__ = ["Delivery", "Habit", "draw_delivery", "write_error_event", "write_reply"]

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
    **dict.fromkeys(("whole_calls", "joined", "extras", "reordered"), (False, False, False, True)),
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
    """Streamed when the request asks for that. Raises NotCarried for what the protocol has no place for.

    A reply with an `error` gives its status, or for a status below 300 its parts and then a failure in mid-stream.
    """
    failure = reply.error
    status = failure.status if failure and failure.status >= 300 else 200
    habits = _in_play(habits, protocol, reply, request, status)
    writer = _writer(protocol, reply, request, habits, delivery or draw_delivery(protocol, seed), seed)
    streams = request.stream and status == 200
    if streams:
        events = list(writer.events()) if writer.parts or not failure else []
        events += [writer.error_event(failure.message)] if failure else []
    elif not failure:
        events = [Event("whole", writer.whole())]
    elif status == 200:
        events = [Event("error", writer.error_body(500, failure.message))]
    else:
        events = [Event("status", writer.error_body(status, failure.message))]
    events = _edited(writer, events, habits)
    if streams:
        pieces = writer.frame(events)
    else:
        pieces = [writer.encode(event.payload, writer.delivery.multiline).encode() for event in events]
    if status == 200 and (prefix := "".join(habit.prefix for habit in habits)):
        pieces.insert(0, prefix.encode())
    stream_type = BINARY_STREAM if writer.delivery.wrapped else writer.stream_type
    content_type = stream_type if streams and not writer.delivery.array else _JSON
    headers = (("content-type", content_type), *(writer.error_headers(status) if status != 200 else ()))
    return HttpResponse(status, headers, b"".join(pieces), _reads(writer, pieces))


def write_error_event(
    protocol: str, message: str, sent: HttpRequest, habits: Sequence[Habit] = (), stream: bool = True
) -> bytes:
    """A failure inside a 200: the event to put into a stream that something else wrote, or else a whole body."""
    request, reply = Request("", (), (), stream), Reply("error", Message("assistant"), error=Failure(message, 200))
    if not stream:
        return write_reply(protocol, reply, request, habits=habits).body
    kind = CODECS[protocol].writer
    writer = kind(protocol, reply, request, replace(kind.delivery_for(sent), array=False))
    events = _edited(writer, [writer.error_event(message)], _in_play(habits, protocol, reply, request, 200))
    return b"".join(writer.frame(events))


def _in_play(habits: Sequence[Habit], protocol: str, reply: Reply, request: Request, status: int) -> list[Habit]:
    mode = "stream" if request.stream else "plain"
    return [
        habit
        for habit in habits
        if habit.protocol in (None, protocol)
        and habit.mode in (None, mode)
        and status in (habit.statuses or [status])
        and (reply.reasoning or not habit.with_reasoning)
    ]


def _writer(
    protocol: str, reply: Reply, request: Request, habits: Sequence[Habit], delivery: Delivery, seed: int
) -> Writer:
    codec = CODECS[protocol]
    if reply.raw_finish and codec.reader.finishes.get(reply.raw_finish, "") != reply.finish:
        reply = replace(reply, raw_finish=None)
    if habits:
        # Edits find their places by the events' labels and order, so these choices are not the seed's to make.
        choices: dict[str, Json] = dict.fromkeys(("packed", "joined", "interleave", "nulls", "extras"), False)
        for habit in habits:
            choices |= habit.delivery
            finish = reply.finish or ("tool_calls" if reply.tool_calls else "stop")
            if finish in habit.finishes:
                reply = replace(reply, raw_finish=habit.finishes[finish])
        delivery = replace(delivery, **choices)
    return codec.writer(protocol, reply, request, delivery, seed)


def _edited(writer: Writer, events: list[Event], habits: Sequence[Habit]) -> list[Event]:
    if habits:
        # A writer may share objects between its events, and with the Reply.
        events = [replace(event, payload=_copied(event.payload)) for event in events]
        events = apply_habits(habits, events, partial(_filled, writer))
    for event in events:
        if writer.delivery.extras and isinstance(event.payload, dict) and event.label != "error":
            event.payload = {**event.payload, "x_unknown": {"text": "no part of the reply"}}
        if writer.delivery.reordered:
            event.payload = _reversed(event.payload, writer.argument_keys)
    return events


def _filled(writer: Writer, value: Json) -> Json:
    reply, failure = writer.reply, writer.reply.error
    if isinstance(value, list):
        return [_filled(writer, item) for item in value]
    if isinstance(value, dict):
        return {key: _filled(writer, item) for key, item in value.items()}
    if value == "$usage":
        return None if failure else writer.whole().get("usage")
    if value == "$status":
        return failure.status if failure and failure.status >= 300 else 500
    if isinstance(value, str):
        if "$" not in value:
            return value
        texts = {"text": reply.text, "reasoning": reply.reasoning, "message": failure.message if failure else ""}
        return Template(value).safe_substitute(texts, id=writer.new_id(""))
    return value


def _copied(value: Json) -> Json:
    if isinstance(value, dict):
        return {key: _copied(item) for key, item in value.items()}
    return [_copied(item) for item in value] if isinstance(value, list) else value


def _reversed(value: Json, kept: frozenset[str]) -> Json:
    if isinstance(value, dict):
        return {key: item if key in kept else _reversed(item, kept) for key, item in reversed(value.items())}
    return [_reversed(item, kept) for item in value] if isinstance(value, list) else value


def _reads(writer: Writer, pieces: list[bytes]) -> tuple[tuple[int, int], ...]:
    most, left = writer.delivery.read, sum(map(len, pieces))
    if not most:
        return tuple((len(piece), 0) for piece in pieces) if pieces[1:] else ()
    sizes = []
    while left:
        sizes.append(min(left, writer.random.randint(1, most)))
        left -= sizes[-1]
    return tuple((size, 0) for size in sizes)
