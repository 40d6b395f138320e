"""A conversation and a request, in no protocol's terms.

`echo` holds what a provider wants back verbatim (signatures, encrypted reasoning), under the provider's own keys.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from wireproof.model.http import Json, JsonObject
from wireproof.model.media import Media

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
class ToolResult:
    call_id: str
    content: str
    name: str = ""
    is_error: bool = False
    media: tuple[Media, ...] = ()


@dataclass(frozen=True, slots=True)
class Opaque:
    """Content we carry without reading it: audio, a call the server ran. Only its own protocol can carry it."""

    protocol: str
    value: Json


Part: TypeAlias = Text | Reasoning | ToolCall | ToolResult | Media | Opaque


@dataclass(frozen=True, slots=True)
class Message:
    """One turn. A `tool` message holds exactly one result, however its protocol groups them."""

    role: Role
    parts: tuple[Part, ...] = ()
    # Tells apart speakers of one role.
    name: str = ""

    @classmethod
    def of(cls, role: Role, *content: str | Media) -> "Message":
        return cls(role, tuple(Text(each) if isinstance(each, str) else each for each in content))

    @property
    def text(self) -> str:
        return "".join([part.text for part in self.parts if isinstance(part, Text)])

    @property
    def reasoning(self) -> str:
        return "".join(part.text for part in self.parts if isinstance(part, Reasoning))

    @property
    def tool_calls(self) -> tuple[ToolCall, ...]:
        return tuple([part for part in self.parts if isinstance(part, ToolCall)])

    @property
    def tool_results(self) -> tuple[ToolResult, ...]:
        return tuple([part for part in self.parts if isinstance(part, ToolResult)])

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
    # The provider must hold the arguments to `parameters`.
    strict: bool = False
    # The declaration of a tool that only one protocol has, such as a provider's web search.
    built_in: Opaque | None = None
    # Declared under OpenAI's older `functions`, which asks for calls in the older form.
    legacy: bool = field(default=False, compare=False, repr=False)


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
    # The JSON schema that the answer must fit.
    output_schema: JsonObject | None = None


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
    # An openai-chat host takes an image or a document in a tool message, which OpenAI's own does not.
    media_in_results: bool = False
    # For a host that serves a protocol at a path of its own: the path, with `{model}` in it, the path for a stream
    # where that differs, and the fields that the body then leaves out.
    path: str | None = None
    stream_path: str | None = None
    omit: tuple[str, ...] = ()
