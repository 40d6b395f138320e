"""Shortens what is sent to the model. The saved history stays whole.

Strategies drop whole turns, oldest first. A turn runs from a user's message to the next, so a call is never parted
from its result and a user still speaks first. System messages and the current turn are always sent, fit or not.
"""

import json
from collections.abc import AsyncGenerator, Callable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol, TypeAlias

from wireproof.agent.chat import ChatClient, ChatRequest, Update
from wireproof.model import Media, Message, Opaque, Part, ToolCall, ToolResult

TokenCounter: TypeAlias = Callable[[str], int]

_MESSAGE_TOKENS = 4
_REQUEST_TOKENS = 3
# About what providers charge for a photograph or a page. Only they know the true count.
_MEDIA_TOKENS = 1000
_OMITTED = "[result omitted]"


def estimate_tokens(text: str) -> int:
    """A token for every four UTF-8 bytes."""
    return -(-len(text.encode(errors="replace")) // 4)


def count_tokens(request: ChatRequest, counter: TokenCounter = estimate_tokens) -> int:
    """The size of the messages and tool definitions."""
    specs = (tool.spec for tool in request.tools)
    tools = sum(counter(spec.name + spec.description + _json(spec.parameters)) for spec in specs)
    return _REQUEST_TOKENS + tools + sum(_tokens(message, counter) for message in request.messages)


class Strategy(Protocol):
    def compress(self, request: ChatRequest, counter: TokenCounter) -> ChatRequest: ...


@dataclass(frozen=True, slots=True)
class SlidingWindow:
    """Keeps the newest turns that hold at most `max_messages` messages, system ones aside."""

    max_messages: int

    def compress(self, request: ChatRequest, counter: TokenCounter) -> ChatRequest:
        excess = sum(message.role != "system" for message in request.messages) - self.max_messages
        return _drop_turns(request, excess, lambda message: 1)


@dataclass(frozen=True, slots=True)
class TokenBudget:
    """Replaces earlier turns' tool results with a stub, and then drops turns, until the request fits."""

    max_tokens: int

    def compress(self, request: ChatRequest, counter: TokenCounter) -> ChatRequest:
        excess = count_tokens(request, counter) - self.max_tokens
        messages = list(request.messages)
        for index, message in enumerate(messages[: max(_turn_starts(messages), default=0)]):
            if excess > 0 and message.role == "tool":
                stub = Message(
                    "tool", tuple(replace(result, content=_OMITTED, media=()) for result in message.tool_results)
                )
                if (saved := _tokens(message, counter) - _tokens(stub, counter)) > 0:
                    messages[index], excess = stub, excess - saved
        return _drop_turns(replace(request, messages=tuple(messages)), excess, lambda each: _tokens(each, counter))


class Pipeline:
    """Applies strategies in order."""

    def __init__(self, *strategies: Strategy) -> None:
        self.strategies = strategies

    def compress(self, request: ChatRequest, counter: TokenCounter) -> ChatRequest:
        for strategy in self.strategies:
            request = strategy.compress(request, counter)
        return request


@dataclass(frozen=True, slots=True)
class CompressingClient:
    """Sits inside the tool loop, since tool results can push a later round over the budget."""

    inner: ChatClient
    strategy: Strategy
    counter: TokenCounter

    def chat(self, request: ChatRequest) -> AsyncGenerator[Update, None]:
        return self.inner.chat(self.strategy.compress(request, self.counter))


def _turn_starts(messages: Sequence[Message]) -> list[int]:
    roles = [(index, message.role) for index, message in enumerate(messages) if message.role != "system"]
    return [index for at, (index, role) in enumerate(roles) if role == "user" and (not at or roles[at - 1][1] != role)]


def _drop_turns(request: ChatRequest, excess: int, size: Callable[[Message], int]) -> ChatRequest:
    messages, kept_from = request.messages, 0
    for start in _turn_starts(messages):
        if excess <= 0:
            break
        excess -= sum(size(message) for message in messages[kept_from:start] if message.role != "system")
        kept_from = start
    system = (message for message in messages[:kept_from] if message.role == "system")
    return replace(request, messages=(*system, *messages[kept_from:]))


def _tokens(message: Message, counter: TokenCounter) -> int:
    return _MESSAGE_TOKENS + _MEDIA_TOKENS * len(message.media) + sum(counter(_text(part)) for part in message.parts)


def _text(part: Part) -> str:
    match part:
        case ToolCall():
            return part.name + _json(part.arguments)
        case ToolResult():
            return part.content
        case Media():
            return part.name
        case Opaque():
            return _json(part.value)
    return part.text


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
