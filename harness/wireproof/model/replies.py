"""What a provider's answer means, and how it strayed from its protocol."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from wireproof.model.messages import Message, Request, ToolCall

Kind: TypeAlias = Literal["tool_call", "text", "refusal", "empty", "error"]
Finish: TypeAlias = Literal["stop", "tool_calls", "length", "content_filter", "error", "other"]
Level: TypeAlias = Literal["error", "warning", "note"]


@dataclass(frozen=True, slots=True)
class Finding:
    """One rule met in one reply. `start` and `end` are byte offsets of its first occurrence in the body."""

    rule: str
    level: Level
    message: str
    start: int = 0
    end: int = 0
    count: int = 1


@dataclass(frozen=True, slots=True)
class Usage:
    input_tokens: int = 0
    output_tokens: int = 0


@dataclass(frozen=True, slots=True)
class Failure:
    """Why a reply is an error. `rule` is set when decoding found the fault.

    `code` and `type` are the provider's own names for it, such as `11200` and `overloaded_error`.
    """

    message: str
    status: int
    code: str | None = None
    rule: str | None = None
    type: str | None = None


@dataclass(frozen=True, slots=True)
class Reply:
    """A decoded answer. `finish` is the provider's stated reason in common terms: `None` when it stated none."""

    kind: Kind
    message: Message
    finish: Finish | None = None
    raw_finish: str | None = None
    usage: Usage | None = None
    error: Failure | None = None
    findings: tuple[Finding, ...] = ()
    model: str = ""

    @property
    def text(self) -> str:
        return self.message.text

    @property
    def reasoning(self) -> str:
        return self.message.reasoning

    @property
    def tool_calls(self) -> tuple[ToolCall, ...]:
        """The calls that a client may run: none unless `kind` is `tool_call`."""
        return self.message.tool_calls


@dataclass(frozen=True, slots=True)
class Round:
    """One chat exchange, decoded."""

    protocol: str
    request: Request
    reply: Reply


Transcript: TypeAlias = tuple[Round, ...]
