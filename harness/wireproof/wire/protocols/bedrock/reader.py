"""Bedrock's Converse. A stream's events arrive as `{event type: payload}`, and only calls have a start event."""

from contextlib import suppress
from typing import ClassVar

from wireproof.model import Finish, Json, JsonObject
from wireproof.wire.assembly.assembler import Assembler
from wireproof.wire.assembly.blocks import Blocks, Order
from wireproof.wire.assembly.drafts import Draft
from wireproof.wire.assembly.reader import Reader, field, objects, total
from wireproof.wire.assembly.shapes import Shape, fields
from wireproof.wire.jsontext import as_object, as_text, loads, present

_ROLE = ("assistant",)
_CALL = fields(toolUseId=str, name=str)
_TOTALS = fields({"metrics": fields(latencyMs=int)}, usage=fields(inputTokens=int, outputTokens=int, totalTokens=int))
_BLOCK = fields(optional={"toolUse": _CALL, "reasoningContent": fields(optional={"reasoningText": fields(text=str)})})
_WHOLE = _TOTALS | fields(output=fields(message=fields(role=_ROLE, content=[_BLOCK])))
_EVENTS: dict[str, Shape] = {
    "messageStart": fields(role=_ROLE),
    "contentBlockStart": fields(contentBlockIndex=int, start=fields(optional={"toolUse": _CALL})),
    "contentBlockDelta": fields(contentBlockIndex=int, delta=fields(optional={"toolUse": fields(input=object)})),
    "contentBlockStop": fields(contentBlockIndex=int),
    "messageStop": dict,
    "metadata": _TOTALS,
}
_INPUT_COUNTS = ("inputTokens", "cacheReadInputTokens", "cacheWriteInputTokens")


class BedrockReader(Reader):
    finishes: ClassVar[dict[str, Finish]] = {
        "end_turn": "stop",
        "stop_sequence": "stop",
        "tool_use": "tool_calls",
        "max_tokens": "length",
        "model_context_window_exceeded": "length",
        "guardrail_intervened": "content_filter",
        "content_filtered": "content_filter",
        "malformed_model_output": "error",
        "malformed_tool_use": "error",
    }
    marks = frozenset([*_EVENTS, "output", "stopReason"])
    closing_event = "metadata"

    def __init__(self, out: Assembler) -> None:
        super().__init__(out)
        self._blocks = Blocks(out)
        self._order = Order(out.log, "messageStart", "metadata")

    def read(self, payload: JsonObject) -> None:
        name = next(key for key in payload if key in self.marks)
        if name not in _EVENTS:
            self._read_whole(payload)
            return
        event = field(payload, name, dict)
        self.check(event, _EVENTS[name], name)
        if not self._order.mark(name):
            return
        index = event.get("contentBlockIndex")
        if name == "contentBlockDelta":
            self._read_delta(index, self._member(field(event, "delta", dict)))
        elif name == "contentBlockStart":
            self._read_start(index, self._member(field(event, "start", dict)))
        elif name == "contentBlockStop":
            self._blocks.stop(index, starts_itself=True)
        elif name == "messageStop":
            self._read_reason(event)
            self.out.ended = True
        elif name == "metadata":
            self._read_usage(event)
            self.closed = self.out.ended

    def close(self) -> None:
        self._blocks.close()
        self.require_ids()
        for draft in self.out.drafts:
            if draft.kind == "opaque" and draft.pieces and "toolUse" in draft.value:
                with suppress(ValueError):
                    draft.value["toolUse"]["input"] = loads("".join(draft.pieces))

    def _read_whole(self, payload: JsonObject) -> None:
        self.whole = True
        self.check(payload, _WHOLE, "reply")
        message = field(field(payload, "output", dict), "message", dict)
        if not message:
            self.log.fail("choices-missing")
        for block in self.listed(message, "content"):
            for key, value in self._member(block).items():
                self._read_block(key, {key: value})
        self._read_reason(payload)
        self._read_usage(payload)
        # The server closes the JSON of a call that the limit cut, so the arguments look whole.
        if self.out.finish == "length" and self.out.drafts:
            self.out.drafts[-1].cut = True

    def _read_block(self, key: str, block: JsonObject) -> None:
        if key == "text":
            self.out.extend(self.out.open("text"), field(block, key, str))
        elif key == "citationsContent":
            cited = objects(field(block, key, dict), "content")
            self.out.extend(self.out.open("text"), "".join(field(each, "text", str) for each in cited))
        elif key == "reasoningContent":
            thought = field(block, key, dict)
            self._think(self.out.open("reasoning"), thought | field(thought, "reasoningText", dict))
        elif _is_client_call(block):
            self._label(self.out.open("call"), block[key])
        else:
            self.out.open("opaque", block)

    def _read_start(self, index: Json, start: JsonObject) -> None:
        if _is_client_call(start):
            if call := self._blocks.start(index, "call", field(start["toolUse"], "toolUseId", str)):
                self._label(call, {"input": {}} | start["toolUse"])
        elif start.keys() & {"toolUse", "toolResult", "image"}:
            if draft := self._blocks.start(index, "opaque"):
                draft.value = {key: field(start, key, dict) for key in start}
        else:
            self.log.add("field-value", "a block of text or reasoning has a start event")

    def _read_delta(self, index: Json, delta: JsonObject) -> None:
        grow = self._blocks.grow
        for key in delta:
            if key == "text":
                self.out.extend(grow(index, "text", starts_itself=True), field(delta, key, str))
            elif key == "toolUse":
                self.out.take_arguments(grow(index, "call"), field(delta, key, dict).get("input"), str)
            elif key == "reasoningContent":
                self._think(grow(index, "reasoning", starts_itself=True), field(delta, key, dict))
            elif key == "citation":
                grow(index, "text", starts_itself=True)
            elif key in as_object(held := grow(index, "opaque", starts_itself=True).value) and key == "toolResult":
                held[key]["content"] = field(held[key], "content", list) + objects(delta, key)
            elif key in as_object(held):
                held[key] |= field(delta, key, dict)
            else:
                self.log.add("event-unknown", f"a delta of {key}")

    def _member(self, union: JsonObject) -> JsonObject:
        """The members of a union that are set. boto3 raises unless there is exactly one."""
        members = {key: value for key, value in union.items() if value is not None and key != "__type"}
        if len(members) != 1:
            self.log.add("part-mixed" if members else "field-missing", ", ".join(members) or "a block's content")
        return members

    def _label(self, call: Draft, labels: JsonObject) -> None:
        call.id, call.name = field(labels, "toolUseId", str), field(labels, "name", str)
        self.out.take_arguments(call, self.out.arguments_in(labels, "input"), dict)

    def _think(self, draft: Draft, thought: JsonObject) -> None:
        self.out.extend(draft, field(thought, "text", str))
        for kept, key in (("signature", "signature"), ("data", "redactedContent")):
            draft.echo |= present(**{kept: as_text(draft.echo.get(kept)) + field(thought, key, str)})

    def _read_reason(self, holder: JsonObject) -> None:
        if reason := field(holder, "stopReason", str):
            self.out.stop(reason)

    def _read_usage(self, holder: JsonObject) -> None:
        if usage := as_object(holder.get("usage")):
            self.out.count(total(usage, *_INPUT_COUNTS), usage.get("outputTokens"))


def _is_client_call(block: JsonObject) -> bool:
    return "toolUse" in block and field(block, "toolUse", dict).get("type") != "server_tool_use"
