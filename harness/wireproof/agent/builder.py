"""Puts an agent together, and refuses a combination that could not work."""

import uuid
from collections.abc import Callable
from types import MappingProxyType
from typing import Any, Self

from wireproof.agent.chat import ChatClient
from wireproof.agent.chat_agent import ChatClientAgent
from wireproof.agent.compression import CompressingClient, Strategy, TokenCounter
from wireproof.agent.context import ContextProvider, InMemoryHistory
from wireproof.agent.tool_loop import MAX_ROUNDS, FunctionInvokingClient
from wireproof.agent.tools import Tool, ToolRegistry
from wireproof.model import Options, WireproofError


class AgentBuilder:
    """Each method returns the builder. Agents built from one builder have their own tool registry and history."""

    def __init__(self, client: ChatClient | None = None) -> None:
        self._client = client
        self._id: str | None = None
        self._metadata: dict[str, Any] = {}
        self._instructions = ""
        self._tools: list[Tool] = []
        self._providers: list[ContextProvider] = []
        self._history: ContextProvider | None = None
        self._decorators: list[Callable[[ChatClient], ChatClient]] = []
        self._strategy: Strategy | None = None
        self._counter: TokenCounter | None = None
        self._max_rounds = MAX_ROUNDS
        self._options = Options()

    def client(self, client: ChatClient) -> Self:
        self._client = client
        return self

    def identity(self, id: str, **metadata: Any) -> Self:
        """The id is random unless given."""
        self._id, self._metadata = id, metadata
        return self

    def instructions(self, text: str) -> Self:
        self._instructions = text
        return self

    def tools(self, *tools: Tool | Callable[..., Any]) -> Self:
        """Adds typed functions, sync or async, or `Tool` values."""
        self._tools += map(Tool.of, tools)
        return self

    def context(self, *providers: ContextProvider) -> Self:
        """Adds context providers. They run in this order, after the history."""
        self._providers += providers
        return self

    def history(self, provider: ContextProvider) -> Self:
        """Replaces the in-memory history, for instance with one that keeps turns in a database."""
        self._history = provider
        return self

    def use(self, *decorators: Callable[[ChatClient], ChatClient]) -> Self:
        """Adds decorators around each model call. The first is outermost."""
        self._decorators += decorators
        return self

    def compression(self, strategy: Strategy, counter: TokenCounter | None = None) -> Self:
        """`counter` gives the tokens in a text: `estimate_tokens`, or your model's tokenizer."""
        self._strategy, self._counter = strategy, counter
        return self

    def max_rounds(self, rounds: int) -> Self:
        """The most model calls in one run."""
        self._max_rounds = rounds
        return self

    def options(self, options: Options) -> Self:
        self._options = options
        return self

    def build(self) -> ChatClientAgent:
        client = self._client
        if client is None or not hasattr(client, "chat"):
            raise WireproofError('An agent needs a chat client, such as AgentBuilder(wireproof.connect("openai")).')
        if self._max_rounds < 1:
            raise WireproofError(f"max_rounds is {self._max_rounds}. It counts model calls, so give 1 or more.")
        for decorate in reversed(self._decorators):
            client = decorate(client)
        pipeline = client
        if self._strategy:
            if self._counter is None:
                raise WireproofError("Compression needs a token counter: .compression(strategy, estimate_tokens).")
            pipeline = CompressingClient(client, self._strategy, self._counter)
        return ChatClientAgent(
            id=self._id or uuid.uuid4().hex,
            metadata=MappingProxyType(dict(self._metadata)),
            instructions=self._instructions,
            client=client,
            # Also with no tools yet: a context provider or the registry can bring them later.
            pipeline=FunctionInvokingClient(pipeline, self._max_rounds),
            tools=ToolRegistry(self._tools),
            history=InMemoryHistory() if self._history is None else self._history,
            providers=tuple(self._providers),
            options=self._options,
        )
