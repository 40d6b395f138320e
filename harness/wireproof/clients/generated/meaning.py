"""What a generated conversation means. A judge compares with this, and never with a reading of the bytes."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from wireproof.model import Json, JsonObject


@dataclass(frozen=True, slots=True)
class Say:
    text: str


@dataclass(frozen=True, slots=True)
class Think:
    """Reasoning, signed as its protocol signs it. With no words, only the signature is sent."""

    thought: str


@dataclass(frozen=True, slots=True)
class Invoke:
    """With no `result` or `id`, each call gets its own. `spelling` is the arguments' JSON text, where that matters."""

    name: str
    arguments: JsonObject
    result: str | None = None
    id: str = ""
    spelling: str | None = None


Said: TypeAlias = Say | Think | Invoke
# In order: an HTTP error, a proxy's page in place of one, an error event, an error event and then the stream's usual
# end, a broken connection, a stream that closes cleanly before its ending, a call cut off by the token limit, the same
# before its arguments begin, and an ending which says that the model's call could not be read.
Failing: TypeAlias = Literal[
    "status", "page", "event", "event-then-end", "cut", "unended", "limit", "early-limit", "lost-call"
]


@dataclass(frozen=True, slots=True)
class Trouble:
    """How a reply fails. `late` waits until all of its parts are out. If it `passes`, a retry gets the whole reply."""

    kind: Failing
    status: int = 500
    late: bool = False
    passes: bool = False


@dataclass(frozen=True, slots=True)
class MeantTurn:
    """One reply of the model's."""

    parts: tuple[Said, ...]
    ending: Literal["whole", "length", "content_filter", "refusal"] = "whole"
    trouble: Trouble | None = None

    @property
    def calls(self) -> tuple[Invoke, ...]:
        return tuple(part for part in self.parts if isinstance(part, Invoke))


@dataclass(frozen=True, slots=True)
class Meaning:
    """Every turn but the last holds calls."""

    turns: tuple[MeantTurn, ...]
    # The user and the assistant in turn, from the user's first message to the user's last.
    history: tuple[str, ...] = ("Is part B-7 in stock?",)
    system: str = ""
    # Each message of the system's or the user's comes after another from the same speaker.
    doubled: bool = False
    # Tools that are declared and never called.
    spare_tools: int = 0
    stream: bool = True
    # The fields of `wire.writing.Delivery` that differ from the ordinary.
    delivery: dict[str, Json] = field(default_factory=dict)
    # Deltas are cut as a tokenizer cuts them, so that a word such as null or {} comes alone.
    tokens: bool = False
    # The body comes in one read, in the reads that the delivery gives, or torn inside characters and line endings.
    arrival: Literal["at-once", "in-reads", "torn"] = "at-once"
    # The content type is spelled with parameters and capitals.
    charset: bool = False
    # A sound client may stop with an error, as at a round limit of its own. It may not get it wrong in silence.
    may_refuse: bool = False
    # The sizes of a text's first deltas. The rest of it comes in one.
    first_deltas: tuple[int, ...] = ()
    # The spare tools' parameters and description, where those matter.
    spare_schema: JsonObject | None = None
    spare_description: str = "Is never needed."
    # A name in `variants.VARIANTS`.
    variant: str = ""
