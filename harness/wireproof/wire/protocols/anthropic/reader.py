"""Anthropic Messages."""

import re
from contextlib import suppress
from typing import ClassVar

from wireproof.model import Finish, Json, JsonObject
from wireproof.wire.assembly.assembler import Assembler
from wireproof.wire.assembly.blocks import Blocks, Order
from wireproof.wire.assembly.drafts import Draft, DraftKind
from wireproof.wire.assembly.reader import Reader, WrongShape, field, total
from wireproof.wire.jsontext import as_object, as_text, canonical, dumps, loads
from wireproof.wire.protocols.anthropic import shapes

_BLOCK_KINDS: dict[str, DraftKind] = {
    "text": "text",
    "thinking": "reasoning",
    "redacted_thinking": "reasoning",
    "tool_use": "call",
}
# Each delta's kind of block, and the field with its content.
_DELTAS: dict[str, tuple[DraftKind, str]] = {
    "text_delta": ("text", "text"),
    "citations_delta": ("text", "citation"),
    "thinking_delta": ("reasoning", "thinking"),
    "signature_delta": ("reasoning", "signature"),
    "input_json_delta": ("call", "partial_json"),
}
# How the types of the other blocks end.
_SERVER_BLOCKS = ("_tool_use", "_tool_result", "_tool_listing", "container_upload", "compaction", "fallback")
_PIECES = {name: _DELTAS[name] for name in ("text_delta", "thinking_delta", "input_json_delta")}
_INPUT_COUNTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
_CALL_ID = re.compile(r"[A-Za-z0-9_-]*")


