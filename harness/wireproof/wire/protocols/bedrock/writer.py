"""Writes Converse replies, and their stream in AWS's binary frames."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from wireproof.model import Finish, Headers, Json, JsonObject, Opaque, Part, Reasoning, Text, ToolCall
from wireproof.wire.protocols.bedrock.request import write_thought
from wireproof.wire.protocols.writer import BINARY_STREAM, Event, Label, Writer

_ERRORS = {
    401: "UnrecognizedClientException",
    403: "AccessDeniedException",
    404: "ResourceNotFoundException",
    408: "ModelTimeoutException",
    424: "ModelErrorException",
    429: "ThrottlingException",
    503: "ServiceUnavailableException",
}


class BedrockWriter(Writer):
    finishes: ClassVar[dict[Finish, str]] = {
        "stop": "end_turn",
        "tool_calls": "tool_use",
        "length": "max_tokens",
        "content_filter": "content_filtered",
    }
    signatures = frozenset(["signature", "data"])
    stream_type = BINARY_STREAM

    @staticmethod
    def error_body(status: int, message: str) -> JsonObject:
        return {"message": message}

    @staticmethod
    def error_headers(status: int) -> Headers:
        otherwise = "ValidationException" if status < 500 else "InternalServerException"
        return (("x-amzn-errortype", _ERRORS.get(status, otherwise)),)

    def error_event(self, message: str) -> Event:
        return Event("error", self.error_body(500, message), "internalServerException")

    def whole(self) -> JsonObject:
        blocks = [self._block(part, index) for index, part in enumerate(self.parts)]
        return {"output": {"message": {"role": "assistant", "content": blocks}}} | self._ending() | self._totals()

    def events(self) -> Iterator[Event]:
        yield Event("start", {"role": "assistant"}, "messageStart")
        for index, part in enumerate(self.parts):
            yield from self._block_events(part, index)
        if not self.reply.error:
            yield Event("finish", self._ending(), "messageStop")
            yield Event("usage", self._totals(), "metadata")

    def frame(self, events: Sequence[Event]) -> list[bytes]:
        return list(map(self.binary_frame, events))

    def _ending(self) -> JsonObject:
        return {"stopReason": "guardrail_intervened" if self.reply.kind == "refusal" else self.raw_finish}

    def _totals(self) -> JsonObject:
        sent, written = self.usage.input_tokens, self.usage.output_tokens
        usage = {"inputTokens": sent, "outputTokens": written, "totalTokens": sent + written}
        return {"usage": usage, "metrics": {"latencyMs": 0}}

    def _block(self, part: Part, index: int) -> JsonObject:
        match part:
            case Text():
                return {"text": part.text}
            case Reasoning():
                return write_thought(part)
            case ToolCall():
                call_id = part.id or self.new_id("tooluse_", index)
                return {"toolUse": {"toolUseId": call_id, "name": part.name, "input": part.arguments}}
        assert isinstance(part, Opaque)
        return dict(part.value)

    def _block_events(self, part: Part, index: int) -> Iterator[Event]:
        ((key, block),) = self._block(part, index).items()
        label: Label
        deltas: list[Json]
        if isinstance(part, Text):
            label, deltas = "text", self.pieces(part.text) or [""]
        elif isinstance(part, Reasoning):
            thought = block.get("reasoningText", block)
            label, deltas = "reasoning", [{"text": piece} for piece in self.pieces(thought.get("text", ""))]
            deltas += [{name: value} for name, value in thought.items() if name != "text"]
        elif key == "toolUse":
            text = self.arguments(part) if isinstance(part, ToolCall) else self.encode(block.get("input", {}))
            label, deltas = "arguments", [{"input": piece} for piece in self.pieces(text)]
        elif key == "toolResult":
            label, deltas = "other", [block.get("content", [])]
        else:
            raise self.cannot_carry(f"a streamed {key} block")
        place = {"contentBlockIndex": index}
        if key in ("toolUse", "toolResult"):
            start = {name: value for name, value in block.items() if name not in ("input", "content")}
            yield Event("call" if key == "toolUse" else label, place | {"start": {key: start}}, "contentBlockStart")
        yield from (Event(label, place | {"delta": {key: delta}}, "contentBlockDelta") for delta in deltas)
        yield Event("other", place, "contentBlockStop")
