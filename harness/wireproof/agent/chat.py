"""What a chat client takes and yields. Leaf clients and decorators share this one interface."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass, field
from typing import Protocol, TypeAlias

from wireproof.agent.tools import Tool
from wireproof.model import Message, Options, Reasoning, Round, Text, ToolCall, ToolResult


@dataclass(frozen=True, slots=True)
class ChatRequest:
    messages: tuple[Message, ...]
    tools: tuple[Tool, ...] = ()
    options: Options = field(default_factory=Options)


@dataclass(frozen=True, slots=True)
class TimedRound(Round):
    """`first_token_ms` runs to the first text or reasoning, or to the first bytes of a reply that has neither."""

    first_token_ms: int = field(default=0, compare=False)


@dataclass(frozen=True, slots=True)
class Retry:
    """An attempt failed and will be made again after `seconds`. `round` is None if no reply came."""

    reason: str
    seconds: float
    round: Round | None = None


Update: TypeAlias = Text | Reasoning | Retry | Round | ToolCall | ToolResult


class ChatClient(Protocol):
    def chat(self, request: ChatRequest) -> AsyncGenerator[Update, None]:
        """Yields `Text` and `Reasoning` as they arrive, then the `Round`, also when its reply is an error."""
