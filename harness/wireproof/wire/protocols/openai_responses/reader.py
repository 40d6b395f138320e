"""OpenAI Responses. A whole response is read as a stream that has only its last event."""

from collections import deque
from typing import ClassVar

from wireproof.model import Finish, Json, JsonObject
from wireproof.wire.assembly.assembler import Assembler
from wireproof.wire.assembly.blocks import Order
from wireproof.wire.assembly.drafts import Draft
from wireproof.wire.assembly.reader import Reader, field
from wireproof.wire.jsontext import as_object, as_text
from wireproof.wire.protocols.openai_responses import shapes
from wireproof.wire.protocols.openai_responses.events import PART_EVENTS, WORD_EVENTS, OutputItems
from wireproof.wire.protocols.openai_responses.items import OutputItem, Passage, kind_of
from wireproof.wire.protocols.openai_responses.settling import settle

# Endings that some servers send, and that the vendor's SDK does not take for one.
_OTHER_ENDINGS = ("response.done", "response.cancelled")
_CHANGING = ("delta", "sequence_number", "obfuscation")
# The progress of tools that the server runs, and speech.
_TOOL_SUBJECTS = ("_call", "_code", "_arguments", "_command", "_content", "_tools", "audio", "transcript", "compaction")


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
    closing_event = "response.completed"
    unnamed_event = "event-name-omitted"
    done_marker = "done-marker"

    def __init__(self, out: Assembler) -> None:
        super().__init__(out)
        self._items = OutputItems(out)
        self._order = Order(out.log, "response.created", *shapes.ENDINGS)
        self._number: int | None = None
        self._response_id: Json = None
        self._has_output = False
        # The last event if it was a delta, with its name and what it added to.
        self._growing: tuple[JsonObject, bytes | None, Draft, Passage] | None = None

    def read(self, payload: JsonObject) -> None:
        self._count(payload.get("sequence_number"))
        # Nearly every event is the one before it again, with another piece.
        if self._growing and type(piece := payload.get("delta")) is str:
            earlier, event, draft, part = self._growing
            if event == self.event and earlier == payload | {
                key: earlier[key] for key in _CHANGING if key in payload and key in earlier
            }:
                part.deltas.append(piece)
                self.out.extend(draft, piece)
                return
        self._growing = None
        if "output" in payload and payload.get("type") in (None, "response"):
            self.whole = not self._items.all
            self.check(payload, shapes.RESPONSE, "response")
            self._read_response(payload, "")
        elif (name := self.type_of(payload)) != "keepalive":
            self.check(payload, shapes.EVENTS.get(name, {}), name)
            self._order.mark(name)
            self._read_event(name, payload)

    def close(self) -> None:
        for item in self._items.all:
            if item.added and not item.done and self.out.finish == "stop":
                # OpenAI itself leaves some items of its own tools to the final output.
                rule = "event-omitted" if item.kind == "opaque" and item.final else "block-not-stopped"
                self.log.add(rule, f"the end of output item {item.index}", item.draft.opened)
            has_content = item.kind == "call" or item.draft.pieces or item.done
            if self._has_output and has_content and not item.final:
                self.log.add("stream-disagrees", f"the final output lacks output item {item.index}")
        self.settle()
        self.require_ids()

    def settle(self) -> None:
        stated = [each for item in self._items.all if item.kind == "opaque" for each in item.statements]
        # A call whose output is in the same response is one that the server ran.
        answered = {as_text(each.get("call_id")) for each in stated if as_text(each.get("type")).endswith("_output")}
        for item in self._items.all:
            if item.kind == "call" and any(as_text(each.get("call_id")) in answered - {""} for each in item.statements):
                item.draft.kind, item.draft.pieces = "opaque", []
            settle(item, self.out)

    def _count(self, number: Json) -> None:
        if type(number) is int:
            if self._number is not None and number != self._number + 1:
                self.log.add(
                    "sequence-gap" if number > self._number else "sequence-broken", f"{self._number}, then {number}"
                )
            self._number = number

    def _read_event(self, name: str, event: JsonObject) -> None:
        subject, _, stage = name.rpartition(".")
        if subject in WORD_EVENTS and stage in ("delta", "done"):
            item, part = self._items.read_words(event, WORD_EVENTS[subject], stage)
            if stage == "delta":
                self._growing = event, self.event, item.draft, part
        elif subject in PART_EVENTS and stage in ("added", "done"):
            self._items.read_part(event, PART_EVENTS[subject], stage)
        elif subject == "response.output_item" and stage in ("added", "done"):
            if stated := field(event, "item", dict):
                (self._items.add if stage == "added" else self._items.finish)(event.get("output_index"), stated)
        elif name in shapes.OPENINGS + shapes.ENDINGS + _OTHER_ENDINGS:
            response = field(event, "response", dict)
            self._identify(response.get("id"), name)
            if name in shapes.OPENINGS:
                if response.get("status") in ("completed", "incomplete", "failed"):
                    self.log.add("field-value", f"the status in {name} is {response['status']}")
            else:
                self.closed |= name in shapes.ENDINGS
                self._read_response(response, stage.replace("done", "completed"))
        elif name not in shapes.EVENTS and not subject.endswith(_TOOL_SUBJECTS):
            self.log.add("event-unknown", name)

    def _identify(self, response_id: Json, name: str) -> None:
        if response_id and self._response_id not in (None, response_id):
            if name == "response.created" and self._items.all:
                self.log.fail("stream-restarted")
            else:
                self.log.add("response-id-changing", f"{self._response_id}, then {response_id}")
        self._response_id = self._response_id or response_id

    def _read_response(self, response: JsonObject, event_status: str) -> None:
        self.out.model = as_text(response.get("model"))
        if response.get("output") is not None and not self._has_output:
            self._has_output = True
            self._pair(self.listed(response, "output"))
        if usage := as_object(response.get("usage")):
            counts = (("input_tokens", "prompt_tokens"), ("output_tokens", "completion_tokens"))
            self.out.count(*(usage.get(key, usage.get(chat_key)) for key, chat_key in counts))
        elif event_status == "completed":
            self.log.add("field-omitted", "usage")
        if response.get("error"):
            self.out.report_failure(response)
        status = as_text(response.get("status"))
        reason = as_text(as_object(response.get("incomplete_details")).get("reason"))
        if event_status and status not in ("", event_status):
            self.log.add("stream-disagrees", f"the stream ends as {event_status}, and the status is {status}")
        elif reason and status == "completed":
            self.log.add("field-value", f"the status is completed, and yet it is incomplete by {reason}")
        if event_status and (event_status != "completed" or status in ("", "queued", "in_progress")):
            status = event_status
        if status in ("queued", "in_progress"):
            self.log.add("response-pending", status)
        elif status == "incomplete" and not reason:
            self.log.add("field-omitted", "incomplete_details.reason")
        if raw := (reason if status != "failed" else "") or status:
            self.out.stop(raw)

    def _pair(self, output: list[JsonObject]) -> None:
        """Gives each item of the final output to the streamed one with its id, or else to the next of its kind."""
        streamed = list(self._items.all)
        named = {
            key: item
            for item in streamed
            for each in item.statements or [{"id": item.id}]
            for key in _keys(item.kind, each)
        }
        paired: list[OutputItem | None] = []
        for stated in output:
            item = next(
                (named[key] for key in _keys(kind_of(stated), stated) if key in named and not named[key].final), None
            )
            paired.append(item)
            if item:
                item.final = stated
        waiting: dict[str, deque[OutputItem]] = {}
        for item in streamed:
            if not item.final:
                waiting.setdefault(item.kind, deque()).append(item)
        positions = {item: position for position, item in enumerate(streamed)}
        if (order := [positions[item] for item in paired if item]) != sorted(order):
            self.log.add("stream-disagrees", "the final output has the items in another order")
        for stated, item in zip(output, paired, strict=True):
            if item is None and waiting.get(kind := kind_of(stated)):
                item = waiting[kind].popleft()
            elif item is None:
                item = self._items.open(kind)
                if not self.whole and kind in ("text", "call"):
                    self.log.add("item-not-streamed", kind)
            if item.id and stated.get("id") != item.id:
                self.log.add("item-id-changing", f"{item.id}, then {stated.get('id') or 'none'}")
            item.final = stated


def _keys(kind: str, stated: JsonObject) -> list[tuple[str, str, str]]:
    return [(kind, key, value) for key in ("call_id", "id") if (value := as_text(stated.get(key)))]
