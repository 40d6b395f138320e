"""Writes Cohere's replies."""

from collections.abc import Iterator
from typing import ClassVar

from wireproof.model import Finish, Json, JsonObject, Opaque, Part, Reasoning, Text, ToolCall
from wireproof.wire.jsontext import present
from wireproof.wire.protocols.cohere.request import PLAN
from wireproof.wire.protocols.writer import Event, Label, Writer

_LABELS: dict[str, Label] = {"text": "text", "thinking": "reasoning"}


class CohereWriter(Writer):
    finishes: ClassVar[dict[Finish, str]] = {"stop": "COMPLETE", "tool_calls": "TOOL_CALL", "length": "MAX_TOKENS"}
    carries_refusal = False

    @staticmethod
    def error_body(status: int, message: str) -> JsonObject:
        return {"id": "00000000-0000-0000-0000-000000000000", "message": message}

    def error_event(self, message: str) -> Event:
        return _event("error", "message-end", delta={"finish_reason": "ERROR", "error": message})

    def whole(self) -> JsonObject:
        calls = [self._call(call, index, self.arguments(call)) for index, call in enumerate(self.reply.tool_calls)]
        message = present(role="assistant", content=self._content(), tool_plan=self._plan(), tool_calls=calls)
        return {"id": self.new_id(""), "message": message, **self._ending()}

    def events(self) -> Iterator[Event]:
        opening = {"role": "assistant", "content": [], "tool_plan": "", "tool_calls": [], "citations": []}
        yield _event("start", "message-start", id=self.new_id(""), delta={"message": opening})
        for index, block in enumerate(self._content()):
            yield from self._content_events(block, index)
        for piece in self.pieces(self._plan()):
            yield _event("reasoning", "tool-plan-delta", delta=_holding(tool_plan=piece))
        for index, call in enumerate(self.reply.tool_calls):
            yield _event("call", "tool-call-start", index=index, delta=_holding(tool_calls=self._call(call, index, "")))
            for piece in self.pieces(self.arguments(call)):
                delta = _holding(tool_calls={"function": {"arguments": piece}})
                yield _event("arguments", "tool-call-delta", index=index, delta=delta)
            yield _event("other", "tool-call-end", index=index)
        if not self.reply.error:
            yield _event("finish", "message-end", delta=self._ending())
            yield Event("end", b"[DONE]")

    def _content_events(self, block: JsonObject, index: int) -> Iterator[Event]:
        key = block.get("type")
        opening = block | {key: ""} if key in _LABELS else block
        yield _event("other", "content-start", index=index, delta=_holding(content=opening))
        if key in _LABELS:
            for piece in self.pieces(block[key]):
                yield _event(_LABELS[key], "content-delta", index=index, delta=_holding(content={key: piece}))
        yield _event("other", "content-end", index=index)

    def _content(self) -> list[JsonObject]:
        return [block for part in self.parts if (block := _block(part))]

    def _plan(self) -> str:
        return "".join(part.text for part in self.parts if isinstance(part, Reasoning) and part.echo == PLAN)

    def _call(self, call: ToolCall, index: int, arguments: str) -> JsonObject:
        function = {"name": call.name, "arguments": arguments}
        return {"id": call.id or self.new_id(f"{call.name}_", index), "type": "function", "function": function}

    def _ending(self) -> JsonObject:
        counts = {"input_tokens": self.usage.input_tokens, "output_tokens": self.usage.output_tokens}
        return {"finish_reason": self.raw_finish, "usage": {"billed_units": counts, "tokens": dict(counts)}}


def _block(part: Part) -> JsonObject | None:
    match part:
        case Text():
            return {"type": "text", "text": part.text}
        case Reasoning() if part.echo != PLAN:
            return {"type": "thinking", "thinking": part.text}
        case Opaque():
            return dict(part.value)
    return None


def _holding(**message: Json) -> JsonObject:
    return {"message": message}


def _event(label: Label, name: str, **fields: Json) -> Event:
    return Event(label, {"type": name, **fields}, name)