class AnthropicReader(Reader):
    finishes: ClassVar[dict[str, Finish]] = {
        "end_turn": "stop",
        "stop_sequence": "stop",
        "tool_use": "tool_calls",
        "max_tokens": "length",
        "model_context_window_exceeded": "length",
        "refusal": "content_filter",
        "pause_turn": "other",
        "compaction": "other",
        "server_timeout": "error",
        "schema_enforcement_failed": "error",
    }
    marks = frozenset(["type", "content"])
    closing_event = "message_stop"
    unnamed_event = "event-name-missing"
    done_marker = "done-marker"

    def __init__(self, out: Assembler) -> None:
        super().__init__(out)
        out.announces_own_tools = False
        self._blocks = Blocks(out)
        self._order = Order(out.log, "message_start", "message_stop")
        self._counts: dict[str, int] = {}
        self._message_id: Json = None
        self._signed: Draft | None = None
        # The block that the last event added a piece to.
        self._growing: tuple[Json, Json, Draft, str] | None = None

    def read(self, payload: JsonObject) -> None:
        # Nearly every event is one more piece of the same block.
        if (
            self._growing
            and payload.get("type") == "content_block_delta"
            and type(delta := payload.get("delta")) is dict
        ):
            index, name, draft, key = self._growing
            same = type(number := payload.get("index")) is int and number == index and delta.get("type") == name
            if same and self.event in (b"content_block_delta", None) and type(piece := delta.get(key)) is str:
                self.out.extend(draft, piece)
                return
        self._growing = None
        if payload.get("type") == "message" or "content" in payload:
            self._read_whole(payload)
        elif (name := self.type_of(payload)) in shapes.EVENTS:
            self.check(payload, shapes.EVENTS[name], name)
            self._read_event(name, payload)
        elif name != "ping":
            self.log.add("event-unknown", name)

    def close(self) -> None:
        self._blocks.close()
        self.require_ids()
        for draft in self.out.drafts:
            if draft.kind == "call":
                self._judge_call(draft)
            elif draft.kind == "reasoning" and not draft.echo and self.out.finish != "length":
                self.log.add("signature-missing", place=draft.span)
            elif draft.kind == "text" and not draft.pieces:
                self.log.add("text-block-empty", place=draft.opened)
            elif draft.kind == "opaque" and draft.pieces:
                with suppress(ValueError):
                    draft.value["input"] = loads("".join(draft.pieces))

    def _judge_call(self, call: Draft) -> None:
        if not _CALL_ID.fullmatch(call.id):
            self.log.add("id-characters", call.id, call.opened)
        if call.value and call.pieces:
            with suppress(ValueError):
                same = canonical(loads("".join(call.pieces))) == canonical(call.value)
                self.log.add("arguments-resent" if same else "stream-disagrees", call.name, call.span)

    def _read_whole(self, message: JsonObject) -> None:
        if self.out.drafts:
            self.log.add("event-unknown", "a whole message follows the events")
            self._read_ending(message, message)
            return
        self.whole = True
        self.check(message, shapes.MESSAGE, "message")
        for block in self._read_envelope(message):
            self._fill(self.out.open(_kind_of(block)), block)
        self._read_ending(message, message)
        # The server closes the JSON of a call that the limit cut, so the arguments look whole.
        if self.out.finish == "length" and self.out.drafts:
            self.out.drafts[-1].cut = True

    def _read_event(self, name: str, event: JsonObject) -> None:
        is_first = self._order.mark(name)
        if name == "content_block_delta":
            self._read_delta(event.get("index"), field(event, "delta", dict))
        elif name == "content_block_start":
            block = field(event, "content_block", dict)
            if block.get("text") or block.get("thinking") or (block.get("type") == "tool_use" and block.get("input")):
                self.log.add("block-starts-filled")
            self._start(event.get("index"), block)
        elif name == "content_block_stop":
            self._blocks.stop(event.get("index"))
        elif name == "message_start":
            self._read_start(field(event, "message", dict), is_first)
        elif name == "message_delta":
            ending = field(event, "delta", dict)
            if self.out.finish and not ending.get("stop_reason"):
                self.log.add("stream-disagrees", "a later message_delta has no stop reason")
            self._read_ending(ending, event)
        else:
            self.closed = self.out.ended = True

    def _read_start(self, message: JsonObject, is_first: bool) -> None:
        if is_first:
            self._message_id = message.get("id")
            for index, block in enumerate(self._read_envelope(message)):
                self._start(index, block)
                self._blocks.stop(index)
            self._read_ending(message, message)
        elif message.get("id") != self._message_id and any(draft.pieces for draft in self.out.drafts):
            self.log.fail("stream-restarted")

    def _read_envelope(self, message: JsonObject) -> list[JsonObject]:
        """Returns its blocks."""
        self.out.model = as_text(message.get("model"))
        text = as_text(message.get("content"))
        return [{"type": "text", "text": text}] if text else self.listed(message, "content")

    def _read_ending(self, ending: JsonObject, holder: JsonObject) -> None:
        if reason := field(ending, "stop_reason", str):
            if reason == self.out.raw_finish and self.out.ended:
                self.log.add("ending-restated", reason)
            else:
                self.out.stop(reason)
            if reason == "stop_sequence" and ending.get("stop_sequence") is None:
                self.log.add("field-omitted", "stop_sequence")
        if usage := as_object(holder.get("usage")):
            self._counts |= {key: count for key, count in usage.items() if type(count) is int}
            self.out.count(total(self._counts, *_INPUT_COUNTS), usage.get("output_tokens"))

    def _start(self, index: Json, block: JsonObject) -> None:
        # With no block to go by, the first delta says what this one is.
        if block and (draft := self._blocks.start(index, _kind_of(block), as_text(block.get("id")))):
            self._fill(draft, block)

    def _fill(self, draft: Draft, block: JsonObject) -> None:
        if draft.kind == "opaque":
            draft.value = block
            if not as_text(block.get("type")).endswith(_SERVER_BLOCKS):
                self.log.add("event-unknown", f"a block of type {block.get('type')}")
        elif draft.kind == "call":
            draft.id, draft.name = field(block, "id", str), field(block, "name", str)
            self.out.take_arguments(draft, self.out.arguments_in(block, "input"), dict)
        else:
            self.out.extend(draft, field(block, "text" if draft.kind == "text" else "thinking", str))
        draft.echo.update((key, block[key]) for key in ("signature", "data", "caller") if block.get(key))

    def _read_delta(self, index: Json, delta: JsonObject) -> None:
        name = field(delta, "type", str) or next((name for name, (_, key) in _DELTAS.items() if key in delta), "")
        if name not in _DELTAS:
            draft = self._blocks.open.get(index) if type(index) is int else None
            if draft and draft.kind == "opaque":
                draft.value |= {key: value for key, value in delta.items() if key != "type"}
            else:
                self.log.add("event-unknown", name)
            return
        kind, key = _DELTAS[name]
        draft = self._blocks.grow(index, kind)
        if name == "signature_delta":
            earlier, signature = as_text(draft.echo.get(key)), field(delta, key, str)
            if earlier:
                self.log.add("event-repeated", "a block's signature, of which the vendor's SDK keeps only the last")
            draft.echo[key] = signature if signature == earlier else earlier + signature
            self._signed = draft if signature else None
        elif name in _PIECES:
            if key not in delta and delta.keys() - {"type"}:
                if kind != "reasoning" or "text" not in delta:
                    raise WrongShape(f"a {name} is {dumps(delta)}")
                key = "text"
            if draft is self._signed and delta.get(key):
                self.log.add("event-out-of-order", "thinking follows its signature")
            if kind == "call":
                self.out.take_arguments(draft, delta.get(key), str)
            else:
                self.out.extend(draft, field(delta, key, str))
            if type(index) is int and self._blocks.open.get(index) is draft:
                self._growing = index, name, draft, key


def _kind_of(block: JsonObject) -> DraftKind:
    """A block with no type is known by its content."""
    name = field(block, "type", str) or next((key for key in ("text", "thinking") if key in block), "")
    return _BLOCK_KINDS.get(name, "opaque") if name else "call" if "input" in block else "opaque"
