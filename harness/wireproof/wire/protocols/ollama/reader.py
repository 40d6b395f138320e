"""Ollama's /api/chat and /api/generate. Only `done` ends a reply, streamed or not."""

from typing import ClassVar

from wireproof.model import Finish, JsonObject
from wireproof.wire.assembly.assembler import Assembler
from wireproof.wire.assembly.reader import Reader, field, objects
from wireproof.wire.jsontext import as_text


class OllamaReader(Reader):
    finishes: ClassVar[dict[str, Finish]] = {"stop": "stop", "length": "length", "load": "other", "unload": "other"}
    marks = frozenset(["done"])

    def read(self, payload: JsonObject) -> None:
        self.out.model = as_text(payload.get("model")) or self.out.model
        message = field(payload, "message", dict) or payload
        if thought := field(message, "thinking", str):
            self.out.write("reasoning", thought)
        if text := field(message, "content", str) or field(payload, "response", str):
            self.out.write("text", text)
        if "tool_calls" in message:
            for entry in objects(message, "tool_calls"):
                function, call = field(entry, "function", dict), self.out.open("call")
                call.id, call.name = field(entry, "id", str), field(function, "name", str)
                self.out.take_arguments(call, function.get("arguments"), dict)
        if payload.get("done") is True:
            if reason := field(payload, "done_reason", str):
                self.out.stop(reason)
            self.out.ended = True
            if "eval_count" in payload or "prompt_eval_count" in payload:
                self.out.count(payload.get("prompt_eval_count"), payload.get("eval_count"))


class OllamaGenerateReader(OllamaReader):
    def __init__(self, out: Assembler) -> None:
        super().__init__(out)
        out.native = "lfm"
