"""Anthropic Messages."""

from contextlib import suppress
from typing import ClassVar

from wireproof.model import Finish, JsonObject
from wireproof.wire.assembly.assembler import Assembler
from wireproof.wire.assembly.drafts import Draft, DraftKind
from wireproof.wire.assembly.reader import Reader, field, objects, total
from wireproof.wire.jsontext import as_object, as_text, loads

_BLOCK_KINDS: dict[str, DraftKind] = {
    "text": "text",
    "thinking": "reasoning",
    "redacted_thinking": "reasoning",
    "tool_use": "call",
}
_DELTAS: dict[str, tuple[DraftKind, str]] = {
    "text_delta": ("text", "text"),
    "thinking_delta": ("reasoning", "thinking"),
    "input_json_delta": ("call", "partial_json"),
}
_INPUT_COUNTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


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

    def __init__(self, out: Assembler) -> None:
        super().__init__(out)
        self._blocks: dict[str, Draft] = {}
        self._counts: dict[str, int] = {}

    def read(self, payload: JsonObject) -> None:
        event = payload.get("type")
        if event == "content_block_delta":
            self._read_delta(str(payload.get("index")), field(payload, "delta", dict))
        elif event == "content_block_start":
            if (index := str(payload.get("index"))) in self._blocks:
                self.log.add("index-reused", index)
            self._blocks[index] = self._open(field(payload, "content_block", dict))
        elif event == "message_start":
            self._read_message(field(payload, "message", dict))
        elif event == "message_delta":
            self._read_ending(field(payload, "delta", dict), payload)
        elif event == "message_stop":
            self.closed = self.out.ended = True
        elif "content" in payload:
            self.whole = True
            self.require(payload, frozenset(["id", "role", "model", "usage"]))
            self._read_message(payload)
            # The server closes the JSON of a call that the limit cut, so the arguments look whole.
            if self.out.finish == "length" and self.out.drafts:
                self.out.drafts[-1].cut = True

    def close(self) -> None:
        for draft in self.out.drafts:
            if draft.kind == "call" and not draft.id:
                self.log.add("id-missing", draft.name, draft.opened)
            elif draft.kind == "opaque" and draft.pieces:
                with suppress(ValueError):
                    draft.value["input"] = loads("".join(draft.pieces))

    def _read_message(self, message: JsonObject) -> None:
        self.out.model = as_text(message.get("model"))
        if isinstance(message.get("content"), str):
            self.out.write("text", message["content"])
        else:
            for block in objects(message, "content"):
                self._open(block)
        self._read_ending(message, message)

    def _read_ending(self, ending: JsonObject, holder: JsonObject) -> None:
        if reason := field(ending, "stop_reason", str):
            self.out.stop(reason)
            self.out.voided = reason == "refusal"
        if usage := as_object(holder.get("usage")):
            self._counts |= {key: count for key, count in usage.items() if type(count) is int}
            self.out.count(total(self._counts, *_INPUT_COUNTS), usage.get("output_tokens"))

    def _open(self, block: JsonObject) -> Draft:
        draft = self.out.open(_BLOCK_KINDS.get(field(block, "type", str), "opaque"))
        if draft.kind == "opaque":
            draft.value = block
        elif draft.kind == "call":
            draft.id, draft.name = field(block, "id", str), field(block, "name", str)
            self.out.take_arguments(draft, block.get("input"), dict)
        else:
            self.out.extend(draft, field(block, "text" if draft.kind == "text" else "thinking", str))
        draft.echo.update((key, block[key]) for key in ("signature", "data", "caller") if block.get(key))
        return draft

    def _read_delta(self, index: str, delta: JsonObject) -> None:
        draft, name = self._blocks.get(index), field(delta, "type", str)
        if name in _DELTAS:
            kind, key = _DELTAS[name]
            if draft is None or draft.kind not in (kind, "opaque"):
                self.log.add("block-not-started", f"block {index}")
                draft = self._blocks[index] = self.out.open(kind)
            self.out.extend(draft, field(delta, key, str))
        elif draft and name == "signature_delta":
            draft.echo["signature"] = as_text(draft.echo.get("signature")) + field(delta, "signature", str)
        elif draft and draft.kind == "opaque":
            draft.value |= {key: value for key, value in delta.items() if key != "type"}
