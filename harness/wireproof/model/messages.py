"""A conversation and a request, in no protocol's terms.

`echo` holds what a provider wants back verbatim (signatures, encrypted reasoning), under the provider's own keys.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any, Literal, TypeAlias

Json: TypeAlias = Any
JsonObject: TypeAlias = dict[str, Json]
Role: TypeAlias = Literal["system", "user", "assistant", "tool"]


@dataclass(frozen=True, slots=True)
class Text:
    text: str
    echo: Mapping[str, Json] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Reasoning:
    text: str
    echo: Mapping[str, Json] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class ToolCall:
    id: str
    name: str
    arguments: JsonObject
    raw_arguments: str | None = field(default=None, compare=False)
    made_up_id: bool = field(default=False, compare=False)
    echo: Mapping[str, Json] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Media:
    """An image or a document. It holds its bytes, or else `url` says where they are: an address, or a file's id."""

    kind: Literal["image", "document"]
    media_type: str = ""
    data: bytes = field(default=b"", repr=False)
    url: str = ""
    name: str = ""
    echo: Mapping[str, Json] = field(default_factory=dict)

    @property
    def digest(self) -> str:
        """What transcripts show and requests are matched by."""
        return "sha256:" + sha256(self.data or self.url.encode(errors="surrogatepass")).hexdigest()


@dataclass(frozen=True, slots=True)
class ToolResult:
    call_id: str
    content: str
    name: str = ""
    is_error: bool = False
    media: tuple[Media, ...] = ()


@dataclass(frozen=True, slots=True)
class Opaque:
    """Content we carry without reading it: audio, a call the server ran. Only its own protocol gets it back."""

    protocol: str
    value: Json


Part: TypeAlias = Text | Reasoning | ToolCall | ToolResult | Media | Opaque


@dataclass(frozen=True, slots=True)
class Message:
    """One turn. A `tool` message holds exactly one result, however its protocol groups them."""

    role: Role
    parts: tuple[Part, ...] = ()

    @classmethod
    def of(cls, role: Role, text: str) -> "Message":
        return cls(role, (Text(text),))

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts if isinstance(part, Text))

    @property
    def reasoning(self) -> str:
        return "".join(part.text for part in self.parts if isinstance(part, Reasoning))

    @property
    def tool_calls(self) -> tuple[ToolCall, ...]:
        return tuple(part for part in self.parts if isinstance(part, ToolCall))

    @property
    def tool_results(self) -> tuple[ToolResult, ...]:
        return tuple(part for part in self.parts if isinstance(part, ToolResult))

    @property
    def media(self) -> tuple[Media, ...]:
        """Its images and documents, those in a tool's result included."""
        own = tuple(part for part in self.parts if isinstance(part, Media))
        return own + tuple(each for result in self.tool_results for each in result.media)


@dataclass(frozen=True, slots=True)
class ToolSpec:
    name: str
    description: str = ""
    parameters: JsonObject = field(default_factory=lambda: {"type": "object", "properties": {}})


@dataclass(frozen=True, slots=True)
class Options:
    """How to answer. `None` leaves the choice to the provider; `extra` is merged into the body as it is."""

    tool_choice: Literal["auto", "none", "required"] | None = None
    forced_tool: str | None = None
    max_tokens: int | None = None
    temperature: float | None = None
    top_p: float | None = None
    stop: tuple[str, ...] = ()
    json_output: bool = False
    reasoning: bool = False
    extra: Mapping[str, Json] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Request:
    model: str
    messages: tuple[Message, ...]
    tools: tuple[ToolSpec, ...] = ()
    stream: bool = False
    options: Options = field(default_factory=Options)


@dataclass(frozen=True, slots=True)
class RequestStyle:
    """How one provider wants its requests written: the `[requests]` table of a profile."""

    # Request rules that the provider enforces, each with the status it answers. The codecs obey them.
    rules: Mapping[str, int] = field(default_factory=dict)
    # The header that takes the key, where the host's is not its protocol's.
    key_header: str | None = None
    forced_choice: Literal["nested", "flat"] = "nested"
    max_tokens_field: str = "max_tokens"
    ask_stream_usage: bool = True
    # The prompt format, for a protocol that takes one string.
    dialect: str = "lfm2"
    # Merged into the body: always, when tools are offered, and when reasoning is asked for.
    extra: Mapping[str, Json] = field(default_factory=dict)
    extra_with_tools: Mapping[str, Json] = field(default_factory=dict)
    extra_with_reasoning: Mapping[str, Json] = field(default_factory=dict)
