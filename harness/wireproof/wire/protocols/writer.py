"""What every protocol's reply writer has in common.

A writer turns one Reply into events, each a payload with a label. Habits edit the events by their labels, and
`frame` then turns them into bytes.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from random import Random
from typing import ClassVar, Literal, TypeAlias

from wireproof.model import (
    Finish,
    Headers,
    HttpRequest,
    Json,
    JsonObject,
    Media,
    NotCarried,
    Opaque,
    Part,
    Reply,
    Request,
    ToolCall,
    ToolResult,
    Usage,
)
from wireproof.wire.assembly.frames import write_frame
from wireproof.wire.jsontext import dumps
from wireproof.wire.protocols.common import arguments_text

# "whole" is a reply that is not streamed, "error" a failure inside a 200, and "status" the body of a failing status.
Label: TypeAlias = Literal[
    "whole",
    "preamble",
    "start",
    "reasoning",
    "text",
    "call",
    "arguments",
    "finish",
    "usage",
    "end",
    "other",
    "error",
    "status",
]

BINARY_STREAM = "application/vnd.amazon.eventstream"
# Written replies carry a fixed time, so that the same input always gives the same bytes.
CREATED = 1767225600
# What providers want back verbatim, by the key that each protocol's reader keeps it under.
_SIGNATURES = frozenset(["signature", "data", "thoughtSignature", "reasoning_details", "item", "extra_content"])
_LINE_SEPARATORS = {"\x85": "\\u0085", "\u2028": "\\u2028", "\u2029": "\\u2029"}
_ORDINARY_PIECE = 8
_ORDINARY_PIECES = 256


@dataclass(slots=True)
class Event:
    """`name` is for protocols that name their events. A payload of bytes is sent as it is, as `[DONE]` is."""

    label: Label
    payload: Json
    name: str = ""


@dataclass(frozen=True, slots=True)
class Delivery:
    """The choices that a protocol leaves to the server. None changes the meaning. The defaults are ordinary."""

    # The most characters in one delta. None is a few, as a tokenizer gives, and 0 is all of them.
    piece: int | None = None
    # Cuts text into deltas, in place of `piece`.
    cut: Callable[[str], list[str]] | None = None
    # Each delta has a seeded size up to `piece`.
    uneven: bool = False
    empty_deltas: bool = False
    # The arguments of parallel calls take turns.
    interleave: bool = False
    # A delta shares its event with the role, a call's name or the finish reason.
    packed: bool = False
    # A call's arguments come whole, with its name.
    whole_calls: bool = False
    # The text and all the calls come in one event, where the protocol allows that.
    joined: bool = False
    # Payloads have a field that no client knows, and optional fields are written empty.
    extras: bool = False
    # The keys of a payload's objects are in reverse order.
    reordered: bool = False
    # Optional fields are written as null, and not left out.
    nulls: bool = False
    # Which characters JSON text escapes: only Unicode's line separators, all but ASCII, or none.
    escape: Literal["separators", "all", "none"] = "separators"
    # JSON has spaces after its commas and colons.
    spaced: bool = False
    newline: Literal["\n", "\r\n", "\r"] = "\n"
    space_after_colon: bool = True
    # Comment lines, and the protocol's own keep-alive events.
    comments: bool = False
    # Server-sent events carry `id` and `retry` fields.
    event_ids: bool = False
    # One event's JSON is spread over several `data` lines.
    multiline: bool = False
    # The most bytes in one read, so that reads end inside lines and characters. 0 is one read for each event.
    read: int = 0
    # A call with no arguments has no text for them, not even `{}`. That is a deviation, so no seed picks it.
    bare_calls: bool = False
    # The last three are the request's to decide: see `Writer.delivery_for`.
    usage_event: bool = True
    array: bool = False
    # The events come wrapped in AWS's binary frames.
    wrapped: bool = False


def escape_separators(json_text: str) -> str:
    """Several SDKs take these characters for the end of a line."""
    if not json_text.isascii():
        for character, escaped in _LINE_SEPARATORS.items():
            json_text = json_text.replace(character, escaped)
    return json_text


class Writer(ABC):
    """Writes one reply. A subclass gives `whole`, `events` and `error_body`, and overrides `frame` unless it is SSE."""

    # The protocol's word for each ending that it can state.
    finishes: ClassVar[dict[Finish, str]]
    # The keys under which a payload holds a call's arguments as a value. What is under them is the model's.
    argument_keys: ClassVar[frozenset[str]] = frozenset(["input", "args", "arguments"])
    # The keys of a part's `echo` that this protocol carries, of those that are signatures.
    signatures: ClassVar[frozenset[str]] = frozenset()
    carries_refusal: ClassVar[bool] = True
    carries_opaque: ClassVar[bool] = True
    stream_type: ClassVar[str] = "text/event-stream"
    # The fields of Delivery that a seed leaves alone, because the vendor's own SDK cannot read them varied.
    fixed: ClassVar[frozenset[str]] = frozenset()

    def __init__(self, protocol: str, reply: Reply, request: Request, delivery: Delivery, seed: int = 0) -> None:
        self.protocol = protocol
        self.reply = reply
        self.request = request
        self.delivery = delivery
        self.parts = reply.message.parts
        self.model = reply.model or request.model or "wireproof"
        self.usage = reply.usage or Usage()
        self._seed = seed
        for part in self.parts:
            self._check(part)
        if reply.kind == "refusal" and not self.carries_refusal:
            raise self.cannot_carry("a refusal")

    @abstractmethod
    def whole(self) -> JsonObject:
        """The body of a reply that is not streamed."""

    @abstractmethod
    def events(self) -> Iterator[Event]:
        """The stream. For a reply with an error, it stops after the parts, with no ending."""

    @staticmethod
    @abstractmethod
    def error_body(status: int, message: str) -> JsonObject: ...

    @staticmethod
    def error_headers(status: int) -> Headers:
        return ()

    def error_event(self, message: str) -> Event:
        """A failure in mid-stream."""
        return Event("error", self.error_body(500, message))

    @classmethod
    def delivery_for(cls, sent: HttpRequest) -> Delivery:
        """The ordinary delivery, with whatever this request asks for that a Request does not hold."""
        return Delivery()

    def frame(self, events: Sequence[Event]) -> list[bytes]:
        """Each event's bytes."""
        delivery = self.delivery
        colon, newline = ": " if delivery.space_after_colon else ":", delivery.newline
        framed = []
        for number, event in enumerate(events):
            # Once it has seen an id, OpenAI's SDK takes a comment that stands alone for an event.
            alone = number % 2 and not delivery.event_ids
            lines = [": keep-alive", *[""] * alone] if delivery.comments and number % 3 == 0 else []
            if delivery.event_ids:
                lines += [f"id{colon}{number}", *[f"retry{colon}3000"] * (number == 0)]
            if event.name:
                lines.append(f"event{colon}{event.name}")
            text = self.encode(event.payload, indent=delivery.multiline)
            lines += [f"data{colon}{line}" for line in text.split("\n")]
            framed.append((newline.join(lines) + newline * 2).encode())
        return framed

    def binary_frame(self, event: Event) -> bytes:
        kind = "exception" if event.label == "error" else "event"
        headers = {f":{kind}-type": event.name, ":content-type": "application/json", ":message-type": kind}
        return write_frame(headers, self.encode(event.payload).encode())

    def encode(self, payload: Json, indent: bool = False) -> str:
        if isinstance(payload, bytes):
            return payload.decode()
        escape = self.delivery.escape
        if indent or self.delivery.spaced or escape == "all":
            text = json.dumps(payload, ensure_ascii=escape == "all", indent=1 if indent else None)
            text = text.encode(errors="backslashreplace").decode()
        else:
            text = dumps(payload)
        return escape_separators(text) if escape == "separators" else text

    @cached_property
    def random(self) -> Random:
        return Random(self._seed)

    @property
    def finish(self) -> Finish:
        """The reply's own ending, or else the one that its parts imply."""
        return self.reply.finish or ("tool_calls" if self.reply.tool_calls else "stop")

    @cached_property
    def raw_finish(self) -> str:
        if not self.reply.raw_finish and self.finish not in self.finishes:
            raise self.cannot_carry(f"the finish {self.finish!r}")
        return self.reply.raw_finish or self.finishes[self.finish]

    def pieces(self, text: str) -> list[str]:
        """`text` as deltas."""
        delivery, size = self.delivery, self.delivery.piece
        if delivery.cut:
            return delivery.cut(text)
        if size is None:
            size = max(_ORDINARY_PIECE, len(text) // _ORDINARY_PIECES)
        pieces, start = [], 0
        while start < len(text):
            end = start + (self.random.randint(1, size) if size and delivery.uneven else size or len(text))
            pieces += (
                [text[start:end], ""] if delivery.empty_deltas and self.random.random() < 0.3 else [text[start:end]]
            )
            start = end
        return pieces

    def merged(self, runs: Sequence[Sequence[Event]]) -> Iterator[Event]:
        """The events of parallel calls, one run for each. Calls always start in order."""
        if not self.delivery.interleave:
            for run in runs:
                yield from run
            return
        yield from (run[0] for run in runs)
        turns = [number for number, run in enumerate(runs) for _ in run[1:]]
        self.random.shuffle(turns)
        rests = [iter(run[1:]) for run in runs]
        yield from (next(rests[number]) for number in turns)

    def arguments(self, call: ToolCall) -> str:
        """As JSON text: the model's own, where the call keeps it and it is sound."""
        if self.delivery.bare_calls and not call.arguments:
            return ""
        return arguments_text(call) if call.raw_arguments else self.encode(call.arguments)

    def new_id(self, prefix: str, number: int = 0) -> str:
        """An id that differs from one round of a conversation to the next."""
        return f"{prefix}{self._digest}{number:02x}"

    def cannot_carry(self, what: str) -> NotCarried:
        return NotCarried(self.protocol, f"{what} in a reply", "Leave it out.")

    @cached_property
    def _digest(self) -> str:
        request = self.request
        facts = (self._seed, len(request.messages), request.messages[-1:], self.parts)
        return blake2b(ascii(facts).encode(), digest_size=11).hexdigest()

    def _check(self, part: Part) -> None:
        if isinstance(part, ToolResult):
            raise self.cannot_carry("a tool's result")
        if isinstance(part, Media):
            raise self.cannot_carry("an image or a document")
        if isinstance(part, Opaque):
            if part.protocol != self.protocol:
                raise self.cannot_carry(f"a part that only {part.protocol} has")
            if not self.carries_opaque:
                raise self.cannot_carry("a part that is no text, reasoning or call")
        elif part.echo and (foreign := (_SIGNATURES - self.signatures).intersection(part.echo)):
            raise self.cannot_carry(f"another protocol's {min(foreign)!r}")
