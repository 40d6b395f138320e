"""Writes OpenAI chat completions."""

from collections.abc import Iterator
from itertools import count, groupby
from typing import ClassVar

from wireproof.model import Finish, HttpRequest, JsonObject, Reasoning, Text, ToolCall
from wireproof.wire.jsontext import as_object, loads, present
from wireproof.wire.protocols.writer import CREATED, Delivery, Event, Label, Writer

_ERRORS = {
    401: ("invalid_request_error", "invalid_api_key"),
    404: ("invalid_request_error", "model_not_found"),
    429: ("requests", "rate_limit_exceeded"),
}


class OpenAIChatWriter(Writer):
    finishes: ClassVar[dict[Finish, str]] = {
        "stop": "stop",
        "length": "length",
        "tool_calls": "tool_calls",
        "content_filter": "content_filter",
    }
    signatures = frozenset(["reasoning_details", "extra_content"])
    carries_opaque = False

    @staticmethod
    def error_body(status: int, message: str) -> JsonObject:
        kind, code = _ERRORS.get(status, ("invalid_request_error" if status < 500 else "server_error", None))
        return {"error": {"message": message, "type": kind, "param": None, "code": code}}

    @classmethod
    def delivery_for(cls, sent: HttpRequest) -> Delivery:
        asked = b"include_usage" in sent.body and as_object(as_object(loads(sent.body)).get("stream_options"))
        return Delivery(usage_event=bool(asked and asked.get("include_usage")))

    def whole(self) -> JsonObject:
        message: JsonObject = {"role": "assistant", "content": None, "refusal": None}
        if self.reply.text or not self.reply.tool_calls:
            message[self._text_key] = self.reply.text
        thoughts = [part for part in self.parts if isinstance(part, Reasoning)]
        message |= present(
            reasoning_content=self.reply.reasoning,
            reasoning_details=[detail for part in thoughts for detail in part.echo.get("reasoning_details", ())],
            tool_calls=[
                self._call(call, number, self._input(call)) for number, call in enumerate(self.reply.tool_calls)
            ],
        )
        if self.delivery.extras or self.delivery.nulls:
            message.setdefault("tool_calls", [] if self.delivery.extras else None)
        choice = {"index": 0, "message": message, "logprobs": None, "finish_reason": self.raw_finish}
        return self._envelope("chat.completion", [choice]) | {"usage": self._usage()}

    def events(self) -> Iterator[Event]:
        opening = {"role": "assistant", "content": "" if self.reply.text else None, "refusal": None}
        events = [self._chunk("start", opening), *self._deltas()]
        if self.delivery.joined:
            events = self._joined(events)
        if self.delivery.packed and events[1:]:
            del events[0]
            _delta(events[0])["role"] = "assistant"
        if self.reply.error:
            yield from events
            return
        if not self.delivery.packed:
            events.append(self._chunk("finish", {}))
        events[-1].payload["choices"][0]["finish_reason"] = self.raw_finish
        yield from events
        if self.reply.usage and self.delivery.usage_event:
            yield Event("usage", self._envelope("chat.completion.chunk", []) | {"usage": self._usage()})
        yield Event("end", b"[DONE]")

    @property
    def _text_key(self) -> str:
        return "refusal" if self.reply.kind == "refusal" and self.reply.text else "content"

    def _deltas(self) -> Iterator[Event]:
        numbers = count()
        for _, parts in groupby(self.parts, type):
            runs = []
            for part in parts:
                if isinstance(part, ToolCall):
                    runs.append(self._call_deltas(part, next(numbers)))
                elif isinstance(part, Text):
                    yield from (self._chunk("text", {self._text_key: piece}) for piece in self.pieces(part.text))
                elif isinstance(part, Reasoning):
                    yield from (self._chunk("reasoning", {"reasoning_content": p}) for p in self.pieces(part.text))
                    if details := part.echo.get("reasoning_details"):
                        yield self._chunk("reasoning", {"reasoning_details": details})
            yield from self.merged(runs)

    def _joined(self, events: list[Event]) -> list[Event]:
        calls = [call for event in events if event.label == "call" for call in _delta(event)["tool_calls"]]
        rest = [event for event in events if event.label not in ("text", "call")]
        delta = present(**{self._text_key: self.reply.text}, tool_calls=calls)
        return [*rest, self._chunk("call" if calls else "text", delta)]

    def _call_deltas(self, call: ToolCall, index: int) -> list[Event]:
        whole = self.delivery.whole_calls or self.delivery.joined
        pieces = [self._input(call)] if whole else self.pieces(self._input(call))
        first = pieces.pop(0) if (whole or self.delivery.packed) and pieces else ""
        events = [self._chunk("call", {"tool_calls": [{"index": index, **self._call(call, index, first)}]})]
        kind, key = _slot(call)
        for piece in pieces:
            entry: JsonObject = {"index": index, kind: {key: piece}}
            if self.delivery.nulls:
                entry |= {"id": None, kind: {"name": None, key: piece}}
            events.append(self._chunk("arguments", {"tool_calls": [entry]}))
        return events

    def _input(self, call: ToolCall) -> str:
        return call.arguments["input"] if call.echo.get("freeform") else self.arguments(call)

    def _call(self, call: ToolCall, number: int, arguments: str) -> JsonObject:
        kind, key = _slot(call)
        echo = present(**{name: call.echo.get(name) for name in ("extra_content", "thought_signature")})
        call_id = call.id or self.new_id("call_", number)
        return {"id": call_id, "type": kind, kind: {"name": call.name, key: arguments}, **echo}

    def _chunk(self, label: Label, delta: JsonObject) -> Event:
        if self.delivery.extras:
            delta = {"content": "", "tool_calls": [], "x_unknown": None} | delta
        if self.delivery.nulls:
            delta = {"role": None, "content": None, "tool_calls": None} | delta
        choice = {"index": 0, "delta": delta, "logprobs": None, "finish_reason": None}
        usage = {"usage": None} if self.delivery.nulls else {}
        return Event(label, self._envelope("chat.completion.chunk", [choice]) | usage)

    def _envelope(self, kind: str, choices: list[JsonObject]) -> JsonObject:
        reply_id = self.new_id("chatcmpl-")
        return {"id": reply_id, "object": kind, "created": CREATED, "model": self.model, "choices": choices}

    def _usage(self) -> JsonObject:
        sent, made = self.usage.input_tokens, self.usage.output_tokens
        return {"prompt_tokens": sent, "completion_tokens": made, "total_tokens": sent + made}


def _slot(call: ToolCall) -> tuple[str, str]:
    return ("custom", "input") if call.echo.get("freeform") else ("function", "arguments")


def _delta(event: Event) -> JsonObject:
    return as_object(event.payload["choices"][0]["delta"])
