"""One output item of a stream, and what each of its statements says it holds.

A stream states an item's words up to five times: as deltas, in their done event, in the part's done event, in the
item's done event and in the final output.
"""

from dataclasses import dataclass, field

from wireproof.model import Json, JsonObject
from wireproof.wire.assembly import reader
from wireproof.wire.assembly.drafts import Draft, DraftKind
from wireproof.wire.protocols.openai_responses.built_ins import built_in_call

_KINDS: dict[str, DraftKind] = {
    "message": "text",
    "reasoning": "reasoning",
    "function_call": "call",
    "custom_tool_call": "call",
}


@dataclass(slots=True, eq=False)
class Passage:
    """A run of words within an item: one content part, one summary, or a call's arguments."""

    type: str = ""
    deltas: list[str] = field(default_factory=list)
    # The whole words, once a done event has given them.
    stated: str | None = None
    # Which of `added`, `words` and `done` have come.
    met: set[str] = field(default_factory=set)

    @property
    def words(self) -> str:
        if not self.stated and len(self.deltas) > 1:
            self.deltas = ["".join(self.deltas)]
        return self.stated or "".join(self.deltas)


@dataclass(slots=True, eq=False)
class OutputItem:
    draft: Draft
    index: Json = None
    id: str = ""
    # The item as it was announced, as it was when done, and as the final output has it.
    added: JsonObject | None = None
    done: JsonObject | None = None
    final: JsonObject | None = None
    # By the name of their index field and its value.
    parts: dict[tuple[str, int], Passage] = field(default_factory=dict)

    @property
    def kind(self) -> DraftKind:
        return "text" if self.draft.kind == "refusal" else self.draft.kind

    @property
    def statements(self) -> list[JsonObject]:
        return [each for each in (self.added, self.done, self.final) if each]


def kind_of(item: JsonObject) -> DraftKind:
    """An item with no type is known by its content."""
    if name := reader.field(item, "type", str):
        return _KINDS.get(name) or ("call" if built_in_call(item) else "opaque")
    return (
        "call"
        if "arguments" in item
        else "reasoning"
        if "summary" in item
        else "text"
        if "content" in item
        else "opaque"
    )


def stated_parts(item: JsonObject, key: str) -> list[JsonObject]:
    held = item.get(key)
    if isinstance(held, str | dict):
        return [{"text": held} if isinstance(held, str) else held]
    return reader.objects(item, key)


def part_words(part: JsonObject) -> str:
    return reader.field(part, "text", str) or reader.field(part, "refusal", str)


def words_of(item: JsonObject, key: str) -> str:
    return "".join(map(part_words, stated_parts(item, key)))
