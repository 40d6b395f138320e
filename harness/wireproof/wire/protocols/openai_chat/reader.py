"""OpenAI chat completions, and the many servers that resemble them."""

import json
from typing import ClassVar

from wireproof.model import Finish, Json, JsonObject
from wireproof.wire.assembly.assembler import Assembler
from wireproof.wire.assembly.drafts import Draft
from wireproof.wire.assembly.failures import failure_in
from wireproof.wire.assembly.reader import Reader, WrongShape, field
from wireproof.wire.jsontext import as_object, as_objects, as_text, dumps
from wireproof.wire.protocols.openai_chat.chat_calls import ChatCalls

_ENVELOPE = frozenset(["id", "object", "created", "model"])
# What a content filter reports in a chunk of its own.
_VERDICT_KEYS = frozenset(["prompt_filter_results", "prompt_annotations", "moderation"])
_PART_TYPES = ("text", "output_text", "thinking", "reasoning", "refusal")


class OpenAIChatReader(Reader):
    finishes: ClassVar[dict[str, Finish]] = {
        "stop": "stop",
        "length": "length",
        "tool_calls": "tool_calls",
        "function_call": "tool_calls",
        "content_filter": "content_filter",
    }
    marks = frozenset(["choices", "usage"])
    closing_event = "[DONE]"

    def __init__(self, out: Assembler) -> None:
        super().__init__(out)
        self._calls = ChatCalls(out)
        self._text: Draft | None = None
        self._thought: Draft | None = None
        self._details: list[JsonObject] = []
        # The text of the last whole message that came beside a delta.
        self._restated = ""
        self._has_role = self._has_choice = self._has_delta = False
        # With n above 1, further choices are other answers and not more of this one.
        self._alternatives = out.request.options.extra.get("n") not in (None, 0, 1) or not out.request.messages

    def read(self, payload: JsonObject) -> None:
        choices = payload.get("choices")
        if not choices:
            self._read_without_choices(payload)
        else:
            if not payload.keys() >= _ENVELOPE:
                self.log.add("field-missing", ", ".join(sorted(_ENVELOPE - payload.keys())))
            for choice in choices if type(choices) is list else [None]:
                if type(choice) is not dict:
                    raise WrongShape(f"choices is {dumps(choices)}")
                self._read_choice(choice)
        if not self.out.model:
            self.out.model = as_text(payload.get("model"))
        if usage := payload.get("usage"):
            self._read_usage(as_object(usage), bool(choices))
        if "x_groq" in payload:
            groq = as_object(payload["x_groq"])
            if groq.get("usage") and not usage:
                self._read_usage(as_object(groq["usage"]), False)
            if failure := failure_in(groq):
                self.out.report_failure(failure)

    def close(self) -> None:
        if not self._has_choice:
            self.log.fail("choices-missing")
        elif not self._has_role and (self.out.drafts or self.out.finish != "content_filter"):
            self.log.add("role-missing", place=self.out.drafts[0].opened if self.out.drafts else None)
        if self._has_delta and not self.out.request.stream and self.out.request.messages:
            self.log.add("framing-not-as-asked", "a whole message was asked for")
        if self._restated and not self._text:
            self.log.add("stream-disagrees", "the text is only in the whole message")
            self.out.ended = False
            self._read_content(self._restated)
        if self._thought and self._details:
            self._thought.echo["reasoning_details"] = _merged(self._details)
        self._calls.close()

    def _read_without_choices(self, payload: JsonObject) -> None:
        if payload.get("object") == "chat.completion" and not self._has_choice:
            self.whole = True
        elif payload.get("usage") and payload.get("choices") == []:
            self.log.add("usage-chunk")
        elif payload.get("choices") == [] and not _VERDICT_KEYS.isdisjoint(payload):
            self.log.add("filter-chunk")
        else:
            self.log.add("chunk-without-choices")

    def _read_usage(self, usage: JsonObject, beside_choices: bool) -> None:
        self.out.count(usage.get("prompt_tokens"), usage.get("completion_tokens"))
        if type(usage.get("prompt_tokens")) is not int or type(usage.get("completion_tokens")) is not int:
            self.log.add("usage-incomplete")
        elif beside_choices and not self.whole:
            self.log.add("usage-beside-choices")

    def _read_choice(self, choice: JsonObject) -> None:
        if choice.get("index") != 0 and not self._belongs(choice):
            return
        self._has_choice = True
        delta = choice.get("delta")
        if type(delta) is dict and (self._has_delta or not self._is_whole(choice)):
            self._has_delta = True
            # Nearly every event is one piece of text or of a call, and nothing else.
            if len(delta) == 1 and self._text and type(piece := delta.get("content")) is str:
                self.out.extend(self._text, piece)
            elif len(delta) == 1 and delta.get("tool_calls"):
                self._calls.read(delta, streamed=True)
            else:
                self._read_message(delta, streamed=True)
        elif type(choice.get("message")) is dict and not self._has_delta:
            self.whole = True
            self._read_message(choice["message"], streamed=False)
        elif field(choice, "delta", dict) or field(choice, "message", dict) or self.out.request.stream:
            self.log.add("choice-without-delta")
        elif not self._has_delta:
            self.whole = True
            if choice.get("finish_reason") != "content_filter":
                self.log.fail("choices-missing", "the choice has no message")
        if self._has_delta and "message" in choice:
            self._take_unstreamed(as_object(choice["message"]))
        if "error" in choice and (failure := failure_in(choice)):
            self.out.report_failure(failure)
        if (reason := choice.get("finish_reason")) is not None:
            if reason in ("", "null"):
                self.log.add("field-blank", "finish_reason")
            elif not (self.out.finish and choice.get("index") and self.whole and reason != "length"):
                self.out.stop(str(reason))

    def _is_whole(self, choice: JsonObject) -> bool:
        """Some servers put both a message and a delta in every choice, streamed or not."""
        request = self.out.request
        unstreamed = not request.stream and (request.messages or choice.get("finish_reason"))
        return bool(choice.get("message") and (unstreamed or not choice["delta"]))

    def _take_unstreamed(self, message: JsonObject) -> None:
        """Some streams carry the whole message beside their deltas, and its content nowhere else."""
        self._restated = as_text(message.get("content")) or self._restated
        if message.get("tool_calls") and not any(draft.kind == "call" for draft in self.out.drafts):
            self.log.add("stream-disagrees", "the calls are only in the whole message")
            self._calls.read(message, streamed=False)

    def _belongs(self, choice: JsonObject) -> bool:
        if choice.get("index") is None:
            self.log.add("field-missing", "index")
            return not (self.whole and self._alternatives)
        if self._alternatives and (self._has_choice or "delta" in choice):
            return False
        self.log.add("choices-split")
        # A second whole message with text of its own is another answer.
        message = as_object(choice.get("message"))
        if self._text and message.get("content") and not message.get("tool_calls"):
            return False
        self.out.ended = False
        return True

    def _read_message(self, message: JsonObject, streamed: bool) -> None:
        role = message.get("role")
        if role == "tool":
            # Spark reports the searches that it ran itself in this shape.
            self.out.open("opaque", message)
            self.log.add("server-tool-message")
            return
        if role is not None:
            if role != "assistant":
                self.log.add("role-wrong", dumps(role))
            elif self._has_role and streamed:
                self.log.add("role-repeated")
            elif self.out.drafts:
                self.log.add("role-late")
            self._has_role = True
        self._read_reasoning(message)
        if "security_suggest" in message and as_object(message["security_suggest"]).get("action") == "HIDE_CONTINUE":
            self.log.add("content-hidden")
        elif content := message.get("content"):
            self._read_content(content)
        elif "audio" in message:
            self._read_audio(field(message, "audio", dict))
        if message.get("refusal"):
            self.out.write("refusal", field(message, "refusal", str))
        if calls := message.get("tool_calls"):
            self._calls.read(message, streamed)
        elif legacy := field(message, "function_call", dict):
            self._calls.read_legacy(legacy)
        elif calls == []:
            self.log.add("tool-calls-empty")

    def _read_reasoning(self, message: JsonObject) -> None:
        thought = message.get("reasoning_content") or message.get("reasoning") or message.get("reasoning_text")
        details = message.get("reasoning_details")
        if thought or details:
            self._thought = self._thought or self.out.open("reasoning")
            self.out.extend(self._thought, as_text(thought))
            self._details += as_objects(details)

    def _read_audio(self, audio: JsonObject) -> None:
        if transcript := field(audio, "transcript", str):
            self._read_content(transcript)
        if audio.get("expires_at") and not self.whole:
            # The expiry time is the last update of a spoken answer, and stands in for the finish reason.
            self.out.ended, self.out.needs_reason = True, False

    def _read_content(self, content: Json) -> None:
        if not isinstance(content, str) and _is_json_answer(content, self.out.request.options.json_output):
            self.log.add("content-object")
            content = json.dumps(content, ensure_ascii=False)
        if isinstance(content, str):
            self._text = self._text or self.out.open("text")
            self.out.extend(self._text, content)
            return
        if not isinstance(content, list | dict):
            raise WrongShape(f"content is {dumps(content)}")
        self.log.add("content-parts")
        for part in content if isinstance(content, list) else [content]:
            part = part if isinstance(part, dict) else {"type": "text", "text": part}
            if part.get("type") in ("thinking", "reasoning"):
                inner = part.get("thinking") or part.get("text")
                thought = as_text(inner) or "".join(as_text(piece.get("text")) for piece in as_objects(inner))
                self._read_reasoning({"reasoning": thought})
            elif part.get("type") == "refusal":
                self.out.write("refusal", field(part, "refusal", str))
            elif "text" in part:
                self._read_content(field(part, "text", str))
            else:
                self.out.open("opaque", part)


def _is_json_answer(content: Json, asked_for: bool) -> bool:
    """Whether `content` is the model's JSON, parsed by the server, rather than typed parts."""
    if any(part.get("type") in _PART_TYPES for part in as_objects(content)):
        return False
    return asked_for or (isinstance(content, dict) and content.keys() != {"text"})


def _merged(pieces: list[JsonObject]) -> list[JsonObject]:
    """OpenRouter streams each reasoning detail in pieces, and wants it back whole."""
    runs: list[list[JsonObject]] = []
    for piece in pieces:
        if runs and "data" not in piece and all(runs[-1][0].get(key) == piece.get(key) for key in ("type", "index")):
            runs[-1].append(piece)
        else:
            runs.append([piece])
    details = []
    for first, *rest in runs:
        key = "summary" if first.get("type") == "reasoning.summary" else "text"
        words = {key: "".join(as_text(piece.get(key)) for piece in (first, *rest))} if rest else {}
        details.append(first | {label: value for piece in rest for label, value in piece.items() if value} | words)
    return details
