"""Ollama's /api/chat and /api/generate. Only `done` ends a reply, streamed or not."""

import re
from typing import ClassVar

from wireproof.model import Finish, Json, JsonObject
from wireproof.wire.assembly.assembler import Assembler
from wireproof.wire.assembly.reader import Reader, field
from wireproof.wire.assembly.shapes import fields
from wireproof.wire.jsontext import as_text

_COUNTS = (
    "total_duration",
    "load_duration",
    "prompt_eval_count",
    "prompt_eval_duration",
    "eval_count",
    "eval_duration",
)
# Ollama's own client parses it as RFC 3339.
_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)\Z")
_LINE = fields({"model": str, "created_at": _TIME}, done=bool)
_LAST_LINE = fields(optional=dict.fromkeys(_COUNTS, int))
_CALL = fields(function=fields(optional={"index": int}, name=str))
# Where OpenAI's protocol would put what this one keeps elsewhere.
_FOREIGN_THOUGHTS = ("reasoning", "reasoning_content")


class OllamaReader(Reader):
    finishes: ClassVar[dict[str, Finish]] = {"stop": "stop", "length": "length", "load": "other", "unload": "other"}
    marks = frozenset(["done", "message", "response"])
    done_marker = "sse-data-not-json"
    shape = _LINE | fields(message=fields({"content": object}, {"tool_calls": [_CALL]}, role=("assistant",)))

    def read(self, payload: JsonObject) -> None:
        self.check(payload, self.shape, "reply")
        if self.closed:
            self.log.add("event-out-of-order", "a line follows the one that is done")
        self.out.model = as_text(payload.get("model")) or self.out.model
        message = field(payload, "message", dict) or payload
        if thought := field(message, "thinking", str) or self._misplaced(
            payload, message, "thinking", *_FOREIGN_THOUGHTS
        ):
            self.out.write("reasoning", as_text(thought))
        if text := field(message, "content", str) or field(payload, "response", str):
            self.out.write("text", text)
        if entries := message.get("tool_calls") or self._misplaced(payload, message, "tool_calls"):
            for entry in self.listed({"tool_calls": entries}, "tool_calls"):
                function, call = field(entry, "function", dict) or entry, self.out.open("call")
                call.id, call.name = field(entry, "id", str), field(function, "name", str)
                self.out.take_arguments(call, self.out.arguments_in(function, "arguments"), dict)
        if payload.get("done") in (True, "true"):
            self._read_ending(payload)
        elif payload.get("done_reason"):
            self.log.add("field-value", "a line that is not done has a done_reason")

    def _misplaced(self, payload: JsonObject, message: JsonObject, *keys: str) -> Json:
        for key in keys:
            if value := message.get(key) or payload.get(key):
                self.log.add("field-misnamed", key)
                return value
        return None

    def _read_ending(self, payload: JsonObject) -> None:
        self.check(payload, _LAST_LINE, "reply")
        if reason := field(payload, "done_reason", str):
            self.out.stop(reason)
        self.closed = self.out.ended = True
        if "eval_count" in payload or "prompt_eval_count" in payload:
            self.out.count(payload.get("prompt_eval_count"), payload.get("eval_count"))
        elif self.out.finish != "other":
            self.log.add("field-omitted", "eval_count")


class OllamaGenerateReader(OllamaReader):
    shape = _LINE | fields({"response": object}, {"tool_calls": [_CALL], "context": list})

    def __init__(self, out: Assembler) -> None:
        super().__init__(out)
        out.native = "lfm"

    def read(self, payload: JsonObject) -> None:
        if "message" in payload and "response" not in payload:
            self.log.add("field-misnamed", "message, for response")
        super().read(payload)
