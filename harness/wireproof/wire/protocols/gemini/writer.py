"""Writes Gemini's generateContent. A stream is a run of payloads shaped like the whole reply."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from wireproof.model import Finish, HttpRequest, JsonObject, Opaque, Part, Reasoning, Text, ToolCall
from wireproof.wire.jsontext import present
from wireproof.wire.protocols.writer import Delivery, Event, Label, Writer

_ERRORS = {
    401: "UNAUTHENTICATED",
    403: "PERMISSION_DENIED",
    404: "NOT_FOUND",
    429: "RESOURCE_EXHAUSTED",
    503: "UNAVAILABLE",
    504: "DEADLINE_EXCEEDED",
}


class GeminiWriter(Writer):
    finishes: ClassVar[dict[Finish, str]] = {
        "stop": "STOP",
        "tool_calls": "STOP",
        "length": "MAX_TOKENS",
        "content_filter": "SAFETY",
        "other": "OTHER",
    }
    signatures = frozenset(["thoughtSignature"])
    fixed = frozenset(["comments", "event_ids", "multiline", "space_after_colon", "escape"])

    @staticmethod
    def error_body(status: int, message: str) -> JsonObject:
        kind = _ERRORS.get(status, "INVALID_ARGUMENT" if status < 500 else "INTERNAL")
        return {"error": {"code": status, "message": message, "status": kind}}

    @classmethod
    def delivery_for(cls, sent: HttpRequest) -> Delivery:
        return Delivery(newline="\r\n", array="alt=sse" not in sent.url)

    def whole(self) -> JsonObject:
        return self._payload([self._part(part) for part in self.parts], last=True)

    def events(self) -> Iterator[Event]:
        groups: list[tuple[Label, list[JsonObject]]] = []
        for part in self.parts:
            written = self._part(part)
            if self.delivery.joined and groups:
                groups[-1][1].append(written)
            elif isinstance(part, Text | Reasoning):
                label: Label = "text" if isinstance(part, Text) else "reasoning"
                *earlier, last = [piece for piece in self.pieces(part.text) if piece] or [""]
                groups += [(label, [{"text": piece} | present(thought=written.get("thought"))]) for piece in earlier]
                groups.append((label, [written | {"text": last}]))
            elif self.delivery.packed and groups:
                groups[-1][1].append(written)
            else:
                groups.append(("call" if isinstance(part, ToolCall) else "other", [written]))
        ends = not self.reply.error
        if ends and (self.delivery.empty_deltas or not groups):
            groups.append(("finish", [{"text": ""}]))
        for number, (label, parts) in enumerate(groups, 1):
            is_last = ends and number == len(groups)
            yield Event("finish" if is_last else label, self._payload(parts, is_last))

    def frame(self, events: Sequence[Event]) -> list[bytes]:
        if not self.delivery.array:
            return super().frame(events)
        items = [("," + self.delivery.newline if n else "[") + self.encode(e.payload) for n, e in enumerate(events)]
        return [item.encode() for item in (*items, "]")]

    def _payload(self, parts: list[JsonObject], last: bool) -> JsonObject:
        candidate: JsonObject = {"content": present(parts=parts, role="model"), "index": 0}
        sent, made = self.usage.input_tokens, self.usage.output_tokens
        usage = {"promptTokenCount": sent, "totalTokenCount": sent}
        if last:
            candidate["finishReason"] = self._reason()
            usage |= {"candidatesTokenCount": made, "totalTokenCount": sent + made}
        return {
            "candidates": [candidate],
            "usageMetadata": usage,
            "modelVersion": self.model,
            "responseId": self.new_id(""),
        }

    def _reason(self) -> str:
        if self.reply.kind != "refusal":
            return self.raw_finish
        if self.reply.text:
            raise self.cannot_carry("a refusal's words")
        return self.raw_finish if self.finish == "content_filter" else "SAFETY"

    def _part(self, part: Part) -> JsonObject:
        if isinstance(part, Opaque):
            return dict(part.value)
        assert isinstance(part, Text | Reasoning | ToolCall)
        signature = present(thoughtSignature=part.echo.get("thoughtSignature"))
        if isinstance(part, ToolCall):
            call = present(id=None if part.made_up_id else part.id, name=part.name) | {"args": part.arguments}
            return {"functionCall": call, **signature}
        return {"text": part.text} | present(thought=isinstance(part, Reasoning) or None) | signature
