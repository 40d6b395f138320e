"""Gemini's generateContent. A stream is a run of payloads shaped like the whole reply."""

import re
from itertools import groupby
from typing import ClassVar

from wireproof.model import Finish, Json, JsonObject, limits
from wireproof.wire.assembly.assembler import Assembler
from wireproof.wire.assembly.drafts import Draft, DraftKind
from wireproof.wire.assembly.reader import Reader, WrongShape, field, objects, total
from wireproof.wire.assembly.shapes import fields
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
_INPUT_COUNTS = ("promptTokenCount", "toolUsePromptTokenCount")
_OUTPUT_COUNTS = ("candidatesTokenCount", "thoughtsTokenCount")
# Protocol buffers leave out whatever is empty or zero, so no field is required.
_CONTENT = fields(
    optional={"role": ("model", ""), "parts": [fields(optional={"thought": bool, "thoughtSignature": str})]}
)
_REPLY = fields(
    optional={
        "candidates": [fields(optional={"index": int, "content": _CONTENT, "safetyRatings": list})],
        "usageMetadata": fields(optional=dict.fromkeys((*_INPUT_COUNTS, *_OUTPUT_COUNTS, "totalTokenCount"), int)),
        "promptFeedback": dict,
        "modelVersion": str,
        "responseId": str,
    }
)
_PART_LABELS = frozenset(["thought", "thoughtSignature", "thought_signature"])
_PART_KINDS = frozenset(
    ["inlineData", "fileData", "executableCode", "codeExecutionResult", "toolCall", "toolResponse", "functionResponse"]
)
_READ_KEYS = ("finishReason", "functionCall", "thoughtSignature", "usageMetadata", "promptFeedback", "blockReason")
_SNAKE_KEYS = {re.sub("([A-Z])", r"_\1", key).lower(): key for key in (*_READ_KEYS, *_INPUT_COUNTS, *_OUTPUT_COUNTS)}
_PATH_STEP = re.compile(r"\.([^.\[]+)|\[(\d{1,9})\]|\[['\"](.*?)['\"]\]")


