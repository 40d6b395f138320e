"""Writes Anthropic Messages."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from typing import ClassVar

from wireproof.model import Finish, HttpRequest, Json, JsonObject, Opaque, Part, Reasoning, Text, ToolCall
from wireproof.wire.jsontext import present
from wireproof.wire.protocols.writer import Delivery, Event, Label, Writer

_ERRORS = {
    401: "authentication_error",
    402: "billing_error",
    403: "permission_error",
    404: "not_found_error",
    429: "rate_limit_error",
    504: "timeout_error",
    529: "overloaded_error",
}


class AnthropicWriter(Writer):
    finishes: ClassVar[dict[Finish, str]] = {
        "stop": "end_turn",
        "tool_calls": "tool_use",
        "length": "max_tokens",
        "content_filter": "refusal",
    }
    signatures = frozenset(["signature", "data"])

    @staticmethod
    def error_body(status: int, message: str) -> JsonObject:
        kind = _ERRORS.get(status, "invalid_request_error" if status < 500 else "api_error")
        return {"type": "error", "error": {"type": kind, "message": message}}

    def error_event(self, message: str) -> Event:
        if self.delivery.wrapped:
            return Event("error", {"message": message}, "internalServerException")
        return Event("error", self.error_body(529, message), "error")

    @classmethod
    def delivery_for(cls, sent: HttpRequest) -> Delivery:
        return Delivery(wrapped="/invoke-with-response-stream" in sent.url)

    def frame(self, events: Sequence[Event]) -> list[bytes]:
        if not self.delivery.wrapped:
            return super().frame(events)
        return [self.binary_frame(event if event.label == "error" else self._chunk(event)) for event in events]

    def _chunk(self, event: Event) -> Event:
        return Event(event.label, {"bytes": b64encode(self.encode(event.payload).encode()).decode()}, "chunk")

    def whole(self) -> JsonObject:
        blocks = [self._block(part, index) for index, part in enumerate(self.parts)]
        return self._message(blocks, self.usage.output_tokens) | self._ending()

    def events(self) -> Iterator[Event]:
        yield _event("start", "message_start", message=self._message([], 0))
        for index, part in enumerate(self.parts):
            if self.delivery.comments:
                yield _event("other", "ping")
            yield from self._block_events(part, index)
        if not self.reply.error:
            usage = {"output_tokens": self.usage.output_tokens}
            yield _event("finish", "message_delta", delta=self._ending(), usage=usage)
            yield _event("end", "message_stop")

    def _message(self, blocks: list[JsonObject], output_tokens: int) -> JsonObject:
        return {
            "id": self.new_id("msg_"),
            "type": "message",
            "role": "assistant",
            "model": self.model,
            "content": blocks,
            "stop_reason": None,
            "stop_sequence": None,
            "usage": {"input_tokens": self.usage.input_tokens, "output_tokens": output_tokens},
        }

    def _ending(self) -> JsonObject:
        reason = "refusal" if self.reply.kind == "refusal" else self.raw_finish
        stop = self.request.options.stop if reason == "stop_sequence" else ()
        return {"stop_reason": reason, "stop_sequence": stop[0] if stop else None}

    def _block(self, part: Part, index: int) -> JsonObject:
        match part:
            case Text():
                return {"type": "text", "text": part.text}
            case Reasoning() if "data" in part.echo:
                return {"type": "redacted_thinking", "data": part.echo["data"]}
            case Reasoning():
                signature = part.echo.get("signature") or self.new_id("signature", index)
                return {"type": "thinking", "thinking": part.text, "signature": signature}
            case ToolCall():
                labels = {"id": part.id or self.new_id("toolu_", index), "name": part.name}
                return {"type": "tool_use", **labels, "input": part.arguments} | present(caller=part.echo.get("caller"))
        assert isinstance(part, Opaque)
        return dict(part.value)

    def _block_events(self, part: Part, index: int) -> Iterator[Event]:
        block = self._block(part, index)
        label: Label = "other"
        deltas: list[JsonObject] = []
        if isinstance(part, Text):
            label, block["text"] = "text", ""
            deltas = [{"type": "text_delta", "text": piece} for piece in self.pieces(part.text)]
        elif isinstance(part, Reasoning) and "thinking" in block:
            label, deltas = "reasoning", [{"type": "thinking_delta", "thinking": p} for p in self.pieces(part.text)]
            deltas.append({"type": "signature_delta", "signature": block["signature"]})
            block |= {"thinking": "", "signature": ""}
        elif isinstance(part, ToolCall):
            # The first delta is always empty, and it is the only one for a call with no arguments.
            pieces = ["", *self.pieces(self.arguments(part) if part.arguments else "")]
            label, block["input"] = "arguments", {}
            deltas = [{"type": "input_json_delta", "partial_json": piece} for piece in pieces]
        yield _event(
            "call" if label == "arguments" else "other", "content_block_start", index=index, content_block=block
        )
        yield from (_event(label, "content_block_delta", index=index, delta=delta) for delta in deltas)
        yield _event("other", "content_block_stop", index=index)


def _event(label: Label, name: str, **fields: Json) -> Event:
    return Event(label, {"type": name, **fields}, name)
