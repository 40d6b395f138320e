"""Cohere's replies. A stream numbers its content blocks and its calls apart, each from 0."""

from typing import ClassVar

from wireproof.model import Finish, Json, JsonObject
from wireproof.wire.assembly.assembler import Assembler
from wireproof.wire.assembly.blocks import Blocks, Order
from wireproof.wire.assembly.drafts import Draft, DraftKind
from wireproof.wire.assembly.reader import Reader, field
from wireproof.wire.assembly.shapes import FILLED, Fields, Shape, fields
from wireproof.wire.jsontext import as_object, as_text
from wireproof.wire.protocols.cohere.request import PLAN, THINKING

_CONTENT_KINDS: dict[str, DraftKind] = {"text": "text", "thinking": "reasoning"}
# They hold nothing that a Reply has a place for.
_OTHER_EVENTS = ("citation-start", "citation-end")


def _holding(**held: Shape) -> Fields:
    """Cohere's SDK types every field of an event as optional."""
    return fields({"delta": fields({"message": fields(held)})})


_COUNTS = fields(optional={"input_tokens": float, "output_tokens": float})
_ENDING = fields({"usage": fields(optional={"tokens": _COUNTS, "billed_units": _COUNTS})})
_WHOLE = _ENDING | fields(id=FILLED)
_EVENTS: dict[str, Fields] = {
    "message-start": fields({"id": FILLED}),
    "tool-plan-delta": _holding(tool_plan=str),
    "content-start": _holding(content=fields({"type": FILLED})),
    "content-delta": _holding(content=dict),
    "tool-call-start": _holding(tool_calls=fields({"function": dict})),
    "tool-call-delta": _holding(tool_calls=fields({"function": fields({"arguments": object})})),
    "message-end": fields({"delta": _ENDING}),
}


class CohereReader(Reader):
    finishes: ClassVar[dict[str, Finish]] = {
        "COMPLETE": "stop",
        "STOP_SEQUENCE": "stop",
        "TOOL_CALL": "tool_calls",
        "MAX_TOKENS": "length",
        "ERROR": "error",
        "TIMEOUT": "error",
    }
    marks = frozenset(["type", "message"])
    closing_event = "message-end"

    def __init__(self, out: Assembler) -> None:
        super().__init__(out)
        self._content, self._calls = Blocks(out), Blocks(out)
        self._order = Order(out.log, "message-start", self.closing_event)
        self._plan: Draft | None = None

    def read(self, payload: JsonObject) -> None:
        event = field(payload, "type", str)
        if isinstance(payload.get("message"), str):
            self.out.report_failure(payload)
        elif "message" in payload:
            self._read_whole(payload)
        elif event != "debug" and self._order.mark(event):
            self.check(payload, _EVENTS.get(event, {}), event)
            self._read_event(event, payload.get("index"), field(payload, "delta", dict))

    def close(self) -> None:
        self._content.close()
        self._calls.close()
        self.require_ids()
        for draft in self.out.drafts:
            # Cohere streams no arguments for a tool that takes none.
            if draft.kind == "call" and not (self.whole or draft.pieces or draft.value):
                self.log.add("field-omitted", "a call's arguments", draft.opened)
                draft.value = {}

    def _read_whole(self, reply: JsonObject) -> None:
        self.whole = True
        self.check(reply, _WHOLE, "reply")
        self._read_message(field(reply, "message", dict))
        self._read_ending(reply)

    def _read_event(self, event: str, index: Json, delta: JsonObject) -> None:
        message = field(delta, "message", dict)
        if type(index) is not int and event.startswith(("content-", "tool-call-")):
            self.log.add("index-missing", event)
        match event:
            case "content-delta":
                content = field(message, "content", dict)
                key = "thinking" if content.get("thinking") is not None and not content.get("text") else "text"
                self._add_content(self._content.grow(index, _CONTENT_KINDS[key]), content)
            case "tool-call-delta":
                self._add_to_call(self._calls.grow(index, "call"), field(message, "tool_calls", dict))
            case "tool-plan-delta":
                self._add_plan(field(message, "tool_plan", str))
            case "content-start":
                content = field(message, "content", dict)
                if draft := self._content.start(index, _kind_of(content)):
                    self._add_content(draft, content)
            case "tool-call-start":
                call = field(message, "tool_calls", dict)
                if draft := self._calls.start(index, "call", field(call, "id", str)):
                    self._start_call(draft, call)
            case "content-end":
                self._content.stop(index)
            case "tool-call-end":
                self._calls.stop(index)
            case "message-start":
                self._read_message(message)
            case "message-end":
                self._read_ending(delta)
                self.closed = self.out.ended = True
            case _ if event not in _OTHER_EVENTS:
                self.log.add("event-unknown", event)

    def _read_message(self, message: JsonObject) -> None:
        if (role := field(message, "role", str)) != "assistant":
            self.log.add("role-wrong" if role else "role-missing", role)
        if text := as_text(message.get("content")):
            self.log.add("field-coerced", "content is a string")
            self.out.write("text", text)
        else:
            for content in self.listed(message, "content"):
                self._add_content(self.out.open(_kind_of(content)), content)
        self._add_plan(field(message, "tool_plan", str))
        for call in self.listed(message, "tool_calls"):
            self._start_call(self.out.open("call"), call)

    def _read_ending(self, ending: JsonObject) -> None:
        reason = field(ending, "finish_reason", str)
        if error := ending.get("error"):
            self.out.report_failure({"message": error, "type": reason})
        if reason:
            self.out.stop(reason)
        usage = as_object(ending.get("usage"))
        # What is billed leaves out the tokens of Cohere's own prompt. Both are typed as floats.
        if counts := as_object(usage.get("tokens") or usage.get("billed_units")):
            self.out.count(_whole(counts.get("input_tokens")), _whole(counts.get("output_tokens")))

    def _add_content(self, draft: Draft, content: JsonObject) -> None:
        if draft.kind == "opaque":
            draft.value = draft.value or content
        elif draft.kind == "reasoning":
            draft.echo = dict(THINKING)
            self.out.extend(draft, field(content, "thinking", str))
        else:
            self.out.extend(draft, field(content, "text", str))

    def _add_plan(self, piece: str) -> None:
        if piece:
            self._plan = self._plan or self.out.open("reasoning")
            self._plan.echo = dict(PLAN)
            self.out.extend(self._plan, piece)

    def _start_call(self, draft: Draft, call: JsonObject) -> None:
        draft.id = field(call, "id", str)
        if (kind := field(call, "type", str)) != "function":
            self.log.add("type-unknown" if kind else "type-missing", kind)
        self._add_to_call(draft, call)

    def _add_to_call(self, draft: Draft, call: JsonObject) -> None:
        function = field(call, "function", dict)
        draft.id, draft.name = draft.id or field(call, "id", str), draft.name or field(function, "name", str)
        self.out.take_arguments(draft, self.out.arguments_in(function, "arguments"), str)


def _kind_of(content: JsonObject) -> DraftKind:
    return _CONTENT_KINDS.get(
        field(content, "type", str) or ("thinking" if "thinking" in content else "text"), "opaque"
    )


def _whole(count: Json) -> Json:
    return int(count) if type(count) is float and count.is_integer() else count
