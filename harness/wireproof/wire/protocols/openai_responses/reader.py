"""OpenAI Responses. A stream states each item three times: as deltas, when done, and in the final output."""

from typing import ClassVar

from wireproof.model import Finish, JsonObject
from wireproof.wire.assembly.assembler import Assembler
from wireproof.wire.assembly.drafts import Draft, DraftKind
from wireproof.wire.assembly.reader import Reader, field, objects
from wireproof.wire.jsontext import as_object, as_text, present
from wireproof.wire.protocols.openai_responses.built_ins import built_in_call

_ITEM_KINDS: dict[str, DraftKind] = {
    "message": "text",
    "reasoning": "reasoning",
    "function_call": "call",
    "custom_tool_call": "call",
}
_DELTA_KINDS: dict[str, DraftKind] = {
    "response.output_text.delta": "text",
    "response.refusal.delta": "refusal",
    "response.reasoning_text.delta": "reasoning",
    "response.reasoning_summary_text.delta": "reasoning",
    "response.reasoning.delta": "reasoning",
    "response.function_call_arguments.delta": "call",
    "response.custom_tool_call_input.delta": "call",
}
_ENDINGS = ("response.completed", "response.incomplete", "response.failed", "response.done", "response.cancelled")


class OpenAIResponsesReader(Reader):
    finishes: ClassVar[dict[str, Finish]] = {
        "completed": "stop",
        "max_output_tokens": "length",
        "content_filter": "content_filter",
        "incomplete": "length",
        "max_messages": "length",
        "reasoning_deadline_exceeded": "length",
        "steered": "other",
        "queued": "other",
        "in_progress": "other",
    }
    marks = frozenset(["type", "output"])

    def __init__(self, out: Assembler) -> None:
        super().__init__(out)
        self._by_id: dict[str, Draft] = {}
        self._by_index: dict[str, Draft] = {}
        self._announced: dict[Draft, JsonObject] = {}
        self._settled: set[Draft] = set()

    def read(self, payload: JsonObject) -> None:
        event = field(payload, "type", str)
        if kind := _DELTA_KINDS.get(event):
            draft = self._find(payload, payload.get("item_id"), kind)
            draft.kind = kind
            self.out.extend(draft, field(payload, "delta", str))
        elif event == "response.output_item.added":
            item = field(payload, "item", dict)
            if (index := str(payload.get("output_index"))) in self._by_index:
                self.log.add("index-reused", index)
            draft = self._by_index[index] = self._by_id[as_text(item.get("id"))] = self.out.open(_kind_of(item))
            self._label(draft, item)
            self._announced[draft] = item
        elif event == "response.output_item.done":
            item = field(payload, "item", dict)
            self._settle(self._find(payload, item.get("id"), _kind_of(item), announced=False), item)
        elif event == "response.function_call_arguments.done":
            draft = self._find(payload, payload.get("item_id"), "call")
            draft.name = draft.name or field(payload, "name", str)
            self._restate(draft, field(payload, "arguments", str))
        elif event == "response.output_text.done":
            if not (draft := self._find(payload, payload.get("item_id"), "text")).pieces:
                self.out.extend(draft, field(payload, "text", str))
        elif event in _ENDINGS:
            self._read_response(field(payload, "response", dict), event.removeprefix("response."))
        elif "output" in payload:
            self.whole = True
            self.require(payload, frozenset(["id", "object", "model"]))
            self._read_response(payload, "")

    def close(self) -> None:
        for draft, item in self._announced.items():
            # Some servers send an item whole when they announce it, and never again.
            if not draft.pieces and draft not in self._settled:
                self._settle(draft, item)
        for call in self.out.drafts:
            if call.kind == "call" and not call.id:
                self.log.add("id-missing", call.name, call.opened)

    def _find(self, event: JsonObject, item_id: object, kind: DraftKind, announced: bool = True) -> Draft:
        """Some servers reuse indexes and others change ids, so either may name the item."""
        index = str(event.get("output_index"))
        by_id = self._by_id.get(item_id) if isinstance(item_id, str) and item_id else None
        for draft in (by_id, self._by_index.get(index)):
            if draft and (draft.kind == kind or {draft.kind, kind} == {"text", "refusal"}):
                if by_id is None and not announced and draft in self._settled:
                    break
                return draft
        if announced:
            self.log.add("block-not-started", f"output item {index}")
        draft = self._by_index[index] = self._by_id[as_text(item_id)] = self.out.open(kind)
        return draft

    def _label(self, draft: Draft, item: JsonObject) -> None:
        if draft.kind == "opaque":
            draft.value = item
        elif draft.kind == "reasoning":
            draft.echo["item"] = item
        else:
            draft.echo |= present(item_id=item.get("id"), phase=item.get("phase"), namespace=item.get("namespace"))
            draft.id = field(item, "call_id", str) or draft.id
            draft.name = field(item, "name", str) or draft.name
            if item.get("type") == "custom_tool_call":
                draft.echo["freeform"] = True
            elif call := built_in_call(item):
                draft.name, draft.value, draft.echo = call.name, call.arguments, dict(call.echo)

    def _settle(self, draft: Draft, item: JsonObject) -> None:
        self._label(draft, item)
        self._settled.add(draft)
        if draft.kind == "call":
            arguments = item.get("input" if draft.echo.get("freeform") else "arguments")
            if isinstance(arguments, str):
                self._restate(draft, arguments)
            elif not draft.pieces and draft.value is None:
                self.out.take_arguments(draft, arguments, str)
            draft.cut = item.get("status") == "incomplete"
        elif draft.kind == "reasoning":
            if not draft.pieces:
                self.out.extend(draft, _words(item, "summary") or _words(item, "content"))
        elif draft.kind != "opaque":
            if any(part.get("type") == "refusal" for part in _content(item, "content")):
                draft.kind = "refusal"
            self._restate(draft, _words(item, "content"))

    def _restate(self, draft: Draft, whole: str) -> None:
        """The whole value is the authority, since deltas may have been lost."""
        streamed = "".join(draft.pieces)
        if whole and whole != streamed:
            if streamed:
                self.log.add("stream-disagrees", draft.name or "the text")
            draft.pieces, draft.places = [whole], [self.log.place]

    def _read_response(self, response: JsonObject, event_status: str) -> None:
        self.out.model = as_text(response.get("model"))
        self._reconcile(objects(response, "output"))
        if usage := as_object(response.get("usage")):
            self.out.count(usage.get("input_tokens"), usage.get("output_tokens"))
        if response.get("error"):
            self.out.report_failure(response)
        status = event_status if event_status in ("incomplete", "failed") else as_text(response.get("status"))
        if status in ("queued", "in_progress") and not event_status:
            self.log.add("response-pending", status)
        reason = as_text(as_object(response.get("incomplete_details")).get("reason"))
        if raw := reason or status or event_status.replace("done", "completed"):
            self.out.stop(raw)

    def _reconcile(self, output: list[JsonObject]) -> None:
        """Takes from the final output what the events did not bring, and notes what the output leaves out."""
        unclaimed: dict[str, list[Draft]] = {}
        for draft in reversed(self.out.drafts):
            unclaimed.setdefault(draft.kind.replace("refusal", "text"), []).append(draft)
        by_call_id = {draft.id: draft for draft in unclaimed.get("call", []) if draft.id}
        for item in output:
            waiting = unclaimed.get(_kind_of(item))
            if not waiting:
                self._settle(self.out.open(_kind_of(item)), item)
                continue
            draft = waiting.pop()
            unfinished = not draft.pieces or (draft.kind == "call" and draft not in self._settled)
            if unfinished and by_call_id.get(as_text(item.get("call_id")), draft) is draft:
                self._settle(draft, item)
        for kind in ("text", "call"):
            if any(draft.pieces or draft.name for draft in unclaimed.get(kind, [])):
                self.log.add("stream-disagrees", f"the final output lacks a streamed {kind}")


def _kind_of(item: JsonObject) -> DraftKind:
    return "call" if built_in_call(item) else _ITEM_KINDS.get(field(item, "type", str), "opaque")


def _content(item: JsonObject, key: str) -> list[JsonObject]:
    return [{"text": item[key]}] if isinstance(item.get(key), str) else objects(item, key)


def _words(item: JsonObject, key: str) -> str:
    return "".join(field(part, "text", str) or field(part, "refusal", str) for part in _content(item, key))
