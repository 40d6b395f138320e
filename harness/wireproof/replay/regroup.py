"""Moves the boundaries between a stream's deltas, as another tokenizer or a buffering gateway would.

The events and their meaning stay. Only how much of the text each one carries changes.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from random import Random

from wireproof.model import Exchange, Json, JsonObject
from wireproof.wire import jsontext, read_exchange
from wireproof.wire.assembly.frames import is_framed, seal_frame
from wireproof.wire.assembly.framing import split_events
from wireproof.wire.protocols.writer import escape_separators

# Where the protocols put a piece of text, of reasoning or of a call's arguments.
_SLOTS: tuple[tuple[str | int, ...], ...] = (
    ("choices", 0, "delta", "tool_calls", 0, "function", "arguments"),
    *(("choices", 0, "delta", key) for key in ("reasoning_content", "reasoning", "refusal", "content")),
    *(("delta", key) for key in ("text", "thinking", "partial_json")),
    ("delta",),
    ("delta", "reasoningContent", "text"),
    ("delta", "toolUse", "input"),
    *(("delta", "message", "content", key) for key in ("text", "thinking")),
    ("delta", "message", "tool_plan"),
    ("delta", "message", "tool_calls", "function", "arguments"),
    ("candidates", 0, "content", "parts", 0, "text"),
    ("message", "thinking"),
    ("message", "content"),
    ("response",),
)
# Pieces belong to the same text only while these stay the same.
_OWNER_KEYS = ("index", "item_id", "content_index", "summary_index", "contentBlockIndex", "thought")


@dataclass(frozen=True, slots=True)
class _Delta:
    event: int
    payload: JsonObject
    holder: Json
    slot: tuple[str | int, ...]
    owner: tuple[Json, ...]

    @property
    def text(self) -> str:
        return str(self.holder[self.slot[-1]])


def regroup_deltas(exchange: Exchange, random: Random) -> bytes:
    """The regrouped body. A stream that would then mean something else, as a cumulative one does, is left alone."""
    events = split_events(exchange.response.body)
    deltas = [_delta(number, event) for number, event in enumerate(events)]
    for _, group in groupby(filter(None, deltas), lambda delta: (delta.slot, delta.owner)):
        run = list(group)
        if len(run) > 1:
            for delta, piece in zip(run, _divide("".join(delta.text for delta in run), len(run), random), strict=True):
                delta.holder[delta.slot[-1]] = piece
                events[delta.event] = _with_payload(events[delta.event], delta.payload)
    body = b"".join(events)
    regrouped = replace(exchange, response=replace(exchange.response, body=body))
    return body if _meaning(regrouped) == _meaning(exchange) else exchange.response.body


def _payload_place(event: bytes) -> slice:
    if is_framed(event):
        # After two lengths, their checksum and the headers, and before the frame's checksum.
        return slice(12 + int.from_bytes(event[4:8]), -4)
    return slice(event.index(b"{"), event.rindex(b"}") + 1)


def _with_payload(event: bytes, value: Json) -> bytes:
    place, payload = _payload_place(event), escape_separators(jsontext.dumps(value)).encode()
    if is_framed(event):
        return seal_frame(event[12 : place.start], payload)
    return event[: place.start] + payload + event[place.stop :]


def _divide(text: str, count: int, random: Random) -> list[str]:
    """Pieces are empty only when the text is too short to go round."""
    inner = random.sample(range(1, len(text)), min(count, max(1, len(text))) - 1)
    pieces = [text[start:end] for start, end in pairwise([0, *sorted(inner), len(text)])]
    return pieces + [""] * (count - len(pieces))


def _delta(number: int, event: bytes) -> _Delta | None:
    try:
        payload = jsontext.loads(event[_payload_place(event)])
    except ValueError:
        return None
    found = []
    for slot in _SLOTS:
        with suppress(LookupError, TypeError):
            steps = [payload]
            for key in slot:
                steps.append(steps[-1][key])
            if isinstance(steps[-1], str):
                owner = tuple(step.get(key) for step in steps if isinstance(step, dict) for key in _OWNER_KEYS)
                found.append(_Delta(number, payload, steps[-2], slot, (payload.get("type"), *owner)))
    return max(found, key=lambda delta: bool(delta.text), default=None)


def _meaning(exchange: Exchange) -> object:
    decoded = read_exchange(exchange)
    return decoded and (decoded.reply.kind, decoded.reply.message)
