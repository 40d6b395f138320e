"""Writes OpenAI Responses. A stream states each item three times: as deltas, when done, and in the final output."""

from collections.abc import Iterator
from itertools import groupby
from typing import ClassVar

from wireproof.model import Finish, Json, JsonObject, Opaque, Part, Reasoning, Text, ToolCall
from wireproof.wire.jsontext import present
from wireproof.wire.protocols.openai_chat.writer import OpenAIChatWriter
from wireproof.wire.protocols.writer import CREATED, Event, Label, Writer


class OpenAIResponsesWriter(Writer):
    finishes: ClassVar[dict[Finish, str]] = {
        "stop": "completed",
        "tool_calls": "completed",
        "length": "max_output_tokens",
        "content_filter": "content_filter",
    }
    signatures = frozenset(["item"])
    _sent = 0

    @staticmethod
    def error_body(status: int, message: str) -> JsonObject:
        return OpenAIChatWriter.error_body(status, message)

    def error_event(self, message: str) -> Event:
        # The reference has these fields at the top. The API nests them too, and only that makes the SDK raise.
        fields = {"code": "server_error", "message": message, "param": None}
        return self._numbered(_event("error", "error", **fields, error={"type": "server_error", **fields}))

    def whole(self) -> JsonObject:
        sent, made = self.usage.input_tokens, self.usage.output_tokens
        cut_short = self.raw_finish in ("max_output_tokens", "content_filter")
        return self._response() | {
            "status": "incomplete" if cut_short else self.raw_finish,
            "incomplete_details": {"reason": self.raw_finish} if cut_short else None,
            "output": [self._item(part, index) for index, part in enumerate(self.parts)],
            "usage": {
                "input_tokens": sent,
                "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
                "output_tokens": made,
                "output_tokens_details": {"reasoning_tokens": 0},
                "total_tokens": sent + made,
            },
        }

    def events(self) -> Iterator[Event]:
        return map(self._numbered, self._events())

    def _numbered(self, event: Event) -> Event:
        event.payload["sequence_number"] = self._sent
        self._sent += 1
        return event

    def _events(self) -> Iterator[Event]:
        yield _event("start", "response.created", response=self._response())
        yield _event("other", "response.in_progress", response=self._response())
        for kind, parts in groupby(enumerate(self.parts), lambda numbered: type(numbered[1])):
            runs = [list(self._item_events(part, index)) for index, part in parts]
            yield from self.merged(runs) if kind is ToolCall else (event for run in runs for event in run)
        if not self.reply.error:
            response = self.whole()
            ending = "incomplete" if response["status"] == "incomplete" else "completed"
            yield _event("finish", f"response.{ending}", response=response)

    def _response(self) -> JsonObject:
        return {
            "id": self.new_id("resp_"),
            "object": "response",
            "created_at": CREATED,
            "status": "in_progress",
            "error": None,
            "incomplete_details": None,
            "model": self.model,
            "output": [],
            "parallel_tool_calls": True,
            "tool_choice": "auto",
            "tools": [],
            "usage": None,
        }

    def _item(self, part: Part, index: int) -> JsonObject:
        if isinstance(part, Opaque):
            return dict(part.value)
        assert isinstance(part, Text | Reasoning | ToolCall)
        if isinstance(part, Reasoning):
            summary = [{"type": "summary_text", "text": part.text}] if part.text else []
            kept = part.echo.get("item", {})
            words = {} if kept.get("summary") or kept.get("content") else {"summary": summary}
            return {"id": self.new_id("rs_", index), "type": "reasoning", "summary": [], **kept, **words}
        if "item" in part.echo:
            return dict(part.echo["item"])
        item_id = part.echo.get("item_id") or self.new_id("msg_" if isinstance(part, Text) else "fc_", index)
        item = present(id=item_id, status=None if part.echo.get("freeform") else "completed")
        item |= present(phase=part.echo.get("phase"), namespace=part.echo.get("namespace"))
        if isinstance(part, Text):
            return item | {"type": "message", "role": "assistant", "content": [self._content(part.text)]}
        item |= {"call_id": part.id or self.new_id("call_", index), "name": part.name}
        if part.echo.get("freeform"):
            return item | {"type": "custom_tool_call", "input": part.arguments["input"]}
        return item | {"type": "function_call", "arguments": self.arguments(part)}

    def _content(self, text: str) -> JsonObject:
        if self.reply.kind == "refusal":
            return {"type": "refusal", "refusal": text}
        return {"type": "output_text", "text": text, "annotations": [], "logprobs": []}

    def _item_events(self, part: Part, index: int) -> Iterator[Event]:
        item = self._item(part, index)
        at = {"item_id": item.get("id"), "output_index": index}
        blank: JsonObject = {}
        inner: list[Event] = []
        if isinstance(part, Text):
            blank, inner = {"content": [], "status": "in_progress"}, list(self._text_events(part.text, at))
        elif isinstance(part, Reasoning):
            blank = {"summary": []}
            for number, summary in enumerate(item["summary"]):
                inner += self._summary_events(summary, at | {"summary_index": number})
        elif isinstance(part, ToolCall) and "item" not in part.echo:
            key = "input" if "input" in item else "arguments"
            name, blank = (
                f"response.{item['type']}_{key}",
                {key: ""} | present(status=item.get("status") and "in_progress"),
            )
            inner = [_event("arguments", f"{name}.delta", **at, delta=piece) for piece in self.pieces(item[key])]
            inner.append(_event("other", f"{name}.done", **at, **{key: item[key]}))
        label: Label = "call" if isinstance(part, ToolCall) else "other"
        yield _event(label, "response.output_item.added", output_index=index, item=item | blank)
        yield from inner
        yield _event("other", "response.output_item.done", output_index=index, item=item)

    def _text_events(self, text: str, at: JsonObject) -> Iterator[Event]:
        at = at | {"content_index": 0}
        refuses = self.reply.kind == "refusal"
        name, key = ("response.refusal", "refusal") if refuses else ("response.output_text", "text")
        scores: JsonObject = {} if refuses else {"logprobs": []}
        yield _event("other", "response.content_part.added", **at, part=self._content(""))
        yield from (_event("text", f"{name}.delta", **at, delta=piece, **scores) for piece in self.pieces(text))
        yield _event("other", f"{name}.done", **at, **{key: text}, **scores)
        yield _event("other", "response.content_part.done", **at, part=self._content(text))

    def _summary_events(self, summary: JsonObject, at: JsonObject) -> Iterator[Event]:
        name, text = "response.reasoning_summary", summary["text"]
        yield _event("other", f"{name}_part.added", **at, part=summary | {"text": ""})
        yield from (_event("reasoning", f"{name}_text.delta", **at, delta=piece) for piece in self.pieces(text))
        yield _event("other", f"{name}_text.done", **at, text=text)
        yield _event("other", f"{name}_part.done", **at, part=summary)


def _event(label: Label, event_type: str, **fields: Json) -> Event:
    return Event(label, {"type": event_type, **fields}, event_type)
