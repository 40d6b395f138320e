"""Follows a stream's events to the items and parts that they belong to, and judges their order on the way."""

from typing import NamedTuple

from wireproof.model import Json, JsonObject
from wireproof.wire.assembly.assembler import Assembler
from wireproof.wire.assembly.drafts import DraftKind
from wireproof.wire.assembly.reader import field
from wireproof.wire.jsontext import as_text, dumps
from wireproof.wire.protocols.openai_responses.items import OutputItem, Passage, kind_of, part_words, words_of


class WordEvents(NamedTuple):
    """The delta and done events of one kind of words."""

    kind: DraftKind
    index_key: str
    words_key: str
    # The type of the part that must have been added for them, if any.
    part: str = ""


WORD_EVENTS = {
    "response.output_text": WordEvents("text", "content_index", "text", "output_text"),
    "response.refusal": WordEvents("refusal", "content_index", "refusal", "refusal"),
    "response.reasoning_summary_text": WordEvents("reasoning", "summary_index", "text", "summary_text"),
    "response.reasoning_text": WordEvents("reasoning", "content_index", "text"),
    "response.reasoning": WordEvents("reasoning", "content_index", "text"),
    "response.function_call_arguments": WordEvents("call", "", "arguments"),
    "response.custom_tool_call_input": WordEvents("call", "", "input"),
}
PART_EVENTS = {"response.content_part": "content_index", "response.reasoning_summary_part": "summary_index"}