class GeminiReader(Reader):
    finishes: ClassVar[dict[str, Finish]] = {raw: finish for finish, raws in _FINISHES.items() for raw in raws.split()}
    marks = frozenset(["candidates", "promptFeedback", "usageMetadata", "prompt_feedback"])
    done_marker = "sse-data-not-json"

    def __init__(self, out: Assembler) -> None:
        super().__init__(out)
        self._has_candidate = self._has_usage = False
        extra = out.request.options.extra
        config = as_object(extra.get("generationConfig") or extra.get("generation_config"))
        # With a count above 1, further candidates are other answers and not more of this one.
        count = config.get("candidateCount") or config.get("candidate_count")
        self._alternatives = count not in (None, 1) or not out.request.messages
        self._numbers = _VERTEX_NUMBERS if re.search("/(publishers|endpoints)/", out.url) else _GEMINI_NUMBERS
        self._unfinished: Draft | None = None
        self._partial: list[tuple[Draft, JsonObject]] = []

    def read(self, payload: JsonObject) -> None:
        self.whole = not self.out.request.stream
        payload = self._camel_case(payload)
        self.check(payload, _REPLY, "reply")
        self.out.model = as_text(payload.get("modelVersion")) or self.out.model
        for position, candidate in enumerate(self.listed(payload, "candidates")):
            if self._belongs(candidate, position):
                self._read_candidate(self._camel_case(candidate))
        feedback = self._camel_case(as_object(payload.get("promptFeedback")))
        if blocked := _enum(feedback, "blockReason", _BLOCK_NUMBERS):
            self._has_candidate = self.out.ended = True
            self.out.finish, self.out.raw_finish = "content_filter", blocked
        if usage := self._camel_case(as_object(payload.get("usageMetadata"))):
            self._has_usage = True
            self.out.count(total(usage, *_INPUT_COUNTS), total(usage, *_OUTPUT_COUNTS))

    def close(self) -> None:
        if not self._has_candidate:
            self.log.fail("choices-missing")
        elif not self._has_usage:
            self.log.add("field-omitted", "usageMetadata")
        if self._unfinished:
            self._unfinished.cut = True
        for (draft, path), run in groupby(self._partial, lambda each: (each[0], field(each[1], "jsonPath", str))):
            _place(draft.value, path, [piece for _, piece in run])

    def _camel_case(self, holder: JsonObject) -> JsonObject:
        """The service takes either spelling in a request, but writes only one, and its SDK reads only that one."""
        if _SNAKE_KEYS.keys().isdisjoint(holder):
            return holder
        self.log.add("field-misnamed", ", ".join(key for key in holder if key in _SNAKE_KEYS))
        return holder | {_SNAKE_KEYS[key]: value for key, value in holder.items() if key in _SNAKE_KEYS and value}

    def _belongs(self, candidate: JsonObject, position: int) -> bool:
        """Whether it is the first answer, or more of it."""
        if not (candidate.get("index", position) and (position or self._alternatives)):
            if candidate.get("index"):
                self.log.add("index-out-of-range", f"the one candidate has the index {candidate['index']}")
            return True
        if self._alternatives:
            return False
        self.log.add("choices-split")
        # A second candidate with text of its own is another answer.
        parts = self.listed(field(candidate, "content", dict), "parts")
        return any("functionCall" in part for part in parts) and not any(part.get("text") for part in parts)

    def _read_candidate(self, candidate: JsonObject) -> None:
        self._has_candidate = True
        parts = self.listed(field(candidate, "content", dict), "parts")
        for part in parts:
            self._read_part(self._camel_case(part))
        if not parts or not candidate["content"].get("role"):
            self.log.add("field-omitted", "content.role" if parts else "content.parts")
        if reason := _enum(candidate, "finishReason", self._numbers):
            self.out.stop(reason)

    def _read_part(self, part: JsonObject) -> None:
        echo = present(thoughtSignature=part.get("thoughtSignature"))
        held = [key for key, value in part.items() if value is not None and key not in _PART_LABELS]
        kind: DraftKind = "reasoning" if part.get("thought") not in (None, False, "false") else "text"
        text = field(part, "text", str)
        if "functionCall" in held:
            if text:
                self.log.add("part-mixed", "text, functionCall")
                self.out.write(kind, text)
            draft = self._read_call(field(part, "functionCall", dict))
        elif text or held in ([], ["text"]):
            if not held and not echo:
                self.log.add("field-omitted", "a part's content")
            if not text and not echo:
                return
            draft = self.out.write(kind, text)
        else:
            if _PART_KINDS.isdisjoint(held):
                self.log.add("event-unknown", f"a part of {', '.join(held)}")
            draft = self.out.open("opaque", part)
        draft.echo |= echo

    def _read_call(self, call: JsonObject) -> Draft:
        if self.out.ended:
            self.log.add("finish-reason-early", "a call")
        if self._unfinished and call.get("name"):
            self._unfinished.cut = True
        draft = self._unfinished if self._unfinished and not call.get("name") else self.out.open("call", {})
        draft.id, draft.name = field(call, "id", str) or draft.id, field(call, "name", str) or draft.name
        arguments = self.out.arguments_in(call, "args")
        if arguments is None and not (self._unfinished or call.get("willContinue")):
            self.log.add("field-omitted", "functionCall.args")
        self.out.take_arguments(draft, arguments, dict)
        self._partial += [(draft, piece) for piece in objects(call, "partialArgs")]
        self._unfinished = draft if call.get("willContinue") else None
        return draft


def _enum(holder: JsonObject, key: str, numbers: dict[int, str]) -> str:
    value = holder.get(key)
    name = numbers.get(value, str(value)) if type(value) is int else field(holder, key, str)
    return "" if name.endswith("_UNSPECIFIED") else name


def _place(arguments: Json, path: str, pieces: list[JsonObject]) -> None:
    """Vertex AI can stream arguments as values at JSON paths, a string in several pieces."""
    steps = [int(number) if number else name or quoted for name, number, quoted in _PATH_STEP.findall(path)]
    if not 0 < len(steps) <= limits.NESTING:
        raise WrongShape(f"jsonPath is {path}")
    values = [piece[key] for piece in pieces for key in ("stringValue", "numberValue", "boolValue") if key in piece]
    value = "".join(values) if values and all(isinstance(each, str) for each in values) else [None, *values][-1]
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
