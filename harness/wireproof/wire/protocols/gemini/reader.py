"""Gemini's generateContent. A stream is a run of payloads shaped like the whole reply."""

import re
from typing import ClassVar

from wireproof.model import Finish, Json, JsonObject, limits
from wireproof.wire.assembly.assembler import Assembler
from wireproof.wire.assembly.drafts import Draft
from wireproof.wire.assembly.reader import Reader, WrongShape, field, objects
from wireproof.wire.jsontext import as_object, as_text, present

_FINISHES: dict[Finish, str] = {
    "stop": "STOP",
    "length": "MAX_TOKENS",
    "content_filter": "SAFETY RECITATION BLOCKLIST PROHIBITED_CONTENT SPII IMAGE_SAFETY IMAGE_PROHIBITED_CONTENT "
    "IMAGE_RECITATION MODEL_ARMOR",
    "error": "MALFORMED_FUNCTION_CALL UNEXPECTED_TOOL_CALL TOO_MANY_TOOL_CALLS MISSING_THOUGHT_SIGNATURE "
    "MALFORMED_RESPONSE",
    "other": "OTHER LANGUAGE NO_IMAGE IMAGE_OTHER",
}
_PATH_STEP = re.compile(r"\.([^.\[]+)|\[(\d{1,9})\]|\[['\"](.*?)['\"]\]")


class GeminiReader(Reader):
    finishes: ClassVar[dict[str, Finish]] = {raw: finish for finish, raws in _FINISHES.items() for raw in raws.split()}
    marks = frozenset(["candidates", "promptFeedback", "usageMetadata"])

    def __init__(self, out: Assembler) -> None:
        super().__init__(out)
        self._has_candidate = False
        self._unfinished: Draft | None = None

    def read(self, payload: JsonObject) -> None:
        self.whole = not self.out.request.stream
        self.out.model = as_text(payload.get("modelVersion")) or self.out.model
        for candidate in objects(payload, "candidates")[:1]:
            if not candidate.get("index"):
                self._has_candidate = True
                for part in objects(field(candidate, "content", dict), "parts"):
                    self._read_part(part)
                if (reason := field(candidate, "finishReason", str)) not in ("", "FINISH_REASON_UNSPECIFIED"):
                    self.out.stop(reason)
        if blocked := as_text(as_object(payload.get("promptFeedback")).get("blockReason")):
            self._has_candidate = self.out.ended = True
            self.out.finish, self.out.raw_finish = "content_filter", blocked
        if usage := as_object(payload.get("usageMetadata")):
            self.out.count(usage.get("promptTokenCount"), usage.get("candidatesTokenCount"))

    def close(self) -> None:
        if not self._has_candidate:
            self.log.fail("choices-missing")
        if self._unfinished:
            self._unfinished.cut = True

    def _read_part(self, part: JsonObject) -> None:
        echo = present(thoughtSignature=part.get("thoughtSignature"))
        if "functionCall" in part:
            draft = self._read_call(field(part, "functionCall", dict))
        elif "text" in part or not part.keys() - {"thought", "thoughtSignature"}:
            if not part.get("text") and not echo:
                return
            draft = self.out.write("reasoning" if part.get("thought") else "text", field(part, "text", str))
        else:
            draft = self.out.open("opaque", part)
        draft.echo |= echo

    def _read_call(self, call: JsonObject) -> Draft:
        draft = self._unfinished if self._unfinished and not call.get("name") else self.out.open("call", {})
        draft.id, draft.name = field(call, "id", str) or draft.id, field(call, "name", str) or draft.name
        self.out.take_arguments(draft, call.get("args"), dict)
        for piece in objects(call, "partialArgs"):
            _place(draft.value, piece)
        self._unfinished = draft if call.get("willContinue") else None
        return draft


def _place(arguments: Json, piece: JsonObject) -> None:
    """Vertex AI can stream arguments as values at JSON paths, a string in several pieces."""
    path = field(piece, "jsonPath", str)
    steps = [int(number) if number else name or quoted for name, number, quoted in _PATH_STEP.findall(path)]
    if not 0 < len(steps) <= limits.NESTING:
        raise WrongShape(f"jsonPath is {path}")
    value = next((piece[key] for key in ("stringValue", "numberValue", "boolValue") if key in piece), None)
    holder = arguments
    for step, following in zip(steps, [*steps[1:], None], strict=True):
        if isinstance(holder, list) and step == len(holder):
            holder.append(None)
        elif isinstance(holder, dict) and isinstance(step, str):
            holder.setdefault(step, None)
        elif not (isinstance(holder, list) and isinstance(step, int) and step < len(holder)):
            raise WrongShape(f"jsonPath is {path}")
        slots: Json = holder
        if following is None:
            slots[step] = as_text(slots[step]) + value if isinstance(value, str) else value
        elif slots[step] is None:
            slots[step] = [] if isinstance(following, int) else {}
        holder = slots[step]
