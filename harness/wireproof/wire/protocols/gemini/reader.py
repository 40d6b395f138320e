"""Gemini's generateContent. A stream is a run of payloads shaped like the whole reply."""

import re
from typing import ClassVar

from wireproof.model import Finish, Json, JsonObject, limits
from wireproof.wire.assembly.assembler import Assembler
from wireproof.wire.assembly.drafts import Draft
from wireproof.wire.assembly.reader import Reader, WrongShape, field, objects, total
from wireproof.wire.jsontext import as_object, as_text, present

_FINISHES: dict[Finish, str] = {
    "stop": "STOP",
    "length": "MAX_TOKENS CONTINUATION",
    "content_filter": "SAFETY RECITATION BLOCKLIST PROHIBITED_CONTENT SPII IMAGE_SAFETY IMAGE_PROHIBITED_CONTENT "
    "IMAGE_RECITATION MODEL_ARMOR ESCALATION",
    "error": "MALFORMED_FUNCTION_CALL UNEXPECTED_TOOL_CALL TOO_MANY_TOOL_CALLS MISSING_THOUGHT_SIGNATURE "
    "MALFORMED_RESPONSE PUP_LIMITED_DISABLED",
    "other": "OTHER LANGUAGE NO_IMAGE IMAGE_OTHER",
}
# A client may ask for enums as numbers, and the two services count differently from 6 on.
_NUMBERED = "FINISH_REASON_UNSPECIFIED STOP MAX_TOKENS SAFETY RECITATION OTHER "
_VERTEX_NUMBERS = dict(
    enumerate(f"{_NUMBERED}BLOCKLIST PROHIBITED_CONTENT SPII MALFORMED_FUNCTION_CALL MODEL_ARMOR".split())
)
_GEMINI_NUMBERS = dict(
    enumerate(
        f"{_NUMBERED}LANGUAGE BLOCKLIST PROHIBITED_CONTENT SPII MALFORMED_FUNCTION_CALL IMAGE_SAFETY "
        "UNEXPECTED_TOOL_CALL TOO_MANY_TOOL_CALLS IMAGE_PROHIBITED_CONTENT IMAGE_OTHER NO_IMAGE "
        "IMAGE_RECITATION".split()
    )
)
_BLOCK_NUMBERS = {0: "", 1: "SAFETY", 2: "OTHER", 3: "BLOCKLIST", 4: "PROHIBITED_CONTENT"}
_PATH_STEP = re.compile(r"\.([^.\[]+)|\[(\d{1,9})\]|\[['\"](.*?)['\"]\]")


class GeminiReader(Reader):
    finishes: ClassVar[dict[str, Finish]] = {raw: finish for finish, raws in _FINISHES.items() for raw in raws.split()}
    marks = frozenset(["candidates", "promptFeedback", "usageMetadata"])

    def __init__(self, out: Assembler) -> None:
        super().__init__(out)
        self._has_candidate = False
        self._numbers = _VERTEX_NUMBERS if re.search("/(publishers|endpoints)/", out.url) else _GEMINI_NUMBERS
        self._unfinished: Draft | None = None

    def read(self, payload: JsonObject) -> None:
        self.whole = not self.out.request.stream
        self.out.model = as_text(payload.get("modelVersion")) or self.out.model
        for candidate in objects(payload, "candidates")[:1]:
            if not candidate.get("index"):
                self._has_candidate = True
                for part in objects(field(candidate, "content", dict), "parts"):
                    self._read_part(part)
                if reason := _enum(candidate, "finishReason", self._numbers):
                    self.out.stop(reason)
        if blocked := _enum(as_object(payload.get("promptFeedback")), "blockReason", _BLOCK_NUMBERS):
            self._has_candidate = self.out.ended = True
            self.out.finish, self.out.raw_finish = "content_filter", blocked
        if usage := as_object(payload.get("usageMetadata")):
            self.out.count(
                total(usage, "promptTokenCount", "toolUsePromptTokenCount"),
                total(usage, "candidatesTokenCount", "thoughtsTokenCount"),
            )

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


def _enum(holder: JsonObject, key: str, numbers: dict[int, str]) -> str:
    value = holder.get(key)
    name = numbers.get(value, str(value)) if type(value) is int else field(holder, key, str)
    return "" if name.endswith("_UNSPECIFIED") else name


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