class OutputItems:
    def __init__(self, out: Assembler) -> None:
        self.all: list[OutputItem] = []
        self._out = out
        self._log = out.log
        self._by_id: dict[str, OutputItem] = {}
        self._by_index: dict[int, OutputItem] = {}

    def open(self, kind: DraftKind, index: Json = None, item_id: str = "") -> OutputItem:
        self.all.append(item := OutputItem(self._out.open(kind), index, item_id))
        if type(index) is int:
            self._by_index[index] = item
        if item_id:
            self._by_id[item_id] = item
        return item

    def add(self, index: Json, stated: JsonObject) -> None:
        kind, item_id = kind_of(stated), as_text(stated.get("id"))
        known = self._by_id.get(item_id) or (None if item_id else self._at(index))
        call_id = next((each.get("call_id") for each in known.statements), None) if known else None
        if known and known.kind == kind and call_id in (None, stated.get("call_id")):
            if known.added is None:
                known.added = stated
                return
            if (known.index == index or (call_id and not known.done)) and (item_id or call_id):
                self._log.add("event-repeated", f"the start of output item {index}")
                return
        if self._at(index):
            self._log.add("index-reused", str(index))
        elif type(index) is int and index != len(self._by_index):
            self._log.add("index-out-of-range", str(index))
        if self.all and self.all[-1].added and not self.all[-1].done:
            self._log.add("blocks-overlap")
        if item_id in self._by_id:
            self._log.add("item-id-shared", item_id)
        self.open(kind, index, item_id).added = stated

    def finish(self, index: Json, stated: JsonObject) -> None:
        kind, item_id = kind_of(stated), as_text(stated.get("id"))
        item = self._find(index, item_id, kind)
        if item and item.done and all(item.done.get(key) == stated.get(key) for key in ("id", "call_id")):
            self._log.add("event-repeated", f"the end of output item {index}")
        elif item is None or item.done:
            # The vendor's SDK takes an item that only a done event brings.
            self._log.add("event-omitted", "response.output_item.added")
            item = self.open(kind, index, item_id)
        if item.id and not item_id:
            self._log.add("item-id-changing", f"{item.id}, then none")
        item.done = stated
        if stated.get("status") == "in_progress" and kind != "opaque":
            self._log.add("field-value", f"output item {index} is done, and its status is in_progress")
        if kind == "text" and not item.parts and words_of(stated, "content"):
            self._log.add("event-omitted", "the deltas of some text")
        for part in item.parts.values():
            if stated.get("status") != "incomplete" and "words" not in part.met and part.deltas:
                self._log.add("event-omitted", "the done event of some deltas")
            elif part.met & {"added", "done"} == {"added"}:
                self._log.add("event-omitted", "the done event of a part")

    def read_part(self, event: JsonObject, index_key: str, stage: str) -> None:
        stated = field(event, "part", dict)
        holder = self._by_id.get(as_text(event.get("item_id"))) or self._at(event.get("output_index"))
        thinks = index_key == "summary_index" or stated.get("type") == "reasoning_text"
        item = self._holder(event, "reasoning" if thinks or (holder and holder.kind == "reasoning") else "text")
        part = self._part(item, event, index_key, must_be_added=stage == "done")
        if stage in part.met or "done" in part.met:
            self._log.add("event-repeated" if stage in part.met else "event-out-of-order", as_text(event.get("type")))
        part.met.add(stage)
        if stage == "done":
            self._state(item, part, part_words(stated))
        else:
            part.type = as_text(stated.get("type"))
            if part_words(stated):
                self._log.add("block-starts-filled")

    def read_words(self, event: JsonObject, family: WordEvents, stage: str) -> tuple[OutputItem, Passage]:
        item = self._holder(event, "text" if family.kind == "refusal" else family.kind)
        part = self._part(item, event, family.index_key, bool(family.part))
        if family.part and part.type not in ("", family.part):
            self._log.add("delta-misplaced", f"the part is {part.type}, and the event is for {family.part}")
        if part.met & {"words", "done"}:
            again = stage == "done" and "words" in part.met
            self._log.add("event-repeated" if again else "event-out-of-order", as_text(event.get("type")))
        if family.kind == "refusal":
            item.draft.kind = "refusal"
        held = event.get("delta" if stage == "delta" else family.words_key)
        is_value = family.kind == "call" and isinstance(held, dict)
        words = dumps(held) if is_value else field({"text": held}, "text", str)
        if stage == "delta":
            part.deltas.append(words)
            self._out.extend(item.draft, words)
        else:
            if words and not part.deltas:
                self._log.add("event-omitted", "the deltas before a done event")
            part.met.add("words")
            item.draft.name = item.draft.name or field(event, "name", str)
            self._state(item, part, words)
        return item, part

    def _state(self, item: OutputItem, part: Passage, words: str) -> None:
        if part.words and words != part.words:
            self._log.add("stream-disagrees", f"a done event differs from what came before it, in item {item.index}")
        part.stated = words or part.stated

    def _at(self, index: Json) -> OutputItem | None:
        return self._by_index.get(index) if type(index) is int else None

    def _find(self, index: Json, item_id: str, kind: DraftKind) -> OutputItem | None:
        """Some servers reuse indexes and others change ids, so either may name the item."""
        by_id, by_index = self._by_id.get(item_id), self._at(index)
        if by_id and by_id.kind == kind and not (by_index and by_index.id == item_id and by_index.kind == kind):
            if type(index) is int and type(by_id.index) is int and index != by_id.index:
                self._log.add("index-changing", f"item {item_id} is at {by_id.index}, then {index}")
            return by_id
        if type(index) is not int and not by_id and self.all:
            by_index = self.all[-1]
        if by_index and by_index.kind == kind:
            if item_id and by_index.id and item_id != by_index.id and not by_index.done:
                self._log.add("item-id-changing", f"{by_index.id}, then {item_id}")
            return by_index
        if other := by_id or self._at(index):
            self._log.add("delta-misplaced", f"output item {index} is {other.kind}, and the event is for {kind}")
        return None

    def _holder(self, event: JsonObject, kind: DraftKind) -> OutputItem:
        index, item_id = event.get("output_index"), as_text(event.get("item_id"))
        item = self._find(index, item_id, kind)
        if item is None or (item.done and item_id and item_id != item.id):
            self._log.add("block-not-started", f"output item {index}")
            return self.open(kind, index, item_id)
        if item.done:
            self._log.add("event-out-of-order", f"{event.get('type')} follows the end of output item {index}")
        return item

    def _part(self, item: OutputItem, event: JsonObject, index_key: str, must_be_added: bool) -> Passage:
        number = stated if type(stated := event.get(index_key)) is int else 0
        if (part := item.parts.get((index_key, number))) is None:
            announced = (item.added or {}).get(index_key.removesuffix("_index"))
            if not (isinstance(announced, list) and 0 <= number < len(announced)):
                if must_be_added:
                    self._log.add("part-not-added", f"{index_key} {number} of output item {item.index}")
                if number and (index_key, number - 1) not in item.parts:
                    self._log.add("index-out-of-range", f"{index_key} {number}")
            part = item.parts[index_key, number] = Passage()
        return part
