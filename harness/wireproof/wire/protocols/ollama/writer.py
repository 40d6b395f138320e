"""Writes Ollama's /api/chat and /api/generate. A stream is one JSON object on each line."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from wireproof.model import Finish, JsonObject, Reasoning, Text, ToolCall
from wireproof.wire.jsontext import present
from wireproof.wire.lfm.prompt import format_calls
from wireproof.wire.protocols.writer import Event, Writer


class OllamaWriter(Writer):
    finishes: ClassVar[dict[Finish, str]] = {"stop": "stop", "tool_calls": "stop", "length": "length"}
    carries_refusal = False
    carries_opaque = False
    stream_type = "application/x-ndjson"
    fixed = frozenset(["newline", "escape"])

    @staticmethod
    def error_body(status: int, message: str) -> JsonObject:
        return {"error": message}

    def whole(self) -> JsonObject:
        return self._line(self.reply.text, self.reply.reasoning, self.reply.tool_calls) | self._ending()

    def events(self) -> Iterator[Event]:
        if self.delivery.joined:
            yield Event("text", self._line(self.reply.text, self.reply.reasoning, self.reply.tool_calls))
        else:
            for part in self.parts:
                if isinstance(part, Text):
                    yield from (Event("text", self._line(piece)) for piece in self.pieces(part.text))
                elif isinstance(part, Reasoning):
                    yield from (Event("reasoning", self._line(thinking=piece)) for piece in self.pieces(part.text))
            yield from self._call_events()
        if not self.reply.error:
            yield Event("finish", self._line() | self._ending())

    def frame(self, events: Sequence[Event]) -> list[bytes]:
        return [(self.encode(event.payload) + "\n").encode() for event in events]

    def _call_events(self) -> Iterator[Event]:
        calls = self.reply.tool_calls
        size = len(calls) if self.delivery.packed and calls else 1
        for first in range(0, len(calls), size):
            yield Event("call", self._line(calls=calls[first : first + size], first=first))

    def _line(self, text: str = "", thinking: str = "", calls: Sequence[ToolCall] = (), first: int = 0) -> JsonObject:
        entries = [
            present(id=None if call.made_up_id else call.id)
            | {"function": {"index": index, "name": call.name, "arguments": call.arguments}}
            for index, call in enumerate(calls, first)
        ]
        return self._envelope(
            message={"role": "assistant", "content": text} | present(thinking=thinking, tool_calls=entries)
        )

    def _envelope(self, **fields: object) -> JsonObject:
        return {"model": self.model, "created_at": "2026-01-01T00:00:00Z", **fields, "done": False}

    def _ending(self) -> JsonObject:
        counts = {"prompt_eval_count": self.usage.input_tokens, "eval_count": self.usage.output_tokens}
        return {"done": True, "done_reason": self.raw_finish, **counts}


class OllamaGenerateWriter(OllamaWriter):
    """A raw completion has no field for calls, so they are written as an LFM writes them."""

    def _call_events(self) -> Iterator[Event]:
        if calls := self.reply.tool_calls:
            yield from (Event("arguments", self._line(piece)) for piece in self.pieces(format_calls(calls)))

    def _line(self, text: str = "", thinking: str = "", calls: Sequence[ToolCall] = (), first: int = 0) -> JsonObject:
        return self._envelope(response=text + (format_calls(calls) if calls else ""), **present(thinking=thinking))
